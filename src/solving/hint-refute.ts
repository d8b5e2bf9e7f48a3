/** Why a mistake is one: the few digits that it forces, and the dead end where they lead. */

import { range, SIZE } from "../core/bits.ts";
import { type Candidate, CONSTRAINT_COUNT, type Constraint } from "../core/constraints.ts";
import type { Conclusion, Position } from "../core/position.ts";
import type { Forced, Refutation } from "../lesson/hint-mistakes.ts";
import { lastMember } from "../techniques/singles.ts";
import { membersOf, sightOf } from "./hint-needs.ts";

/** More forced digits than this cannot be followed in one's head. */
const MOST_FORCED = 5;

/** Follows the mistake by singles alone, those that rest on the fewest others first. */
export function refute(right: Position, mistake: Conclusion): Refutation | undefined {
  const position = right.clone();
  position.apply(mistake);
  const placed: Forced[] = [];
  /** For a candidate that a forced digit struck: that digit and all that it rests on. */
  const struckBy = new Map<Candidate, Forced[]>();
  const supportOf = (truth: Constraint): Forced[] => [
    ...new Set(membersOf(truth).flatMap((member) => struckBy.get(member) ?? [])),
  ];
  const nearest = (size: number): Constraint | undefined =>
    range(CONSTRAINT_COUNT)
      .filter((truth) => !position.settled[truth] && SIZE[position.open[truth]] === size)
      .filter((truth) => supportOf(truth).length + size <= MOST_FORCED)
      .sort((a, b) => supportOf(a).length - supportOf(b).length || easeOf(a) - easeOf(b))[0];

  for (;;) {
    const deadEnd = nearest(0);
    if (deadEnd !== undefined) return { forced: placed.filter((one) => supportOf(deadEnd).includes(one)), deadEnd };
    const truth = nearest(1);
    if (truth === undefined) return undefined;
    const forced = { candidate: lastMember(position, truth), truth };
    const support = [...supportOf(truth), forced];
    for (const rival of sightOf(forced.candidate)) if (position.has(rival)) struckBy.set(rival, support);
    position.place(forced.candidate);
    placed.push(forced);
  }
}

/** Boxes, then columns and rows, then cells: the reverse of how constraints are numbered. */
function easeOf(truth: Constraint): number {
  return -Math.floor(truth / 81);
}
