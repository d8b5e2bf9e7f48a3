/** XML and HTML documents. The name of the first element says which reader is asked. */

import { PICTURE } from "../faults.ts";
import { ReadFault, type ReadOutcome, type TextLine } from "../reading.ts";
import { readKSudoku } from "../saves/ksudoku.ts";
import { OpenSudokuGames } from "../saves/opensudoku.ts";
import type { DocumentReader } from "./document.ts";
import { inFormat, readEmbedded } from "./embedded.ts";
import { linesOfPage } from "./html.ts";

const ELEMENTS = "opensudoku2?|ksudoku|svg|html|head|meta|body|div|table|tbody|tr|pre|code|form";
const WHOLE_DOCUMENT = /^(?:opensudoku2?|ksudoku|svg|html|table|pre)$/;
/** A declaration, a known element, or any that closes in the line. A title such as <Easy> is none of these. */
const FIRST_TAG = new RegExp(
  `^\\s{0,200}<(?:\\?xml|!doctype|!--|(?:${ELEMENTS})(?:[\\s>]|$)|[a-z].{0,2000}(?:</|/>))`,
  "i",
);

export class MarkupDocument implements DocumentReader {
  readonly line: number;
  private readonly parts: string[] = [];
  private root?: string;
  /** The root's tags, unless this is a piece of a page, which may go on behind its first element. */
  private rootTags?: RegExp;
  /** How many elements of the root's name are open. */
  private depth = 0;
  private games?: OpenSudokuGames;

  private constructor(line: number) {
    this.line = line;
  }

  static startingIn({ number, text }: TextLine): [MarkupDocument, number] | undefined {
    return FIRST_TAG.test(text) ? [new MarkupDocument(number), text.indexOf("<")] : undefined;
  }

  push({ text }: TextLine): string | undefined {
    this.parts.push(text);
    if (!this.root) this.findRoot(text);
    const { rootTags } = this;
    if (!rootTags) return undefined;
    for (let match = rootTags.exec(text); match; match = rootTags.exec(text)) {
      this.depth += match[0][1] === "/" ? -1 : 1;
      if (this.depth > 0) continue;
      const end = match.index + match[0].length;
      this.parts[this.parts.length - 1] = text.slice(0, end);
      return text.slice(end);
    }
    return undefined;
  }

  takeRead(): ReadOutcome[] {
    // The empty part that stays stands for the line end before the next.
    return this.games?.push(this.parts.splice(0, Infinity, "").join("\n")) ?? [];
  }

  read(): ReadOutcome[] {
    const { root, line, games } = this;
    if (games) return [...this.takeRead(), ...games.push(null)];
    const text = this.parts.join("\n");
    if (root === "svg") throw new ReadFault(PICTURE);
    if (root === "ksudoku") return [{ line, found: readKSudoku(text, line) }];
    // The rows of nested tables are held back, and may come out of order.
    return inFormat("html", readEmbedded(linesOfPage(text, line))).sort((a, b) => a.line - b.line);
  }

  private findRoot(text: string): void {
    const root = /<([a-z][\w-]{0,40})(?=[\s>]|$)/i.exec(text)?.[1].toLowerCase();
    this.root = root;
    if (root?.startsWith("opensudoku")) this.games = new OpenSudokuGames(this.line);
    if (root && (this.parts[0].startsWith("<?") || WHOLE_DOCUMENT.test(root))) {
      this.rootTags = new RegExp(`<${root}(?=[\\s>]|$)|</${root}>`, "gi");
    }
  }
}
