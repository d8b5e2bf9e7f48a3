/** Says what each line of plain text is: a whole puzzle, a part of a grid, a comment, or mere words. */

import type { Translated } from "../core/language.ts";
import { dotted } from "./cells.ts";
import { GridCollector } from "./grids/collector.ts";
import { classify } from "./grids/row.ts";
import { MOVE, SECTION } from "./grids/saved-game.ts";
import { LIMITS, LONG_RECORD } from "./limits.ts";
import { readCells } from "./lines/line.ts";
import { ADDRESS, readRecord } from "./lines/record.ts";
import { isSukakuRow, readSukaku } from "./lines/sukaku.ts";
import { Table } from "./lines/table.ts";
import { needsServer } from "./links/link.ts";
import { type Found, orRefusal, Refusal, type TextLine } from "./reading.ts";
import { excerpt } from "./refusals.ts";
import type { Results } from "./results.ts";
import { tidy } from "./tidy.ts";

/** The commonest line but a bare grid: a grid with a short name or rating that cannot hold a second one. */
const ANNOTATED_GRID = /^[\d.]{81}(?:[ \t,;:#].{0,28})?$/;
/** A # that starts a link, numbers a puzzle or frames a row starts no comment. */
const COMMENT = /^(?:#(?!p=|\d+[:.)]?\s+[\w.*-]{60}|[\d\s._|]+#[\d\s._|]+#)|\/\/|%|; ?[a-z]{2})/i;
const VARIANT_TITLE =
  /\b(?:(?:killer|diagonal|jigsaw|irregular|hyper|samurai|thermo|x)[ -]?sudokus?|sudoku[ -]x|windoku)(?![\w.-])/i;
const HOLDS_ROW = /(?:(?<!\w)[\d._][ ,;|"']{1,4}){7}|(?<![\w.])(?=\d{0,8}\.|\d*00)[\d.]{9}(?![\w.])/;
const FEWEST_SUSPECTS = 6;
/** A short line is a whole puzzle only as a link, a game ID or a number that a spreadsheet has rounded. */
const MAY_BE_RECORD = /^.{30}|[:#/E]/;

export class TextParser {
  /** Why there is no puzzle, in case none is found. */
  explanation?: { line: number; messages: Translated };
  private readonly results: Results;
  private readonly grids: GridCollector;
  private table?: Table;
  /** Lines of 81 characters that will be one Sukaku if there are nine. */
  private sukakuRows: TextLine[] = [];
  private afterRecord = false;
  /** Whether words came before the first puzzle. If so, later words are titles too. */
  private hasTitles: boolean;
  /** A line that stands where the next puzzle of a list should. It is refused if the list goes on. */
  private intruder?: TextLine;
  private resultsAtLastTitle = 0;
  /** Lines in a row that are no rows, though each holds what might be one. */
  private suspects = { first: 0, count: 0 };

  constructor(results: Results, hasTitles = false) {
    this.hasTitles = hasTitles;
    this.results = results;
    this.grids = new GridCollector(results);
  }

  /** Whether a bare grid would be read as just that, with nothing else to be said first. */
  get takesPlainLines(): boolean {
    return this.afterRecord && this.results.variantTitle === undefined && this.results.accepts("line");
  }

  push(line: TextLine): void {
    const { afterRecord } = this;
    this.afterRecord = false;
    if (line.text.length > LIMITS.record) {
      this.releaseSukakuRows();
      this.finishList();
      this.results.add({ line: line.number, messages: LONG_RECORD });
      return;
    }
    const text = tidy(line.text);
    // Directly below a grid, a Sukaku's row is one more grid, as the reader's fast path takes it.
    if ((!afterRecord && this.holdsSukakuRow(line, text)) || this.readFraming({ number: line.number, text })) return;
    if (this.readOneLine(line, text)) return;
    const row = classify(text);
    const mayIntrude = afterRecord && (row ? row.kind !== "rule" && row.kind !== "hollow" : !/[.!]$|: /.test(text));
    this.intruder = mayIntrude && !this.hasTitles ? { number: line.number, text: text.trim() } : undefined;
    if (row) this.grids.add(line.number, row.text, row.kind);
    else this.readWords({ number: line.number, text });
  }

  /** Gives out all that is waiting for more lines. */
  finish(): void {
    if (this.intruder && /^[\d.]{4,}$/.test(this.intruder.text)) this.finishList();
    this.intruder = undefined;
    this.afterRecord = false;
    this.releaseSukakuRows();
    this.grids.finish();
  }

  /** Blank lines, comments, sections and moves. Says whether the line was one. */
  private readFraming(line: TextLine): boolean {
    const { grids } = this;
    const trimmed = line.text.trim();
    const section = trimmed[0] === "[" ? SECTION.exec(trimmed)?.[1] : undefined;
    if (section) {
      grids.readRun();
      grids.game.startSection(section);
    } else if (trimmed === "") {
      if (line.text.length >= 8) return false;
      grids.addBlankLine();
    } else if (COMMENT.test(trimmed)) this.readComment({ number: line.number, text: trimmed });
    else if (MOVE.test(trimmed) && (!grids.isEmpty || grids.game.takesMoves)) {
      grids.readRun();
      grids.game.addMove({ number: line.number, text: trimmed });
    } else return grids.game.skipsLines;
    this.intruder = undefined;
    return true;
  }

  private readComment({ number, text }: TextLine): void {
    this.noteVariant(text);
    this.grids.addBlankLine();
    if (/^#[ABCDHLNSTU]/.test(text) && this.grids.isEmpty) this.grids.game.hasSadManHeader = true;
    if (/[\d.]{81}/.test(text)) this.explanation = { line: number, messages: COMMENTED_OUT };
    this.explanation ??= { line: number, messages: NO_PUZZLE };
  }

  private readOneLine(line: TextLine, text: string): boolean {
    if (!this.table && !MAY_BE_RECORD.test(text)) return false;
    const { game } = this.grids;
    if (game.expectsMarks) return false;
    const found = orRefusal(() => this.findRecords(text));
    if (!found) return false;
    if (game.inSection) this.grids.readRun();
    if (game.inSection) {
      game.attempt(line.number, () => {
        if (found instanceof Refusal) throw found;
        game.addGrid(line.number, found[0]);
      });
      return true;
    }
    this.finishList();
    const source = Array.isArray(found) && found.length === 1 ? line.text : undefined;
    if (found instanceof Refusal) this.results.add({ line: line.number, messages: found.messages });
    else for (const one of found) this.results.add({ line: line.number, found: one, source });
    this.afterRecord = true;
    return true;
  }

  private findRecords(text: string): Found[] | undefined {
    if (this.results.from === "numbers" && classify(text)) return undefined;
    const row = this.table?.read(text);
    if (row) return [row];
    if (ANNOTATED_GRID.test(text)) return [{ format: "line", puzzle: dotted(text.slice(0, 81)) }];
    return readRecord(text, this.results.from);
  }

  /** Before a one-line record: reads the grids above it, and refuses an intruder that was none. */
  private finishList(): void {
    const { intruder, results } = this;
    const before = results.count;
    this.intruder = undefined;
    this.grids.finish();
    if (intruder && results.count === before)
      results.add({ line: intruder.number, messages: notAPuzzle(intruder.text) });
  }

  private readWords({ number, text }: TextLine): void {
    this.grids.finish();
    if (HOLDS_ROW.test(text)) this.suspect(number);
    const table = Table.fromHeader(text);
    if (table) {
      this.table = table;
      this.intruder = undefined;
    } else if (this.results.count === 0) this.hasTitles = true;
    if (this.results.count > this.resultsAtLastTitle) this.results.variantTitle = undefined;
    this.noteVariant(text);
    if (text.search(ADDRESS) >= 0) this.explanation = { line: number, messages: needsServer().messages };
    this.explanation ??= { line: number, messages: NO_PUZZLE };
  }

  private suspect(line: number): void {
    const { first, count } = this.suspects;
    this.suspects = first + count === line ? { first, count: count + 1 } : { first: line, count: 1 };
    if (this.suspects.count === FEWEST_SUSPECTS) this.results.add({ line: first, messages: UNKNOWN_LAYOUT });
  }

  private noteVariant(text: string): void {
    const name = text.length <= 60 && !this.results.from ? VARIANT_TITLE.exec(text)?.[0] : undefined;
    if (name === undefined) return;
    this.grids.finish();
    this.results.variantTitle = name;
    this.resultsAtLastTitle = this.results.count;
  }

  private holdsSukakuRow(line: TextLine, text: string): boolean {
    if (this.results.from === "line" || !isSukakuRow(text)) {
      this.releaseSukakuRows();
      return false;
    }
    this.finishList();
    if (this.sukakuRows.push({ number: line.number, text }) === 9) {
      const rows = this.sukakuRows.splice(0);
      this.results.add({ line: rows[0].number, found: readSukaku(rows.map((row) => row.text).join("")) });
    }
    return true;
  }

  private releaseSukakuRows(): void {
    if (this.sukakuRows.length === 0) return;
    for (const { number, text } of this.sukakuRows.splice(0))
      this.results.add({ line: number, found: readCells(text), source: text });
  }
}

export const NO_PUZZLE: Translated = {
  en: "No Sudoku was found in this text. A grid is 81 cells on one line, or nine rows of nine, with a dot or 0 for an empty cell.",
  de: "In diesem Text wurde kein Sudoku gefunden. Ein Gitter besteht aus 81 Feldern in einer Zeile oder aus neun Zeilen zu je neun, mit einem Punkt oder einer 0 für ein leeres Feld.",
};

const UNKNOWN_LAYOUT: Translated = {
  en: "These lines look like a grid, but other text stands among their cells. Leave only the nine rows of nine.",
  de: "Diese Zeilen sehen aus wie ein Gitter, doch zwischen ihren Feldern steht anderer Text. Lassen Sie nur die neun Zeilen zu je neun stehen.",
};

const COMMENTED_OUT: Translated = {
  en: "The only grid here stands in a comment. Remove the sign at the start of its line.",
  de: "Das einzige Gitter steht hier in einem Kommentar. Entfernen Sie das Zeichen am Anfang seiner Zeile.",
};

function notAPuzzle(text: string): Translated {
  return {
    en: `"${excerpt(text)}" stands in a list of puzzles, but is none. If it is a title, start it with #.`,
    de: `„${excerpt(text)}“ steht in einer Liste von Rätseln, ist aber keines. Falls es eine Überschrift ist, beginnen Sie sie mit #.`,
  };
}
