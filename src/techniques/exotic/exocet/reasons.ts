/** Why a digit of an exocet's base has to stand in a target too. */

import type { Budget } from "../../../core/budget.ts";
import { type Candidate, type Constraint, candidateAt, constraintHouse, digitIn } from "../../../core/constraints.ts";
import { type Cell, type Digit, HOUSES, type House } from "../../../core/geometry.ts";
import type { Position } from "../../../core/position.ts";
import { type Case, isTrue } from "../../../core/proof.ts";
import { ascending } from "../../shared/conclusions.ts";
import { impossibility, refuteWithin } from "../../shared/refutation.ts";
import type { ExocetCells } from "./cells.ts";

/** With the digit in the base and in none of the `targets`, the `houses` cannot all get a place for it. */
export interface Reason {
  digit: Digit;
  targets: Cell[];
  houses: House[];
  /** Those that show it, one for each base cell that has the digit. The cross-lines of a Junior exocet need none. */
  cases: Case<number>[];
}

/** The position with the digit in none of the targets, and in each base cell that can take it. */
export function trialsOf(
  position: Position,
  base: Cell[],
  digit: Digit,
  targets: Cell[],
): { place: Candidate; board: Position }[] {
  const missed = position.without(targets.map((target) => candidateAt(target, digit)));
  return base
    .map((cell) => candidateAt(cell, digit))
    .filter((place) => position.has(place))
    .map((place) => ({ place, board: missed.with(place) }));
}

/** Starts from the houses of any refutation, and leaves out each that it can do without. */
export function reasonFor(
  position: Position,
  { base, junior }: ExocetCells,
  digit: Digit,
  targets: Cell[],
  budget: Budget,
): Reason {
  const trials = trialsOf(position, base, digit, targets);
  const offered = (junior?.crossLines ?? HOUSES).map((house) => digitIn(house, digit));
  let truths: Constraint[] = ascending(trials.flatMap(({ board }) => impossibility(board, offered, budget).truths));
  for (const truth of truths.toReversed()) {
    const fewer = truths.filter((other) => other !== truth);
    if (trials.every(({ board }) => refuteWithin(board, fewer, budget))) truths = fewer;
  }
  const cases = trials.map(({ place, board }) => ({
    suppose: isTrue(place),
    lines: impossibility(board, truths, budget).lines,
  }));
  return { digit, targets, houses: truths.map(constraintHouse), cases };
}
