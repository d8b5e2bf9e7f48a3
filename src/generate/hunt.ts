/**
 * The search for one puzzle. Common orders are met by one of the first fresh puzzles. For rare ones, the most promising
 * are kept and changed a little at a time, and the search starts afresh whenever it has made no headway for long.
 */

import type { Budget } from "../core/budget.ts";
import { countFilled } from "../core/grid.ts";
import type { Random } from "../core/random.ts";
import { GridIndex } from "../equivalence/grid-index.ts";
import { countSpare, type Draft, dig } from "./dig.ts";
import { needsMoreThanSingles } from "./feasibility.ts";
import { judge, type Verdict } from "./judge.ts";
import { exchanges, withOrbit } from "./neighbours.ts";
import type { Orbit, Order } from "./order.ts";
import { randomSolution } from "./solution.ts";

/** The flaws of a draft, in the order in which they are mended. Each outweighs all that follow it. */
const TOO_MANY_GIVENS = 300;
const WRONG_DIFFICULTY = 100;

const FRESH_DRAFTS = 30;
const POOL_SIZE = 40;
/** What each change tried adds to a lead's cost, so that a dead end is given up in time. */
const FATIGUE = 1 / 64;
const FIRST_PATIENCE = 500;

interface Lead extends Draft {
  cost: number;
  fatigue: number;
  stuckAt?: Verdict["stuckAt"];
  changes?: Iterator<Draft>;
}

export class Hunt {
  /** The nearest miss so far, or the puzzle once it is found. */
  best?: Lead;
  tried = 0;
  private readonly order: Order;
  private readonly random: Random;
  private readonly budget: Budget;
  private pool: Lead[] = [];
  private seen?: GridIndex;

  constructor(order: Order, random: Random, budget: Budget) {
    this.order = order;
    this.random = random;
    this.budget = budget;
  }

  /** Returns once `best` meets the order. Only the budget ends it otherwise. */
  run(): void {
    for (let patience = FIRST_PATIENCE; ; patience *= 1.5) {
      this.pool = [];
      for (let left = FRESH_DRAFTS; left > 0; left--) if (this.consider(this.freshDraft()) === 0) return;
      this.seen = new GridIndex();
      let record = Infinity;
      for (let left = patience; left > 0; left--) {
        const draft = this.nextChange();
        const cost = draft ? this.consider(draft) : Infinity;
        if (cost === 0) return;
        if (cost < record) [record, left] = [cost, patience];
      }
    }
  }

  private freshDraft(): Draft {
    const { order, random } = this;
    const solution = randomSolution(random);
    const draft = { givens: solution.slice(), solution };
    const digFully = !order.hasFloor || order.minimal || needsMoreThanSingles(order);
    dig(draft, random.shuffle([...order.orbits]), digFully ? 0 : random.pick(order.counts), this.budget);
    return draft;
  }

  private consider(draft: Draft): number {
    const lead = this.assess(draft);
    this.tried++;
    if (!this.best || lead.cost < this.best.cost) this.best = lead;
    this.pool.push(lead);
    if (this.pool.length > POOL_SIZE) this.pool.splice(this.pool.indexOf(this.extremeLead(-1)), 1);
    return lead.cost;
  }

  private assess({ givens, solution }: Draft): Lead {
    const { order, budget } = this;
    const lead = { givens, solution, fatigue: 0 };
    const count = countFilled(givens);
    const excess = count - order.counts[order.counts.length - 1];
    if (excess > 0) return { ...lead, cost: TOO_MANY_GIVENS + excess };
    const { distance, stuckAt } = judge(givens, order, budget);
    if (distance > 0) return { ...lead, cost: WRONG_DIFFICULTY + distance, stuckAt };
    return { ...lead, cost: Math.max(order.counts[0] - count, 0) + (order.minimal ? countSpare(lead, budget) : 0) };
  }

  /** The most promising lead for 1, the newest among equals; the least promising for −1. */
  private extremeLead(sign: 1 | -1): Lead {
    const worth = (lead: Lead): number => -sign * (lead.cost + lead.fatigue);
    return this.pool.reduce((chosen, lead) => (worth(lead) - worth(chosen) > -sign * 1e-9 ? lead : chosen));
  }

  private nextChange(): Draft | undefined {
    const lead = this.extremeLead(1);
    lead.fatigue += FATIGUE;
    this.budget.spend(1);
    lead.changes ??= this.changesOf(lead);
    const { done, value } = lead.changes.next();
    if (done) lead.changes = undefined;
    const seen = this.seen as GridIndex;
    return !done && seen.size === seen.getOrInsert(value.givens, seen.size) ? value : undefined;
  }

  private *changesOf(lead: Lead): Generator<Draft> {
    const { order, random, budget } = this;
    const count = countFilled(lead.givens);
    const onlyLacksGivens = lead.cost < WRONG_DIFFICULTY && count < order.counts[0];
    const room = order.counts[order.counts.length - 1] - count;
    const reached = onlyLacksGivens ? lead.givens : lead.stuckAt;
    if (reached && !order.minimal && random.below(4) > 0) {
      const helpful = order.orbits.filter((orbit) => orbit.length <= room && orbit.some((cell) => !reached[cell]));
      if (helpful.length > 0) return yield withOrbit(lead, random.pick(helpful));
    }
    const fewest = onlyLacksGivens && !order.minimal ? count : 0;
    for (const draft of exchanges(lead, [this.givenOrbit(lead)], order.orbits, random, budget)) {
      dig(draft, random.shuffle([...order.orbits]), fewest, budget);
      yield draft;
    }
  }

  private givenOrbit({ givens }: Draft): Orbit {
    return this.random.pick(this.order.orbits.filter((orbit) => givens[orbit[0]] !== 0));
  }
}
