/**
 * The way to puzzles that need nested forcing. They are far too rare, and their paths too slow, to be found by walking
 * paths. What marks them is that a supposition sets off little, so that is measured, the cheapest signs first.
 */

import { SIZE } from "../core/bits.ts";
import type { Budget } from "../core/budget.ts";
import type { Grid } from "../core/grid.ts";
import type { Position } from "../core/position.ts";
import { Net } from "../techniques/nets/net.ts";
import { type Means, Refuter, SINGLES_ONLY } from "../techniques/nets/refute.ts";
import { followPath, placeSingles } from "./path.ts";

const SOLVED_BY_SINGLES = 150;
/** Beyond this many signs of ease, suppositions are not worth following. */
const MOST_EASE = 30;
const TOO_EASY = 50;
/** What a supposition that ends in a contradiction counts as, in struck candidates. */
const REACH_OF_A_REFUTATION = 100;
const MOST_REFUTATIONS = 14;

/** 0 if the path of `explain` has to nest; otherwise the less, the nearer the puzzle is to that. */
export function distanceToNesting(position: Position, budget: Budget): number {
  placeSingles(position, budget);
  if (position.emptyCells === 0) return SOLVED_BY_SINGLES;
  const strongLinks = position.open.reduce((count, members) => count + Number(SIZE[members] === 2), 0);
  const crowding = countCrowding(position.digits);
  if (strongLinks + 2 * crowding > MOST_EASE) return TOO_EASY + strongLinks / 4 + crowding;
  const { meanReach, refutations } = supposeEach(position, budget);
  const distance = Math.min(meanReach + crowding / 2, TOO_EASY);
  if (refutations > MOST_REFUTATIONS || yieldsToSuppositions(position.clone(), budget)) return distance;
  followPath(position, "dynamic-forcing", budget);
  return position.emptyCells > 0 ? 0 : distance;
}

/** Pairs of digits that share both a box and a line. The hardest puzzles known have hardly any. */
function countCrowding(digits: Grid): number {
  let pairs = 0;
  for (let cell = 0; cell < 81; cell++) {
    if (digits[cell] === 0) continue;
    for (let right = cell + 1; right % 3 !== 0; right++) if (digits[right] !== 0) pairs++;
    for (let below = cell + 9; below % 27 >= 9; below += 9) if (digits[below] !== 0) pairs++;
  }
  return pairs;
}

function supposeEach(position: Position, budget: Budget): { meanReach: number; refutations: number } {
  const net = new Net(position, false);
  const candidates = position.candidates();
  let refutations = 0;
  let reach = 0;
  budget.spend(candidates.length);
  for (const candidate of candidates) {
    const before = net.strikes;
    net.suppose(candidate);
    if (net.isAbsurd) refutations++;
    reach += net.isAbsurd ? REACH_OF_A_REFUTATION : net.strikes - before;
    net.retract();
  }
  return { meanReach: reach / candidates.length, refutations };
}

/** Dynamic forcing alone, with all its eliminations at once instead of the shortest at a time. */
function yieldsToSuppositions(position: Position, budget: Budget): boolean {
  while (position.emptyCells > 0) {
    const candidates = position.candidates();
    const refuter = new Refuter(new Net(position, false), candidates, budget);
    const refutedBy = (means: Means): number[] => candidates.filter((candidate) => refuter.refute(candidate, means));
    const bySingles = refutedBy(SINGLES_ONLY);
    const eliminations = bySingles.length > 0 ? bySingles : refutedBy({ patterns: true, nesting: 0 });
    if (eliminations.length === 0) return false;
    position.apply({ placements: [], eliminations });
    placeSingles(position, budget);
  }
  return true;
}
