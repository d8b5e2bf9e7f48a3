/**
 * Cuts a run of rows into stacks, one for each grid. A stack that has not nine rows is a faulty grid. Where it is
 * not certain which grid lacks a row, they all form one faulty stack: a guess would shift every later grid.
 */

import { chunks, mostCommon, splitAt } from "../lists.ts";
import { countsColumns } from "./labels.ts";
import { withoutMargins } from "./margins.ts";
import { gapWidth, type Row } from "./row.ts";

export function stacksOf(run: Row[], settled: boolean): Row[][] {
  const isPlain = run.length === 9 && run.every((row) => row.kind === "full") && !countsColumns(run[0].text);
  return isPlain ? [run] : split(withoutMargins(run, settled));
}

function split(rows: Row[]): Row[][] {
  if (rows.length === 0) return [];
  if (rows.length <= 9 || (rows.length < 14 && rows.slice(1).every(({ gap }) => gap.blanks + gap.titles === 0)))
    return [rows];
  if (
    rows.length % 9 === 0 &&
    rows.every((row, index) => index % 9 === 0 || gapWidth(row) === gapWidth(rows[index % 9]))
  ) {
    return chunks(rows, 9);
  }
  const widest = Math.max(...new Set(rows.slice(1).map(gapWidth)));
  if (widest === 0) return [rows];
  const parts = splitAt(rows, (row) => gapWidth(row) === widest);
  const usual = mostCommon(parts.map((part) => part.length));
  if (parts.some((part) => part.length >= 7) || (usual !== 1 && usual !== 3))
    return stretchesOf(parts).flatMap(rejoined);
  // The widest gaps are those between bands, or those between all rows.
  const partsInGrid = 9 / usual;
  return parts.length % partsInGrid === 0 ? chunks(parts, partsInGrid).map((grid) => grid.flat()) : [rows];
}

/** A part that is nearly a grid, or more, stands alone. Smaller neighbours may belong together. */
function stretchesOf(parts: readonly Row[][]): Row[][][] {
  return splitAt(parts, (part, before) => part.length >= 8 || before.length >= 8);
}

/** Joins small parts, as on both sides of a page break, but only if they all make whole grids. */
function rejoined(parts: readonly Row[][]): Row[][] {
  if (parts.length === 1) return split(parts[0]);
  const grids: Row[][] = [[]];
  for (const part of parts) {
    if (grids[grids.length - 1].length === 9) grids.push([]);
    grids[grids.length - 1].push(...part);
  }
  if (grids.every((grid) => grid.length === 9)) return grids;
  const holdsBands = parts.some((part) => part.length === 3) && parts.flat().length > 9;
  return holdsBands ? [parts.flat()] : [...parts];
}
