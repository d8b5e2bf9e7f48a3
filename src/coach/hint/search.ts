/**
 * A best-first search for the steps of least effort to one digit. A branch pays only for the steps that its last one
 * rests on, so it strikes all that the basics give for nothing.
 */

import { SIZE } from "../../core/bits.ts";
import { isBasic, type Technique } from "../../core/catalogue.ts";
import type { Position } from "../../core/position.ts";
import { simplestStep } from "../../explain/path.ts";
import { type Planned, planned } from "../../explain/plan.ts";
import { distanceOf } from "../../explain/short/beam.ts";
import { StepsOnOffer, type Task } from "../../explain/short/offers.ts";
import { COST_OF_A_KEY_STEP, COST_OF_A_SINGLE, costOfPlan, costOfStep, trim } from "./simplify.ts";
import { SINGLES, singlesIn } from "./single.ts";

/** The positions in which steps are sought, in each half of the search. Each takes a few milliseconds. */
const MOST_BRANCHES = 6;
/** With nets they take far longer, so the work is bounded too. */
const MOST_WORK = 120_000;

interface Branch {
  steps: Planned[];
  position: Position;
}

/** One that has not reached a digit. */
interface OpenBranch extends Branch {
  cost: number;
  distance: number;
}

/** The cheapest plan that the search finds below `limit`. Its last step places the digit. */
export function planBelow(limit: number, task: Task): Planned[] | undefined {
  const search = new Search(task, limit);
  search.goForward();
  search.leaveOutSteps();
  return search.best;
}

class Search {
  best?: Planned[];
  private limit: number;
  private open: OpenBranch[] = [];
  private readonly seen = new Set<string>();
  private readonly task: Task;
  private readonly end: number;
  private readonly basics: readonly Technique[];
  private readonly offers: StepsOnOffer;

  constructor(task: Task, limit: number) {
    this.task = task;
    this.limit = limit;
    this.end = task.budget.spent + MOST_WORK;
    this.basics = task.allowed.filter((technique) => isBasic(technique) && !SINGLES.includes(technique));
    this.offers = new StepsOnOffer(task);
  }

  /** From where the basics run out, always along the most promising branch. */
  goForward(): void {
    const root = this.newBranch();
    if (this.settle(root) || !this.isNew(root)) return;
    this.grow(root, true);
    for (let grown = 0; this.mayGrow(grown); grown++) {
      // One more step cannot be smaller than a pattern of two truths.
      this.open = this.open.filter(({ cost }) => cost + COST_OF_A_KEY_STEP + 2 < this.limit);
      const next = this.open.sort((a, b) => a.cost + a.distance - b.cost - b.distance).shift();
      if (!next) return;
      this.grow(next);
    }
  }

  /** Without one of the best plan's steps, another chain or pattern may do what it prepared. */
  leaveOutSteps(): void {
    let [plan, left] = [this.best ?? [], 1];
    for (let grown = 0; this.mayGrow(grown) && left < plan.length; ) {
      const branch = this.newBranch();
      for (const step of plan.slice(0, -1).toSpliced(-left++, 1)) {
        const after = branch.position.clone();
        after.apply(step.deduction);
        if (!hasSingle(after) && !step.needs.some((candidate) => branch.position.has(candidate))) take(step, branch);
      }
      if (!this.isNew(branch)) continue;
      this.grow(branch);
      grown++;
      if (this.best && this.best !== plan) [plan, left] = [this.best, 1];
    }
  }

  private mayGrow(grown: number): boolean {
    return grown < MOST_BRANCHES && this.task.budget.spent < this.end;
  }

  private grow({ steps, position }: Branch, isStart = false): void {
    for (const deduction of this.offers.in(position, isStart).sort((a, b) => costOfStep(a) - costOfStep(b))) {
      const places = deduction.placements.length > 0;
      const room = this.limit - (places ? 0 : COST_OF_A_SINGLE);
      if (costOfStep(deduction) >= room) continue;
      const step = planned(deduction, position);
      const cost = costOfPlan(trim([...steps, step]));
      if (cost >= room) continue;
      const next = { steps: [...steps], position: position.clone() };
      take(step, next);
      if (places) this.consider(next.steps);
      else if (!this.settle(next) && this.isNew(next)) {
        this.open.push({ ...next, cost, distance: distanceOf(next.position) });
      }
    }
  }

  /** Strikes by the basics until there is a digit to write, and says whether there is. */
  private settle(branch: Branch): boolean {
    const { steps, position } = branch;
    while (!hasSingle(position)) {
      const basic = simplestStep(position, this.basics, this.task.budget);
      if (!basic) return false;
      take(planned(basic, position), branch);
    }
    for (const single of singlesIn(position)) this.consider([...steps, planned(single, position)]);
    return true;
  }

  private consider(steps: readonly Planned[]): void {
    const plan = trim(steps);
    const cost = costOfPlan(plan);
    if (cost < this.limit) [this.best, this.limit] = [plan, cost];
  }

  private newBranch(): Branch {
    return { steps: [], position: this.task.start.clone() };
  }

  private isNew({ position }: Branch): boolean {
    const { size } = this.seen;
    return this.seen.add(String.fromCharCode(...position.open.subarray(0, 81))).size > size;
  }
}

function take(step: Planned, { steps, position }: Branch): void {
  steps.push(step);
  position.apply(step.deduction);
}

function hasSingle({ open }: Position): boolean {
  return open.some((mask) => SIZE[mask] === 1);
}
