/** Puzzles a few givens away from one puzzle. One search yields the whole series, so that none comes twice. */

import type { Budget } from "../core/budget.ts";
import { KandidatError, refuseOrder, requireInteger } from "../core/errors.ts";
import { countFilled, type Grid } from "../core/grid.ts";
import { isUnreadable, type PuzzleInput, toSheet } from "../core/input.ts";
import type { Random } from "../core/random.ts";
import { GridIndex } from "../equivalence/grid-index.ts";
import { hasSymmetry } from "../equivalence/symmetry.ts";
import { findSolutions } from "../solver/index.ts";
import { assess, type NearMiss, Pool } from "./cost.ts";
import { type DraftPuzzle, dig } from "./dig.ts";
import { neighboursOf } from "./neighbours.ts";
import type { Orbit, Order } from "./order.ts";

export const DEFAULT_DISTANCE = 3;
export const MOST_DISTANCE = 20;

/** One change in so many starts from the origin, so that the search does not stay in one corner. */
const CHANGES_TO_A_RETURN = 8;

/** Throws unless the order can be met within this distance. */
function requireReach(origin: DraftPuzzle, distance: number, order: Order): void {
  if (!hasSymmetry(origin.givens, order.symmetry)) {
    refuseOrder({
      en: `The puzzle for near does not have the symmetry ${order.symmetry}.`,
      de: `Das Rätsel für near hat nicht die Symmetrie ${order.symmetry}.`,
    });
  }
  const count = countFilled(origin.givens);
  const reach = distance * Math.max(...order.orbits.map((orbit) => orbit.length));
  if (order.counts.every((wanted) => Math.abs(wanted - count) > reach)) {
    refuseOrder({
      en: `The puzzle for near has ${count} givens. The number that the order needs is more than ${reach} away.`,
      de: `Das Rätsel für near hat ${count} Vorgaben. Die Zahl, die der Auftrag braucht, ist um mehr als ${reach} davon entfernt.`,
    });
  }
}

function requireProper(near: PuzzleInput): DraftPuzzle {
  const sheet = toSheet(near, "en");
  if (isUnreadable(sheet)) {
    const german = toSheet(near, "de") as typeof sheet;
    throw new KandidatError("invalid-option", {
      en: `near must be a puzzle. ${sheet.message}`,
      de: `near muss ein Rätsel sein. ${german.message}`,
    });
  }
  const solutions = findSolutions(sheet.givens, 2);
  if (solutions.length === 1) return { givens: sheet.givens, solution: solutions[0] };
  throw new KandidatError("invalid-option", {
    en: `The puzzle for near must have exactly one solution, but it has ${solutions.length ? "several" : "none"}.`,
    de: `Das Rätsel für near muss genau eine Lösung haben, hat aber ${solutions.length ? "mehrere" : "keine"}.`,
  });
}

export class NearSearch {
  /** How many puzzles it has found. */
  found = 0;
  private readonly origin: DraftPuzzle;
  /** The most orbits that a puzzle may lack of the origin's, and the most that it may have of its own. */
  private readonly distance: number;
  private readonly order: Order;
  private readonly random: Random;
  private readonly pool = new Pool();
  private start?: NearMiss;
  private readonly seen = new GridIndex();

  constructor(near: PuzzleInput, distance = DEFAULT_DISTANCE, order: Order, random: Random) {
    this.distance = requireInteger("distance", distance, 1, MOST_DISTANCE);
    this.origin = requireProper(near);
    requireReach(this.origin, distance, order);
    this.order = order;
    this.random = random;
  }

  /** Yields each puzzle that it tries, without end. The next call goes on from there. */
  *search(budget: Budget): Generator<NearMiss> {
    const { order, pool, random } = this;
    for (;;) {
      budget.spend(3);
      this.start ??= assess(this.origin, order, budget);
      const parent = pool.isEmpty || random.below(CHANGES_TO_A_RETURN) === 0 ? this.start : pool.next();
      const draft = this.change(parent, budget);
      if (!draft) continue;
      const miss = assess(draft, order, budget);
      // More givens alone make no new puzzle, but they open the way to taking others out.
      const isNew = this.lostOrbits(draft.givens) > 0;
      if (!isNew) miss.cost += 1;
      pool.add(miss);
      if (miss.cost === 0) this.found++;
      if (isNew) yield miss;
    }
  }

  /** A puzzle within the distance that has not been seen yet, if the change drawn leads to one. */
  private change(parent: NearMiss, budget: Budget): DraftPuzzle | undefined {
    const { order, random, distance, seen } = this;
    // Now and then givens are only taken away, which is all that can be done to a full grid.
    const drafts =
      random.below(8) === 0
        ? [{ givens: parent.givens.slice(), solution: parent.solution }]
        : neighboursOf(parent, order.orbits, random, budget);
    for (const draft of drafts) {
      if (this.lostOrbits(draft.givens) > distance) continue;
      this.thinOut(draft, countFilled(parent.givens), parent.stuckAt !== undefined, budget);
      if (this.newOrbits(draft.givens) <= distance && seen.add(draft.givens)) return draft;
    }
    return undefined;
  }

  /** Takes out givens that are not needed: of the origin's enough to stay near `count`, and of the new ones all. */
  private thinOut(draft: DraftPuzzle, count: number, isTooHard: boolean, budget: Budget): void {
    const { order, random } = this;
    const orbits = random.shuffle(order.orbits.filter((orbit) => draft.givens[orbit[0]] !== 0));
    const fewest = count + random.pick([-1, 0, 0, 1]) * orbits[0].length;
    for (const orbit of orbits) {
      if (!this.isOriginal(orbit, draft.givens) || this.lostOrbits(draft.givens) >= this.distance) continue;
      dig(draft, [orbit], fewest, budget);
    }
    // A given that the solution does not need may still make the puzzle easier.
    if (isTooHard) return;
    const added = orbits.filter((orbit) => !this.isOriginal(orbit, draft.givens));
    dig(draft, added, order.counts[0], budget);
  }

  private isOriginal(orbit: Orbit, givens: Grid): boolean {
    return orbit.every((cell) => givens[cell] === this.origin.givens[cell]);
  }

  private lostOrbits(givens: Grid): number {
    return this.countChanged(givens, this.origin.givens);
  }

  private newOrbits(givens: Grid): number {
    return this.countChanged(givens, givens);
  }

  /** The orbits that `among` has, and in which the givens differ from the origin. */
  private countChanged(givens: Grid, among: Grid): number {
    let count = 0;
    for (const orbit of this.order.orbits) if (among[orbit[0]] !== 0 && !this.isOriginal(orbit, givens)) count++;
    return count;
  }
}
