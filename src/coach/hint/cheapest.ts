/** Where no paper move reaches a digit: the steps of least effort that do, among the techniques that suit puzzle and player. */

import { withinBudget } from "../../core/budget.ts";
import { isBasic, type Technique } from "../../core/catalogue.ts";
import { followPath } from "../../explain/path.ts";
import { dropSpareSteps, type Planned, planned } from "../../explain/plan.ts";
import type { Task } from "../../explain/short/offers.ts";
import { CHAINS_AND_SETS, isBeyondPlainChains, levelOf, levelToFinish, NETS, upToLevel } from "./level.ts";
import { planBelow } from "./search.ts";
import { costOfPlan, simplify, trim, withNeededConclusions } from "./simplify.ts";

/** Beyond plain chains, a digit may take a dozen sets and chains or one small net. The net is taken if the chains cost this many times as much. */
const WORTH_OF_CHAINS = 2.5;
/** A net of five truths, and its single. Nothing smaller is worth a search. */
const COST_OF_A_SMALL_NET = 25;
/** A way by techniques that the player has learnt is taken unless it costs this many times as much. */
const WORTH_OF_LEARNT = 3;

interface Found {
  /** Its last step places the digit. There is none if the techniques or the budget run out. */
  plan?: Planned[];
  stopped: boolean;
}

/** At the puzzle's level, and if possible by the basics and what the player has `learnt`. */
export function cheapestDigit(task: Task, learnt: readonly Technique[]): Found {
  let best: Planned[] | undefined;
  const stopped = !withinBudget(() => {
    for (const plan of betterPlans(task, learnt)) best = plan;
  });
  if (!best) return { stopped };
  const plan = dropSpareSteps(best, task.start);
  // A step may be needed only for eliminations that the digit does not need.
  const lean = dropSpareSteps(withNeededConclusions(plan), task.start);
  return { plan: lean.length < plan.length ? lean : plan, stopped };
}

/** Each is to be preferred to those before it, so that a limit leaves the best so far. */
function* betterPlans(task: Task, learnt: readonly Technique[]): Iterable<Planned[]> {
  const { start, allowed, budget } = task;
  const first = plainPlan({ ...task, allowed: upToLevel(NETS, allowed) });
  if (!first) return;
  yield first;

  const levels = first.map(({ deduction }) => levelOf(deduction.technique));
  const level = Math.max(levelToFinish(start, allowed, budget), ...levels);
  const atLevel = upToLevel(level, allowed);
  let best = improved(first, { ...task, allowed: atLevel });
  yield best;

  const limit = costOfPlan(best) / WORTH_OF_CHAINS;
  if (level === CHAINS_AND_SETS && limit > COST_OF_A_SMALL_NET && isBeyondPlainChains(start, allowed, budget)) {
    best = planBelow(limit, task) ?? best;
  }
  yield best;

  const isFamiliar = (technique: Technique): boolean => isBasic(technique) || learnt.includes(technique);
  if (learnt.length === 0 || best.every(({ deduction }) => isFamiliar(deduction.technique))) return;
  const asLearnt = { ...task, allowed: atLevel.filter(isFamiliar) };
  const plain = plainPlan(asLearnt);
  yield preferred(plain && improved(plain, asLearnt), best);
}

export function preferred(familiar: Planned[] | undefined, best: Planned[]): Planned[] {
  return familiar && costOfPlan(familiar) <= WORTH_OF_LEARNT * costOfPlan(best) ? familiar : best;
}

/** The simplest step each time, up to the first digit. */
function plainPlan({ start, allowed, budget }: Task): Planned[] | undefined {
  const position = start.clone();
  const steps: Planned[] = [];
  for (const deduction of followPath(position, allowed, budget)) {
    steps.push(planned(deduction, position));
    if (deduction.placements.length > 0) return trim(steps);
  }
  return undefined;
}

/** A plan as cheap as the known one is worth finding too, since the search goes on from there. */
function improved(known: Planned[], task: Task): Planned[] {
  return simplify(planBelow(costOfPlan(known) + 1, task) ?? known, task.start, task.allowed);
}
