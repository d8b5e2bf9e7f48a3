/**
 * The easiest digit by paper moves, found as one finds a shortest path. Each step on offer costs its own effort plus that of the
 * steps it rests on. The cheapest is taken, which may put new ones on offer, until the cheapest places a digit.
 */

import type { Budget } from "../../core/budget.ts";
import type { Technique } from "../../core/catalogue.ts";
import type { Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import type { Planned } from "../../explain/plan.ts";
import { Way } from "../way.ts";
import { effortOf } from "./effort.ts";

const WORK_OF_A_ROUND = 100;

/** The steps to the easiest digit, in order; the last one places it. */
export function easiestDigit(start: Position, techniques: readonly Technique[], budget: Budget): Planned[] | undefined {
  const way = new Way(start.clone(), effortOf);
  for (;;) {
    const offers = way.easiestBy(techniques, budget);
    if (offers.length === 0) return undefined;
    way.take(offers[0]);
    if (places(offers[0])) return way.planFor(offers[0]);
    // With a digit in hand the rest is quick, and a limit would only throw it away.
    if (!offers.some(places)) budget.spend(WORK_OF_A_ROUND);
  }
}

function places({ placements }: Deduction): boolean {
  return placements.length > 0;
}
