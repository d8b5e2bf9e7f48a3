/** From a step that came from outside to its lesson. The checker knows rules, not techniques, so the label is tested here. */

import type { Proved } from "../checker/index.ts";
import { Budget, withinBudget } from "../core/budget.ts";
import type { Technique } from "../core/catalogue.ts";
import type { Position } from "../core/position.ts";
import type { Proof } from "../core/proof.ts";
import type { Deduction } from "../core/step.ts";
import { CHAIN_TECHNIQUES } from "../techniques/chain/smallest.ts";
import { FINDERS } from "../techniques/finders.ts";
import { PROOF_SHAPES } from "../techniques/shapes.ts";
import { truthsOf } from "./needs.ts";
import { isNet } from "./short/offers.ts";
import { type Lesson, objectionTo, teach } from "./teach.ts";

/** Ample for the finders, since nets are known by their shape. */
const MOST_WORK = 20_000_000;

/** For a step that is proved in this position. Nothing if it is no instance of the technique. */
export function recognize(step: Proved, technique: Technique, position: Position): Lesson | undefined {
  const { aside = [], ...labelled } = { ...step, technique };
  if (!aside.every((candidate) => position.has(candidate))) return undefined;
  const told = position.without(aside);
  const isToldFromProof = isNet(technique) || CHAIN_TECHNIQUES.includes(technique);
  const found = isToldFromProof
    ? PROOF_SHAPES[technique](labelled, Object.assign(told, { hasStrays: true })) && labelled
    : findAgain(labelled, told);
  return found && !objectionTo(found, position) ? teach(found, position, aside) : undefined;
}

/** The finder's own instance on the same truths, which has the pattern that the lesson needs. */
function findAgain(
  { technique, placements, eliminations, proof }: Deduction,
  position: Position,
): Deduction | undefined {
  const truthsIn = (some: Proof<number>): string => String(truthsOf(some).toSorted());
  const isSame = (found: Deduction): boolean =>
    found.proof.rule === proof.rule &&
    truthsIn(found.proof) === truthsIn(proof) &&
    placements.every((candidate) => found.placements.includes(candidate)) &&
    eliminations.every((candidate) => found.eliminations.includes(candidate));
  let same: Deduction | undefined;
  withinBudget(() => {
    same = [...FINDERS[technique](position, { budget: new Budget({ maxWork: MOST_WORK }), exhaustive: true })].find(
      isSame,
    );
  });
  return same && { ...same, placements, eliminations };
}
