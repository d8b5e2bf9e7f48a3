import { lowestBit, type Mask } from "../../core/bits.ts";
import { type Constraint, digitIn } from "../../core/constraints.ts";
import { type Cell, type Digit, sharedHouses } from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import { WingFound, WWingFound } from "../shared/boundary.ts";
import { counted, plainChainProof, type Sized, smallestFirst } from "../shared/conclusions.ts";
import type { Finder, Search, WithPattern } from "../shared/finder.ts";
import { scan } from "../shared/kernel.ts";

export interface Wing {
  pivot: Cell;
  /** Each with the digit that it would lose to the pivot. */
  pincers: { cell: Cell; joint: Digit }[];
  /** The digit that is in one of the pincers, or in the pivot. */
  z: Digit;
}

/** The weak link on a digit between two peers. */
function linkBetween(a: Cell, b: Cell, digit: Mask): Constraint {
  return digitIn(sharedHouses([a, b])[0], lowestBit(digit) + 1);
}

export function pivotWings(pivotSize: 2 | 3): Finder<WithPattern<Wing>> {
  return (position, { budget }) => {
    const found: Sized<WithPattern<Wing>>[] = [];
    for (const { pivot, first, second } of scan(position, budget, WingFound, (calls) => calls.scanWings(pivotSize))) {
      const shared = position.open[first] & position.open[second];
      const truths = [first, pivot, second];
      const links = [first, second].map((pincer) => linkBetween(pivot, pincer, position.open[pincer] & ~shared));
      const deduction =
        pivotSize === 2
          ? counted("xy-wing", position, plainChainProof(truths, links))
          : counted("xyz-wing", position, { rule: "count", truths, links });
      const pincers = [first, second].map((cell) => ({ cell, joint: lowestBit(position.open[cell] & ~shared) + 1 }));
      const pattern = { pivot, pincers, z: lowestBit(shared) + 1 };
      // Three cells of one house are a naked triple.
      if (sharedHouses(truths).length === 0) found.push({ deduction: { ...deduction, pattern }, size: 0 });
    }
    return smallestFirst(found);
  };
}

/**
 * Two cells with the same two candidates, and a house that has no place for x if both are x.
 *
 *     xz .  . | .  *  .
 *     x  .  . | .  x  .      the row's only places for x
 *     --------+--------
 *     *  .  . | .  xz .      so one of the two is z
 */
export function wWings(position: Position, { budget }: Search): Deduction[] {
  const wings = scan(position, budget, WWingFound, (calls) => calls.scanWWings());
  const found = wings.map(({ a, b, bit, house, nearA, nearB }) => {
    const weak = [linkBetween(a, nearA, 1 << bit), linkBetween(b, nearB, 1 << bit)];
    return { deduction: counted("w-wing", position, plainChainProof([a, digitIn(house, bit + 1), b], weak)), size: 0 };
  });
  return smallestFirst(found);
}
