/** Reads a run of rows as triples, as a stream of numbers, or as grids of nine rows. */

import { hasClash } from "../cells.ts";
import { otherSize, wrongCellCount, wrongRowCount } from "../faults.ts";
import { mostCommon } from "../lists.ts";
import { type Format, orFault, outcomesOf, ReadFault, type ReadOutcome, type TextLine } from "../reading.ts";
import { readGrid } from "./grid.ts";
import { wholeParagraphsOf } from "./margins.ts";
import { isNumberStream, readNumbers, streamsOf } from "./numbers.ts";
import { isSpreadsheetRow, type Row, tokensOf, widthOf } from "./row.ts";
import { MOST_ROWS_HELD } from "./run.ts";
import { aroundFault, seemsShifted } from "./shifted.ts";
import { stacksOf } from "./stacks.ts";
import { readTripleLines } from "./triples.ts";

export function readRun(run: Row[], from?: Format, above?: TextLine): ReadOutcome[] {
  return outcomesOf(run[0].number, () => {
    const small = from ? undefined : sizeOfSmallPuzzles(run);
    if (small) return run.map(({ number }) => ({ line: number, messages: otherSize(small).messages }));
    const triples = from === undefined || from === "triples" ? readTripleLines(run, from, above) : undefined;
    if (triples) return triples;
    const holdsNumbers = from ? from === "numbers" && run.some(({ text }) => /\d/.test(text)) : isNumberStream(run);
    if (!holdsNumbers) return readStacks(run, from);
    return streamsOf(run).flatMap((stream) => outcomesOf(stream[0].number, () => readNumbers(stream, from)));
  });
}

function readStacks(run: Row[], from?: Format): ReadOutcome[] {
  if (run.every(({ text }) => text.length < 4)) return [];
  const size = run.length >= 12 ? widthOf(run[run.length >> 1].text) : 9;
  const isLarger = [12, 16, 25].includes(size) && run.length % size === 0 && widthOf(run[1].text) === size;
  if (isLarger && run.filter(({ kind }) => kind !== "hollow").length > 10) throw otherSize(size);
  const stacks = orFault(() => stacksOf(run, from !== undefined));
  if (stacks instanceof ReadFault) {
    // An unclear edge costs only its own grid.
    const paragraphs = wholeParagraphsOf(run);
    if (paragraphs.length === 1) throw stacks;
    return paragraphs.flatMap((rows) => outcomesOf(rows[0].number, () => readStacks(rows, from)));
  }
  // Where a run is cut, its length does not show a missing row.
  if (run.length === MOST_ROWS_HELD && stacks.slice(-3).every(seemsShifted)) throw unevenRun(run.length);
  return stacks.flatMap(aroundFault).flatMap((stack) => outcomesOf(stack[0].number, () => readStack(stack, from)));
}

function readStack(stack: Row[], from?: Format): ReadOutcome[] {
  if (stack.length !== 9) {
    const fault = faultOf(stack);
    if (fault) throw fault;
    return [];
  }
  return readGrid(stack, from).map((found) => {
    if (!from && hasLabelsForRow(found.puzzle)) throw labelsOrRow();
    return { line: stack[0].number, found };
  });
}

/**
 * The numbers of the columns stand in for a lost row, and clash with the others. Labels of rows and columns never
 * share a corner, so they are cells if the first column counts too.
 */
function hasLabelsForRow(puzzle: string): boolean {
  const isAtEdge = puzzle.startsWith("123456789") || puzzle.endsWith("123456789");
  const sharesCorner = puzzle.replace(/(.).{8}/g, "$1") === "123456789";
  return isAtEdge && !sharesCorner && puzzle.includes(".") && hasClash(puzzle);
}

/** Why these rows are no grid; nothing if they are only some numbers in a text. */
function faultOf(stack: readonly Row[]): ReadFault | undefined {
  const width = mostCommon(stack.map(({ text }) => widthOf(text)));
  if (stack.length === width && [4, 6, 8, 12, 16, 25].includes(width)) return otherSize(width);
  const full = stack.filter((row) => row.kind === "full");
  if (stack.length === 1) {
    if (full.length === 1 && isSpreadsheetRow(stack[0].text) && width < 16) return wrongRowCount(1);
    const resemblesGrid =
      width >= 16 || (full.length === 1 && width === 9 && /^(?:[^.0,;\t]*[.0,;\t]){3}/.test(stack[0].text));
    if (!resemblesGrid) return undefined;
    return width === 9 || width === 81 ? wrongRowCount(1) : wrongCellCount(width);
  }
  if (full.length < 2 && stack.length < 6) return undefined;
  return stack.length < 14 ? wrongRowCount(stack.length) : unevenRun(stack.length);
}

/** 4 or 6, if each line has the cells and the digits of a whole puzzle of that size. */
function sizeOfSmallPuzzles(run: readonly Row[]): number | undefined {
  return [4, 6].find((size) =>
    run.every(({ text }) => {
      const tokens = text.length > size * size ? tokensOf(text) : [];
      return tokens.length === size * size && tokens.every((token) => token === "." || Number(token) <= size);
    }),
  );
}

function labelsOrRow(): ReadFault {
  return new ReadFault({
    en: "A grid has 9 rows, but this one has 8. The line from 1 to 9 clashes with them, and seems to number the columns. Use --from grid if it is a row.",
    de: "Ein Gitter hat 9 Zeilen, dieses aber hat 8. Die Reihe von 1 bis 9 widerspricht ihnen und nummeriert anscheinend die Spalten. Verwenden Sie --from grid, wenn sie zum Gitter gehört.",
  });
}

function unevenRun(count: number): ReadFault {
  return new ReadFault({
    en: `These ${count} rows do not divide into grids of 9, and it is unclear where the fault lies. Put an empty line between the grids, or two if there is one between their bands.`,
    de: `Diese ${count} Eingabezeilen lassen sich nicht in Gitter zu je 9 teilen, und es ist unklar, wo der Fehler liegt. Setzen Sie eine Leerzeile zwischen die Gitter, oder zwei, wenn schon innerhalb der Gitter eine steht.`,
  });
}
