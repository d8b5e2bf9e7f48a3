import type { Language, Translated } from "../core/language.ts";
import { type Format, type Found, Refusal, type Result } from "./reading.ts";

/** Formats of one group overlap: nine plain rows are a grid and a valid `sdk` file at once. */
const OVERLAPPING: readonly (readonly Format[])[] = [
  ["grid", "numbers", "csv", "sdk", "ss", "sdx", "pencilmarks"],
  ["line", "table", "csv"],
  ["line", "numbers"],
  ["json", "literal"],
  ["link", "sudokuwiki", "sudokuexchange", "fpuzzles"],
];

/** Collects what the readers find, in the order of the input. */
export class Results {
  readonly from?: Format;
  /** How many results there have been, taken or not. */
  count = 0;
  /** Set once the rest of the input is not worth reading. */
  gaveUp = false;
  private readonly lang: Language;
  private waiting: Result[] = [];

  constructor(lang: Language, from?: Format) {
    this.lang = lang;
    this.from = from;
  }

  accepts(format: Format): boolean {
    const { from } = this;
    return !from || from === format || OVERLAPPING.some((group) => group.includes(from) && group.includes(format));
  }

  add(line: number, { format, puzzle, progress = puzzle, candidates }: Found, source?: string): void {
    if (!this.accepts(format)) {
      this.refuse(line, {
        en: `This puzzle is in the format "${format}", but "${this.from}" was asked for.`,
        de: `Dieses Rätsel liegt im Format „${format}“ vor, verlangt war aber „${this.from}“.`,
      });
      return;
    }
    const reading: Result = { format, line, puzzle, progress };
    if (candidates) reading.candidates = candidates;
    if (source !== undefined) reading.source = source;
    this.keep(reading);
  }

  refuse(line: number, messages: Translated): void {
    this.keep({ status: "unreadable", line, message: messages[this.lang] });
  }

  giveUp(line: number, messages: Translated): void {
    this.refuse(line, messages);
    this.gaveUp = true;
  }

  /** Runs a reader, and records its refusal if it throws one. */
  attempt(line: number, read: () => void): void {
    try {
      read();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refuse(error.line ?? line, error.messages);
    }
  }

  take(): Result[] {
    const { waiting } = this;
    this.waiting = [];
    return waiting;
  }

  private keep(result: Result): void {
    this.count++;
    this.waiting.push(result);
  }
}
