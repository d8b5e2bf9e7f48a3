/**
 * The search for one puzzle. Common orders are met by one of the first fresh puzzles. For rare ones, the most promising
 * are kept and changed a little at a time, and the search starts afresh whenever it has made no headway for long.
 */

import type { Budget } from "../core/budget.ts";
import { countFilled } from "../core/grid.ts";
import type { Random } from "../core/random.ts";
import { GridIndex } from "../equivalence/grid-index.ts";
import { countSpare, type Draft, dig } from "./dig.ts";
import { FEWEST_GIVENS } from "./feasibility.ts";
import { judge, type Verdict } from "./judge.ts";
import { neighboursOf, withCells } from "./neighbours.ts";
import type { Orbit, Order } from "./order.ts";
import { randomSolution } from "./solution.ts";

/** The flaws of a draft, in the order in which they are mended. Each outweighs all that follow it. */
const TOO_MANY_GIVENS = 300;
const WRONG_DIFFICULTY = 100;

const FRESH_DRAFTS = 30;
const POOL_SIZE = 40;
/** What each change tried adds to a lead's cost, so that a dead end is given up in time. */
const FATIGUE = 1 / 32;
/** Changes without a new record before starting afresh. It grows with each start. */
const FIRST_PATIENCE = 300;
/** The climb to the very hardest puzzles is long, and a fresh start throws it away. */
const PATIENCE_FOR_NESTING = 4000;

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

  constructor(order: Order, random: Random, budget: Budget) {
    this.order = order;
    this.random = random;
    this.budget = budget;
  }

  /** Returns once `best` meets the order. Only the budget ends it otherwise. */
  run(): void {
    const first = this.order.technique === "nested-forcing" ? PATIENCE_FOR_NESTING : FIRST_PATIENCE;
    for (let patience = first; ; patience *= 1.5) {
      this.pool = [];
      for (let left = FRESH_DRAFTS; left > 0; left--) if (this.consider(this.freshDraft()) === 0) return;
      const seen = new GridIndex();
      let record = Infinity;
      for (let left = patience; left > 0; left--) {
        const draft = this.nextChange(seen);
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
    dig(draft, random.shuffle([...order.orbits]), random.pick(order.targets), this.budget);
    return draft;
  }

  private consider(draft: Draft): number {
    const lead = this.assess(draft);
    this.tried++;
    if (!this.best || lead.cost < this.best.cost) this.best = lead;
    this.pool.push(lead);
    if (this.pool.length > POOL_SIZE) {
      const burdens = this.pool.map(burdenOf);
      this.pool.splice(burdens.indexOf(Math.max(...burdens)), 1);
    }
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

  private nextChange(seen: GridIndex): Draft | undefined {
    // Among equals the newest is taken, so that the search wanders over level ground.
    const lead = this.pool.reduce((chosen, other) => (burdenOf(other) <= burdenOf(chosen) ? other : chosen));
    lead.fatigue += FATIGUE;
    this.budget.spend(3);
    lead.changes ??= this.changesOf(lead);
    const { done, value } = lead.changes.next();
    if (done) lead.changes = undefined;
    const number = seen.size;
    return !done && seen.getOrInsert(value.givens, number) === number ? value : undefined;
  }

  private *changesOf(lead: Lead): Generator<Draft> {
    const { order, random, budget } = this;
    const count = countFilled(lead.givens);
    const helpful = random.below(4) > 0 ? this.helpfulOrbits(lead, count) : [];
    if (helpful.length > 0) return yield withCells(lead, random.pick(helpful));
    // Givens that were added without spoiling the difficulty are not dug away again.
    const fewest = lead.cost < WRONG_DIFFICULTY ? Math.min(count, order.counts[0]) : FEWEST_GIVENS;
    for (const draft of neighboursOf(lead, order.orbits, random, budget)) {
      dig(draft, random.shuffle([...order.orbits]), fewest, budget);
      yield draft;
    }
  }

  /** Where more givens might be all that the lead needs, because it has too few or is too hard. */
  private helpfulOrbits(lead: Lead, count: number): Orbit[] {
    const { orbits, counts, minimal } = this.order;
    const onlyLacksGivens = lead.cost < WRONG_DIFFICULTY && count < counts[0];
    const known = onlyLacksGivens ? lead.givens : minimal ? undefined : lead.stuckAt;
    const room = counts[counts.length - 1] - count;
    return known ? orbits.filter((orbit) => orbit.length <= room && orbit.some((cell) => known[cell] === 0)) : [];
  }
}

function burdenOf({ cost, fatigue }: Lead): number {
  return cost + fatigue;
}
