/**
 * SK loops. Four boxes form a rectangle, and each has a corner cell. The corner's neighbours in the box make two
 * pairs, one in its row and one in its column. The eight pairs form a ring through rows, boxes and columns:
 *
 *     . 7 .   . 2 .      Pair 0 and pair 1 share a row, 1 and 2 a box, 2 and 3 a column, and so on.
 *     0 + 0   1 + 1
 *     . 7 .   . 2 .
 *
 *     . 6 .   . 3 .
 *     5 + 5   4 + 4
 *     . 6 .   . 3 .
 */

import type { Mask } from "../../core/bits.ts";
import { digitIn } from "../../core/constraints.ts";
import { boxOf, CELLS_OF, type Cell, digitsOf, HOUSES_OF, type House } from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import { SkLoopFound } from "../shared/boundary.ts";
import { coverDeduction } from "../shared/cover.ts";
import type { Search, WithPattern } from "../shared/finder.ts";
import { scan } from "../shared/kernel.ts";

export interface SkLoop {
  corners: Cell[];
  /** The empty cells of the eight pairs, round the ring. */
  pairs: Cell[][];
  /** `joints[i]` is the house that pair i shares with the next, and the digits that are counted there. */
  joints: { house: House; digits: Mask }[];
}

const WORK = 5;

export function skLoops(position: Position, { budget }: Search): WithPattern<SkLoop>[] {
  budget.spend(WORK);
  const found: WithPattern<SkLoop>[] = [];
  for (const loop of scan(position, budget, SkLoopFound, (calls) => calls.scanSkLoops())) {
    const pattern = loopAround(position, [loop.topLeft, loop.topRight, loop.bottomRight, loop.bottomLeft], loop.list);
    const truths = pattern.pairs.flat();
    const links = pattern.joints.flatMap(({ house, digits }) => digitsOf(digits).map((digit) => digitIn(house, digit)));
    const deduction = coverDeduction("sk-loop", position, truths, links);
    if (deduction.eliminations.length > 0) found.push({ ...deduction, pattern });
  }
  return found.sort((a, b) => b.eliminations.length - a.eliminations.length);
}

function loopAround({ open }: Position, corners: Cell[], jointsByDigit: Mask[]): SkLoop {
  const pairAt = (corner: Cell, line: House): Cell[] =>
    CELLS_OF[line].filter((cell) => cell !== corner && boxOf(cell) === boxOf(corner) && open[cell] !== 0);
  const sides = corners.map((from, side) => ({ from, to: corners[(side + 1) % 4], line: HOUSES_OF[from][side % 2] }));
  return {
    corners,
    pairs: sides.flatMap(({ from, to, line }) => [pairAt(from, line), pairAt(to, line)]),
    joints: sides
      .flatMap(({ to, line }) => [line, HOUSES_OF[to][2]])
      .map((house, joint) => ({
        house,
        digits: jointsByDigit.reduce((digits, joints, bit) => digits | (((joints >> joint) & 1) << bit), 0),
      })),
  };
}
