/** The pages of a booklet: an optional cover, the puzzles, then the solutions. */

import { range } from "../core/bits.ts";
import type { Drawing, Label, Shape, Type } from "../render/drawing.ts";
import { type Frame, linePath } from "../render/plane.ts";
import { BLACK, type Book, type Entry, MARGIN, typeOf } from "./book.ts";
import { coverShapes } from "./cover.ts";
import { puzzleSetting, type Setting, solutionSetting } from "./grids.ts";
import { fitTitle } from "./title.ts";

/** Columns and rows for so many grids on a page. */
const TABLES = { 1: [1, 1], 2: [1, 2], 4: [2, 2], 6: [2, 3], 12: [3, 4] } as const;
type PerPage = keyof typeof TABLES;

const GUTTER = { x: 24, y: 18 };
/** Between the head or foot of a page and its grids. */
const AIR = 18;
const TITLE_LEADING = 1.2;

/** What every page but the cover repeats, and the room that it leaves. */
interface Master {
  head: Shape[];
  /** The baseline of the title's last line. */
  headline: number;
  footline: number;
  body: Frame;
}

export function layOut(book: Book, entries: readonly Entry[]): Drawing[] {
  const { sheet, labels, perPage } = book;
  const master = masterOf(book);
  const { body, head, headline, footline } = master;
  const solutionsPerPage = solutionsPerPageOf(book, entries.length);
  const puzzlePages = chunks(entries, perPage);
  const firstSolutions = Number(book.cover) + puzzlePages.length + 1;
  const right = sheet.width - MARGIN;

  const puzzles = puzzleSetting(book, entries, (heading) => sideOf(body, perPage, heading));
  const pointer = (index: number, count: number): Label => {
    const page = firstSolutions + Math.floor((index * perPage) / solutionsPerPage);
    return { x: right, y: footline, text: labels.solutionsOn(page, count), type: typeOf(book, 9, "end") };
  };
  const section: Label = { x: right, y: headline, text: labels.solutions, type: sectionType(book) };
  const contents = [
    ...puzzlePages.map((page, index) => [
      ...table(page, body, perPage, puzzles),
      ...(book.solutions ? [pointer(index, page.length)] : []),
    ]),
    ...chunks(book.solutions ? entries : [], solutionsPerPage).map((page) => [
      section,
      ...table(page, body, solutionsPerPage, solutionSetting(book)),
    ]),
  ];

  const pages = contents.map((shapes, index): Drawing => {
    const number = Number(book.cover) + index + 1;
    const folio = { x: sheet.width / 2, y: footline, text: String(number), type: typeOf(book, 10.5, "middle", true) };
    return { frame: sheet, title: book.title, shapes: [...head, ...shapes, folio] };
  });
  return book.cover ? [{ frame: sheet, title: book.title, shapes: coverShapes(book, entries) }, ...pages] : pages;
}

/** Always a multiple of the puzzles on a page, or all of them, so that one pointer serves a whole page. */
function solutionsPerPageOf({ largePrint, perPage }: Book, count: number): PerPage {
  if (largePrint) return perPage === 6 ? 6 : 4;
  return count <= 6 ? 6 : 12;
}

function sectionType(book: Book): Type {
  return typeOf(book, book.largePrint ? 20 : 15, "end");
}

function masterOf(book: Book): Master {
  const { sheet, labels, typeface } = book;
  const width = sheet.width - 2 * MARGIN;
  const taken = book.solutions ? typeface.widthOf(labels.solutions, sectionType(book)) + GUTTER.x : 0;
  const [largest, least] = [book.largePrint ? 22 : 17, 10].map((size) => typeOf(book, size, "start", true));
  const { lines, type } = fitTitle(book, width - taken, 1, largest, least.size);
  const baseline = (line: number): number => MARGIN - 6 + largest.size * 0.7 + line * type.size * TITLE_LEADING;
  const headline = baseline(lines.length - 1);
  const rule = headline + largest.size * 0.5;
  const footline = sheet.height - MARGIN + 10;
  const bottom = footline - typeOf(book, 10.5, "middle").size * 0.7 - AIR;
  return {
    head: [
      ...lines.map((text, line) => ({ x: MARGIN, y: baseline(line), text, type })),
      { path: linePath({ x: MARGIN, y: rule }, { x: MARGIN + width, y: rule }), style: { stroke: BLACK, width: 0.6 } },
    ],
    headline,
    footline,
    body: { x: MARGIN, y: rule + AIR, width, height: bottom - rule - AIR },
  };
}

function sideOf(body: Frame, perPage: PerPage, headingHeight: number): number {
  const [columns, rows] = TABLES[perPage];
  const share = (length: number, parts: number, gutter: number): number => (length - (parts - 1) * gutter) / parts;
  const side = Math.min(share(body.width, columns, GUTTER.x), share(body.height, rows, GUTTER.y) - headingHeight);
  // Cells of whole fifths of a point keep all lines and digits in step when path data is rounded.
  return Math.floor(side / 1.8) * 1.8;
}

/** Grids in reading order. What room is left goes evenly between and around them. */
function table(entries: readonly Entry[], body: Frame, perPage: PerPage, { headingHeight, draw }: Setting): Shape[] {
  const [columns, rows] = TABLES[perPage];
  const side = sideOf(body, perPage, headingHeight);
  const offset = (index: number, parts: number, length: number, size: number, gutter: number): number => {
    const spare = (length - parts * size - (parts - 1) * gutter) / (parts + 1);
    return spare + index * (size + gutter + spare);
  };
  return entries.flatMap((entry, index) => {
    const x = body.x + offset(index % columns, columns, body.width, side, GUTTER.x);
    const y = body.y + offset(Math.floor(index / columns), rows, body.height, side + headingHeight, GUTTER.y);
    return draw(entry, { x, y: y + headingHeight, width: side, height: side });
  });
}

function chunks<T>(items: readonly T[], size: number): T[][] {
  return range(Math.ceil(items.length / size)).map((index) => items.slice(index * size, (index + 1) * size));
}
