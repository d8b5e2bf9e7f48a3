/** Running text and pictures as blocks, which are stacked on one page or flow over several. */

import { splitAt } from "../../formats/lists.ts";
import { type Shape, type Type, wrap } from "../../render/drawing.ts";
import type { Point, Rectangle } from "../../render/plane.ts";
import { type Book, noRoom, typeOf } from "../book.ts";
import { SHARE_BEFORE } from "../lettering.ts";
import type { Prose } from "../texts.ts";

/** Something as wide as its column, that is never cut. */
export interface TextBlock {
  height: number;
  /** Space above, which is dropped at the top of a column. */
  above?: number;
  /** Stays in one column with the next block, if a column is that high. */
  keep?: boolean;
  /** What the contents or a page's foot can refer to. */
  anchors?: readonly unknown[];
  draw(corner: Point): Shape[];
}

const LEADING = 1.35;

export function linesOf({ typeface }: Book, text: string, type: Type, width: number): string[] {
  return wrap(text, (line) => typeface.widthOf(line, type) <= width);
}

/** Never between "column" and its number, nor inside "r1c2 ≠ 5" or "5 in r1c2". */
function proseLinesOf(book: Book, text: string, type: Type, width: number): string[] {
  const tied = text
    .replace(/(?<!,) (?=[\d=≠](?:[ .,;?:]|$))/g, "\u00a0")
    .replace(/(?<=\d) in (?=\w\d\w\d)/g, "\u00a0in\u00a0");
  return linesOf(book, tied, type, width).map((line) => line.replaceAll("\u00a0", " "));
}

/** As many lines, but of about one length, as centred text should have. */
function evenLinesOf(book: Book, text: string, type: Type, width: number): string[] {
  const lines = linesOf(book, text, type, width);
  const narrower = linesOf(book, text, type, width * 0.96);
  const isAsGood = lines.length > 1 && narrower.length === lines.length && narrower.join(" ") === text;
  return isAsGood ? evenLinesOf(book, text, type, width * 0.96) : lines;
}

/** One block a line. The first and the last line are never left alone in a column. */
export function paragraph(
  book: Book,
  text: string,
  type: Type,
  width: number,
  above = 0,
  leading = LEADING,
): TextBlock[] {
  const lines = (type.anchor === "middle" ? evenLinesOf : proseLinesOf)(book, text, type, width);
  const indent = width * SHARE_BEFORE[type.anchor];
  return lines.map((line, index) => ({
    height: type.size * leading,
    above: index === 0 ? above : 0,
    keep: lines.length > 1 && (index === 0 || index === lines.length - 2),
    draw: ({ x, y }) => [{ x: x + indent, y: y + type.size * (0.3 + leading / 2), text: line, type }],
  }));
}

/** A publisher's own text, with half a line between its paragraphs. */
export function proseBlocks(book: Book, prose: Prose, type: Type, width: number, above = type.size * 0.7): TextBlock[] {
  return prose.flatMap((lines, number) =>
    lines.flatMap((line, index) =>
      paragraph(book, line, type, width, index > 0 ? 0 : number > 0 ? type.size * 0.7 : above),
    ),
  );
}

/** Holds blocks together, and with what follows them. */
export function kept(blocks: readonly TextBlock[]): TextBlock[] {
  return blocks.map((block) => ({ ...block, keep: true }));
}

export function heightOf(blocks: readonly TextBlock[]): number {
  return blocks.reduce((sum, { height, above = 0 }, index) => sum + height + (index > 0 ? above : 0), 0);
}

export function drawBlocks(blocks: readonly TextBlock[], { x, y }: Point): Shape[] {
  return blocks.flatMap((block, index) =>
    block.draw({ x, y: y + heightOf(blocks.slice(0, index + 1)) - block.height }),
  );
}

/** A little above the middle of the frame, where the eye expects it. */
export function centre(blocks: readonly TextBlock[], frame: Rectangle): Shape[] {
  const spare = frame.height - heightOf(blocks);
  if (spare < 0) throw noRoom();
  return drawBlocks(blocks, { x: frame.x, y: frame.y + spare * 0.42 });
}

/** Fills one column after another. */
export function flow(blocks: readonly TextBlock[], height: number): TextBlock[][] {
  const runs = splitAt(blocks, (_, before) => !before.keep);
  // What is too long for a column is cut anywhere but after its first block, the heading.
  const cut = (run: TextBlock[]): TextBlock[][] => [run.slice(0, 2), ...run.slice(2).map((block) => [block])];
  const columns: TextBlock[][] = [[]];
  for (const run of runs.flatMap((run) => (heightOf(run) <= height ? [run] : cut(run)))) {
    if (heightOf(run) > height) throw noRoom();
    const column = columns[columns.length - 1];
    if (heightOf([...column, ...run]) <= height) column.push(...run);
    else columns.push(run);
  }
  return columns;
}

/** Shrinks the type until the text takes no more than `mostLines`, without a broken word, or reaches the least size. */
export function fitted(
  book: Book,
  text: string,
  largest: Type,
  leastSize: number,
  width: number,
  mostLines: number,
): Type {
  const least = typeOf(book, leastSize, largest.anchor, largest.bold);
  for (let { size } = largest; size > least.size; size -= 0.5) {
    const type = { ...largest, size };
    const isWhole = text.split(" ").every((word) => book.typeface.widthOf(word, type) <= width);
    if (isWhole && linesOf(book, text, type, width).length <= mostLines) return type;
  }
  return least;
}

export function bodyType(book: Book, bold = false): Type {
  return typeOf(book, Math.max(10.5, 12 * book.scale), "start", bold);
}

/** The heading of a page of text. */
export function pageHeading(book: Book, text: string, width: number): TextBlock[] {
  const type = fitted(book, text, typeOf(book, 26 * book.scale, "start", true), 14, width, 1);
  return kept(paragraph(book, text, type, width, type.size, 1.2));
}
