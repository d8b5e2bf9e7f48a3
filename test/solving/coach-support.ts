import { generate } from "../../src/generate/index.ts";
import { hint } from "../../src/solving/hint.ts";
import { peers } from "../support/oracle.ts";

export const WORKED = ".67....2......7.85....296...8..7.54......31..6.2......7..5....185...1..9.963.....";
export const WORKED_SOLUTION = "967815324241637985538429617389176542475283196612954873723598461854761239196342758";

export const puzzlesOf = (level, count) => [...generate({ seed: "coach", level, count, symmetry: "none" })];

export const cellAt = ({ row, col }) => (row - 1) * 9 + col - 1;

export const withDigit = (grid, cell, digit) => `${grid.slice(0, cell)}${digit}${grid.slice(cell + 1)}`;

/** Every candidate that the digits allow, as pencil marks. */
export const allMarks = (grid) =>
  [...grid].map((digit, cell) =>
    digit === "." ? [..."123456789"].filter((d) => peers[cell].every((peer) => grid[peer] !== d)).join("") : digit,
  );

/** The hints of a player who writes down each digit and asks again. */
export function* hintsThrough(puzzle) {
  let progress = puzzle;
  for (let result = hint(puzzle); result.status === "hint"; result = hint({ puzzle, progress })) {
    yield result;
    const [placement] = result.steps.at(-1).placements;
    progress = withDigit(progress, cellAt(placement), placement.digit);
  }
}

/** The first hint that needs preparation. */
export function firstLongHint(puzzle) {
  for (const result of hintsThrough(puzzle)) if (result.steps.length > 1) return result;
}
