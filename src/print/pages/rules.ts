/** How to play, and how to use the codes. */

import { toGrid } from "../../core/grid.ts";
import { digitsIn } from "../../render/plain-board.ts";
import { type Book, ruled, typeOf } from "../book.ts";
import type { Size } from "../paper.ts";
import { flowingPages, type Page } from "./page.ts";
import { tintsIn } from "./puzzles.ts";
import { bodyType, heightOf, kept, pageHeading, paragraph, type TextBlock } from "./text.ts";

/** One full row, column and box. */
const HOUSES = toGrid(".......5.281547639.......8........2........6........7.369....4.842....1.715....9.");
const SMALLEST_PICTURE = 100;

export function rulesPages(book: Book, body: Size, hasSukaku: boolean): Page[] {
  const { rules } = book.words;
  const { width } = body;
  const type = bodyType(book);
  const text = (words: string): TextBlock[] => paragraph(book, words, type, width, type.size * 0.7);
  const before = [
    ...pageHeading(book, rules.heading, width),
    ...text(hasSukaku ? `${rules.rule} ${rules.sukaku}` : rules.rule),
  ];
  const caption = paragraph(book, rules.picture, typeOf(book, type.size * 0.85, "middle"), width, type.size * 0.4);
  const after = [
    ...paragraph(book, rules.start, type, width, type.size * 1.3),
    ...(book.labels.includes("minutes") ? text(rules.minutes) : []),
    ...(book.hints ? text(rules.hints) : []),
    ...(book.qr
      ? [
          ...kept(paragraph(book, rules.stuck, bodyType(book, true), width, type.size * 1.3)),
          ...paragraph(book, rules.code, type, width),
        ]
      : []),
  ];
  const above = type.size * 1.5;
  const side = Math.min(width * 0.6, body.height - heightOf([...before, ...caption, ...after]) - above - 1);
  const picture = side < SMALLEST_PICTURE ? [] : [{ ...houses(book, side, width), above }, ...caption];
  return flowingPages([...before, ...picture, ...after], "", body);
}

function houses({ typeface }: Book, side: number, width: number): TextBlock {
  return {
    height: side,
    draw({ x, y }) {
      const { lines, grid } = ruled({ x: x + (width - side) / 2, y, width: side, height: side });
      return [
        ...tintsIn(grid, HOUSES),
        ...lines,
        ...digitsIn(grid, HOUSES, { share: 0.66, bold: false, height: typeface.digitHeight }),
      ];
    },
  };
}
