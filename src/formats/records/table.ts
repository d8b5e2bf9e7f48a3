/** Tables with a header and a puzzle a line. The header says which column is the puzzle. */

import { digitsOf } from "../../core/geometry.ts";
import { gridText } from "../../core/grid.ts";
import type { Sheet } from "../../core/input.ts";
import { type Beside, type Found, ReadFault } from "../reading.ts";
import { asCsvText, splitFields } from "./csv.ts";
import { PUZZLE_NAMES, SOLUTION_KEY, SOLUTION_NAME, withState } from "./keys.ts";
import { readCells, resemblesGrid } from "./line.ts";
import { NAME_KEYS, underName } from "./names.ts";
import { addressesIn, readRecord } from "./record.ts";

export const TABLE_HEADER = "puzzle,progress,candidates,name,solution";

const HALF_A_GRID = 40;

export class PuzzleTable {
  /** Set by the first puzzle. Until then the header may be a mere title, such as "Sudoku, easy". */
  private puzzleColumn?: number;
  private readonly header: string;
  private readonly names: string[];
  private readonly delimiter: string;
  private readonly nameColumn: number;
  private readonly solutionColumn: number;

  private constructor(header: string, names: string[], delimiter: string) {
    this.header = header;
    this.names = names;
    this.delimiter = delimiter;
    this.nameColumn = names.indexOf(NAME_KEYS.find((key) => names.includes(key)) ?? "name");
    this.solutionColumn = names.findIndex((name) => SOLUTION_KEY.test(name));
  }

  static fromHeader(text: string): PuzzleTable | undefined {
    for (const delimiter of ["\t", ";", ",", "|"]) {
      if (!text.includes(delimiter)) continue;
      const names = splitFields(text, delimiter).map((name) => name.trim().toLowerCase());
      if (names.some((name) => PUZZLE_NAMES.includes(name))) return new PuzzleTable(text, names, delimiter);
    }
    return undefined;
  }

  /** Whether it has a column beyond the puzzle's and those that are read with it. */
  get hasOtherColumns(): boolean {
    const read = [
      this.nameColumn,
      this.solutionColumn,
      this.names.indexOf("progress"),
      this.names.indexOf("candidates"),
    ];
    return this.names.filter((name, column) => name !== "" && !read.includes(column)).length > 1;
  }

  /** Nothing if the line is no row of this table. The name comes from `source`, the line before it was tidied. */
  read(text: string, source: string): Found | undefined {
    const fields = splitFields(text, this.delimiter);
    if (fields.length !== this.names.length) return undefined;
    this.puzzleColumn ??= this.findPuzzleColumn(fields.map(unwrapped));
    const column = this.puzzleColumn;
    if (column === undefined) return undefined;
    const written = this.nameColumn < 0 || source === text ? fields : splitFields(source, this.delimiter);
    const name = unguarded((written.length === fields.length ? written : fields)[this.nameColumn]?.trim() ?? "");
    return underName(name, () => this.readFields(fields, column));
  }

  /** Whether a line that starts like a comment is a row, with a name such as "#12" before its puzzle. */
  startsWithName(text: string): boolean {
    const [, ...rest] = splitFields(text, this.delimiter).map(unwrapped);
    return this.nameColumn === 0 && rest.length === this.names.length - 1 && rest.some(resemblesGrid);
  }

  /** Whether the lines are one row with breaks in its text. A stray quote must not make a name of the next puzzle. */
  isBrokenRow(lines: readonly string[]): boolean {
    const fields = splitFields(lines.join("\n"), this.delimiter);
    const broken = fields.filter((field) => field.includes("\n"));
    const cells = broken.join("").replace(/[^\d._*xX?+-]/g, "");
    return fields.length === this.names.length && broken.length > 0 && cells.length < HALF_A_GRID;
  }

  private readFields(fields: readonly string[], puzzleColumn: number): Found | undefined {
    const field = (column: number) => (column < 0 ? undefined : unwrapped(fields[column]));
    const cells = unwrapped(fields[puzzleColumn]);
    const isGrid = cells.length === 81;
    // An empty line and a repeated header are no rows.
    if (!isGrid && (fields.join("").trim() === "" || PUZZLE_NAMES.includes(cells.toLowerCase()))) return undefined;
    if (cells === "") throw noPuzzle(this.names[puzzleColumn]);
    const isWord = isGrid || !(/[\s:,;]/.test(cells) || addressesIn(cells));
    const [start, second] = isWord ? [readCells(cells.replaceAll(" ", "."))] : (readRecord(cells) ?? []);
    if (!start || second) return undefined;
    if (isWord) start.format = "table";
    const [entered, marks] = [field(this.names.indexOf("progress")), field(this.names.indexOf("candidates"))];
    const found = withState(
      start,
      entered ? readCells(entered).puzzle : undefined,
      marks ? marks.split(/ +/).map((digits) => (digits === "." ? "" : digits)) : undefined,
    );
    return Object.assign(found, { solution: field(this.solutionColumn) || undefined, header: this.header });
  }

  /** A solution proves the header too, and must not pass for the puzzle if that is damaged. */
  private findPuzzleColumn(fields: readonly string[]): number | undefined {
    const columns = PUZZLE_NAMES.map((name) => this.names.indexOf(name)).filter((column) => column >= 0);
    const hasSolution = this.names.some((name, column) => SOLUTION_NAME.test(name) && resemblesGrid(fields[column]));
    const holding = (test: (field: string) => unknown) => columns.find((column) => test(fields[column]));
    return holding(resemblesGrid) ?? holding(addressesIn) ?? (hasSolution ? columns[0] : undefined);
  }
}

/** Spreadsheets keep digits as text behind an apostrophe or inside ="…". */
function unwrapped(field: string): string {
  const text = field.trim();
  return /^["'`=]/.test(text) ? text.replace(/^=?["'`]|["'`]$/g, "") : text;
}

/** Undoes `asCsvText`. */
function unguarded(field: string): string {
  return field.replace(/^'(?=[=+@\d-])/, "");
}

function noPuzzle(column: string): ReadFault {
  return new ReadFault({
    en: `In this row of the table, the column "${column}" is empty.`,
    de: `In dieser Tabellenzeile ist die Spalte „${column}“ leer.`,
  });
}

/** With dots for empty cells, a spreadsheet leaves a puzzle as text. */
export function writeTableRow({ givens, digits, marks }: Sheet, { name, solution }: Beside): string {
  const candidates = marks && [...marks].map((mask, cell) => digits[cell] || digitsOf(mask).join("") || ".");
  const answer = /^[\d.]*$/.test(solution) ? solution : asCsvText(solution);
  return `${gridText(givens)},${gridText(digits)},${candidates?.join(" ") ?? ""},${asCsvText(name)},${answer}`;
}
