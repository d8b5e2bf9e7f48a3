import type { PuzzleState, Unreadable } from "../core/input.ts";
import type { LanguageOptions, Translated } from "../core/language.ts";
import type { Named } from "../core/name.ts";

/** Every format that is read. docs/formats.md describes them. */
export const FORMATS = [
  "line",
  "grid",
  "numbers",
  "csv",
  "table",
  "json",
  "literal",
  "html",
  "sdk",
  "ss",
  "sdx",
  "pencilmarks",
  "hodoku",
  "sukaku",
  "opensudoku",
  "ksudoku",
  "solo",
  "link",
  "sudokuwiki",
  "sudokuexchange",
  "fpuzzles",
  "sudokupad",
  "sudokucoach",
  "triples",
  "gnome",
  "libresudoku",
  "hsol",
  "xlsx",
] as const;

export type Format = (typeof FORMATS)[number];

/** Every format that is written. */
export const OUTPUT_FORMATS = [
  "line",
  "grid",
  "csv",
  "table",
  "json",
  "sdk",
  "ss",
  "sdx",
  "pencilmarks",
  "hodoku",
  "sukaku",
  "opensudoku",
  "link",
  "sudokuwiki",
  "sudokuexchange",
] as const satisfies readonly Format[];

export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

export interface ReadOptions extends LanguageOptions {
  /** Settles a text that has two readings, and refuses every other format. By default the format is detected. */
  from?: Format;
}

/** One puzzle as it was found. Grids are 81 characters with `.` for an empty cell. */
export interface Reading extends PuzzleState {
  format: Format;
  /** Where the puzzle starts, counted from 1. */
  line: number;
  progress: string;
  /** The text beside the grid, or its column or key of names: one line of at most 200 characters. */
  name?: string;
  /** What stood beside the puzzle as its solution, unchecked: it may be wrong, unfinished or cut short. */
  solution?: string;
  /** The line as it came, with its name or rating, if the puzzle had a line to itself. */
  source?: string;
  /** For a row of a table: the line that names its columns, without which `source` may read differently. */
  header?: string;
}

/** What cannot be read keeps its name too. */
export type Result = Reading | (Unreadable & Named);

/** A puzzle whose place is not known yet. */
export interface Found extends PuzzleState, Pick<Reading, "format" | "name" | "solution" | "header"> {}

/** What is written beside a position, where the format has room. Each is one line, or empty. */
export interface Beside {
  name: string;
  solution: string;
}

export interface TextLine {
  /** Counted from 1. */
  number: number;
  text: string;
}

/**
 * Thrown by the reader of a format, and turned into an `Unreadable` before it leaves this folder.
 * It is no `Error`, since a stack trace for each of a million bad lines would cost seconds.
 */
export class ReadFault {
  readonly messages: Translated;
  /** Where the fault is, if that is not the start of the record. */
  readonly line?: number;
  /** That of the puzzle which could not be read. */
  name?: string;

  constructor(messages: Translated, line?: number) {
    this.messages = messages;
    this.line = line;
  }
}

/** A puzzle or a refusal with its place, before a language is chosen. */
export type ReadOutcome =
  { line: number; found: Found; source?: string } | { line: number; messages: Translated; name?: string };

/** A puzzle that was read, and is turned down after all. */
export function refused({ line, found }: { line: number; found: Found }, messages: Translated): ReadOutcome {
  return { line, messages, name: found.name };
}

/** What a reader returns, or the refusal that it throws. */
export function orFault<T>(read: () => T): T | ReadFault {
  try {
    return read();
  } catch (error) {
    if (error instanceof ReadFault) return error;
    throw error;
  }
}

/** A reader's outcomes, or its refusal as the only one. */
export function outcomesOf(line: number, read: () => ReadOutcome[]): ReadOutcome[] {
  const outcomes = orFault(read);
  return outcomes instanceof ReadFault ? [{ ...outcomes, line: outcomes.line ?? line }] : outcomes;
}
