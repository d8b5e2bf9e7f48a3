/** The path that a good solver would publish: few advanced steps, each small, and nothing that is not needed. */

import { Budget } from "../../core/budget.ts";
import { isBasic } from "../../core/catalogue.ts";
import type { Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import { followPath, solveWith } from "../path.ts";
import { dropSpareSteps, type Planned, planned } from "../plan.ts";
import { cheapestSteps, type Task } from "./search.ts";

/** The beam's work: about half a second, and more for a puzzle whose first path was dear already. */
const LEAST_WORK = 400_000;
const MOST_WORK = 8_000_000;

export interface ShortPath {
  plan: Planned[];
  stopped: boolean;
}

/** `onShorter` hears of each better path, by the number of its advanced steps. */
export function shortPath(task: Task, onShorter?: (keySteps: number) => void): ShortPath {
  const { start, allowed, budget } = task;
  const basics = allowed.filter(isBasic);
  const settle = (position: Position, stuckAt?: Position): boolean => solveWith(position, basics, budget, stuckAt);
  const goal = { settle, onBetter: ({ length }: readonly Deduction[]) => onShorter?.(length) };
  const { steps, stopped } = cheapestSteps(task, goal, (firstWork) => Math.min(LEAST_WORK + 3 * firstWork, MOST_WORK));

  const position = start.clone();
  const plan: Planned[] = [];
  for (const key of [...steps, undefined]) {
    for (const basic of followPath(position, basics, new Budget())) plan.push(planned(basic, position));
    if (!key) break;
    plan.push(planned(key, position));
    position.apply(key);
  }
  return { plan: position.emptyCells === 0 ? dropSpareSteps(plan, start) : plan, stopped };
}
