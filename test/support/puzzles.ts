import fc from "fast-check";
import { generate } from "../../src/generate/index.ts";

export const WORKED_EXAMPLE = ".67....2......7.85....296...8..7.54......31..6.2......7..5....185...1..9.963.....";
export const WORKED_SOLUTION = "967815324241637985538429617389176542475283196612954873723598461854761239196342758";

export function puzzlesOf(options) {
  return [...generate({ seed: 1, ...options })].map((made) => made.puzzle);
}

/** Any proper puzzle that the generator makes with these options. */
export function anyPuzzle(options = {}) {
  return fc.noShrink(fc.nat()).map((seed) => puzzlesOf({ ...options, seed })[0]);
}

export function withCell(grid, cell, value) {
  return grid.slice(0, cell) + value + grid.slice(cell + 1);
}

export function cellOf({ row, col }) {
  return (row - 1) * 9 + col - 1;
}
