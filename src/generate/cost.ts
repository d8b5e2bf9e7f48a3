/** How far a puzzle is from the order, as one number that the searches bring down to 0. */

import type { Budget } from "../core/budget.ts";
import { countFilled, type Grid } from "../core/grid.ts";
import { type DraftPuzzle, redundantCells } from "./dig.ts";
import { type Distance, judge } from "./judge.ts";
import type { Order } from "./order.ts";

/** The flaws of a draft, in the order in which they are mended. Each outweighs all that follow it. */
const TOO_MANY_GIVENS = 300;
export const WRONG_DIFFICULTY = 100;

const POOL_SIZE = 40;
/** What each change tried adds to a miss's cost, so that a dead end is given up in time. */
const PENALTY_A_TRY = 1 / 32;

export interface NearMiss extends DraftPuzzle {
  cost: number;
  penalty: number;
  stuckAt?: Distance["stuckAt"];
  changes?: Iterator<DraftPuzzle>;
}

export function assess(draft: DraftPuzzle, order: Order, budget: Budget): NearMiss {
  const { givens, solution } = draft;
  const miss = (cost: number, stuckAt?: Grid): NearMiss => ({ givens, solution, cost, penalty: 0, stuckAt });
  const count = countFilled(givens);
  const excess = count - order.counts[order.counts.length - 1];
  if (excess > 0) return miss(TOO_MANY_GIVENS + excess);
  const { distance, stuckAt } = judge(givens, order, budget);
  if (distance > 0) return miss(WRONG_DIFFICULTY + distance, stuckAt);
  const spare = order.minimal ? redundantCells(draft, budget).length : 0;
  return miss(Math.max(order.counts[0] - count, 0) + spare);
}

/** The misses that are worth changing. */
export class Pool {
  private readonly misses: NearMiss[] = [];

  get isEmpty(): boolean {
    return this.misses.length === 0;
  }

  /** Drops the least promising if they are too many. */
  add(miss: NearMiss): NearMiss {
    if (this.misses.push(miss) > POOL_SIZE) {
      const costs = this.misses.map(costWithPenalty);
      this.misses.splice(costs.indexOf(Math.max(...costs)), 1);
    }
    return miss;
  }

  /** The most promising, for one more try. Among equals the newest is taken, so that a search wanders over level ground. */
  next(): NearMiss {
    const miss = this.misses.reduce((best, other) => (costWithPenalty(other) <= costWithPenalty(best) ? other : best));
    miss.penalty += PENALTY_A_TRY;
    return miss;
  }
}

function costWithPenalty({ cost, penalty }: NearMiss): number {
  return cost + penalty;
}
