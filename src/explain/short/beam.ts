/**
 * A beam search for the cheapest advanced steps to a goal. Between two of them the basics are applied for free, so
 * it moves from one position in which they have run out to the next.
 */

import { SIZE } from "../../core/bits.ts";
import type { Candidate } from "../../core/constraints.ts";
import type { Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import { needsOf } from "../needs.ts";
import { COST_OF_A_STEP, costOf, type StepsOnOffer } from "./offers.ts";

interface Goal {
  /** Applies the basics in place, and says whether the goal is reached. They had run out in `stuckAt`. */
  settle(position: Position, stuckAt?: Position): boolean;
  onShorter?(keySteps: number): void;
}

/** A position in which the basics have run out. */
interface State {
  position: Position;
  isGoal: boolean;
  distance: number;
  /** The most promising steps from here, once they have been sought. */
  options?: { deduction: Deduction; cost: number; after: State }[];
}

interface Way {
  steps: Deduction[];
  cost: number;
  state: State;
}

const OPTIONS_KEPT = 16;
/** By the number of a constraint's open members. Going from three to two makes a strong link, and counts for most. */
const OPENNESS = [0, 0, 1, 2, 2.6, 3.1, 3.5, 3.8, 4.1, 4.4];
const COST_OF_OPENNESS = 1.5;

/** An estimate of the cost from here to the solution. */
export function distanceOf({ open }: Position): number {
  let openness = 0;
  for (const mask of open) openness += OPENNESS[SIZE[mask]];
  return COST_OF_OPENNESS * openness;
}

export class Beam {
  /** The cheapest steps to the goal so far. */
  best: Deduction[];
  private bestCost: number;
  private readonly states = new Map<string, State>();
  /** A step is tried out on this, since most lead to a known state. A new state keeps it. */
  private trial: Position;
  /** A step is only ever weighed in the position in which it was found. */
  private readonly needs = new Map<Deduction, Candidate[]>();
  private readonly start: State;
  private readonly offers: StepsOnOffer;
  private readonly goal: Goal;

  /** `known` is some way to the goal, for the search to improve on. */
  constructor(start: Position, known: Deduction[], offers: StepsOnOffer, goal: Goal) {
    this.offers = offers;
    this.goal = goal;
    this.trial = start.clone();
    this.start = this.stateOf(this.trial);
    this.best = this.withoutSpareSteps(known);
    this.bestCost = this.totalOf(this.best);
  }

  /** Searches ever more widely, until nothing is left out or `goesOn` says no. The narrowest search always ends. */
  widen(goesOn: () => boolean): void {
    if (!this.search(1, () => true)) return;
    for (let width = 3; goesOn() && this.search(width, goesOn); ) width *= 3;
  }

  /** Follows the `width` most promising ways, step by step. Says whether it had to leave any out. */
  private search(width: number, goesOn: () => boolean): boolean {
    let ways: Way[] = this.start.isGoal ? [] : [{ steps: [], cost: 0, state: this.start }];
    let wasCrowded = false;
    while (ways.length > 0) {
      const next = new Map<State, Way>();
      for (const { steps, cost, state } of ways) {
        if (!state.options && !goesOn()) return true;
        for (const option of this.optionsIn(state)) {
          const way = { steps: [...steps, option.deduction], cost: cost + option.cost, state: option.after };
          if (way.state.isGoal) this.consider(way);
          else if (way.cost < (next.get(way.state)?.cost ?? Infinity)) next.set(way.state, way);
        }
      }
      const hopeful = [...next.values()].filter(({ cost }) => cost + COST_OF_A_STEP < this.bestCost);
      wasCrowded ||= hopeful.length > width;
      ways = hopeful.sort((a, b) => a.cost + a.state.distance - b.cost - b.state.distance).slice(0, width);
    }
    return wasCrowded;
  }

  private consider(way: Way): void {
    if (way.cost > 1.5 * this.bestCost) return;
    const steps = this.withoutSpareSteps(way.steps);
    const cost = this.totalOf(steps);
    if (cost >= this.bestCost) return;
    this.best = steps;
    this.bestCost = cost;
    this.goal.onShorter?.(steps.length);
  }

  private totalOf(steps: readonly Deduction[]): number {
    return steps.reduce((sum, step) => sum + costOf(step), 0);
  }

  private optionsIn(state: State): NonNullable<State["options"]> {
    state.options ??= this.offers
      .in(state.position, state === this.start)
      .map((deduction) => ({ deduction, cost: costOf(deduction), after: this.after(state, deduction) }))
      .sort((a, b) => a.cost + a.after.distance - b.cost - b.after.distance)
      .slice(0, OPTIONS_KEPT);
    return state.options;
  }

  private after(state: State, deduction: Deduction): State {
    const position = this.trial.copyFrom(state.position);
    position.apply(deduction);
    return this.stateOf(position, state.position);
  }

  private stateOf(position: Position, stuckAt?: Position): State {
    const isGoal = this.goal.settle(position, stuckAt);
    const key = Reflect.apply(String.fromCharCode, null, position.open.subarray(0, 81));
    let state = this.states.get(key);
    if (!state) {
      state = { position, isGoal, distance: isGoal ? 0 : distanceOf(position) };
      this.states.set(key, state);
      this.trial = position.clone();
    }
    return state;
  }

  /** Drops each step without which the later ones are still the same patterns, and still reach the goal. */
  private withoutSpareSteps(all: readonly Deduction[]): Deduction[] {
    const states = [this.start];
    for (const step of all) states.push(this.after(states[states.length - 1], step));
    const { needs } = this;
    for (const [index, step] of all.entries())
      if (!needs.has(step)) needs.set(step, needsOf(step, states[index].position));
    const reachesGoal = (from: State, steps: readonly Deduction[]): boolean => {
      let state = from;
      for (const step of steps) {
        const isOpen = (candidate: Candidate): boolean => state.position.has(candidate);
        if (needs.get(step)?.some(isOpen) || ![...step.placements, ...step.eliminations].every(isOpen)) return false;
        state = this.after(state, step);
      }
      return state.isGoal;
    };
    const kept: Deduction[] = [];
    for (let index = all.length - 1; index >= 0; index--)
      if (!reachesGoal(states[index], kept)) kept.unshift(all[index]);
    return kept;
  }
}
