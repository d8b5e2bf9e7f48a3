/** Reads nine rows. They are judged together, since one row alone does not show how the grid is written. */

import { range } from "../../core/bits.ts";
import { rowOf } from "../../core/geometry.ts";
import { toRowCol } from "../../core/grid.ts";
import { dotted, fromCells, hasClash, holdsMarks, markedCell, plainCell } from "../cells.ts";
import { strayCell, wrongRowLength } from "../faults.ts";
import { mostCommon } from "../lists.ts";
import { type Format, type Found, orFault, ReadFault, type TextLine } from "../reading.ts";
import { alignedCells, usesSpacesAsBlanks } from "./aligned.ts";
import { delimiterOf, fieldsOf } from "./fields.ts";
import { withoutRowLabels } from "./labels.ts";
import { PLAIN_ROW, SEPARATORS } from "./row.ts";

/** With fewer cells of several digits than this among empty cells, they are more likely slips than pencil marks. */
const FEWEST_MARKED_CELLS = 5;

/** One grid, or several that stand side by side. */
export function readGrid(rows: readonly TextLine[], from?: Format): Found[] {
  if (rows.every(({ text }) => PLAIN_ROW.test(text))) return [{ format: "grid", puzzle: plainCells(rows) }];
  const unlabelled = withoutRowLabels(rows.map(({ text }) => text));
  if (!unlabelled) return readRows(rows, from);
  // A column that holds 1 to 9 in order is a real one if the grid is a solution, or has no ninth column without it.
  const asWritten = orFault(() => readRows(rows, from));
  if (Array.isArray(asWritten) && !asWritten[0].puzzle.includes(".")) return asWritten;
  const stripped = orFault(() => readRows(retexted(rows, unlabelled), from));
  if (Array.isArray(stripped)) return stripped;
  const isSetApart = rows.every(({ text }) => /^\W*\d[:)]/.test(text));
  if (Array.isArray(asWritten) && !(isSetApart && hasClash(asWritten[0].puzzle))) return asWritten;
  throw stripped;
}

function plainCells(rows: readonly TextLine[]): string {
  return dotted(rows.map(({ text }) => text.replace(/[ |]/g, "")).join(""));
}

function retexted(rows: readonly TextLine[], texts: readonly string[]): TextLine[] {
  return rows.map(({ number }, index) => ({ number, text: texts[index] }));
}

function readRows(written: readonly TextLine[], from?: Format): Found[] {
  const rows = retexted(written, withBars(written.map(({ text }) => text)));
  const delimiter = delimiterOf(rows);
  const table = tableOf(rows, delimiter, from !== undefined);
  const format = delimiter && ",;\t".includes(delimiter) && !/^\s*[[({]/.test(written[1].text) ? "csv" : "grid";
  const grids = range(table[0].length / 9).map((index) => {
    const tokens = table.flatMap((row) => row.slice(9 * index, 9 * index + 9));
    return fromTokens(tokens, rows, from === "pencilmarks" || from === "sdx", format);
  });
  if (grids.length > 1 && !from && grids.some(({ puzzle }) => hasClash(puzzle))) throw wideRows(table[0].length);
  return grids;
}

/** Writes every kind of upright line as a bar, also signs such as - and * where they stand between all boxes. */
function withBars(texts: readonly string[]): string[] {
  const barred = texts.map((text) => text.replace(/[!:]/g, "|"));
  if (barred.every((text) => text.split("[").length > 9)) {
    return barred.map((text) => text.replace(/\][ |]*\[|[[\]]/g, "|"));
  }
  const partsBoxes = (sign: string) => (text: string) => {
    const boxes = text.split(sign).map((box) => box.replace(SEPARATORS, ""));
    return boxes.map((box) => box.length || "").join("") === "333";
  };
  const sign = [..."+-*#=I"].find((candidate) => barred.every(partsBoxes(candidate)));
  return sign ? barred.map((text) => text.replaceAll(sign, "|")) : barred;
}

function tableOf(rows: readonly TextLine[], delimiter: string | undefined, settled: boolean): string[][] {
  const texts = rows.map(({ text }) => text);
  const words = texts.map(wordsOf);
  if (fitting(words) === 9) return checked(rows, wordsOf);
  if (delimiter) return fieldsOf(rows, delimiter, settled);
  const characters = texts.map(charactersOf);
  if (fitting(characters) === 9) return checked(rows, charactersOf);
  if (fitting(words) < 7 && usesSpacesAsBlanks(texts)) return alignedCells(rows, settled);
  return checked(rows, fitting(words) > fitting(characters) ? wordsOf : charactersOf);
}

/** Brackets inside a word mark candidates, as in 1(23)4, and do not part it. */
function wordsOf(text: string): string[] {
  const words = text.replace(/[[\](){}]/g, "").split(SEPARATORS);
  return words.filter((word) => word !== "" && word !== "#");
}

function charactersOf(text: string): string[] {
  return text.replace(SEPARATORS, "").match(/\+[1-9]|./gu) ?? [];
}

/** How many rows have the common length, if that is nine or a multiple. */
function fitting(table: readonly string[][]): number {
  const width = mostCommon(table.map((row) => row.length));
  return width > 0 && width % 9 === 0 ? table.filter((row) => row.length === width).length : 0;
}

function checked(rows: readonly TextLine[], split: (text: string) => string[]): string[][] {
  const table = rows.map(({ text }) => split(text));
  const width = fitting(table) === 9 ? table[0].length : 9;
  const odd = table.findIndex((row) => row.length !== width);
  if (odd >= 0) throw wrongRowLength(odd, table[odd].length, rows[odd].number);
  const uneven = rows.findIndex(({ text }) => {
    const boxes = text.split("|").map((box) => (box === text ? 0 : split(box).length) || "");
    return /^(?!333)\d{3}$/.test(boxes.join("")) && width === 9;
  });
  if (uneven >= 0) throw unevenBoxes(uneven, rows[uneven].number);
  return table;
}

function fromTokens(tokens: string[], rows: readonly TextLine[], marksExpected: boolean, format: Format): Found {
  const cells = tokens.map(markedCell);
  const stray = cells.indexOf(undefined);
  if (stray >= 0) throw strayCell(stray, tokens[stray], rows[rowOf(stray)].number);
  const marked = (cells as string[]).filter(holdsMarks);
  if (marked.length > 0 && marked.length < FEWEST_MARKED_CELLS && cells.includes(".") && !marksExpected) {
    const cell = cells.indexOf(marked[0]);
    throw slipOrMarks(cell, marked[0], rows[rowOf(cell)].number);
  }
  const lettered = tokens.findIndex((token) => /[a-tv-z]/i.test(token) && !plainCell(token));
  if (lettered >= 0 && cells.includes(".") && marked.length === 0) {
    throw strayCell(lettered, tokens[lettered], rows[rowOf(lettered)].number);
  }
  if (tokens.some((token) => /^u\d$/.test(token))) return fromCells("sdx", cells as string[]);
  return fromCells(marked.length > 0 ? "pencilmarks" : format, cells as string[]);
}

function slipOrMarks(cell: number, digits: string, line: number): ReadFault {
  const { row, col } = toRowCol(cell);
  return new ReadFault(
    {
      en: `Row ${row}, column ${col} holds "${digits}", which is ambiguous: a slip, or pencil marks. Mend it, or use --from pencilmarks.`,
      de: `In Zeile ${row}, Spalte ${col} steht „${digits}“, und das ist mehrdeutig: ein Tippfehler oder Notizen. Bitte berichtigen Sie es, oder verwenden Sie --from pencilmarks.`,
    },
    line,
  );
}

function unevenBoxes(row: number, line: number): ReadFault {
  return new ReadFault(
    {
      en: `Row ${row + 1} of this grid has 9 cells, but not 3 in each box.`,
      de: `Zeile ${row + 1} dieses Gitters hat 9 Felder, aber nicht 3 in jedem Block.`,
    },
    line,
  );
}

function wideRows(width: number): ReadFault {
  return new ReadFault({
    en: `These rows have ${width} cells each, which is ambiguous. Use --from grid for grids side by side, or --from numbers to read the cells in order.`,
    de: `Diese Eingabezeilen haben je ${width} Felder, und das ist mehrdeutig. Verwenden Sie --from grid für nebeneinanderstehende Gitter oder --from numbers, um die Felder der Reihe nach zu lesen.`,
  });
}
