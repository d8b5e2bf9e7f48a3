/** XML and HTML documents. The name of the first element says which reader is asked. */

import { PICTURE } from "../encoding.ts";
import { type Outcome, Refusal, type TextLine } from "../reading.ts";
import type { Document } from "./document.ts";
import { inFormat, readEmbedded } from "./embedded.ts";
import { linesOfPage } from "./html.ts";
import { readKSudoku } from "./ksudoku.ts";
import { readOpenSudoku } from "./opensudoku.ts";

const ELEMENTS = "opensudoku|ksudoku|svg|html|head|meta|body|div|table|tbody|tr|pre|code|form";
/** A declaration, a known element, or any that closes in the line. A title such as <Easy> is none of these. */
const OPENING = new RegExp(
  `^\\s{0,200}<(?:\\?xml|!doctype|!--|(?:${ELEMENTS})(?:[\\s>]|$)|[a-z].{0,2000}(?:</|/>))`,
  "i",
);

export class MarkupDocument implements Document {
  readonly line: number;
  length = 0;
  private readonly parts: string[] = [];
  private root?: string;
  /** How many elements of the root's name are open. */
  private depth = 0;

  private constructor(line: number) {
    this.line = line;
  }

  static startingIn({ number, text }: TextLine): [MarkupDocument, number] | undefined {
    return OPENING.test(text) ? [new MarkupDocument(number), text.indexOf("<")] : undefined;
  }

  isBrokenBy(): boolean {
    return false;
  }

  push({ text }: TextLine): string | undefined {
    this.length += text.length + 1;
    this.parts.push(text);
    this.root ??= /<([a-z][\w-]{0,40})(?=[\s>]|$)/i.exec(text)?.[1].toLowerCase();
    // A piece of a page may go on behind its first element.
    const isWhole =
      this.parts[0].startsWith("<?") || /^(?:opensudoku|ksudoku|svg|html|table|pre)$/.test(this.root ?? "");
    if (!this.root || !isWhole) return undefined;
    for (const match of text.matchAll(new RegExp(`<${this.root}(?=[\\s>]|$)|</${this.root}>`, "gi"))) {
      this.depth += match[0][1] === "/" ? -1 : 1;
      if (this.depth > 0) continue;
      const end = match.index + match[0].length;
      this.parts[this.parts.length - 1] = text.slice(0, end);
      return text.slice(end);
    }
    return undefined;
  }

  read(): Outcome[] {
    const { root, line } = this;
    const text = this.parts.join("\n");
    if (root === "svg") throw new Refusal(PICTURE);
    if (root === "opensudoku") return readOpenSudoku(text, line);
    if (root === "ksudoku") return [{ line, found: readKSudoku(text, line) }];
    return inFormat("html", readEmbedded(linesOfPage(text, line)));
  }
}
