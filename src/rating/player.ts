/**
 * A model of a person solving. In each round the player looks over the whole grid and writes in every hidden single
 * that was open when the round began. When there is none, the player takes Sudoku Explainer's next harder step.
 */

import { SIZE } from "../core/bits.ts";
import { type Candidate, CONSTRAINT_COUNT, digitIn } from "../core/constraints.ts";
import { BOXES } from "../core/geometry.ts";
import type { Position } from "../core/position.ts";
import { lastMember } from "../techniques/single/finders.ts";
import type { ExplainerStep } from "./se/step.ts";

interface Round {
  emptyCells: number;
  /** The digits that scanning a box shows. */
  inBoxes: number;
  /** Those that only a row or column shows. */
  inLines: number;
}

interface Hurdle {
  emptyCells: number;
  tenths: number;
}

export interface Play {
  rounds: Round[];
  /** The steps harder than a hidden single. */
  hurdles: Hurdle[];
}

const FIRST_LINE = digitIn(0, 1);
const FIRST_BOX = digitIn(BOXES[0], 1);

/** Hidden singles lead to the same position in any order, so the path's harder steps come due in their turn. */
export function play(position: Position, path: readonly ExplainerStep[]): Play {
  const played: Play = { rounds: playRounds(position), hurdles: [] };
  for (const step of path) {
    if (step.tenths <= 15) continue;
    played.hurdles.push({ emptyCells: position.emptyCells, tenths: step.tenths });
    position.apply(step);
    played.rounds.push(...playRounds(position));
  }
  return played;
}

function playRounds(position: Position): Round[] {
  const rounds: Round[] = [];
  for (;;) {
    const found: Candidate[] = [];
    const inBoxes = addSingles(found, position, FIRST_BOX, CONSTRAINT_COUNT);
    const inLines = addSingles(found, position, FIRST_LINE, FIRST_BOX);
    if (found.length === 0) return rounds;
    rounds.push({ emptyCells: position.emptyCells, inBoxes, inLines });
    for (const candidate of found) position.place(candidate);
  }
}

function addSingles(found: Candidate[], position: Position, first: number, end: number): number {
  const before = found.length;
  const { open } = position;
  for (let truth = first; truth < end; truth++) {
    if (SIZE[open[truth]] !== 1) continue;
    const candidate = lastMember(position, truth);
    if (!found.includes(candidate)) found.push(candidate);
  }
  return found.length - before;
}
