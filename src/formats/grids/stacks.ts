/**
 * Cuts a run of rows into stacks, one for each grid. A stack that has not nine rows is a faulty grid. Where it is
 * not certain which grid lacks a row, they all form one faulty stack: a guess would shift every later grid.
 */

import { chunks, mostCommon } from "../cells.ts";
import { countsColumns } from "./labels.ts";
import { withoutMargins } from "./margins.ts";
import { type Row, splitAt } from "./row.ts";

export function stacksOf(run: Row[]): Row[][] {
  const isPlain = run.length === 9 && run.every((row) => row.kind === "full") && !countsColumns(run[0].text);
  return isPlain ? [run] : split(withoutMargins(run));
}

function split(rows: Row[]): Row[][] {
  if (rows.length === 0) return [];
  if (rows.length <= 9 || (rows.length < 14 && rows.slice(1).every(({ gap }) => !/[bt]/.test(gap)))) return [rows];
  if (rows.length % 9 === 0 && rows.every((row, index) => index % 9 === 0 || row.gap === rows[index % 9].gap)) {
    return chunks(rows, 9);
  }
  const widest = Math.max(...new Set(rows.slice(1).map(gapWidth)));
  if (widest === 0) return [rows];
  const parts = splitAt(rows, (row) => gapWidth(row) === widest);
  const usual = mostCommon(parts.map((part) => part.length));
  if (parts.some((part) => part.length >= 7) || (usual !== 1 && usual !== 3)) return rejoined(parts).flatMap(split);
  // The widest gaps are those between bands, or those between all rows.
  const partsInGrid = 9 / usual;
  return parts.length % partsInGrid === 0 ? chunks(parts, partsInGrid).map((grid) => grid.flat()) : [rows];
}

function gapWidth({ gap }: Row): number {
  return [...gap].reduce((sum, line) => sum + (line === "r" ? 2 : line === "b" ? 3 : 100), 0);
}

/** Joins neighbouring parts that make exactly one grid, as on both sides of a page break. */
function rejoined(parts: readonly Row[][]): Row[][] {
  const joined: Row[][] = [];
  for (let index = 0; index < parts.length; ) {
    const count = [2, 3].find(
      (more) => parts.slice(index, index + more).flat().length === 9 && parts[index].length < 8,
    );
    joined.push(parts.slice(index, index + (count ?? 1)).flat());
    index += count ?? 1;
  }
  return joined;
}
