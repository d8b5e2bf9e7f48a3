/**
 * Text formats are read into 81 cells of one spelling: "." is empty, "5" a given, "+5" an entry, and "2379"
 * pencil marks.
 */

import type { Mask } from "../core/bits.ts";
import { bitOf, CELLS, DIGITS, HOUSES_OF, maskOf } from "../core/geometry.ts";
import { gridText, toGrid } from "../core/grid.ts";
import { type Sheet, type StatedSheet, toState } from "../core/input.ts";
import type { Format, Found } from "./reading.ts";

/** Candidates as nearly everyone writes them. */
export const ASCENDING = /^1?2?3?4?5?6?7?8?9?$/;

/** 81 characters with a dot for whatever is not 1 to 9. Several times faster than a replacement. */
export function dotted(cells: string): string {
  return /[^1-9.]/.test(cells) ? gridText(toGrid(cells)) : cells;
}

/** A digit or one of the many signs for an empty cell, as programs and spreadsheets print them. */
export function plainCell(token: string): string | undefined {
  if (token.length === 1 && token >= "1" && token <= "9") return token;
  if (token === "" || token === "." || token === "0") return ".";
  if (/^(?:[._*xo?-]|_{2,3}|0(?:[.,]0*)?|-1(?:\.0*)?|null|none|nil|nan?|undefined)?$/i.test(token)) return ".";
  return /^[1-9][.,]0*$/.test(token) ? token[0] : undefined;
}

/** Also entries (`+5`, `u5`) and candidates, with whatever forums put on them to show a pattern: `a12*`, `4-5`. */
export function markedCell(token: string): string | undefined {
  const plain = plainCell(token);
  if (plain) return plain;
  if (/^[+u][1-9]$/.test(token)) return `+${token[1]}`;
  if (ASCENDING.test(token)) return token;
  const digits = token.replace(/\D/g, "");
  const wellFormed = /^[1-9]+$/.test(digits) && new Set(digits).size === digits.length;
  return wellFormed && !/[a-z]{3}|[._]|^-\d$/i.test(token) ? digits : undefined;
}

export function holdsMarks(cell: string): boolean {
  return cell.length > 1 && cell[0] !== "+";
}

export function fromCells(format: Format, cells: readonly string[]): Found {
  const joined = cells.join("");
  if (joined.length === 81) return { format, puzzle: joined };
  const puzzle = cells.map((cell) => (cell.length === 1 ? cell : ".")).join("");
  const progress = cells.map((cell) => (holdsMarks(cell) ? "." : cell.at(-1))).join("");
  if (!cells.some(holdsMarks)) return { format, puzzle, progress };
  const marks = Uint16Array.from(cells, (cell) => (holdsMarks(cell) ? maskOf(cell) : 0));
  return fromSheet(format, { givens: toGrid(puzzle), digits: toGrid(progress), marks });
}

/** A sheet on which no empty cell has a mark has no pencil marks. */
export function fromSheet(format: Format, sheet: StatedSheet): Found {
  const marked = sheet.marks?.some((mask, cell) => mask !== 0 && sheet.digits[cell] === 0);
  return { format, ...toState(marked ? sheet : { ...sheet, marks: undefined }) };
}

export function emptySheet(): Required<Sheet> {
  return { givens: new Uint8Array(81), digits: new Uint8Array(81), marks: new Uint16Array(81) };
}

/** The digits in a list of JSON. */
export function maskOfList(marks: unknown): Mask {
  return Array.isArray(marks) ? maskOf(marks.filter(isDigit).join("")) : 0;
}

export function isDigit(value: unknown): boolean {
  return typeof value !== "object" && DIGITS.includes(Number(value)) && value !== true;
}

/** Whether a house holds a digit twice. Cells that were put in the wrong order almost always do. */
export function hasClash(grid: string): boolean {
  const [digits, taken] = [toGrid(grid), new Uint16Array(27)];
  for (const cell of CELLS) {
    if (!digits[cell]) continue;
    for (const house of HOUSES_OF[cell]) {
      if (taken[house] & bitOf(digits[cell])) return true;
      taken[house] |= bitOf(digits[cell]);
    }
  }
  return false;
}

/** Whether `later` keeps every digit of `earlier`. */
export function continues(earlier: string, later: string): boolean {
  for (let cell = 0; cell < 81; cell++) if (earlier[cell] !== "." && earlier[cell] !== later[cell]) return false;
  return true;
}
