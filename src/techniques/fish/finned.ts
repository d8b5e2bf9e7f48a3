/**
 * A fish that would be whole but for some fins in one box. Either a fin is true or the fish holds,
 * so what the fish would remove goes within that box.
 *
 *     5 . . | 5 f .      base
 *     . . . | x . .
 *     ------+------
 *     5 . . | 5 . .      base
 */

import { pick, SIZE } from "../../core/bits.ts";
import type { Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import { FinnedFishFound } from "../shared/boundary.ts";
import { counted, type Sized, smallestFirst } from "../shared/conclusions.ts";
import { EVERYTHING, type Search } from "../shared/finder.ts";
import { scan } from "../shared/kernel.ts";
import { BY_NUMBER } from "../shared/locked-sets.ts";

const WORK = 10;

export function finnedFish(position: Position, { budget, changed = EVERYTHING }: Search): Deduction[] {
  budget.spend(WORK);
  const fish = scan(position, budget, FinnedFishFound, (calls) => calls.scanFinnedFish(changed.digits));
  const found: Sized[] = [];
  for (const { matrix, bases, covers } of fish) {
    const [truths, links] = [pick(BY_NUMBER[matrix].truths, bases), pick(BY_NUMBER[matrix].links, covers)];
    // A base line with nothing but fins is locked in their box, which is simpler.
    if (truths.some((truth) => (position.open[truth] & covers) === 0)) continue;
    const fins = truths.reduce((count, truth) => count + SIZE[position.open[truth] & ~covers], 0);
    const deduction = counted("finned-fish", position, { rule: "count", truths, links });
    found.push({ deduction, size: truths.length * 10 + fins });
  }
  return smallestFirst(found);
}
