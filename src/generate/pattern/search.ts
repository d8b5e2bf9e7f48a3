/**
 * The search for a puzzle with a given pattern. The cells are fixed, so only their digits can change. They are changed
 * one at a time, towards fewer solutions, and now and then a little away from that to get out of a dead end. A puzzle
 * with one solution but the wrong difficulty is shaken, and the descent begins again.
 *
 * Every choice rests on numbers of solutions, never on the order in which the solver finds them.
 */

import type { Budget } from "../../core/budget.ts";
import { type Cell, digitsOf } from "../../core/geometry.ts";
import { allowedIn, type Grid } from "../../core/grid.ts";
import { Position } from "../../core/position.ts";
import type { Random } from "../../core/random.ts";
import { GridIndex } from "../../equivalence/grid-index.ts";
import { solveWith } from "../../explain/path.ts";
import { pathTechniquesUpTo } from "../../explain/selection.ts";
import { countSolutions, findSolutions } from "../../solver/index.ts";
import { assess, type NearMiss, Pool } from "../cost.ts";
import type { Order } from "../order.ts";
import type { Pattern } from "./pattern.ts";

/** Counting further is slow. Above this, every change that leaves a solution is as good as any other. */
const MOST_SOLUTIONS = 1000;
/** Changes without a new record before a descent is given up. */
const PATIENCE = 300;
/** Shakes without a new record before starting afresh. It grows with each start. */
const SHAKES = 200;

/** Yields each puzzle that it tries, without end. */
export function* searchPattern(pattern: Pattern, order: Order, random: Random, budget: Budget): Generator<NearMiss> {
  const digits = new FreeDigits(pattern.free, random, budget);
  for (let patience = SHAKES; ; patience *= 1.2) {
    const [pool, seen] = [new Pool(), new GridIndex()];
    for (let left = patience, record = Infinity; left > 0; left--) {
      budget.spend(5);
      const givens = digits.filled(pool.isEmpty ? pattern.fixed : digits.loosened(pool.next().givens));
      if (!digits.descend(givens) || !seen.add(givens)) continue;
      const miss = pool.add(assessed(givens, order, budget));
      if (miss.cost < record) [record, left] = [miss.cost, patience];
      yield miss;
    }
  }
}

/** Givens cannot be added here, so of two puzzles that are too hard, the one that sticks later is the nearer. */
function assessed(givens: Grid, order: Order, budget: Budget): NearMiss {
  const miss = assess({ givens, solution: findSolutions(givens, 1)[0] }, order, budget);
  if (!miss.stuckAt || order.technique) return miss;
  const position = Position.fromGivens(givens);
  solveWith(position, pathTechniquesUpTo("hidden-single"), budget);
  return { ...miss, cost: miss.cost + position.emptyCells / 8 };
}

/** Chooses the digits of a pattern's free cells. */
class FreeDigits {
  private readonly free: readonly Cell[];
  private readonly random: Random;
  private readonly budget: Budget;

  constructor(free: readonly Cell[], random: Random, budget: Budget) {
    this.free = free;
    this.random = random;
    this.budget = budget;
  }

  /** Gives each empty cell of the pattern a random digit that leaves a solution. */
  filled(start: Grid): Grid {
    const givens = start.slice();
    for (const cell of this.random.shuffle(this.free.filter((cell) => givens[cell] === 0))) {
      for (const digit of this.digitsFor(cell, givens)) {
        givens[cell] = digit;
        if (this.count(givens, 1) > 0) break;
      }
    }
    return givens;
  }

  /** Empties cells until other solutions come in. */
  loosened(start: Grid): Grid {
    const givens = start.slice();
    const wanted = 2 << this.random.below(5);
    for (const cell of this.random.shuffle([...this.free])) {
      givens[cell] = 0;
      if (this.count(givens, wanted) === wanted) break;
    }
    return givens;
  }

  /** Changes the givens in place, and says whether just one solution is left. */
  descend(givens: Grid): boolean {
    let solutions = this.count(givens, MOST_SOLUTIONS);
    for (let left = PATIENCE, record = solutions; solutions > 1 && left > 0; left--) {
      // As in annealing: the more solutions a change adds, the less often it is allowed.
      // Square roots, unlike powers, are rounded alike on every machine.
      const allowed = Math.floor((solutions + 1) / Math.sqrt(Math.sqrt((this.random.next() + 1) / 2 ** 32)));
      solutions = this.change(givens, this.random.pick(this.free), Math.min(allowed, MOST_SOLUTIONS)) ?? solutions;
      if (solutions < record) [record, left] = [solutions, PATIENCE];
    }
    return solutions === 1;
  }

  /** Writes the other digit that leaves the fewest solutions, and returns their number. None may leave more than `allowed`. */
  private change(givens: Grid, cell: Cell, allowed: number): number | undefined {
    let [chosen, fewest] = [givens[cell], allowed + 1];
    const before = chosen;
    for (const digit of this.digitsFor(cell, givens).filter((digit) => digit !== before)) {
      givens[cell] = digit;
      const solutions = this.count(givens, Math.min(fewest, MOST_SOLUTIONS));
      if (solutions > 0 && solutions < fewest) [chosen, fewest] = [digit, solutions];
    }
    givens[cell] = chosen;
    return chosen === before ? undefined : fewest;
  }

  /** Those that no other given rules out, in random order. */
  private digitsFor(cell: Cell, givens: Grid): number[] {
    this.budget.spend(1);
    return this.random.shuffle(digitsOf(allowedIn(cell, givens)));
  }

  private count(givens: Grid, limit: number): number {
    const solutions = countSolutions(givens, limit);
    this.budget.spend(3 + (solutions >> 2));
    return solutions;
  }
}
