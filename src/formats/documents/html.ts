/**
 * Turns a web page, or XML of an unknown kind, into the lines that a reader would see. A row of a table becomes
 * a row between bars. Pages are seldom well formed, so this only looks at one tag at a time.
 */

import { resemblesGrid } from "../lines/line.ts";
import { SOLUTION_NAME } from "../named.ts";
import type { TextLine } from "../reading.ts";

const PIECE = /<!--|<(\/?)([a-z][\w:-]{0,40})((?:\s[^<>]{0,4000})?)\/?>|<[!?][^<>]{0,400}>|[^<]+|</gi;
const INLINE = /^(?:a|b|i|u|em|strong|span|font|small|big|sub|sup|tt|code|label|input|tbody|thead|col|colgroup)$/;
const ENTITIES: Readonly<Record<string, string>> = { nbsp: " ", amp: "&", lt: "<", gt: ">", quot: '"', middot: "." };

class Page {
  readonly lines: TextLine[] = [];
  /** The line of the source that is being read. */
  line: number;
  private text = "";
  private start = 0;
  private cells?: string[];

  constructor(line: number) {
    this.line = line;
  }

  write(text: string): void {
    if (this.cells) {
      if (this.cells.length > 0) this.cells[this.cells.length - 1] += text.replace(/\s+/g, " ");
      return;
    }
    text.split("\n").forEach((part, index) => {
      if (index > 0) this.breakLine();
      if (this.text === "") this.start = this.line + index;
      this.text += part;
    });
  }

  tag(name: string, closes: boolean): void {
    if (name === "td" || name === "th") {
      if (!closes) this.cells?.push("");
    } else if (name === "tr" || name === "table") {
      this.endRow();
      if (name === "table") this.lines.push({ number: this.line, text: "" });
      else if (!closes) [this.cells, this.start] = [[], this.line];
    } else if (!this.cells && !INLINE.test(name)) this.breakLine();
  }

  endRow(): void {
    if (this.cells?.length) this.text = `| ${this.cells.map((cell) => cell.trim()).join(" | ")} |`;
    this.cells = undefined;
    this.breakLine();
  }

  private breakLine(): void {
    if (this.text.trim() !== "") this.lines.push({ number: this.start, text: this.text });
    this.text = "";
  }
}

export function* linesOfPage(html: string, firstLine: number): Iterable<TextLine> {
  const page = new Page(firstLine);
  const pieces = new RegExp(PIECE);
  for (let match = pieces.exec(html); match; match = pieces.exec(html)) {
    const [piece, slash, tag = "", attributes] = match;
    const name = tag.toLowerCase();
    if (piece === "<!--") pieces.lastIndex = behind(/-->/g, html, pieces.lastIndex);
    else if (!slash && isHidden(name) && !piece.endsWith("/>")) {
      pieces.lastIndex = behind(new RegExp(`</${name}>`, "gi"), html, pieces.lastIndex);
    } else if (name) {
      page.tag(name, slash === "/");
      page.write(textOfAttributes(name, attributes));
    } else if (!/^<[!?]/.test(piece)) page.write(decoded(piece));
    for (let at = match.index; at < pieces.lastIndex; at++) if (html[at] === "\n") page.line++;
    if (page.lines.length > 0) yield* page.lines.splice(0);
  }
  page.endRow();
  yield* page.lines;
}

function isHidden(name: string): boolean {
  return name === "script" || name === "style" || name === "svg" || SOLUTION_NAME.test(name);
}

function behind(end: RegExp, html: string, from: number): number {
  end.lastIndex = from;
  return end.test(html) ? end.lastIndex : html.length;
}

/** The digit in a form's field, or a whole grid in any attribute. */
function textOfAttributes(name: string, attributes: string): string {
  if (attributes === "") return "";
  const pairs = [...attributes.matchAll(/\s([\w-]{1,40})=["']?([^\s"']*)/g)];
  if (SOLUTION_NAME.test(pairs.map(([, key, value]) => (/^(?:id|name)$/i.test(key) ? value : "")).join())) return "";
  const grid = pairs.find(([, key, value]) => /^[\d._*-]{70,}$/.test(value) && !SOLUTION_NAME.test(key))?.[2];
  if (grid && resemblesGrid(grid)) return ` ${grid} `;
  const value = pairs.find(([, key]) => key.toLowerCase() === "value")?.[2] ?? "";
  return name === "input" && /^\d$/.test(value) && !/type=["']?hidden/i.test(attributes) ? value : "";
}

function decoded(text: string): string {
  return text.replace(/&(?:#(\d{1,5})|#x([\da-f]{1,4})|([a-z]{2,6}));/gi, (entity, decimal, hex, name) => {
    if (name) return Object.hasOwn(ENTITIES, name) ? ENTITIES[name] : entity;
    return String.fromCharCode(decimal ? Number(decimal) : Number.parseInt(hex, 16));
  });
}
