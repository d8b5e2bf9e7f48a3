/** Proofs by cases that stay within a pattern: they use its own truths and nothing else on the board. */

import { SIZE } from "../../core/bits.ts";
import type { Budget } from "../../core/budget.ts";
import type { Candidate, Constraint } from "../../core/constraints.ts";
import type { Conclusion, Position } from "../../core/position.ts";
import { type Case, isFalse, isTrue, type Line, type Literal } from "../../core/proof.ts";

export interface Refutation {
  /** They end in a contradiction. */
  lines: Line<number>[];
  /** The truths that the lines use. */
  truths: Constraint[];
}

const WORK_OF_A_CASE = 4;

/** The line for a truth that has one member left or, without `last`, none. */
export function singleLine(truth: Constraint, last?: Candidate): Line<number> {
  return { facts: last === undefined ? [] : [isTrue(last)], rule: "count", truths: [truth], links: [] };
}

export function factsOf({ placements, eliminations }: Conclusion): Literal[] {
  return [...placements.map(isTrue), ...eliminations.map(isFalse)];
}

/**
 * Shows that the truths cannot all be fulfilled, if that is so. Where they can, `objection` may still give a line
 * that rules this way of filling them out.
 */
export function refuteWithin(
  position: Position,
  truths: readonly Constraint[],
  budget: Budget,
  objection?: (filled: Position) => Line<number>,
): Refutation | undefined {
  const truth = tightest(position, truths);
  if (truth === undefined) return objection && { lines: [objection(position)], truths: [...truths] };
  const members = position.members(truth);
  const cases: Case<number>[] = [];
  const used = new Set([truth]);
  for (const member of members) {
    budget.spend(WORK_OF_A_CASE);
    const next = position.with(member);
    const inner = refuteWithin(next, truths, budget, objection);
    // A refutation that the member has no bearing on holds without it.
    if (!inner || inner.truths.every((other) => next.open[other] === position.open[other])) return inner;
    cases.push({ suppose: isTrue(member), lines: inner.lines });
    for (const other of inner.truths) used.add(other);
  }
  const lines: Line<number>[] =
    members.length > 1
      ? [{ facts: [], rule: "cases", truth, cases }]
      : [singleLine(truth, members[0]), ...(cases[0]?.lines ?? [])];
  return { lines, truths: [...used] };
}

function tightest({ open, settled }: Position, truths: readonly Constraint[]): Constraint | undefined {
  let best: Constraint | undefined;
  for (const truth of truths) {
    if (!settled[truth] && (best === undefined || SIZE[open[truth]] < SIZE[open[best]])) best = truth;
  }
  return best;
}

/** For truths that a finder knows to be impossible. */
export function impossibility(...search: Parameters<typeof refuteWithin>): Refutation {
  const refutation = refuteWithin(...search);
  if (!refutation) throw new TypeError("A pattern that should be impossible can be filled");
  return refutation;
}
