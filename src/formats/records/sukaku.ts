/** Sukaku: nine characters a cell, each its own digit or a blank. A cell with one candidate reads as a given. */

import { CELLS, DIGITS, digitsOf } from "../../core/geometry.ts";
import { toRowCol } from "../../core/grid.ts";
import { fromCells } from "../cells.ts";
import { noCandidateLeft } from "../faults.ts";
import { chunks } from "../lists.ts";
import { type Found, ReadFault } from "../reading.ts";

const CELL = /^[1.0][2.0][3.0][4.0][5.0][6.0][7.0][8.0][9.0]$/;

export function readSukaku(text: string): Found {
  const groups = chunks(text.replace(/[_*xX?-]/g, "."), 9);
  const wrong = groups.findIndex((group) => !CELL.test(group));
  if (wrong >= 0) {
    const { row, col } = toRowCol(wrong);
    throw new ReadFault({
      en: `This line has the 729 characters of a Sukaku, but in row ${row}, column ${col} a candidate is out of its place. If these are nine grids, give each a line.`,
      de: `Diese Eingabezeile hat die 729 Zeichen eines Sukaku, doch in Zeile ${row}, Spalte ${col} steht ein Kandidat am falschen Platz. Falls es neun Gitter sind, braucht jedes eine eigene Eingabezeile.`,
    });
  }
  const cells = groups.map((group) => group.replace(/[.0]/g, ""));
  if (cells.includes("")) throw noCandidateLeft(cells.indexOf(""));
  return fromCells("sukaku", cells);
}

/** Whether 81 characters can be one row of a Sukaku. No Sudoku with one solution can. */
export function isSukakuRow(text: string): boolean {
  if (text.length !== 81 || !CELL.test(text.slice(0, 9))) return false;
  return chunks(text, 9).every((group) => CELL.test(group) && /[1-9]/.test(group));
}

export function writeSukaku(masks: Uint16Array): string {
  return CELLS.map((cell) => {
    const held = digitsOf(masks[cell]);
    return DIGITS.map((digit) => (held.includes(digit) ? digit : ".")).join("");
  }).join("");
}
