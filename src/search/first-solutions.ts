/**
 * The two solutions that come first when solutions are sorted as text. They depend on the puzzle alone and not on
 * how the kernel searches, and being neighbours they tend to differ in few cells.
 */

import { ALL_NINE, type Mask } from "../core/bits.ts";
import { bitOf, type Cell } from "../core/geometry.ts";
import type { Grid } from "../core/grid.ts";
import { findSolutions } from "./solutions.ts";

/** `known` is any solution of a puzzle that has several. */
export function firstTwoSolutions(givens: Grid, known: Grid, marks?: Uint16Array): [Grid, Grid] {
  /** A solution that agrees with `model` before `cell`, and has one of `digits` there. */
  function departure(model: Grid, cell: Cell, digits: Mask): Grid | undefined {
    const allowed = digits & (marks?.[cell] || ALL_NINE);
    if (givens[cell] !== 0 || allowed === 0) return undefined;
    const grid = givens.slice();
    grid.set(model.subarray(0, cell));
    const narrowed = marks?.slice() ?? new Uint16Array(81);
    narrowed[cell] = allowed;
    return findSolutions(grid, 1, narrowed)[0];
  }

  /** The first solution that agrees with `model` before `start`, and has one of `digits` there. */
  function lowest(model: Grid, start: Cell, digits: Mask): Grid {
    let best = model;
    for (let cell = start; cell < 81; ) {
      const lower = departure(best, cell, (bitOf(best[cell]) - 1) & (cell === start ? digits : ALL_NINE));
      if (lower) best = lower;
      else cell++;
    }
    return best;
  }

  const first = lowest(known, 0, ALL_NINE);
  for (let cell = 80; cell >= 0; cell--) {
    const higherDigits = ALL_NINE & -bitOf(first[cell] + 1);
    const higher = departure(first, cell, higherDigits);
    if (higher) return [first, lowest(higher, cell, higherDigits)];
  }
  throw new Error("The puzzle has only one solution.");
}
