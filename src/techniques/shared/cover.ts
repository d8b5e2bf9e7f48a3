import type { Technique } from "../../core/catalogue.ts";
import { type Candidate, type Constraint, isMember } from "../../core/constraints.ts";
import type { Position } from "../../core/position.ts";
import type { Cover } from "../../core/proof.ts";
import type { Deduction } from "../../core/step.ts";
import { ascending } from "./conclusions.ts";

/** The deduction for as many links as truths, where the links hold all of the truths. */
export function coverDeduction(
  technique: Technique,
  position: Position,
  truths: Constraint[],
  links: Constraint[],
): Deduction {
  const proof = { rule: "count", truths, links } as const;
  return { technique, placements: [], eliminations: surplusOf(position, proof), proof };
}

/** Of such a cover, a candidate that uses up more links than truths is false. */
export function surplusOf(position: Position, { truths, links }: Cover<Constraint>): Candidate[] {
  const isSurplus = (candidate: Candidate): boolean => holding(links, candidate) > holding(truths, candidate);
  return ascending(position.membersOfEach(links).filter(isSurplus));
}

function holding(constraints: readonly Constraint[], candidate: Candidate): number {
  let count = 0;
  for (const constraint of constraints) if (isMember(candidate, constraint)) count++;
  return count;
}
