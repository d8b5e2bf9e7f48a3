import { SIZE } from "../../core/bits.ts";
import type { Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import { EmptyRectangleFound } from "../shared/boundary.ts";
import { counted, plainChainProof, smallestFirst } from "../shared/conclusions.ts";
import { EVERYTHING, type Search } from "../shared/finder.ts";
import { scan } from "../shared/kernel.ts";

/**
 * A box whose places for a digit lie in one row and one column, and a pair with one end on one of those lines.
 *
 *     5 5 . | . x .      if the pair's right end is false, its left end is true,
 *     5 . . | . . .      and the box has its 5 in the top row
 *     ------+------
 *     5 . . | . 5 .
 */
export function emptyRectangles(position: Position, { budget, changed = EVERYTHING }: Search): Deduction[] {
  const rectangles = scan(position, budget, EmptyRectangleFound, (calls) => calls.scanEmptyRectangles(changed.digits));
  const found = rectangles.map(({ pair, line, box }) => {
    const deduction = counted("empty-rectangle", position, plainChainProof([pair, box], [line]));
    return { deduction, size: SIZE[position.open[box]] };
  });
  return smallestFirst(found);
}
