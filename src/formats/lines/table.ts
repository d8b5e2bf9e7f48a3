/** Tables with a header and a puzzle a line. The header says which column is the puzzle. */

import { digitsOf } from "../../core/geometry.ts";
import { gridText } from "../../core/grid.ts";
import type { Sheet } from "../../core/input.ts";
import { splitFields } from "../csv.ts";
import { PUZZLE_NAMES, withState } from "../named.ts";
import type { Found } from "../reading.ts";
import { readCells, resemblesGrid } from "./line.ts";

export const TABLE_HEADER = "puzzle,progress,candidates";

export class Table {
  /** Set by the first puzzle. Until then the header may be a mere title, such as "Sudoku, easy". */
  private puzzleColumn?: number;
  private readonly names: string[];
  private readonly delimiter: string;

  private constructor(names: string[], delimiter: string) {
    this.names = names;
    this.delimiter = delimiter;
  }

  static fromHeader(text: string): Table | undefined {
    for (const delimiter of ["\t", ";", ",", "|"]) {
      if (!text.includes(delimiter)) continue;
      const names = splitFields(text, delimiter).map((name) => name.trim().toLowerCase());
      if (names.some((name) => PUZZLE_NAMES.includes(name))) return new Table(names, delimiter);
    }
    return undefined;
  }

  /** Nothing if the line is no row of this table. */
  read(text: string): Found | undefined {
    const fields = splitFields(text, this.delimiter);
    if (fields.length !== this.names.length) return undefined;
    const field = (column: number) => unwrapped(fields[column] ?? "");
    this.puzzleColumn ??= PUZZLE_NAMES.map((name) => this.names.indexOf(name)).find((column) =>
      resemblesGrid(field(column)),
    );
    if (this.puzzleColumn === undefined || fields.every((value) => value.trim() === "")) return undefined;
    const cells = field(this.puzzleColumn);
    if (cells.toLowerCase() === this.names[this.puzzleColumn] || /\s|:/.test(cells)) return undefined;
    const progress = field(this.names.indexOf("progress"));
    const candidates = field(this.names.indexOf("candidates"));
    return withState(
      { ...readCells(cells), format: "table" },
      progress ? readCells(progress).puzzle : undefined,
      candidates ? candidates.split(/ +/).map((marks) => (marks === "." ? "" : marks)) : undefined,
    );
  }
}

/** Spreadsheets keep digits as text behind an apostrophe or inside ="…". */
function unwrapped(field: string): string {
  return field.trim().replace(/^(?:=?"|['`])|["'`]$/g, "");
}

/** With dots for empty cells, a spreadsheet leaves a puzzle as text. */
export function writeTableRow({ givens, digits, marks }: Sheet): string {
  const candidates = marks && [...marks].map((mask, cell) => digits[cell] || digitsOf(mask).join("") || ".");
  return `${gridText(givens)},${gridText(digits)},${candidates?.join(" ") ?? ""}`;
}
