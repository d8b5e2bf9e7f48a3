/** A spreadsheet saves a cell with line breaks as one quoted field over several lines. This makes them one row again. */

import type { TextLine } from "../reading.ts";
import type { PuzzleTable } from "../records/table.ts";

/** A quote that stays open for longer is a stray one. */
const MOST_LINES = 20;

export class BrokenRows {
  private held: TextLine[] = [];
  private quotes = 0;

  get isIdle(): boolean {
    return this.held.length === 0;
  }

  /** Lines that turn out to be no row of the table come back as they were. */
  push(line: TextLine, table: PuzzleTable): TextLine[] {
    this.held.push(line);
    this.quotes += line.text.split('"').length - 1;
    if (this.quotes % 2 === 1 && this.held.length < MOST_LINES) return [];
    const lines = this.end();
    const parts = lines.map(({ text }) => text);
    return lines.length > 1 && table.isBrokenRow(parts) ? [{ ...lines[0], text: parts.join(" ") }] : lines;
  }

  end(): TextLine[] {
    const { held } = this;
    this.held = [];
    this.quotes = 0;
    return held;
  }
}
