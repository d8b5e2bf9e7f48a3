/** The basics are taken as they come, so an early step may only prepare what a later one can do without it, in another form. */

import { Budget } from "../../core/budget.ts";
import { isBasic, type Technique } from "../../core/catalogue.ts";
import type { Candidate } from "../../core/constraints.ts";
import type { Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import { type Planned, planned } from "../../explain/plan.ts";
import { COST_OF_A_STEP, costOf } from "../../explain/short/offers.ts";
import { FINDERS } from "../../techniques/finders.ts";
import { sizeOfProof } from "../../techniques/shared/conclusions.ts";
import { isPattern } from "./level.ts";

/** In truths: what it takes to get into a step. That is less than in a path, since a hint's few steps are each followed closely. */
const COST_OF_A_BASIC = 4;
export const COST_OF_A_KEY_STEP = 8;
export const COST_OF_A_SINGLE = COST_OF_A_BASIC + 1;

export function costOfStep(deduction: Deduction): number {
  if (isBasic(deduction.technique)) return COST_OF_A_BASIC + sizeOfProof(deduction.proof);
  return costOf(deduction) - COST_OF_A_STEP + COST_OF_A_KEY_STEP;
}

export function costOfPlan(plan: readonly Planned[]): number {
  return plan.reduce((sum, { deduction }) => sum + costOfStep(deduction), 0);
}

/** The steps that the last one rests on, directly or not. */
export function trim(plan: readonly Planned[]): Planned[] {
  const kept = plan.slice(-1);
  const needed = new Set(kept[0].needs);
  for (const step of plan.slice(0, -1).reverse()) {
    if (!step.deduction.eliminations.some((candidate) => needed.has(candidate))) continue;
    kept.unshift(step);
    for (const candidate of step.needs) needed.add(candidate);
  }
  return kept;
}

/** Each step keeps only the eliminations that a later one needs, and the last one its digit. */
export function withNeededConclusions(plan: readonly Planned[]): Planned[] {
  return plan.map(({ deduction, needs }, index) => {
    const isNeeded = (candidate: Candidate): boolean =>
      plan.slice(index + 1).some((later) => later.needs.includes(candidate));
    const conclusion = {
      placements: deduction.placements.slice(0, 1),
      eliminations: deduction.eliminations.filter(isNeeded),
    };
    return { deduction: { ...deduction, ...conclusion }, needs };
  });
}

/** Leaves out one step after another, for as long as the rest can be mended into a cheaper plan. */
export function simplify(plan: Planned[], start: Position, allowed: readonly Technique[]): Planned[] {
  for (let index = plan.length - 2; index >= 0; index--) {
    const mended = mend(plan.toSpliced(index, 1), start, allowed);
    if (mended && costOfPlan(mended) < costOfPlan(plan)) return simplify(mended, start, allowed);
  }
  return plan;
}

/** A step is replaced by one that does as much for the later ones if it has lost its footing, or by one that does more. */
function mend(plan: readonly Planned[], start: Position, allowed: readonly Technique[]): Planned[] | undefined {
  const position = start.clone();
  const isOpen = (candidate: Candidate): boolean => position.has(candidate);
  const mended: Planned[] = [];
  for (const [index, step] of plan.entries()) {
    const { technique, placements, eliminations } = step.deduction;
    const later = plan.slice(index + 1).flatMap(({ needs }) => needs);
    const wanted = eliminations.filter((candidate) => isOpen(candidate) && later.includes(candidate));
    if (wanted.length + placements.length === 0) continue;
    const holds = !step.needs.some(isOpen);
    const standIns = allowed.filter((other) => (other === technique ? isPattern(other) : isBasic(other) && !holds));
    const doesAsMuch = (other: Deduction): boolean =>
      other.placements[0] === placements[0] && wanted.every((candidate) => other.eliminations.includes(candidate));
    const useOf = (other: Deduction): number => other.eliminations.filter((one) => later.includes(one)).length;
    const [deduction] = [...(holds ? [step.deduction] : []), ...stepsBy(standIns, position).filter(doesAsMuch)].sort(
      (a, b) => useOf(b) - useOf(a),
    );
    if (!deduction) return undefined;
    const current = { ...deduction, eliminations: deduction.eliminations.filter(isOpen) };
    mended.push(planned(current, position));
    position.apply(current);
  }
  return trim(mended);
}

function stepsBy(techniques: readonly Technique[], position: Position): Deduction[] {
  const search = { budget: new Budget(), exhaustive: true };
  return techniques.flatMap((technique) => [...FINDERS[technique](position, search)]);
}
