/**
 * Tridagons. Four boxes form a rectangle, and each has three cells in different rows and columns. If the cells of an
 * odd number of the boxes slant to the left, the twelve cannot be filled with three digits.
 */

import type { Mask } from "../../core/bits.ts";
import type { Budget } from "../../core/budget.ts";
import { type Cell, colOf, HOUSES_OF, type House } from "../../core/geometry.ts";
import type { Conclusion, Position } from "../../core/position.ts";
import type { Line } from "../../core/proof.ts";
import { TridagonFound } from "../shared/boundary.ts";
import { changesSomething } from "../shared/conclusions.ts";
import type { Search, WithPattern } from "../shared/finder.ts";
import { directConclusion, type Guarded, guardedProof, guardiansIn, withoutBranches } from "../shared/guardians.ts";
import { scan } from "../shared/kernel.ts";
import { impossibility } from "../shared/refutation.ts";
import { followGuardians } from "./guardian-nets.ts";

interface Diagonal {
  box: House;
  /** From top to bottom. */
  cells: Cell[];
  /** Whether each cell lies one column left of the one above, where the box's edge wraps round. Otherwise right. */
  slantsLeft: boolean;
}

interface BoxSquare {
  digits: Mask;
  /** In the reading order of their boxes. */
  diagonals: Diagonal[];
}

export interface Tridagon extends BoxSquare, Guarded {}

const WORK = 5;

export function* tridagons(position: Position, { budget }: Search): Iterable<WithPattern<Tridagon>> {
  const frames = framesIn(position, budget)
    .map((frame) => ({ frame, guardians: guardiansIn(position, twelveCellsOf(frame), frame.digits) }))
    .filter(({ guardians }) => guardians.length > 0)
    .sort((a, b) => a.guardians.length - b.guardians.length);
  const unguarded = new Map<BoxSquare, Line<number>[]>();
  const deduce = (frame: BoxSquare, guarded: Guarded, conclusion: Conclusion): WithPattern<Tridagon> => {
    const lines =
      unguarded.get(frame) ?? impossibility(position.without(guarded.guardians), twelveCellsOf(frame), budget).lines;
    unguarded.set(frame, lines);
    const proof = guardedProof(guarded, conclusion, lines);
    return { technique: "tridagon", ...conclusion, proof, pattern: { ...frame, ...guarded } };
  };

  for (const { frame, guardians } of frames) {
    const conclusion = directConclusion(position, guardians);
    if (changesSomething(conclusion)) yield deduce(frame, withoutBranches(guardians), conclusion);
  }
  const nets = frames
    .filter(({ guardians }) => guardians.length > 1)
    .flatMap(({ frame, guardians }) => followGuardians(position, guardians, budget).map((net) => ({ frame, ...net })));
  for (const { frame, guarded, eliminations } of nets.sort((a, b) => a.size - b.size)) {
    yield deduce(frame, guarded, { placements: [], eliminations });
  }
}

export function twelveCellsOf({ diagonals }: BoxSquare): Cell[] {
  return diagonals.flatMap(({ cells }) => cells);
}

function framesIn(position: Position, budget: Budget): BoxSquare[] {
  budget.spend(WORK);
  return scan(position, budget, TridagonFound, (calls) => calls.scanTridagons()).map(({ digits, list }) => ({
    digits,
    diagonals: [0, 3, 6, 9].map((first) => diagonalOf(list.slice(first, first + 3))),
  }));
}

function diagonalOf(cells: Cell[]): Diagonal {
  return { box: HOUSES_OF[cells[0]][2], cells, slantsLeft: (colOf(cells[0]) + 2) % 3 === colOf(cells[1]) % 3 };
}
