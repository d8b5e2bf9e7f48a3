/** The search for a short path: a first way by the simplest steps, and a beam that improves on it. */

import { type Budget, withinBudget } from "../../core/budget.ts";
import { isBasic, type Technique } from "../../core/catalogue.ts";
import type { Grid } from "../../core/grid.ts";
import type { Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import { simplestStep } from "../path.ts";
import type { Goal } from "./beam.ts";
import { Beam } from "./beam.ts";
import { isNet, StepsOnOffer } from "./offers.ts";

export interface CheapestSteps {
  /** The advanced steps. If the goal is out of reach, those that the techniques made before they ran out. */
  steps: Deduction[];
  reachesGoal: boolean;
  /** Set if a limit ended the search. */
  stopped: boolean;
}

export interface Task {
  start: Position;
  solution: Grid;
  /** Simplest first. */
  allowed: readonly Technique[];
  budget: Budget;
}

/** `allowance` is the work that the beam may do, given the work that the first way took. */
export function cheapestSteps(
  { start, solution, allowed, budget }: Task,
  goal: Goal,
  allowance: (firstWork: number) => number,
): CheapestSteps {
  const advanced = allowed.filter((technique) => !isBasic(technique));
  const withoutNets = advanced.filter((technique) => !isNet(technique));
  const first: Deduction[] = [];
  let beam: Beam | undefined;
  let reachesGoal = false;
  const isFinished = withinBudget(() => {
    const position = start.clone();
    while (!goal.settle(position)) {
      const step =
        simplestStep(position, withoutNets, budget) ?? simplestStep(position, advanced.filter(isNet), budget);
      if (!step) return;
      first.push(step);
      position.apply(step);
    }
    reachesGoal = true;
    const end = budget.spent + allowance(budget.spent);
    // Nets come only where nothing else gets through, and no harder ones than it takes.
    const hardestNet = advanced.findLastIndex(
      (technique) => isNet(technique) && first.some((step) => step.technique === technique),
    );
    const techniques = advanced.filter((technique, index) => !isNet(technique) || index <= hardestNet);
    beam = new Beam(start, first, new StepsOnOffer(techniques, solution, budget), goal);
    beam.widen(() => budget.spent < end);
  });
  return { steps: beam?.best ?? first, reachesGoal, stopped: !isFinished };
}
