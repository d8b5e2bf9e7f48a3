/**
 * One engine for naked subsets, hidden subsets and basic fish. Each looks at a 9×9 matrix of candidates whose rows
 * and columns are constraints, for n rows that lie within n columns.
 *
 *                    rows (truths)        columns (links)
 *     naked subset   a house's cells      its digits
 *     hidden subset  a house's digits     its cells
 *     fish           a digit's rows       its columns, or the other way round
 */

import { lowestBit, type Mask, pick } from "../../core/bits.ts";
import type { Technique } from "../../core/catalogue.ts";
import { type Constraint, digitIn } from "../../core/constraints.ts";
import { bitOf, CELLS_OF, COLUMNS, DIGITS, HOUSES, HOUSES_BY_EASE, ROWS } from "../../core/geometry.ts";
import type { Cover } from "../../core/proof.ts";
import { FirstMatrix, LockedSetFound } from "./boundary.ts";
import { coverDeduction } from "./cover.ts";
import { type Changed, EVERYTHING, type Finder, type Search } from "./finder.ts";
import { scan } from "./kernel.ts";

/** Member j of `truths[i]` is member i of `links[j]`. */
export interface Matrix {
  truths: readonly Constraint[];
  links: readonly Constraint[];
  /** A fish's matrix is that of one digit, and a subset's that of one house. */
  scope: Changed;
  /** By which the kernel knows it. */
  number: number;
}

function transposed({ truths, links, scope }: Matrix, number: number): Matrix {
  return { truths: links, links: truths, scope, number };
}

/** By house. */
export const NAKED: readonly Matrix[] = HOUSES.map((house) => ({
  truths: CELLS_OF[house],
  links: DIGITS.map((digit) => digitIn(house, digit)),
  scope: { digits: 0, houses: 1 << house },
  number: FirstMatrix.naked + house,
}));
export const HIDDEN: readonly Matrix[] = NAKED.map((matrix, house) => transposed(matrix, FirstMatrix.hidden + house));

/** By digit − 1. */
export const ROW_FISH: readonly Matrix[] = DIGITS.map((digit) => ({
  truths: ROWS.map((row) => digitIn(row, digit)),
  links: COLUMNS.map((column) => digitIn(column, digit)),
  scope: { digits: bitOf(digit), houses: 0 },
  number: FirstMatrix.rowFish + digit - 1,
}));
export const COLUMN_FISH: readonly Matrix[] = ROW_FISH.map((matrix, index) =>
  transposed(matrix, FirstMatrix.columnFish + index),
);

export const BY_NUMBER: readonly Matrix[] = [...NAKED, ...HIDDEN, ...COLUMN_FISH, ...ROW_FISH];

/** The links that the chosen truths reach. */
export function linksOf(open: Uint16Array, { truths }: Matrix, chosen: Mask): Mask {
  let reached = 0;
  for (let rest = chosen; rest !== 0; rest &= rest - 1) reached |= open[truths[lowestBit(rest)]];
  return reached;
}

/**
 * The sets of `size` truths that lie within as many links and remove something from them, or unless `exhaustive` the first.
 * Each truth has at least two open members; one with fewer is a single.
 */
export function lockedSetsIn(
  open: Uint16Array,
  matrices: readonly Matrix[],
  size: number,
  { budget, exhaustive, changed = EVERYTHING }: Search,
): Cover<Constraint>[] {
  const sets = scan({ open }, budget, LockedSetFound, (calls, kernel) => {
    let count = 0;
    for (let index = 0; index < matrices.length; index++) {
      const { number, scope } = matrices[index];
      if ((scope.digits & changed.digits) | (scope.houses & changed.houses)) kernel.matrices[count++] = number;
    }
    calls.scanLockedSets(count, size, exhaustive);
  });
  const covers: Cover<Constraint>[] = [];
  for (const { matrix: number, truths: chosen } of sets) {
    const matrix = BY_NUMBER[number];
    covers.push({ truths: pick(matrix.truths, chosen), links: pick(matrix.links, linksOf(open, matrix, chosen)) });
  }
  return covers;
}

export function lockedSets(technique: Technique, matrices: readonly Matrix[], size: number): Finder {
  return (position, search) =>
    lockedSetsIn(position.open, matrices, size, search).map(({ truths, links }) =>
      coverDeduction(technique, position, truths, links),
    );
}

/** In the order in which they are searched. */
export const NAKED_SUBSETS: readonly Matrix[] = HOUSES_BY_EASE.map((house) => NAKED[house]);
export const HIDDEN_SUBSETS: readonly Matrix[] = HOUSES_BY_EASE.map((house) => HIDDEN[house]);
export const FISH: readonly Matrix[] = [...ROW_FISH, ...COLUMN_FISH];
