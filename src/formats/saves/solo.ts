/**
 * Saved games of Simon Tatham's Solo. Each line is `KEY     :length:value`. `CPARAMS` and `DESC` make the game ID,
 * and of the moves that follow, those from `STATEPOS` on were undone.
 */

import { ALL_NINE } from "../../core/bits.ts";
import { bitOf, CELLS } from "../../core/geometry.ts";
import { toGrid } from "../../core/grid.ts";
import type { Sheet } from "../../core/input.ts";
import { fromSheet } from "../cells.ts";
import type { DocumentReader } from "../documents/document.ts";
import { damaged, excerpt } from "../faults.ts";
import { ReadFault, type ReadOutcome, type TextLine } from "../reading.ts";
import { readSolo } from "../records/solo.ts";

const ENTRY = /^([A-Z]+) *:(\d+):(.*)$/;
const MOVE_KEYS = ["MOVE", "SOLVE", "RESTART"];

interface Entry {
  line: number;
  key: string;
  value: string;
}

export class SoloSave implements DocumentReader {
  readonly line: number;
  private readonly lines: TextLine[] = [];

  private constructor(line: number) {
    this.line = line;
  }

  static startingIn({ number, text }: TextLine): [SoloSave, number] | undefined {
    return text.startsWith("SAVEFILE:41:Simon Tatham") ? [new SoloSave(number), 0] : undefined;
  }

  /** The file has no last line of its own. */
  isBrokenBy(text: string): boolean {
    return !ENTRY.test(text) || text.startsWith("SAVEFILE");
  }

  push(line: TextLine): undefined {
    this.lines.push(line);
  }

  read(): ReadOutcome[] {
    const entries = this.lines.map(entryOf);
    const field = (name: string) => entries.find(({ key }) => key === name)?.value ?? "";
    if (field("GAME") !== "Solo") throw field("GAME") ? otherGame(field("GAME")) : damaged("Solo");
    const start = readSolo(`${field("CPARAMS") || field("PARAMS")}:${field("DESC")}`);
    const moves = entries.filter(({ key }) => MOVE_KEYS.includes(key));
    const made = Number(field("STATEPOS")) - 1;
    if (!start || !(made >= 0 && made <= moves.length)) throw damaged("Solo");
    const sheet = { givens: toGrid(start.puzzle), digits: toGrid(start.puzzle), marks: new Uint16Array(81) };
    for (const move of moves.slice(0, made)) play(sheet, move);
    return [{ line: this.line, found: fromSheet("solo", sheet) }];
  }
}

function entryOf({ number, text }: TextLine): Entry {
  const [, key, length, value] = ENTRY.exec(text.trimEnd()) ?? [];
  if (key === undefined || value.length < Number(length)) throw damaged("Solo", number);
  return { line: number, key, value };
}

/** `Rx,y,n` writes or erases a digit, `Px,y,n` toggles a mark, `M` sets all marks, and `S` lists the solution. */
function play({ givens, digits, marks }: Required<Sheet>, { line, key, value }: Entry): void {
  const [, kind, column, row, digit] = /^([RP])([0-8]),([0-8]),(\d)$/.exec(value) ?? [];
  if (key === "RESTART") {
    digits.set(givens);
    marks.fill(0);
  } else if (kind) {
    const cell = 9 * Number(row) + Number(column);
    if (kind === "P" && digit !== "0") marks[cell] ^= bitOf(Number(digit));
    else [digits[cell], marks[cell]] = [givens[cell] || Number(digit), 0];
  } else if (value === "M") {
    for (const cell of CELLS) if (!digits[cell]) marks[cell] = ALL_NINE;
  } else if (/^S(?:[1-9],?){81}$/.test(value)) {
    digits.set(toGrid(value.replace(/\D/g, "")).map((solved, cell) => givens[cell] || solved));
  } else throw damaged("Solo", line);
}

function otherGame(name: string): ReadFault {
  return new ReadFault({
    en: `This is a saved game of "${excerpt(name)}". Of Simon Tatham's puzzles, only Solo is a Sudoku.`,
    de: `Das ist ein Spielstand von „${excerpt(name)}“. Unter Simon Tathams Rätseln ist nur Solo ein Sudoku.`,
  });
}
