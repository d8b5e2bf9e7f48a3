/** Supposes every open candidate of a position, many at once. kernel/techniques/chains/sweep.ts does the work. */

import { lowestBit } from "../../core/bits.ts";
import type { Budget } from "../../core/budget.ts";
import { type Candidate, CONSTRAINT_COUNT, type Constraint } from "../../core/constraints.ts";
import type { Cell } from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import { SUPPOSITIONS } from "../shared/boundary.ts";
import { ChainGraph } from "./graph.ts";

/** A set of suppositions is this many words of 32 bits. */
const WORDS = SUPPOSITIONS / 32;

/** In the units of `Budget`. */
function workOfASweep({ nodeCount }: ChainGraph): number {
  return 5 + (nodeCount >> 3);
}

/** The candidates of a set of suppositions, which is given word by word. */
function supposedIn({ kernel }: ChainGraph, wordAt: (word: number) => number): Candidate[] {
  const candidates: Candidate[] = [];
  for (let word = 0; word < WORDS; word++) {
    for (let rest = wordAt(word); rest !== 0; rest &= rest - 1)
      candidates.push(kernel.supposed[word * 32 + lowestBit(rest)]);
  }
  return candidates;
}

interface Refutable {
  /** In strong links. */
  length: number;
  candidates: Candidate[];
}

/** The candidates that the shortest chains remove. */
export function soonestRefuted(graph: ChainGraph, budget: Budget): Refutable {
  const { calls, clashes } = graph.kernel;
  let found: Refutable = { length: graph.nodeCount, candidates: [] };
  calls.queueCandidates(true);
  while (calls.suppose()) {
    budget.spend(workOfASweep(graph));
    const length = calls.spread(found.length);
    if (length === 0 && found.candidates.length === 0) calls.dropHarmless();
    if (length === 0) continue;
    if (length < found.length) found = { length, candidates: [] };
    found.candidates.push(...supposedIn(graph, (word) => clashes[word]));
  }
  found.candidates.sort((a, b) => a - b);
  return found;
}

/** Each cell with a supposition that strikes all its candidates, directly or over one bridge. */
export function emptiedCells(graph: ChainGraph, budget: Budget): [Cell, Candidate][] {
  const { calls, supposed, isEmptied } = graph.kernel;
  const emptied: [Cell, Candidate][] = [];
  calls.queueCandidates(false);
  while (calls.suppose()) {
    budget.spend(workOfASweep(graph));
    calls.emptyOver(1);
    for (let word = 0; word < WORDS; word++) {
      for (let cell = 0; cell < 81; cell++) {
        for (let rest = isEmptied[cell * WORDS + word]; rest !== 0; rest &= rest - 1) {
          emptied.push([cell, supposed[word * 32 + lowestBit(rest)]]);
        }
      }
    }
  }
  return emptied;
}

/** The candidates whose chains may empty a cell, and those for a house. One that contradicts itself is in both lists. */
export function emptiers(position: Position, budget: Budget): Record<"cell" | "house", Candidate[]> {
  const graph = ChainGraph.of(position, { cells: true, pairs: true, pointingPairs: true, withinCells: true }, budget);
  const { calls, clashes, isEmptied } = graph.kernel;
  const found = { cell: [] as Candidate[], house: [] as Candidate[] };
  const emptying = (from: Constraint, to: Constraint): Candidate[] =>
    supposedIn(graph, (word) => {
      let any = clashes[word];
      for (let constraint = from; constraint < to; constraint++) any |= isEmptied[constraint * WORDS + word];
      return any;
    });
  calls.queueCandidates(false);
  while (calls.suppose()) {
    budget.spend(2 * workOfASweep(graph));
    calls.emptyOver(graph.nodeCount);
    found.cell.push(...emptying(0, 81));
    found.house.push(...emptying(81, CONSTRAINT_COUNT));
  }
  return found;
}
