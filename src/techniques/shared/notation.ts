/** Cells and conclusions as the forums write them. */

import { cellCode } from "../../core/atoms.ts";
import { BITS, SIZE } from "../../core/bits.ts";
import { type Candidate, cellsOf, digitOf, digitsAmong } from "../../core/constraints.ts";
import { type Cell, colOf, digitsOf, rowOf } from "../../core/geometry.ts";
import type { Conclusion } from "../../core/position.ts";

/** "r1c2", "r1c23", "r12c3", or row by row as in "r1c12,r2c3". */
export function cellsCode(cells: readonly Cell[]): string {
  if (cells.length === 1) return cellCode(cells[0]);
  let rows = 0;
  let columns = 0;
  for (const cell of cells) {
    rows |= 1 << rowOf(cell);
    columns |= 1 << colOf(cell);
  }
  if (SIZE[rows] * SIZE[columns] === cells.length) return `r${digitsOf(rows).join("")}c${digitsOf(columns).join("")}`;
  return BITS[rows].map((row) => cellsCode(cells.filter((cell) => rowOf(cell) === row))).join(",");
}

/** "r1c2=3, r14c5<>7". */
export function conclusionCode({ placements, eliminations }: Conclusion): string {
  const claims = (candidates: readonly Candidate[], sign: string): string[] =>
    digitsAmong(candidates).map((digit) => {
      const cells = cellsOf(candidates.filter((candidate) => digitOf(candidate) === digit));
      return `${cellsCode(cells)}${sign}${digit}`;
    });
  return [...claims(placements, "="), ...claims(eliminations, "<>")].join(", ");
}
