/** 81 numbers split by any white space, as exercises in C and Fortran read them. The lines mean nothing here. */

import { fromCells, hasClash, plainCell } from "../cells.ts";
import { strayCell } from "../faults.ts";
import { chunks, mostCommon, splitAt } from "../lists.ts";
import { type Format, type Found, ReadFault } from "../reading.ts";
import { gapWidth, PLAIN_ROW, type Row, tokensOf } from "./row.ts";

const NUMBERS = /^\s*(?:(?:-1|[\d._])(?:,\s*|\s+|$))+$/;
const BAND = /^\s*(?:[\d.]{27}|(?:[\d.]{9}\s){2}[\d.]{9})\s*$/;
/** Fewer numbers than this are not taken for a grid, even a damaged one. */
const FEWEST = 50;

/** Whether the lines are numbers that do not come nine to a line, not even roughly. */
export function isNumberStream(rows: readonly Row[]): boolean {
  if (PLAIN_ROW.test(rows[0].text) && PLAIN_ROW.test(rows[rows.length >> 1].text)) return false;
  const comeInThrees =
    rows.length % 9 !== 0 || rows.every((row, index) => index === 0 || !gapWidth(row) === index % 3 > 0);
  const mostly = (pattern: RegExp) => rows.filter(({ text }) => pattern.test(text)).length > 0.6 * rows.length;
  if (rows.length > 1 && comeInThrees && mostly(BAND)) return true;
  if (!mostly(NUMBERS) || rows.some(({ text }) => /[|;]|, *,/.test(text))) return false;
  const widths = rows.map(({ text }) => numbersOf(text).length);
  const width = mostCommon(widths);
  const total = widths.reduce((sum, count) => sum + count, 0);
  const showsBlanks = rows.some(({ text }) => /[0._-]/.test(text)) || widths.every((count) => count === width);
  const mayBeRows = Math.abs(width - 9) <= 1 ? rows.length % 9 === 0 || total % 81 !== 0 || width === 9 : false;
  const mayBeSideBySide = width % 9 === 0 && rows.length % 9 === 0;
  return total >= FEWEST && showsBlanks && !mayBeRows && !mayBeSideBySide && rows.length !== width;
}

/** Where blank lines part whole grids, each is counted alone, so that a missing number shifts no other grid. */
export function streamsOf(rows: readonly Row[]): Row[][] {
  const paragraphs = splitAt(rows, (row) => gapWidth(row) > 0);
  const sizes = paragraphs.map((paragraph) => paragraph.flatMap(({ text }) => numbersOf(text)).length);
  return mostCommon(sizes) >= FEWEST && sizes.some((size) => size % 81 === 0) ? paragraphs : [[...rows]];
}

export function readNumbers(rows: readonly Row[], from?: Format): { line: number; found: Found }[] {
  const numbers = rows.flatMap(({ number, text }) => numbersOf(text).map((token) => ({ line: number, token })));
  if (numbers.length % 81 !== 0) throw wrongNumberCount(numbers.length);
  return chunks(numbers, 81).map((grid) => {
    const cells = grid.map(({ line, token }, cell) => {
      const plain = plainCell(token);
      if (!plain) throw strayCell(cell, token, line);
      return plain;
    });
    const found = fromCells("numbers", cells);
    if (!from && numbersOf(rows[0].text).length === 3 && hasClash(found.puzzle)) throw triples();
    return { line: grid[0].line, found };
  });
}

function numbersOf(text: string): string[] {
  const words = tokensOf(text);
  const isList = words.filter((word) => word.length === 1 || word === "-1").length > words.length / 2;
  return isList ? words : [...words.join("")];
}

function wrongNumberCount(count: number): ReadFault {
  return new ReadFault({
    en: `A grid takes 81 numbers, but there are ${count} here.`,
    de: `Ein Gitter besteht aus 81 Zahlen, hier aber sind es ${count}.`,
  });
}

function triples(): ReadFault {
  return new ReadFault({
    en: "Three numbers a line are ambiguous: they may be boxes, or row, column and digit. Use --from numbers to read them row by row.",
    de: "Drei Zahlen je Eingabezeile sind mehrdeutig: Es können Blöcke sein oder Zeile, Spalte und Ziffer. Verwenden Sie --from numbers, um sie zeilenweise zu lesen.",
  });
}
