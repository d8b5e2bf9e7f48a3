/** Why a mistake is one: the few digits that it forces, and the dead end where they lead. */

import { range, SIZE } from "../../core/bits.ts";
import { type Candidate, CONSTRAINT_COUNT, type Constraint, cellOf } from "../../core/constraints.ts";
import type { Conclusion, Position } from "../../core/position.ts";
import { isTrue, type Line, type Literal, type Proof } from "../../core/proof.ts";
import { allMembers, sightOf } from "../../explain/needs.ts";
import { requireProved } from "../../explain/teach.ts";
import { lastMember } from "../../techniques/single/finders.ts";

/** The last open member of a truth. */
export interface Forced {
  candidate: Candidate;
  truth: Constraint;
}

/** After the mistake these digits are forced in turn, and then `deadEnd` has no member left. */
export interface DeadEndPath {
  forced: Forced[];
  deadEnd: Constraint;
}

/** More forced digits than this cannot be followed in one's head. */
export const MOST_FORCED = 5;

/** Follows the mistake by singles alone, those that rest on the fewest others first. It names no `secrets`. */
export function refute(
  right: Position,
  mistake: Conclusion,
  secrets: readonly Candidate[] = [],
): DeadEndPath | undefined {
  const position = right.clone();
  position.apply(mistake);
  // Constraints are numbered cells first and boxes last, and people see them best the other way round.
  const constraints = range(CONSTRAINT_COUNT).reverse();
  const placed: Forced[] = [];
  /** For a candidate that a forced digit struck: that digit and all that it rests on. */
  const struckBy = new Map<Candidate, Forced[]>();
  const supportOf = (truth: Constraint): Forced[] => [
    ...new Set(allMembers([truth]).flatMap((member) => struckBy.get(member) ?? [])),
  ];
  const nearest = (size: number): Constraint | undefined =>
    constraints
      .filter((truth) => !position.settled[truth] && SIZE[position.open[truth]] === size)
      .filter((truth) => size === 0 || !secrets.includes(lastMember(position, truth)))
      .map((truth) => ({ truth, length: supportOf(truth).length + size }))
      .filter(({ length }) => length <= MOST_FORCED)
      .sort((a, b) => a.length - b.length)[0]?.truth;

  for (;;) {
    const deadEnd = nearest(0);
    if (deadEnd !== undefined) {
      const refutation = { forced: placed.filter((one) => supportOf(deadEnd).includes(one)), deadEnd };
      requireRefuted(refutation, right, mistake);
      return refutation;
    }
    const truth = nearest(1);
    if (truth === undefined) return undefined;
    const forced = { candidate: lastMember(position, truth), truth };
    const support = [...supportOf(truth), forced];
    for (const rival of sightOf(forced.candidate)) if (position.has(rival)) struckBy.set(rival, support);
    position.place(forced.candidate);
    placed.push(forced);
  }
}

/**
 * A wrong digit is supposed, and the forced digits follow until the dead end. Marks that lack the true digit are
 * refuted one noted digit at a time, which shows that none of them stands there.
 */
function requireRefuted(
  { forced, deadEnd }: DeadEndPath,
  right: Position,
  { placements, eliminations }: Conclusion,
): void {
  const line = (facts: Literal[], truth: Constraint): Line<number> => ({
    facts,
    rule: "count",
    truths: [truth],
    links: [],
  });
  const lines = [...forced.map(({ candidate, truth }) => line([isTrue(candidate)], truth)), line([], deadEnd)];
  const supposed =
    placements.length > 0
      ? placements
      : right.members(cellOf(eliminations[0])).filter((noted) => !eliminations.includes(noted));
  for (const candidate of supposed) {
    const proof: Proof<number> = { rule: "cases", cases: [{ suppose: isTrue(candidate), lines }] };
    requireProved({ placements: [], eliminations: [candidate], proof }, right);
  }
}
