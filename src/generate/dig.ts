/** Taking givens away for as long as the solution stays the only one. */

import type { Cell } from "../core/geometry.ts";
import { countFilled, type Grid } from "../core/grid.ts";
import { countSolutions } from "../search/index.ts";

/** Cells that a symmetry ties together. */
export type Orbit = readonly Cell[];

/** A puzzle with exactly one solution. */
export interface Draft {
  givens: Grid;
  solution: Grid;
}

/** Removes each of the orbits in turn if it can be spared, but leaves at least `fewest` givens. */
export function dig({ givens, solution }: Draft, orbits: readonly Orbit[], fewest: number): void {
  let count = countFilled(givens);
  for (const orbit of orbits) {
    if (givens[orbit[0]] === 0 || count - orbit.length < fewest) continue;
    for (const cell of orbit) givens[cell] = 0;
    if (countSolutions(givens, 2) === 1) count -= orbit.length;
    else for (const cell of orbit) givens[cell] = solution[cell];
  }
}
