import { SIZE } from "../../core/bits.ts";
import { candidateAt, cellOf } from "../../core/constraints.ts";
import { arePeers, type Cell, type Digit, digitsOf } from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import { isTrue, type Proof } from "../../core/proof.ts";
import { ascending, commonRivals, type Sized, smallestFirst } from "../shared/conclusions.ts";
import type { WithPattern } from "../shared/finder.ts";
import { singleLine } from "../shared/refutation.ts";

export interface RemotePair {
  /** Each sees the one before. */
  cells: Cell[];
  digits: Digit[];
}

/** Two cells are a naked pair, and three add nothing to that. */
const FEWEST_CELLS = 4;

/** Cells with the same two candidates, each seeing the next, alternate: an odd and an even one hold both digits. */
export function remotePairs(position: Position): WithPattern<RemotePair>[] {
  const { open } = position;
  const cells = pairsOftenAlike(open);
  const found: Sized<WithPattern<RemotePair>>[] = [];
  for (const start of cells) {
    const alike = cells.filter((cell) => open[cell] === open[start]);
    for (const path of shortestPaths(start, alike)) {
      const end = path[path.length - 1];
      if (path.length < FEWEST_CELLS || path.length % 2 === 1 || end < start) continue;
      if (struckBy(position, start, end).length > 0)
        found.push({ deduction: deduce(position, path), size: path.length });
    }
  }
  return smallestFirst(found);
}

/** By mask of digits: how many cells have it. All 0 between calls. */
const counts = new Uint8Array(512);

/** The cells with two candidates that enough cells share. */
function pairsOftenAlike(open: Uint16Array): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < 81; cell++) counts[open[cell]]++;
  for (let cell = 0; cell < 81; cell++)
    if (SIZE[open[cell]] === 2 && counts[open[cell]] >= FEWEST_CELLS) cells.push(cell);
  counts.fill(0);
  return cells;
}

function shortestPaths(start: Cell, among: readonly Cell[]): Cell[][] {
  const paths = [[start]];
  const reached = [start];
  for (const path of paths) {
    for (const cell of among) {
      if (reached.includes(cell) || !arePeers(cell, path[path.length - 1])) continue;
      reached.push(cell);
      paths.push([...path, cell]);
    }
  }
  return paths;
}

function struckBy(position: Position, odd: Cell, even: Cell): number[] {
  return digitsOf(position.open[odd]).flatMap((digit) =>
    commonRivals(position, [candidateAt(odd, digit), candidateAt(even, digit)]),
  );
}

function deduce(position: Position, path: Cell[]): WithPattern<RemotePair> {
  const digits = digitsOf(position.open[path[0]]);
  const eliminations = path.flatMap((cell, index) =>
    path.flatMap((other, later) => (later > index && (later - index) % 2 === 1 ? struckBy(position, cell, other) : [])),
  );
  const proof: Proof<number> = {
    rule: "cases",
    truth: path[0],
    cases: [0, 1].map((first) => {
      const [start, ...rest] = path.map((cell, index) => candidateAt(cell, digits[(first + index) % 2]));
      return { suppose: isTrue(start), lines: rest.map((held) => singleLine(cellOf(held), held)) };
    }),
  };
  return {
    technique: "remote-pair",
    placements: [],
    eliminations: ascending(eliminations),
    proof,
    pattern: { cells: path, digits },
  };
}
