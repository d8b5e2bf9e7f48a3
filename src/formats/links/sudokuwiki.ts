/**
 * SudokuWiki's `bd`: 81 digits, or `S9B` and two digits in base 36 a cell:
 *
 *     0 empty    1 to 9 a given    10 to 18 an entry, plus 9    from 19 a mask of candidates, plus 18
 *
 * An older form has no header, and two digits in base 32 a cell: twice its mask, plus 1 for a given.
 */

import { ALL_NINE } from "../../core/bits.ts";
import { CELLS, digitsOf } from "../../core/geometry.ts";
import type { Sheet } from "../../core/input.ts";
import { emptySheet, fromSheet } from "../cells.ts";
import { damaged, otherSize, variant } from "../faults.ts";
import { chunks } from "../lists.ts";
import type { Found } from "../reading.ts";
import { readCells } from "../records/line.ts";

const ENTRY = 9;
const MARKS = 18;
const MASKS = /^[\da-v]{162}$/;

export function readSudokuWiki(board: string): Found {
  const text = board.replace(/^(\w{81}|\w{162}|\w{165})\.$/, "$1");
  if (MASKS.test(text)) return readMasks(text);
  const [header, kind, size] = /^([A-Z])(\d)B/.exec(text) ?? [];
  if (!header) return { ...readCells(text), format: "sudokuwiki" };
  if (kind !== "S") throw variant(header);
  if (size !== "9") throw otherSize(Number(size));
  const values = chunks(text.slice(3), 2).map((pair) => Number.parseInt(pair, 36));
  if (!/^[\da-z]{165}$/i.test(text) || values.some((value) => value > MARKS + ALL_NINE)) throw damaged("SudokuWiki");
  const sheet = emptySheet();
  values.forEach((value, cell) => {
    if (value > MARKS) sheet.marks[cell] = value - MARKS;
    else if (value > ENTRY) sheet.digits[cell] = value - ENTRY;
    else sheet.digits[cell] = sheet.givens[cell] = value;
  });
  return fromSheet("sudokuwiki", sheet);
}

/** This form does not tell an entry from a last candidate. The site takes both for an entry. */
function readMasks(text: string): Found {
  const sheet = emptySheet();
  chunks(text, 2).forEach((pair, cell) => {
    const value = Number.parseInt(pair, 32);
    const digits = digitsOf(value >> 1);
    if (value & 1 && digits.length !== 1) throw damaged("SudokuWiki");
    if (digits.length === 1) sheet.digits[cell] = digits[0];
    else sheet.marks[cell] = value >> 1;
    if (value & 1) sheet.givens[cell] = digits[0];
  });
  return fromSheet("sudokuwiki", sheet);
}

/** The packed position without its address, as the site's export shows it. */
export function readPackedPosition(text: string): Found | undefined {
  return /^[A-Z]9B[\da-z]{40,}$/.test(text) || (MASKS.test(text) && /[g-v]/.test(text))
    ? readSudokuWiki(text)
    : undefined;
}

export function writeSudokuWiki({ givens, digits, marks }: Sheet): string {
  const values = CELLS.map((cell) => {
    if (digits[cell]) return givens[cell] || ENTRY + digits[cell];
    return marks?.[cell] ? MARKS + marks[cell] : 0;
  });
  const packed = `S9B${values.map((value) => value.toString(36).padStart(2, "0")).join("")}`;
  return `https://www.sudokuwiki.org/sudoku.htm?bd=${values.some((value) => value > ENTRY) ? packed : givens.join("")}`;
}
