import { gridText } from "../core/grid.ts";
import {
  asList,
  isUnreadable,
  type PuzzleInput,
  type Sheet,
  type StatedSheet,
  toSheet,
  toState,
  type Unreadable,
} from "../core/input.ts";
import type { Language, LanguageOptions } from "../core/language.ts";
import { asCandidates, asWritten, hasJottings } from "../core/one-set.ts";
import { aBoolean, aChoice, aString, type OptionRule, readOptions } from "../core/options.ts";
import { writeCsv, writeGrid, writePencilMarks, writeSdk, writeSdx, writeSimpleSudoku } from "./grids/write.ts";
import { writeOwnLink } from "./links/own.ts";
import { writeSudokuExchange } from "./links/sudokuexchange.ts";
import { writeSudokuWiki } from "./links/sudokuwiki.ts";
import {
  allButGivens,
  describeLoss,
  impossibleMarks,
  type Loss,
  loneCandidates,
  masksOf,
  solvedCells,
} from "./losses.ts";
import { type Beside, OUTPUT_FORMATS, type OutputFormat, type Reading } from "./reading.ts";
import { CSV_START } from "./records/csv.ts";
import { writeHodoku } from "./records/hodoku.ts";
import { besideGrid, nameOf } from "./records/names.ts";
import { writeSukaku } from "./records/sukaku.ts";
import { PuzzleTable, TABLE_HEADER, writeTableRow } from "./records/table.ts";
import { OPENSUDOKU_END, OPENSUDOKU_START, writeOpenSudokuGame } from "./saves/opensudoku.ts";

export interface WriteOptions extends LanguageOptions {
  /** Default: `"line"`. */
  to?: OutputFormat;
  /** For `"link"`: the address of the web app. Without it, a link is only its part from `#` on. */
  base?: string;
  /** For `"line"` and `"grid"`: 0 for an empty cell, as LibreSudoku wants it. Default: a dot. */
  zeros?: boolean;
  /** For `"line"`: each puzzle's name behind its grid. `json`, `table`, `sdk` and `opensudoku` always hold it. */
  names?: boolean;
}

export interface Written {
  status: "written";
  /** A whole file, with a line feed at its end. */
  text: string;
  /** What the format could not hold. */
  lost: Loss[];
  /** The same in words, if anything was lost. */
  message?: string;
}

interface Writer {
  write(sheet: StatedSheet, beside: Beside, options: WriteOptions): string;
  losses?(sheet: Sheet): Loss[];
  holdsNames?: true;
  holdsSolutions?: true;
  /** What its marks are when read back, where that is fixed. Jottings must not turn into candidates. */
  marksAre?: "candidates" | "as stated";
  /** Set if an empty line parts the puzzles. */
  multiline?: true;
  start?: string;
  end?: string;
}

export const WRITERS: Readonly<Record<OutputFormat, Writer>> = {
  line: { write: writeLine, losses: allButGivens },
  grid: { write: (sheet, _, { zeros }) => zerosIf(writeGrid(sheet), zeros), losses: allButGivens, multiline: true },
  csv: { write: writeCsv, losses: allButGivens, multiline: true },
  table: { write: writeTableRow, start: TABLE_HEADER, holdsNames: true, holdsSolutions: true },
  json: {
    write: (sheet, { name, solution }) =>
      JSON.stringify({ ...toState(sheet), name: name || undefined, solution: solution || undefined }),
    holdsSolutions: true,
    holdsNames: true,
    marksAre: "as stated",
  },
  sdk: { write: writeSdk, holdsNames: true, multiline: true },
  ss: { write: writeSimpleSudoku, losses: impossibleMarks, marksAre: "candidates", multiline: true },
  sdx: {
    write: (sheet) => writeSdx(sheet, masksOf(sheet)),
    losses: loneCandidates,
    marksAre: "candidates",
    multiline: true,
  },
  pencilmarks: {
    write: (sheet) => writePencilMarks(masksOf(sheet)),
    losses: solvedCells,
    marksAre: "candidates",
    multiline: true,
  },
  hodoku: { write: writeHodoku, losses: impossibleMarks, marksAre: "candidates" },
  sukaku: { write: (sheet) => writeSukaku(masksOf(sheet)), losses: solvedCells, marksAre: "candidates" },
  opensudoku: { write: writeOpenSudokuGame, holdsNames: true, start: OPENSUDOKU_START, end: OPENSUDOKU_END },
  link: { write: (sheet, _, { base = "" }) => String(base).split("#")[0] + writeOwnLink(sheet), marksAre: "as stated" },
  sudokuwiki: { write: writeSudokuWiki },
  sudokuexchange: { write: writeSudokuExchange, losses: allButGivens },
};

/** Writes a puzzle, or a list of them, as one text. If one is not well formed, `line` is its place in the list. */
export function write(input: PuzzleInput | Iterable<PuzzleInput>, given: WriteOptions = {}): Written | Unreadable {
  const options = readOptions(given, {
    to: aChoice(OUTPUT_FORMATS),
    zeros: aBoolean,
    names: aBoolean,
    base: anAddress,
  });
  const { lang, to = "line" } = options;
  const { end, multiline } = WRITERS[to];
  const records: string[] = [];
  const losses = new Set<Loss>();
  for (const puzzle of asList(input)) {
    const sheet = toSheet(puzzle, lang);
    if (isUnreadable(sheet)) return { ...sheet, line: records.length + 1 };
    const record = writeRecord(sheet, options, puzzle as Partial<Reading>);
    records.push(record.text);
    for (const loss of record.lost) losses.add(loss);
  }
  const parts = [startOf(to, lang), records.join(multiline ? "\n\n" : "\n"), end];
  const text = parts.map((part) => (part ? `${part}\n` : "")).join("");
  const lost = [...losses];
  const message = lost.map((loss) => describeLoss(loss, to, lang)).join(" ");
  return message ? { status: "written", text, lost, message } : { status: "written", text, lost };
}

/** What stands above the first puzzle. */
export function startOf(to: OutputFormat, lang: Language): string | undefined {
  return to === "table" ? CSV_START[lang] + TABLE_HEADER : WRITERS[to].start;
}

/** One puzzle, without what the format puts around and between puzzles. `input` has what came with it. */
export function writeRecord(
  stated: StatedSheet,
  options: WriteOptions,
  input: Partial<Reading> = {},
): { text: string; lost: Loss[] } {
  const writer = WRITERS[options.to ?? "line"];
  const listsAll = writer.marksAre === "candidates";
  const sheet = writer.marksAre === "as stated" ? stated : listsAll ? asCandidates(stated) : asWritten(stated);
  const [name, solution, lost] = [nameOf(input.name), nameOf(input.solution), writer.losses?.(sheet) ?? []];
  if (listsAll && hasJottings(stated) && !lost.includes("marks")) lost.push("marks");
  if (name && !writer.holdsNames && !(writer === WRITERS.line && options.names)) lost.push("names");
  if (solution && !writer.holdsSolutions) lost.push("solutions");
  if (typeof input.header === "string" && hasOtherColumns(input.header)) lost.push("columns");
  return { text: writer.write(sheet, { name, solution }, options), lost };
}

/** All rows of a table have one header, so the last answer is kept. */
let lastTable = { header: "", hasOtherColumns: false };

function hasOtherColumns(header: string): boolean {
  if (header !== lastTable.header) {
    lastTable = { header, hasOtherColumns: PuzzleTable.fromHeader(header)?.hasOtherColumns ?? false };
  }
  return lastTable.hasOtherColumns;
}

/** A `URL` will do as well as its text. */
const anAddress: OptionRule = (option, value) => value instanceof URL || aString(option, value);

function writeLine({ givens }: Sheet, { name }: Beside, { zeros, names }: WriteOptions): string {
  return zerosIf(gridText(givens), zeros) + (names && name ? besideGrid(name) : "");
}

function zerosIf(text: string, zeros = false): string {
  return zeros ? text.replaceAll(".", "0") : text;
}
