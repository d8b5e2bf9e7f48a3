import { ALL_NINE } from "../core/bits.ts";
import { bitOf, CELLS, PEERS } from "../core/geometry.ts";
import { type Grid, toGrid } from "../core/grid.ts";
import type { Sheet } from "../core/input.ts";
import { Refusal } from "./reading.ts";

export function dotted(cells: string): string {
  return cells.replace(/[^1-9.]/g, ".");
}

/** Reads 81 cells in which `+5` is an entry. */
export function splitEntries(text: string): Sheet {
  const digits = text.replace(/\+([1-9])/g, "$1");
  if (!/^[\d._*xX?-]{81}$/.test(digits)) {
    throw new Refusal({
      en: `A grid has 81 cells, but this one has ${digits.length}.`,
      de: `Ein Gitter hat 81 Felder, dieses aber hat ${digits.length}.`,
    });
  }
  return { givens: toGrid(text.replace(/\+[1-9]/g, ".")), digits: toGrid(digits) };
}

/** For each empty cell, the digits that none of its peers holds. */
export function allowedMarks(digits: Grid): Uint16Array {
  const marks = Uint16Array.from(digits, (digit) => (digit ? 0 : ALL_NINE));
  for (const cell of CELLS) if (digits[cell]) for (const peer of PEERS[cell]) marks[peer] &= ~bitOf(digits[cell]);
  return marks;
}
