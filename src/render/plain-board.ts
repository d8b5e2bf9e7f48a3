/** A board in black on white, at any size. Lengths are in points. */

import { CELLS, type Cell, colOf, digitsOf, rowOf } from "../core/geometry.ts";
import { digitAt, type Label, type Outline, type Type } from "./drawing.ts";
import { gridLines } from "./grid-lines.ts";
import { inset, type Rectangle, tenths } from "./plane.ts";

export const BLACK = "#000000";

interface Lettered {
  /** The size of the type as a share of a cell's side. */
  share: number;
  bold: boolean;
  /** The height of a digit as a share of the type's size. */
  height: number;
}

/** Thinner lines break up on newsprint and on a digital press. */
const THINNEST = 0.35;
/** Candidates stand like the keys of a telephone, this share of a cell apart. */
const CANDIDATE_PITCH = 0.29;

/** The lines, which stay inside `square`, and the frame that the cells fill. `weight` makes all lines heavier. */
export function ruledSquare(square: Rectangle, weight = 1, thinnest = THINNEST): { lines: Outline[]; grid: Rectangle } {
  const unit = (Math.sqrt(square.width) / 30) * weight;
  const line = (units: number, least: number) => ({
    stroke: BLACK,
    width: Math.round(Math.max(units * unit, least * thinnest) * 100) / 100,
  });
  const ruling = { cell: line(0.9, 1), box: line(3.2, 2.3), border: line(4, 2.5) };
  const grid = inset(square, ruling.border.width / 2);
  return { lines: gridLines(grid, ruling), grid };
}

export function cellIn({ x, y, width }: Rectangle, cell: Cell): Rectangle {
  const side = width / 9;
  return { x: x + colOf(cell) * side, y: y + rowOf(cell) * side, width: side, height: side };
}

export function digitsIn(grid: Rectangle, digits: ArrayLike<number>, lettered: Lettered): Label[] {
  const type = typeIn(grid, lettered);
  return CELLS.filter((cell) => digits[cell] !== 0).map((cell) => {
    const { x, y, width } = cellIn(grid, cell);
    return digitAt({ x: x + width / 2, y: y + width / 2 }, digits[cell], type, lettered.height);
  });
}

export function candidatesIn(grid: Rectangle, masks: ArrayLike<number>, height: number): Label[] {
  const type = typeIn(grid, { share: 0.28, bold: false, height });
  return CELLS.flatMap((cell) => {
    const { x, y, width } = cellIn(grid, cell);
    const offset = (key: number): number => width * (0.5 + (key - 1) * CANDIDATE_PITCH);
    return digitsOf(masks[cell]).map((digit) =>
      digitAt({ x: x + offset((digit - 1) % 3), y: y + offset(Math.floor((digit - 1) / 3)) }, digit, type, height),
    );
  });
}

function typeIn({ width }: Rectangle, { share, bold }: Lettered): Type {
  return { size: tenths((width / 9) * share), bold, colour: BLACK, anchor: "middle" };
}
