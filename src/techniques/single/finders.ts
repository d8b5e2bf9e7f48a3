import { lowestBit, SIZE } from "../../core/bits.ts";
import type { Technique } from "../../core/catalogue.ts";
import { type Candidate, type Constraint, digitIn, MEMBERS } from "../../core/constraints.ts";
import { CELLS_OF, HOUSES_BY_EASE, type House } from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import { EVERYTHING, type Finder } from "../shared/finder.ts";

/** The one open member of a constraint that has only one. */
export function lastMember(position: Position, constraint: Constraint): Candidate {
  return MEMBERS[constraint * 9 + lowestBit(position.open[constraint])];
}

export function countEmptyCells({ digits }: Position, house: House): number {
  const cells = CELLS_OF[house];
  let count = 0;
  for (let index = 0; index < 9; index++) if (digits[cells[index]] === 0) count++;
  return count;
}

/** Places the last open member of a truth. */
export function single(technique: Technique, position: Position, truth: Constraint): Deduction {
  const placements = [lastMember(position, truth)];
  return { technique, placements, eliminations: [], proof: { rule: "count", truths: [truth], links: [] } };
}

export function singlesInHouses(technique: "full-house" | "hidden-single"): Finder {
  return (position, { exhaustive, changed = EVERYTHING }) => {
    const found: Deduction[] = [];
    for (let index = 0; index < 27 && (exhaustive || found.length === 0); index++) {
      const house = HOUSES_BY_EASE[index];
      if ((changed.houses & (1 << house)) === 0) continue;
      if (technique === "full-house" && countEmptyCells(position, house) !== 1) continue;
      addSingles(technique, position, digitIn(house, 1), 9, found);
    }
    return found;
  };
}

export function nakedSingles(position: Position): Deduction[] {
  return addSingles("naked-single", position, 0, 81, []);
}

function addSingles(
  technique: Technique,
  position: Position,
  first: Constraint,
  count: number,
  found: Deduction[],
): Deduction[] {
  for (let truth = first; truth < first + count; truth++) {
    if (SIZE[position.open[truth]] === 1) found.push(single(technique, position, truth));
  }
  return found;
}
