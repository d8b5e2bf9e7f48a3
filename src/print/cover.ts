/** The first page: the title, what is inside, a box of the first puzzle as an emblem, and the rules. */

import { range } from "../core/bits.ts";
import { BOXES, CELLS_OF } from "../core/geometry.ts";
import { LEVEL_NAMES, LEVELS } from "../core/level.ts";
import { digitAt, type Label, type Shape, type Type, wrap } from "../render/drawing.ts";
import { framePath, inset } from "../render/plane.ts";
import { BLACK, type Book, type Entry, MARGIN, typeOf } from "./book.ts";
import { fitTitle } from "./title.ts";

const EMBLEM_CELL = 62;

export function coverShapes(book: Book, entries: readonly Entry[]): Shape[] {
  const { sheet, labels, typeface, lang } = book;
  const width = sheet.width - 4 * MARGIN;
  const centred = (lines: string[], top: number, type: Type, leading: number): Label[] =>
    lines.map((text, index) => ({ x: sheet.width / 2, y: top + index * type.size * leading, text, type }));

  const title = fitTitle(book, width, 3, typeOf(book, 46, "middle", true), 20);
  const lastLine = sheet.height * 0.28 + (title.lines.length - 1) * title.type.size * 0.2;
  const firstLine = lastLine - (title.lines.length - 1) * title.type.size * 1.15;
  const levels = LEVELS.filter((level) => entries.some((entry) => entry.level === level));
  const span = [...new Set([levels[0], levels[levels.length - 1]])].map((level) => LEVEL_NAMES[level][lang]);
  const text = typeOf(book, 13, "middle");
  const rules = wrap(labels.rules, (line) => typeface.widthOf(line, text) <= (book.largePrint ? width : width * 0.8));
  return [
    { path: framePath(inset(sheet, MARGIN)), style: { stroke: BLACK, width: 2.5 } },
    { path: framePath(inset(sheet, MARGIN + 5)), style: { stroke: BLACK, width: 0.6 } },
    ...centred(title.lines, firstLine, title.type, 1.15),
    ...centred([labels.contents(entries.length, span)], lastLine + 42, typeOf(book, 19, "middle"), 1),
    ...emblem(book, entries[0], sheet.height * 0.435),
    ...centred([labels.rulesHeading], sheet.height * 0.77, { ...text, bold: true }, 1),
    ...centred(rules, sheet.height * 0.77 + text.size * 1.7, text, 1.4),
  ];
}

/** Only givens, so that the cover gives nothing away: the box that is nearest to half full. */
function emblem({ sheet, typeface }: Book, { givens }: Entry, top: number): Shape[] {
  const boxes = BOXES.map((box) => CELLS_OF[box].map((cell) => givens[cell]));
  const offHalf = (box: number[]): number => Math.abs(box.filter(Boolean).length - 4.6);
  const digits = boxes.reduce((best, box) => (offHalf(box) < offHalf(best) ? box : best));
  const left = sheet.width / 2 - 1.5 * EMBLEM_CELL;
  const type: Type = { size: EMBLEM_CELL * 0.68, bold: true, colour: "#ffffff", anchor: "middle" };
  return range(9).flatMap((place): Shape[] => {
    const [x, y] = [left + (place % 3) * EMBLEM_CELL, top + Math.floor(place / 3) * EMBLEM_CELL];
    const path = framePath(inset({ x, y, width: EMBLEM_CELL, height: EMBLEM_CELL }, 3));
    const border = { stroke: BLACK, width: 1.5 };
    if (digits[place] === 0) return [{ path, style: border }];
    const centre = { x: x + EMBLEM_CELL / 2, y: y + EMBLEM_CELL / 2 };
    return [{ path, style: { ...border, fill: BLACK } }, digitAt(centre, digits[place], type, typeface.digitHeight)];
  });
}
