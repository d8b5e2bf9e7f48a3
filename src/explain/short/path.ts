/** The path that a good solver would publish: few advanced steps, each small, and nothing that is not needed. */

import { Budget } from "../../core/budget.ts";
import { isBasic } from "../../core/catalogue.ts";
import { followPath } from "../path.ts";
import { dropSpareSteps, type Planned, planned } from "../plan.ts";
import { cheapestSteps, type Task } from "./search.ts";

export interface ShortPath {
  plan: Planned[];
  stopped: boolean;
}

/** `onShorter` hears of each better path, by the number of its advanced steps. */
export function shortPath(task: Task, onShorter?: (keySteps: number) => void): ShortPath {
  const { start, allowed } = task;
  const basics = allowed.filter(isBasic);
  const { steps, stopped } = cheapestSteps(task, onShorter);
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
