/** From a plan to steps that are checked and worded. */

import type { Language } from "../../core/language.ts";
import type { Jottings } from "../../core/marks.ts";
import type { Step } from "../../core/step.ts";
import { asideOf, type Planned } from "../../explain/plan.ts";
import { toStep } from "../../explain/teach.ts";
import { teachPlainly } from "../paper/lessons.ts";
import { isPaperTechnique, moveOf, type PaperMove } from "../paper/move.ts";
import type { HintPart, HintPlan } from "./scenes.ts";
import { type HintStart, isNoted } from "./start.ts";

export interface HintStep extends Step {
  /** Present if the whole hint can be found with a pen. */
  move?: PaperMove;
}

/** Pairs each step with the position in which it is told. */
export function tellPlan(plan: readonly Planned[], start: HintStart, jottings: Jottings, whole: boolean): HintPlan {
  const [position, causes] = [start.position.clone(), new Map(start.causes)];
  const onPaper = plan.every(({ deduction }) => isPaperTechnique(deduction.technique));
  const steps = plan.map((step, index): HintPart => {
    const [{ deduction }, aside] = [step, asideOf(step, position)];
    const told = { deduction, before: position.without(aside), aside };
    const strikesNotes = deduction.eliminations.some((candidate) => isNoted(candidate, jottings));
    const lesson = teachPlainly(told, causes, strikesNotes || !onPaper || plan.length === 1);
    position.apply(deduction);
    for (const candidate of deduction.eliminations) causes.set(candidate, { step: index + 1, told });
    return { ...told, lesson };
  });
  return { steps, causes, onPaper, jottings, whole };
}

export function stepsOf({ steps, onPaper, whole }: HintPlan, lang: Language): HintStep[] {
  return steps.map((part) => ({ ...toStep(part.lesson, lang, whole), ...(onPaper && { move: moveOf(part) }) }));
}
