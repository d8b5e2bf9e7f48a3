/** The formats that take several lines a puzzle. */

import { range } from "../../core/bits.ts";
import { CELLS, digitsOf } from "../../core/geometry.ts";
import { type Grid, gridText } from "../../core/grid.ts";
import type { Sheet } from "../../core/input.ts";
import { chunks } from "../lists.ts";
import type { Beside } from "../reading.ts";
import { struckCandidates } from "../records/hodoku.ts";

function rowsOf(grid: Grid): string[] {
  return chunks(gridText(grid), 9);
}

/** Puts `between` between the three bands, and the other lines above and below. */
function framed(rows: string[], above: string, between: string, below = above): string[] {
  return [above, ...rows.slice(0, 3), between, ...rows.slice(3, 6), between, ...rows.slice(6), below];
}

function barred(cells: readonly string[]): string {
  const boxes = chunks(cells, 3).map((box) => box.join(" "));
  return `| ${boxes.join(" | ")} |`;
}

export function writeGrid({ givens }: Sheet): string {
  const rule = "+-------+-------+-------+";
  const rows = rowsOf(givens).map((row) => barred([...row]));
  return framed(rows, rule, rule).join("\n");
}

export function writeCsv({ givens }: Sheet): string {
  return chunks([...givens], 9)
    .map((row) => row.map((digit) => digit || "").join(","))
    .join("\n");
}

export function writeSdk(sheet: Sheet, { name }: Beside): string {
  // With a small letter directly behind it, #D would read as the start of a word.
  const description = name ? `#D${/^\p{Ll}/u.test(name) ? " " : ""}${name}\n` : "";
  return description + writeSdkSections(sheet);
}

function writeSdkSections({ givens, digits, marks }: Sheet): string {
  const lists = CELLS.map((cell) => (digits[cell] || !marks ? "" : digitsOf(marks[cell]).join("")));
  const marked = lists.some(Boolean);
  if (!marked && gridText(givens) === gridText(digits)) return rowsOf(givens).join("\n");
  const markLines = marked ? ["[PencilMarks]", ...chunks(lists, 9).map((row) => row.join(","))] : [];
  return ["[Puzzle]", ...rowsOf(givens), "[State]", ...rowsOf(digits), ...markLines].join("\n");
}

export function writeSimpleSudoku({ givens, digits, marks }: Sheet): string {
  const rows = rowsOf(givens).map((row) => ` |${chunks(row, 3).join("|")}|`);
  const place = (cell: number) => String(cell).padStart(2, "0");
  const moves = [
    ...CELLS.filter((cell) => digits[cell] !== givens[cell]).map((cell) => `I${place(cell)}${digits[cell]}`),
    ...struckCandidates(digits, marks).map(([cell, digit]) => `E${place(cell)}00${digit}`),
  ];
  return [...framed(rows, " *-----------*", " |---+---+---|"), ...(moves.length > 0 ? ["", ...moves] : [])].join("\n");
}

export function writeSdx({ givens, digits }: Sheet, masks: Uint16Array): string {
  const cells = CELLS.map((cell) => (digits[cell] !== givens[cell] ? "u" : "") + digitsOf(masks[cell]).join(""));
  return chunks(cells, 9)
    .map((row) => row.join(" "))
    .join("\n");
}

export function writePencilMarks(masks: Uint16Array): string {
  const table = chunks(
    [...masks].map((mask) => digitsOf(mask).join("")),
    9,
  );
  const widths = range(9).map((column) => Math.max(...table.map((row) => row[column].length)) + 1);
  const rows = table.map((row) => barred(row.map((cell, column) => cell.padEnd(widths[column]))));
  const dashes = chunks(widths, 3).map(([first, second, third]) => "-".repeat(first + second + third + 4));
  const rule = (corner: string, joint: string) => corner + dashes.join(joint) + corner;
  return framed(rows, rule(".", "."), rule(":", "+"), rule("'", "'")).join("\n");
}
