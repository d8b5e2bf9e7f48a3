/** Grids on one line, with whatever stands before and behind them. */

import { ASCENDING, continues, dotted, fromCells, hasClash, markedCell, plainCell } from "../cells.ts";
import { strayCell, wrongCellCount } from "../faults.ts";
import { chunks } from "../lists.ts";
import { type Format, type Found, ReadFault } from "../reading.ts";
import { splitFields } from "./csv.ts";
import { readSukaku } from "./sukaku.ts";

const WORD = /[^\s,;:#|"'`=()[\]{}<>/]{30,}/g;
const GRID = /^[\d._*xX?-]{81}$/;
const NOT_A_CELL = /[^\d._*xX?+-]/g;
/** From this many cells on, a line is no row of a grid. */
const TOO_WIDE_FOR_A_ROW = 60;

/** Reads 81 cells without separators, in which `+5` is an entry. */
export function readCells(word: string): Found {
  if (GRID.test(word)) return { format: "line", puzzle: dotted(word) };
  if (/^\d[.,]?\d*E\+\d\d$/i.test(word)) throw roundedBySpreadsheet();
  const cells = word.match(/\+[1-9]|./gsu) ?? [];
  if (cells.length === 729) return readSukaku(word);
  if (cells.length !== 81) throw wrongCellCount(cells.length);
  const stray = cells.findIndex((cell) => !/^\+?[\d._*xX?-]$/.test(cell));
  if (stray >= 0) throw strayCell(stray, cells[stray]);
  return fromCells(
    "line",
    cells.map((cell) => plainCell(cell) ?? cell),
  );
}

/** The grids that stand in the line as single words. A solution beside its puzzle is left out. */
export function readWords(text: string): Found[] | undefined {
  const words = text.match(WORD)?.map(withoutPunctuation).filter(resemblesGrid) ?? [];
  if (words.length === 0) {
    if (/(?:^|[\s,;"])\d[.,]\d{1,20}E\+[678]\d(?:$|[\s,;"])/i.test(text)) throw roundedBySpreadsheet();
    return undefined;
  }
  const hasPuzzle = words.some((word) => GRID.test(word) && /[^1-9]/.test(word) && mayBeGrid(word));
  // Beside a solution alone, any word with an empty cell may be what is left of the puzzle.
  const isGrid = (word: string, index: number) =>
    hasPuzzle ? mayBeGrid(word) : index === 0 || word.length === 81 || /[^1-9]/.test(word);
  const grids = withoutSolutions(words.filter(isGrid).map(readCells));
  const solution = words.find((word) => /^[1-9]+$/.test(word) && isNearly81(word.length));
  return hasPuzzle && solution && grids.length === 1 ? [{ ...grids[0], solution }] : grids;
}

/** Beside a whole puzzle, this tells a second one, sound or damaged, from IDs and statistics, which lack runs of empty cells. */
export function mayBeGrid(word: string): boolean {
  const hasRuns = /([._*x?-])\1\1/i.test(word) || (!word.includes(".") && /000.*000/.test(word));
  if (hasRuns && isNearly81(word.replaceAll("+", "").length)) return true;
  return GRID.test(word) && !hasClash(dotted(word));
}

/** Whether so many cells are a grid with a few too many or too few. */
export function isNearly81(count: number): boolean {
  return Math.abs(count - 81) <= 9;
}

export function resemblesGrid(word: string): boolean {
  if (/^[\d.]{81}$/.test(word)) return true;
  if (word.length < 30 || /^(?=.*[a-f])[\da-f-]{30,64}$/i.test(word)) return false;
  if (!/[\da-wyz]/i.test(word) || (word.length !== 81 && !/\d/.test(word))) return false;
  const cells = word.replace(NOT_A_CELL, "").length;
  if (word.length === 81) return cells >= 27 && !/[a-np-wyz]{4}/i.test(word);
  return cells >= (word.length === 256 || word.length === 625 ? 0.4 : 0.85) * word.length;
}

/** Markdown's emphasis, and a sentence's full stop behind a grid whose empty cells are zeros. */
export function withoutPunctuation(word: string): string {
  if (/^\*\*[\d.]{81}\*\*$/.test(word)) return word.slice(2, -2);
  return /^\d+\.$/.test(word) && word.includes("0") ? word.slice(0, -1) : word;
}

function withoutSolutions(grids: Found[]): Found[] {
  if (grids.length === 1) return grids;
  const isFull = (grid?: Found) => grid !== undefined && !grid.puzzle.includes(".");
  const solves = (full: Found, other?: Found) => other && !isFull(other) && continues(other.puzzle, full.puzzle);
  return grids.filter((grid, index) => {
    const followsPuzzle = index > 0 && !isFull(grids[index - 1]);
    return !(isFull(grid) && (followsPuzzle || solves(grid, grids[index + 1])));
  });
}

/** 81 digits and spaces. Rows with wide columns can have that length too, but their words are regular. */
export function readWithSpaces(text: string, from?: Format): Found | undefined {
  const cells = /^[1-9 ]{81}(?=$|[\t,;:#]| +[a-z])|^[1-9 ]{60,80}$/i.exec(text)?.[0];
  if (!cells?.includes(" ")) return undefined;
  const words = cells.match(/\d+/g) ?? [];
  const isEvenlySpaced = new Set(words.map((word) => word.length)).size === 1 && words.length % 9 === 0;
  const isMarks = Math.abs(words.length - 9) <= 1 && words.every(isAscending);
  const isList =
    cells.length < 81
      ? !/\d\d/.test(cells) || !/\d {2,}\d/.test(cells)
      : !cells.trim().includes("  ") && words.length > 39;
  if (from !== "line" && (words.join("").length < 10 || isEvenlySpaced || isMarks || isList)) return undefined;
  if (cells.length < 81 && from !== "line") throw lostSpaces(cells.length);
  return { format: "line", puzzle: dotted(cells.padEnd(81)) };
}

/** A whole grid on one line, with separators between its cells, rows or bands. */
export function readSeparated(text: string): Found[] | undefined {
  if (text.length < TOO_WIDE_FOR_A_ROW || !/\d/.test(text)) return undefined;
  const body = withoutNames(text);
  const parts = fieldsOf(body) ?? partsOf(body);
  if (parts.length > 12 && parts.every((part) => markedCell(part))) {
    const evenly = parts.length === 27 && parts.every((part) => part.length === 3);
    if (!evenly) return parts.length < TOO_WIDE_FOR_A_ROW ? undefined : readList(parts);
  }
  const cells = parts.join("");
  const strays = cells.match(NOT_A_CELL)?.length ?? 0;
  if (cells.length < TOO_WIDE_FOR_A_ROW || strays > 3) return undefined;
  if (parts.length <= 12 && parts.filter(isAscending).length >= 7) return undefined;
  if (parts.length >= 81 && cells.length !== 729) return readList(parts);
  if (cells.length === 81 && parts.some((part) => part.length !== parts[0].length)) throw unevenGroups();
  return [readCells(cells)];
}

/** Drops a name before the cells, as in "No. 7: 5 3 0 …", and words behind them. */
function withoutNames(text: string): string {
  const body = text.replace(/^[^:=]{0,60}[a-wyz][^:=]{0,20}[:=]|^ *[a-wyz][^,;\t]{0,40}[,;\t]/i, "");
  const remark = body.search(/[\s,;](?:#|\/\/|(?!null|none|nan)[a-wyz]{2})/i);
  return remark < 0 ? body : body.slice(0, remark);
}

/** A line of a spreadsheet, in which an empty field is an empty cell. */
function fieldsOf(text: string): string[] | undefined {
  const delimiter = [",", ";", "\t"].find((candidate) => text.split(candidate).length > 70);
  if (!delimiter) return undefined;
  const fields = splitFields(text, delimiter).map((field) => field.replace(/[\s'[\](){}]/g, ""));
  if (fields.indexOf("") === fields.length - 1) fields.pop();
  const isPaddedRow = fields.slice(20).every((field) => field === "");
  return isPaddedRow || fields.some((field) => /\d[;,]/.test(field)) ? undefined : fields;
}

/** The lines of a frame are dropped, since a paste may have joined all lines of a framed grid. */
function partsOf(text: string): string[] {
  const words = text.split(/\s+/).filter((word) => /\d/.test(word) || !/^(?=.*[-=]{3})(?:.*[+*=.']|.{10})/.test(word));
  return words.join(" ").match(/[^\s,;:|!/"'()[\]{}]+/g) ?? [];
}

function readList(parts: string[]): Found[] {
  if (parts.length % 81 !== 0) throw wrongCellCount(parts.length);
  const hasBlanks = parts.some((part) => plainCell(part) === ".");
  const cells = parts.map(hasBlanks ? plainCell : markedCell);
  const stray = cells.indexOf(undefined);
  if (stray >= 0) throw strayCell(stray % 81, parts[stray]);
  const grids = chunks(cells as string[], 81).map((grid) => fromCells("numbers", grid));
  return withoutSolutions(grids.map((grid) => (grid.candidates ? { ...grid, format: "pencilmarks" } : grid)));
}

function isAscending(word: string): boolean {
  return ASCENDING.test(word.replace(/[^\d.]/g, ""));
}

function lostSpaces(length: number): ReadFault {
  return new ReadFault({
    en: `This line has spaces for empty cells but only ${length} characters, so it is ambiguous where the others belong. Use --from line if they are missing at its end.`,
    de: `Diese Eingabezeile hat Leerzeichen für leere Felder, aber nur ${length} Zeichen, und es ist mehrdeutig, wohin die übrigen gehören. Verwenden Sie --from line, wenn sie am Ende fehlen.`,
  });
}

function unevenGroups(): ReadFault {
  return new ReadFault({
    en: "This line has 81 cells, but in groups of unequal length, so some may be in the wrong place. Mend it, or use --from numbers to read them in order.",
    de: "Diese Eingabezeile hat 81 Felder, aber in ungleich langen Gruppen, sodass einige verrutscht sein können. Bitte berichtigen Sie das, oder verwenden Sie --from numbers, um die Felder der Reihe nach zu lesen.",
  });
}

function roundedBySpreadsheet(): ReadFault {
  return new ReadFault({
    en: "A spreadsheet has rounded this grid to a number, and its digits are lost. Import the column as text and save it again.",
    de: "Eine Tabellenkalkulation hat dieses Gitter zu einer Zahl gerundet, und seine Ziffern sind verloren. Importieren Sie die Spalte als Text und speichern Sie erneut.",
  });
}
