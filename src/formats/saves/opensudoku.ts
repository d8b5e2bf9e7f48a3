/**
 * OpenSudoku's XML. A game's `data` is 81 digits, or `version: N` and for each cell `value|notes|editable|`.
 * Notes are a list such as `1,5,` in version 1 and a mask later. Version 4 has two sets of notes, and version 5
 * a colour behind them. The app's successor calls the root `opensudoku2` and the attribute `cells_data`.
 */

import { ALL_NINE } from "../../core/bits.ts";
import { CELLS, maskOf } from "../../core/geometry.ts";
import type { Sheet } from "../../core/input.ts";
import { emptySheet, fromSheet } from "../cells.ts";
import { xmlParser } from "../documents/xml.ts";
import { damaged, unknownVersion } from "../faults.ts";
import { chunks } from "../lists.ts";
import { type Beside, type Found, outcomesOf, type ReadOutcome } from "../reading.ts";
import { readCells } from "../records/line.ts";
import { underName } from "../records/names.ts";

export const OPENSUDOKU_START = `<?xml version="1.0" encoding="UTF-8"?>
<opensudoku version="2">
  <folder name="Kandidat" created="0">`;
export const OPENSUDOKU_END = `  </folder>
</opensudoku>`;

const FIELDS_A_CELL: Readonly<Record<number, number>> = { 1: 3, 2: 3, 3: 3, 4: 4, 5: 5 };

/** Gives out each game as its text comes, so a collection may be of any size. The games before a fault in the XML are kept. */
export class OpenSudokuGames {
  private readonly line: number;
  private readonly games: ReadOutcome[] = [];
  /** Gone after a fault. */
  private parser?: ReturnType<typeof xmlParser>;

  constructor(firstLine: number) {
    this.line = firstLine;
    this.parser = xmlParser(firstLine, ({ name, line, attributes }) => {
      const data = attributes.data ?? attributes.cells_data ?? "";
      const read = () => underName(attributes.note ?? attributes.user_note, () => readGame(data.trim()));
      if (name === "game") this.games.push(...outcomesOf(line, () => [{ line, found: read() }]));
    });
  }

  /** `null` ends the document. */
  push(xml: string | null): ReadOutcome[] {
    const fault = outcomesOf(this.line, () => {
      this.parser?.write(xml);
      return [];
    });
    if (fault.length > 0) this.parser = undefined;
    return [...this.games.splice(0), ...fault];
  }
}

function readGame(data: string): Found {
  const [header, version] = /^version: ?(\d+)\s+/.exec(data) ?? [];
  if (!header) return { ...readCells(data), format: "opensudoku" };
  const fields = data.slice(header.length, 4096).split("|").filter(Boolean);
  const size = FIELDS_A_CELL[Number(version)];
  if (!size) throw unknownVersion("OpenSudoku", version);
  if (fields.length !== 81 * size) throw damaged("OpenSudoku");
  const sheet = emptySheet();
  chunks(fields, size).forEach(([value, ...notes], cell) => {
    const editable = notes.pop() ?? "";
    const masks = notes.slice(0, 2).map((note) => maskOfNote(note, version));
    if (!/^\d[01]$/.test(value + editable) || !masks.every((mask) => mask <= ALL_NINE)) throw damaged("OpenSudoku");
    sheet.digits[cell] = Number(value);
    if (editable === "0") sheet.givens[cell] = Number(value);
    sheet.marks[cell] = masks[0] | masks[masks.length - 1];
  });
  return fromSheet("opensudoku", sheet);
}

function maskOfNote(note: string, version: string): number {
  if (note === "-") return 0;
  if (version === "1") return /^[1-9,]+$/.test(note) ? maskOf(note.replaceAll(",", "")) : Number.NaN;
  return /^\d+$/.test(note) ? Number(note) : Number.NaN;
}

/** State 1 is "not started" and 0 is "playing". */
export function writeOpenSudokuGame({ givens, digits, marks }: Sheet, { name }: Beside): string {
  const notes = CELLS.map((cell) => (digits[cell] ? 0 : (marks?.[cell] ?? 0)));
  const begun = notes.some(Boolean) || digits.some((digit, cell) => digit !== givens[cell]);
  const cells = CELLS.map((cell) => `${digits[cell]}|${notes[cell]}|${givens[cell] ? 0 : 1}|`);
  const data = begun ? `version: 3&#10;${cells.join("")}` : givens.join("");
  const note = name && ` note="${name.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`;
  return `    <game created="0" state="${begun ? 0 : 1}" time="0" last_played="0" data="${data}"${note}/>`;
}
