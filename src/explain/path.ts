import type { Budget } from "../core/budget.ts";
import { FAMILY_OF, type Technique } from "../core/catalogue.ts";
import type { Position } from "../core/position.ts";
import type { Deduction } from "../core/step.ts";
import { FINDERS } from "../techniques/finders.ts";
import { placeSingles } from "../techniques/single/place.ts";
import { Changes } from "./changes.ts";

/** About what a simple finder costs; the searching ones report their own work. */
const WORK_OF_A_FINDER = 2;

/** The shortest instance of the first technique that works. With `changes`, finders skip what they have seen. */
export function simplestStep(
  position: Position,
  techniques: readonly Technique[],
  budget: Budget,
  changes?: Changes,
): Deduction | undefined {
  for (let index = 0; index < techniques.length; index++) {
    budget.spend(WORK_OF_A_FINDER);
    const found = FINDERS[techniques[index]](position, { budget, exhaustive: false, changed: changes?.since(index) });
    // Most finders return a list, and starting an iterator would cost more than some of them do.
    if (!Array.isArray(found)) for (const deduction of found) return deduction;
    else if (found.length > 0) return found[0];
    changes?.noteFailure(index);
  }
  return undefined;
}

/**
 * Solves `position` in place for as long as the techniques reach, with no words. Each deduction is applied only
 * when the next is asked for, so the reader sees the position in which it was found.
 * With `skipsSingles`, and all kinds of them allowed, singles are placed without being yielded, which is much faster.
 * `stuckAt` is an earlier position in which the techniques had run out, so that only what has changed is searched.
 */
export function* followPath(
  position: Position,
  techniques: readonly Technique[],
  budget: Budget,
  { skipsSingles = false, stuckAt }: { skipsSingles?: boolean; stuckAt?: Position } = {},
): Generator<Deduction> {
  const skips = skipsSingles && techniques.includes("hidden-single") && techniques.includes("naked-single");
  const sought = skips ? techniques.filter((technique) => FAMILY_OF[technique] !== "single") : techniques;
  let changes: Changes | undefined;
  for (;;) {
    if (skips) placeSingles(position, budget);
    if (position.emptyCells === 0) return;
    changes ??= new Changes(position, sought.length, stuckAt);
    changes.update();
    const deduction = simplestStep(position, sought, budget, changes);
    if (!deduction) return;
    yield deduction;
    position.apply(deduction);
  }
}

/** Follows the path to its end, and says whether that is the solution. */
export function solveWith(
  position: Position,
  techniques: readonly Technique[],
  budget: Budget,
  stuckAt?: Position,
): boolean {
  for (const _ of followPath(position, techniques, budget, { skipsSingles: true, stuckAt }));
  return position.emptyCells === 0;
}
