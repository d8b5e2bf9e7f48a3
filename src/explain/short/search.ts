/** The search for a short path: a first way by the simplest steps, and a beam that improves on it. */

import { type Budget, withinBudget } from "../../core/budget.ts";
import { isBasic, type Technique } from "../../core/catalogue.ts";
import type { Grid } from "../../core/grid.ts";
import type { Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import { simplestStep, solveWith } from "../path.ts";
import { Beam } from "./beam.ts";
import { isNet, StepsOnOffer } from "./offers.ts";

/** The beam's work: a few tenths of a second, and more for a puzzle whose first path was dear already. */
const LEAST_WORK = 400_000;
const MOST_WORK = 8_000_000;

interface CheapestSteps {
  /** The advanced steps. If the solution is out of reach, those that the techniques made before they ran out. */
  steps: Deduction[];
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

export function cheapestSteps(
  { start, solution, allowed, budget }: Task,
  onShorter?: (keySteps: number) => void,
): CheapestSteps {
  const basics = allowed.filter(isBasic);
  const settle = (position: Position, stuckAt?: Position): boolean => solveWith(position, basics, budget, stuckAt);
  const advanced = allowed.filter((technique) => !isBasic(technique));
  const withoutNets = advanced.filter((technique) => !isNet(technique));
  const first: Deduction[] = [];
  let beam: Beam | undefined;
  const isFinished = withinBudget(() => {
    const position = start.clone();
    while (!settle(position)) {
      const step =
        simplestStep(position, withoutNets, budget) ?? simplestStep(position, advanced.filter(isNet), budget);
      if (!step) return;
      first.push(step);
      position.apply(step);
    }
    const end = budget.spent + Math.min(LEAST_WORK + 3 * budget.spent, MOST_WORK);
    // Nets come only where nothing else gets through, and no harder ones than it takes.
    const hardestNet = advanced.findLastIndex(
      (technique) => isNet(technique) && first.some((step) => step.technique === technique),
    );
    const techniques = advanced.filter((technique, index) => !isNet(technique) || index <= hardestNet);
    beam = new Beam(start, first, new StepsOnOffer(techniques, solution, budget), { settle, onShorter });
    beam.widen(() => budget.spent < end);
  });
  return { steps: beam?.best ?? first, stopped: !isFinished };
}
