/** Small changes that turn one proper puzzle into another with the same symmetry. */

import type { Budget } from "../core/budget.ts";
import type { Grid } from "../core/grid.ts";
import type { Random } from "../core/random.ts";
import { findSolutions } from "../search/index.ts";
import type { Draft } from "./dig.ts";
import type { Orbit } from "./order.ts";

/** A gap that lets in more solutions than this is rarely closed by one orbit, and slow to examine. */
const MOST_SOLUTIONS = 300;

export function withOrbit({ givens, solution }: Draft, orbit: Orbit): Draft {
  const more = givens.slice();
  for (const cell of orbit) more[cell] = solution[cell];
  return { givens: more, solution };
}

/**
 * Takes some orbits away, and yields the ways to give one orbit so that a single solution is left, in random order.
 * It may well be another solution than before.
 */
export function* exchanges(
  draft: Draft,
  removed: readonly Orbit[],
  orbits: readonly Orbit[],
  random: Random,
  budget: Budget,
): Generator<Draft> {
  const givens = draft.givens.slice();
  for (const orbit of removed) for (const cell of orbit) givens[cell] = 0;
  const solutions = findSolutions(givens, MOST_SOLUTIONS + 1);
  budget.spend(5 + (solutions.length >> 2));
  if (solutions.length > MOST_SOLUTIONS) return;
  for (const orbit of random.shuffle(orbits.filter((orbit) => givens[orbit[0]] === 0))) {
    const choices = singledOut(solutions, orbit);
    if (choices.length > 0) yield withOrbit({ givens, solution: random.pick(choices) }, orbit);
  }
}

/** The solutions that fill the orbit as no other does. They are sorted, so the solver's order leaves no trace. */
function singledOut(solutions: readonly Grid[], orbit: Orbit): Grid[] {
  const byDigits = new Map<number, Grid | undefined>();
  for (const solution of solutions) {
    let digits = 0;
    for (const cell of orbit) digits = digits * 10 + solution[cell];
    byDigits.set(digits, byDigits.has(digits) ? undefined : solution);
  }
  const keys = [...byDigits.keys()].filter((digits) => byDigits.get(digits)).sort((a, b) => a - b);
  return keys.map((digits) => byDigits.get(digits) as Grid);
}
