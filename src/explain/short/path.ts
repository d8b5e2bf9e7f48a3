/** The path that a good solver would publish: few advanced steps, each small, and nothing that is not needed. */

import { Budget, withinBudget } from "../../core/budget.ts";
import { isBasic } from "../../core/catalogue.ts";
import type { Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import { followPath, simplestStep, solveWith } from "../path.ts";
import { dropSpareSteps, type Planned, planned } from "../plan.ts";
import { Beam } from "./beam.ts";
import { isNet, StepsOnOffer, type Task } from "./offers.ts";

/** The beam's work: a few tenths of a second, and more for a puzzle whose first path was dear already. */
const LEAST_WORK = 400_000;
const MOST_WORK = 8_000_000;

interface ShortPath {
  plan: Planned[];
  stopped: boolean;
}

/** A first path takes the simplest steps, and a beam improves on it. `onShorter` hears of each better one, by the number of its key steps. */
export function shortPath(task: Task, onShorter?: (keySteps: number) => void): ShortPath {
  const { start, allowed, budget } = task;
  const [basics, advanced] = [allowed.filter(isBasic), allowed.filter((technique) => !isBasic(technique))];
  const netsLast = [...advanced.filter((technique) => !isNet(technique)), ...advanced.filter(isNet)];
  const settle = (position: Position, stuckAt?: Position): boolean => solveWith(position, basics, budget, stuckAt);
  const first: Deduction[] = [];
  let beam: Beam | undefined;
  const stopped = !withinBudget(() => {
    const position = start.clone();
    while (!settle(position)) {
      const step = simplestStep(position, netsLast, budget);
      if (!step) return;
      first.push(step);
      position.apply(step);
    }
    const end = budget.spent + Math.min(LEAST_WORK + 3 * budget.spent, MOST_WORK);
    // Nets come only where nothing else gets through, and no harder ones than it takes.
    const hardestNet = advanced.findLastIndex((one) => isNet(one) && first.some(({ technique }) => technique === one));
    const techniques = advanced.filter((technique, index) => !isNet(technique) || index <= hardestNet);
    const offers = new StepsOnOffer({ ...task, allowed: techniques });
    beam = new Beam(start, first, offers, { settle, onShorter });
    beam.widen(() => budget.spent < end);
  });

  const position = start.clone();
  const plan: Planned[] = [];
  for (const key of [...(beam?.best ?? first), undefined]) {
    for (const basic of followPath(position, basics, new Budget())) plan.push(planned(basic, position));
    if (!key) break;
    plan.push(planned(key, position));
    position.apply(key);
  }
  return { plan: position.emptyCells === 0 ? dropSpareSteps(plan, start) : plan, stopped };
}
