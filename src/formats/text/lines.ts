/** The first stage: says what each line is. Only a table's header and a section's name bear on the lines below. */

import { dotted } from "../cells.ts";
import { classify, type RowKind } from "../grids/row.ts";
import { LIMITS, LONG_RECORD } from "../limits.ts";
import { type Format, type Found, orFault, ReadFault, type ReadOutcome, type TextLine } from "../reading.ts";
import { soleField } from "../records/csv.ts";
import { textBeside, withName } from "../records/names.ts";
import { mayBeRecord, readRecord } from "../records/record.ts";
import { isSukakuRow } from "../records/sukaku.ts";
import { PuzzleTable } from "../records/table.ts";
import { readShareCode } from "../saves/gnome.ts";
import { MOVE } from "../saves/simple-sudoku.ts";
import { tidy } from "./tidy.ts";

/** The sections of SadMan's files that hold a part of the position. */
export type SectionName = "puzzle" | "state" | "pencilmarks";

/** `text` is tidied. A record is a line that holds whole puzzles, or is meant to. */
export type InputLine = TextLine &
  (
    | { kind: "blank" | "comment" | "move" | "table-header" | "words" }
    | { kind: "sukaku-row" }
    | { kind: "section"; section?: SectionName }
    | { kind: "record"; outcomes: ReadOutcome[] }
    | { kind: "row"; row: { text: string; kind: RowKind } }
  );

const SECTION = /^\[(?:(Puzzle|State|PencilMarks)|\w*Colou?rs?)\]$/i;
/** The commonest line but a bare grid: a grid with a short name or rating that cannot hold a second one. */
const ANNOTATED_GRID = /^[\d.]{81}(?:(?:[ \t,;#]|:(?! ?[1-9]{3})).{0,28})?$/;
/** A # that starts a link, numbers a puzzle or frames a row starts no comment. */
const COMMENT = /^(?:#(?!p=|\d+[:.)]?\s+[\w.*-]{60}|[\d\s._|]+#[\d\s._|]+#)|\/\/|%|; ?[a-z]{2})/i;
const SPREADSHEET_ERROR = /^#(?:[A-Z]{3,6}[!?]|DIV\/0!|N\/A|NV)[\t,;]/;
/** So many spaces or tabs may be an empty row. */
const SHORTEST_ROW = 8;

export class Lines {
  areBlank = true;
  table?: PuzzleTable;
  private readonly from?: Format;
  private isInColours = false;
  /** Rows of pencil marks are long, and must not pass for whole puzzles. */
  private markRowsToCome = 0;

  constructor(from?: Format) {
    this.from = from;
  }

  classify(written: TextLine): InputLine {
    const { number } = written;
    this.areBlank &&= written.text.trim() === "";
    if (written.text.length > LIMITS.record) {
      return { number, text: "", kind: "record", outcomes: [{ line: number, messages: LONG_RECORD }] };
    }
    // A share code is punctuation from end to end, which tidying would spoil.
    const shared = readShareCode(written.text);
    if (shared)
      return { ...written, kind: "record", outcomes: [{ line: number, found: shared, source: written.text }] };
    const text = tidy(written.text);
    if (this.from !== "line" && isSukakuRow(text)) return { number, text, kind: "sukaku-row" };
    return this.asFraming(number, text) ?? this.asRecord(written, text) ?? this.asRowOrWords(number, text);
  }

  private asFraming(number: number, line: string): InputLine | undefined {
    const text = soleField(line);
    const heading = text[0] === "[" ? SECTION.exec(text) : null;
    if (heading) {
      const section = heading[1]?.toLowerCase() as SectionName | undefined;
      this.isInColours = !section;
      this.markRowsToCome = section === "pencilmarks" ? 9 : 0;
      return { number, text, kind: "section", section };
    }
    if (COMMENT.test(text) && !SPREADSHEET_ERROR.test(text)) return { number, text, kind: "comment" };
    if (this.isInColours || (line.length < SHORTEST_ROW && line.trim() === "")) return { number, text, kind: "blank" };
    return MOVE.test(text) ? { number, text, kind: "move" } : undefined;
  }

  private asRecord({ number, text: source }: TextLine, text: string): InputLine | undefined {
    if (this.markRowsToCome > 0 || !(this.table || mayBeRecord(text))) return undefined;
    const found = orFault(() => this.puzzlesIn(text, source));
    if (!found) return undefined;
    let outcomes: ReadOutcome[];
    if (found instanceof ReadFault) outcomes = [{ line: number, messages: found.messages }];
    else if (found.length === 1) outcomes = [{ line: number, found: named(found[0], source, text), source }];
    else outcomes = found.map((one) => ({ line: number, found: one }));
    return { number, text, kind: "record", outcomes };
  }

  private puzzlesIn(text: string, source: string): Found[] | undefined {
    if (this.from === "numbers" && classify(text)) return undefined;
    const row = this.table?.read(text, source);
    if (row) return [row];
    if (ANNOTATED_GRID.test(text)) return [{ format: "line", puzzle: dotted(text.slice(0, 81)) }];
    return readRecord(text, this.from);
  }

  private asRowOrWords(number: number, text: string): InputLine {
    const row = classify(text);
    this.markRowsToCome = row ? Math.max(0, this.markRowsToCome - 1) : 0;
    if (row) return { number, text, kind: "row", row };
    const table = PuzzleTable.fromHeader(text);
    this.table = table ?? this.table;
    return { number, text, kind: table ? "table-header" : "words" };
  }
}

/** The name keeps its dashes and quotation marks, unless the grid itself had to be tidied. */
function named(found: Found, source: string, tidied: string): Found {
  if (found.format !== "line" || source.length === 81) return found;
  return withName(found, textBeside(/\[/.test(source) ? tidied : source) ?? textBeside(tidied));
}
