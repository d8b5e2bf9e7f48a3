/** A puzzle or a solution with the heading above it. */

import { CELLS, type Cell, colOf, rowOf } from "../core/geometry.ts";
import type { Grid } from "../core/grid.ts";
import { capitalize } from "../core/language.ts";
import { LEVEL_NAMES, LEVELS } from "../core/level.ts";
import { digitAt, type Label, type Shape, type Type } from "../render/drawing.ts";
import { gridLines } from "../render/grid-lines.ts";
import { circlePath, type Frame, framePath, type Point } from "../render/plane.ts";
import { BLACK, type Book, type Entry, typeOf } from "./book.ts";

/** How one kind of grid is set. `square` is the grid itself; the heading takes `headingHeight` above it. */
export interface Setting {
  headingHeight: number;
  draw(entry: Entry, square: Frame): Shape[];
}

const GIVEN_TINT = { fill: "#e9e9e9" };
const HEADING_SIZE = { 1: 19, 2: 14, 4: 12.5, 6: 11.5 };
/** As shares of the type's size. */
const PIP = { radius: 0.24, pitch: 0.68 };
const GAP = 0.6;
const LEADING = 1.25;

/** The heading is one line, with the level and minutes at its right, unless the widest would not fit `sideFor` it. */
export function puzzleSetting(book: Book, entries: readonly Entry[], sideFor: (heading: number) => number): Setting {
  const name = typeOf(book, HEADING_SIZE[book.perPage] * (book.largePrint ? 1.25 : 1), "start", true);
  const detail = typeOf(book, name.size * 0.76, "end");
  const lift = name.size * 0.55;
  const oneLine = name.size * 0.75 + lift;
  const width = (text: string, type: Type): number => book.typeface.widthOf(text, type);
  const pipsWidth = LEVELS.length * PIP.pitch * detail.size;
  const level = (entry: Entry): string => capitalize(LEVEL_NAMES[entry.level][book.lang]);
  const details = (entry: Entry): string => `${level(entry)} · ${roughly(book, entry.minutes)}`;
  const needed = (entry: Entry): number =>
    width(book.labels.puzzle(entry.number), name) + width(details(entry), detail) + pipsWidth + 2 * GAP * detail.size;
  const stacked = entries.some((entry) => needed(entry) > sideFor(oneLine));

  const heading = (entry: Entry, { x, y: top, width: side }: Frame): Shape[] => {
    const [right, y] = [x + side, top - lift];
    const upper = stacked ? y - detail.size * LEADING : y;
    const text = { y, text: details(entry) };
    return [
      { x, y: upper, text: book.labels.puzzle(entry.number), type: name },
      stacked
        ? { ...text, x, type: { ...detail, anchor: "start" } }
        : { ...text, x: right - pipsWidth - (GAP / 2) * detail.size, type: detail },
      ...pips(entry, { x: right, y: upper }, detail.size),
    ];
  };
  return {
    headingHeight: oneLine + (stacked ? detail.size * LEADING : 0),
    draw: (entry, square) => [
      ...heading(entry, square),
      ...rules(book, square),
      ...digits(book, entry.givens, square, book.largePrint ? 0.8 : 0.66, book.largePrint),
    ],
  };
}

/** The givens stay bold on grey, so that a reader finds their place. */
export function solutionSetting(book: Book): Setting {
  const name = typeOf(book, 10.5, "start", true);
  const share = book.largePrint ? 0.76 : 0.68;
  return {
    headingHeight: name.size * 1.3,
    draw: ({ number, givens, solution }, square) => [
      { x: square.x, y: square.y - name.size * 0.55, text: book.labels.solution(number), type: name },
      ...filled(givens).map((cell) => ({ path: framePath(cellIn(square, cell)), style: GIVEN_TINT })),
      ...rules(book, square),
      ...digits(book, givens, square, share, true),
      ...digits(
        book,
        solution.map((digit, cell) => digit - givens[cell]),
        square,
        share,
        false,
      ),
    ],
  };
}

/** An estimate should not look exact. */
function roughly({ labels }: Book, minutes: number): string {
  if (minutes >= 120) return labels.hours(Math.round(minutes / 60));
  const step = minutes < 15 ? 1 : minutes < 60 ? 5 : 10;
  return labels.minutes(Math.max(1, Math.round(minutes / step) * step));
}

/** One dot a level, filled up to the puzzle's own. */
function pips({ level }: Entry, end: Point, size: number): Shape[] {
  return LEVELS.map((_, index) => {
    const x = end.x - (PIP.radius + (LEVELS.length - 1 - index) * PIP.pitch) * size;
    const style = { stroke: BLACK, width: size / 16, ...(index <= LEVELS.indexOf(level) && { fill: BLACK }) };
    return { path: circlePath({ x, y: end.y - size * 0.33 }, PIP.radius * size), style };
  });
}

function rules({ largePrint }: Book, square: Frame): Shape[] {
  const unit = (Math.sqrt(square.width) / 30) * (largePrint ? 1.4 : 1);
  const line = (weight: number, stroke = BLACK) => ({ stroke, width: Math.round(weight * unit * 100) / 100 });
  return gridLines(square, { cell: line(0.9, largePrint ? BLACK : "#444444"), box: line(3.4), border: line(4.2) });
}

function digits({ typeface }: Book, grid: Grid, square: Frame, share: number, bold: boolean): Label[] {
  const type: Type = { size: Math.round((square.width / 9) * share * 10) / 10, bold, colour: BLACK, anchor: "middle" };
  return filled(grid).map((cell) => {
    const { x, y, width } = cellIn(square, cell);
    return digitAt({ x: x + width / 2, y: y + width / 2 }, grid[cell], type, typeface.digitHeight);
  });
}

function filled(grid: Grid): Cell[] {
  return CELLS.filter((cell) => grid[cell] !== 0);
}

function cellIn({ x, y, width }: Frame, cell: Cell): Frame {
  const side = width / 9;
  return { x: x + colOf(cell) * side, y: y + rowOf(cell) * side, width: side, height: side };
}
