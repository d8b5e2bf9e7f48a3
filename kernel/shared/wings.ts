/**
 * XY-Wings, whose pivot has two candidates, and XYZ-Wings, whose pivot has three.
 *
 *     xy  .  . | xz  .  .       either way one pincer is z,
 *     .   yz . | *   *  *       so a cell that sees both is not
 */

import { Bytes, Shorts } from "../arrays";
import { Cells, cellsOfSize, countOf, digitsIn, firstOf, PEER_ORDER, PEERS, withoutFirst } from "./cells";

const PINCERS = changetype<Bytes>(memory.data(20));

/** `targets` are the cells that lose the digit which both pincers hold. Return true to stop. */
export type WingVisitor = (open: Shorts, pivot: i32, first: i32, second: i32, targets: Cells) => bool;

/** Visits each wing that removes something, and says whether the visitor stopped the scan. */
export function visitWings(open: Shorts, pivotSize: i32, visit: WingVisitor): bool {
  const pairs = cellsOfSize(open, 2, 2);
  for (let pivots = cellsOfSize(open, pivotSize, pivotSize); v128.any_true(pivots); pivots = withoutFirst(pivots)) {
    const pivot = firstOf(pivots);
    if (countOf(v128.and(pairs, PEERS[pivot])) < 2) continue;
    const count = listPincers(open, pivot, pivotSize - 1);
    for (let one = 0; one < count; one++) {
      for (let other = one + 1; other < count; other++)
        if (visitIfWing(open, pivot, PINCERS[one], PINCERS[other], visit)) return true;
    }
  }
  return false;
}

function listPincers(open: Shorts, pivot: i32, overlap: i32): i32 {
  let count = 0;
  for (let index = pivot * 20; index < pivot * 20 + 20; index++) {
    const digits = open[PEER_ORDER[index]];
    PINCERS[count] = PEER_ORDER[index];
    count += <i32>(popcnt(digits) === 2) & <i32>(popcnt(digits & open[pivot]) === overlap);
  }
  return count;
}

function visitIfWing(open: Shorts, pivot: i32, first: i32, second: i32, visit: WingVisitor): bool {
  const shared = open[first] & open[second];
  const isInPivot = (open[pivot] & shared) !== 0;
  if (popcnt(shared) !== 1 || popcnt(open[pivot] | open[first] | open[second]) !== 3) return false;
  if (isInPivot !== (popcnt(open[pivot]) === 3)) return false;
  const targets = v128.and(v128.and(PEERS[first], PEERS[second]), PEERS[isInPivot ? pivot : first]);
  return (digitsIn(open, targets) & shared) !== 0 && visit(open, pivot, first, second, targets);
}
