/** Symmetries of the pattern of givens. The digits play no part. */

import { CELLS, type Cell, colOf, rowOf } from "../core/geometry.ts";
import type { Grid } from "../core/grid.ts";

export const SYMMETRIES = [
  "none",
  "rotate180",
  "rotate90",
  "mirror",
  "flip",
  "diagonal",
  "antidiagonal",
  "full",
] as const;

export type Symmetry = (typeof SYMMETRIES)[number];

type Motion = (cell: Cell) => Cell;

const halfTurn: Motion = (cell) => 80 - cell;
const quarterTurn: Motion = (cell) => colOf(cell) * 9 + 8 - rowOf(cell);
const mirror: Motion = (cell) => rowOf(cell) * 9 + 8 - colOf(cell);
const diagonal: Motion = (cell) => colOf(cell) * 9 + rowOf(cell);

const MOTIONS: Readonly<Record<Symmetry, readonly Motion[]>> = {
  none: [],
  rotate180: [halfTurn],
  rotate90: [quarterTurn],
  mirror: [mirror],
  flip: [(cell) => halfTurn(mirror(cell))],
  diagonal: [diagonal],
  antidiagonal: [(cell) => halfTurn(diagonal(cell))],
  full: [quarterTurn, mirror],
};

export function hasSymmetry(grid: Grid, symmetry: Symmetry): boolean {
  return MOTIONS[symmetry].every((motion) => CELLS.every((cell) => (grid[cell] === 0) === (grid[motion(cell)] === 0)));
}

const orbits: Partial<Record<Symmetry, readonly (readonly Cell[])[]>> = {};

/** The sets of cells that the symmetry ties together: each is given or empty as a whole. */
export function orbitsOf(symmetry: Symmetry): readonly (readonly Cell[])[] {
  const orbitOf = (start: Cell): Cell[] => {
    const orbit = new Set([start]);
    for (const cell of orbit) for (const motion of MOTIONS[symmetry]) orbit.add(motion(cell));
    return [...orbit].sort((a, b) => a - b);
  };
  orbits[symmetry] ??= CELLS.map(orbitOf).filter((orbit, cell) => orbit[0] === cell);
  return orbits[symmetry];
}
