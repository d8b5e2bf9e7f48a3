import { SIZE } from "../core/bits.ts";
import { bitOf, HOUSES_OF } from "../core/geometry.ts";
import { countFilled, type Grid } from "../core/grid.ts";

export type SolvabilityClass = "easy" | "medium" | "hard" | "very-hard";

/** Otto Buchegger's SL, an estimate that can be made in the head. Higher is easier. */
export interface Solvability {
  /** `givens` − `emptyHouses` − `missingDigits`. */
  value: number;
  givens: number;
  /** The rows, columns and boxes with no given. */
  emptyHouses: number;
  /** The digits that no given shows. */
  missingDigits: number;
  class: SolvabilityClass;
}

export function solvabilityOf(grid: Grid): Solvability {
  let houses = 0;
  let digits = 0;
  for (let cell = 0; cell < 81; cell++) {
    if (grid[cell] === 0) continue;
    digits |= bitOf(grid[cell]);
    for (const house of HOUSES_OF[cell]) houses |= 1 << house;
  }
  const givens = countFilled(grid);
  const emptyHouses = 27 - SIZE[houses & 511] - SIZE[(houses >> 9) & 511] - SIZE[houses >> 18];
  const missingDigits = 9 - SIZE[digits];
  const value = givens - emptyHouses - missingDigits;
  return { value, givens, emptyHouses, missingDigits, class: classOf(value) };
}

function classOf(value: number): SolvabilityClass {
  if (value >= 30) return "easy";
  if (value >= 27) return "medium";
  return value >= 24 ? "hard" : "very-hard";
}
