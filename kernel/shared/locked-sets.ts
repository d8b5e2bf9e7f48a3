/**
 * Subsets and basic fish: n rows of a 9×9 matrix of candidates that lie within n columns. The matrices are those of
 * src/techniques/shared/locked-sets.ts, whose rows are truths and whose columns are links.
 */

import { FirstMatrix } from "../../src/techniques/shared/boundary";
import { Bytes, Shorts } from "../arrays";
import { cellIn, digitIn, FIRST_COLUMN } from "./geometry";

export const NAKED = FirstMatrix.naked;
export const HIDDEN = FirstMatrix.hidden;
export const COLUMN_FISH = FirstMatrix.columnFish;
export const ROW_FISH = FirstMatrix.rowFish;

/** At matrix × 9 + index. Member j of truth i is member i of link j. */
export const TRUTHS = changetype<Shorts>(memory.data(2 * 72 * 9, 2));
export const LINKS = changetype<Shorts>(memory.data(2 * 72 * 9, 2));

for (let index = 0; index < 9; index++) {
  for (let house = 0; house < 27; house++) {
    enter(NAKED + house, HIDDEN + house, index, cellIn(house, index), digitIn(house, index));
  }
  for (let digit = 0; digit < 9; digit++) {
    enter(ROW_FISH + digit, COLUMN_FISH + digit, index, digitIn(index, digit), digitIn(FIRST_COLUMN + index, digit));
  }
}

function enter(matrix: i32, transposed: i32, index: i32, truth: i32, link: i32): void {
  TRUTHS[matrix * 9 + index] = truth;
  LINKS[matrix * 9 + index] = link;
  TRUTHS[transposed * 9 + index] = link;
  LINKS[transposed * 9 + index] = truth;
}

/** The truths with from two to `size` open members. One with fewer is a single. */
export function smallTruths(open: Shorts, matrix: i32, size: i32): i32 {
  let small = 0;
  for (let index = 0; index < 9; index++) {
    small |= (<i32>(<u32>(popcnt(open[TRUTHS[matrix * 9 + index]]) - 2) <= <u32>(size - 2))) << index;
  }
  return small;
}

export function countUnsettled(settled: Bytes, matrix: i32): i32 {
  if (matrix < COLUMN_FISH) {
    // A house has as many empty cells as missing digits, whose flags lie side by side.
    const first = digitIn(matrix < HIDDEN ? matrix : matrix - HIDDEN, 0);
    return 9 - <i32>popcnt(load<u64>(settled.at(first))) - settled[first + 8];
  }
  let count = 9;
  for (let index = 0; index < 9; index++) count -= settled[TRUTHS[matrix * 9 + index]];
  return count;
}

/** The links that the chosen truths reach. */
export function linksOf(open: Shorts, matrix: i32, chosen: i32): i32 {
  let reached = 0;
  for (let rest = chosen; rest !== 0; rest &= rest - 1) reached |= open[TRUTHS[matrix * 9 + ctz(rest)]];
  return reached;
}

/** The least mask above `after` of `size` of the `small` truths that lie within as many links and remove something, or 0. */
export function nextLockedSet(open: Shorts, matrix: i32, size: i32, small: i32, after: i32): i32 {
  if (popcnt(small) < size) return 0;
  // Subtracting the mask and keeping its bits steps through its subsets upwards.
  for (let chosen = (after - small) & small; chosen !== 0; chosen = (chosen - small) & small) {
    const reached = linksOf(open, matrix, chosen);
    // The next subsets only add lower bits to this one, so if it is full or too wide already they are passed over.
    if (popcnt(reached) <= size && popcnt(chosen) < size) continue;
    if (popcnt(chosen) === size && popcnt(reached) === size && removesAny(open, matrix, chosen, reached)) return chosen;
    chosen |= small & ((chosen & -chosen) - 1);
  }
  return 0;
}

function removesAny(open: Shorts, matrix: i32, chosen: i32, reached: i32): bool {
  let places = 0;
  for (let rest = reached; rest !== 0; rest &= rest - 1) places |= open[LINKS[matrix * 9 + ctz(rest)]];
  return (places & ~chosen) !== 0;
}
