/**
 * The search for one puzzle. Common orders are met by one of the first fresh puzzles. For rare ones, the most promising
 * are kept and changed a little at a time, and the search starts afresh whenever it has made no headway for long.
 */

import type { Budget } from "../core/budget.ts";
import { countFilled } from "../core/grid.ts";
import type { Random } from "../core/random.ts";
import { GridIndex } from "../equivalence/grid-index.ts";
import { assess, type NearMiss, Pool, WRONG_DIFFICULTY } from "./cost.ts";
import { type DraftPuzzle, dig } from "./dig.ts";
import { FEWEST_GIVENS } from "./feasibility.ts";
import { RARE_TENTHS } from "./judge.ts";
import { neighboursOf, withCells } from "./neighbours.ts";
import type { Orbit, Order } from "./order.ts";
import { randomSolution } from "./solution.ts";

const FRESH_DRAFTS = 30;
/** Changes without a new record before starting afresh. It grows with each start. */
const FIRST_PATIENCE = 300;
/** The way to the very hardest puzzles is long, and a fresh start throws it away. */
const PATIENCE_FOR_NESTING = 4000;

/** Yields each puzzle that it tries, without end. */
export function* searchPuzzles(order: Order, random: Random, budget: Budget): Generator<NearMiss> {
  const isRare = order.technique === "nested-forcing" || (order.er?.min ?? 0) >= RARE_TENTHS;
  for (let patience = isRare ? PATIENCE_FOR_NESTING : FIRST_PATIENCE; ; patience *= 1.5) {
    const pool = new Pool();
    for (let left = FRESH_DRAFTS; left > 0; left--) {
      const solution = randomSolution(random);
      const draft = { givens: solution.slice(), solution };
      dig(draft, random.shuffle([...order.orbits]), random.pick(order.targets), budget);
      yield pool.add(assess(draft, order, budget));
    }
    const seen = new GridIndex();
    for (let left = patience, record = Infinity; left > 0; left--) {
      const parent = pool.next();
      budget.spend(3);
      parent.changes ??= changesOf(parent, order, random, budget);
      const { done, value: draft } = parent.changes.next();
      if (done) parent.changes = undefined;
      if (done || !seen.add(draft.givens)) continue;
      const miss = pool.add(assess(draft, order, budget));
      if (miss.cost < record) [record, left] = [miss.cost, patience];
      yield miss;
    }
  }
}

function* changesOf(miss: NearMiss, order: Order, random: Random, budget: Budget): Generator<DraftPuzzle> {
  const count = countFilled(miss.givens);
  const helpful = random.below(4) > 0 ? helpfulOrbits(miss, count, order) : [];
  if (helpful.length > 0) return yield withCells(miss, random.pick(helpful));
  // Givens that were added without spoiling the difficulty are not dug away again.
  const fewest = miss.cost < WRONG_DIFFICULTY ? Math.min(count, order.counts[0]) : FEWEST_GIVENS;
  for (const draft of neighboursOf(miss, order.orbits, random, budget)) {
    dig(draft, random.shuffle([...order.orbits]), fewest, budget);
    yield draft;
  }
}

/** Where more givens might be all that the puzzle needs, because it has too few or is too hard. */
function helpfulOrbits(miss: NearMiss, count: number, { orbits, counts, minimal }: Order): Orbit[] {
  const onlyLacksGivens = miss.cost < WRONG_DIFFICULTY && count < counts[0];
  const known = onlyLacksGivens ? miss.givens : minimal ? undefined : miss.stuckAt;
  const room = counts[counts.length - 1] - count;
  return known ? orbits.filter((orbit) => orbit.length <= room && orbit.some((cell) => known[cell] === 0)) : [];
}
