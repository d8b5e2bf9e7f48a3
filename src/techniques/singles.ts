import { lowestBit, SIZE } from "../core/bits.ts";
import type { Technique } from "../core/catalogue.ts";
import { type Candidate, type Constraint, digitIn, MEMBERS } from "../core/constraints.ts";
import { CELLS, CELLS_OF, DIGITS, HOUSES_BY_EASE, type House } from "../core/geometry.ts";
import type { Position } from "../core/position.ts";
import type { Deduction } from "../core/step.ts";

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

export function* fullHouses(position: Position): Iterable<Deduction> {
  for (const house of HOUSES_BY_EASE) {
    if (countEmptyCells(position, house) !== 1) continue;
    for (const digit of DIGITS) {
      if (position.open[digitIn(house, digit)] !== 0) yield single("full-house", position, digitIn(house, digit));
    }
  }
}

export function* hiddenSingles(position: Position): Iterable<Deduction> {
  for (let index = 0; index < 27; index++) {
    const first = digitIn(HOUSES_BY_EASE[index], 1);
    for (let truth = first; truth < first + 9; truth++) {
      if (SIZE[position.open[truth]] === 1) yield single("hidden-single", position, truth);
    }
  }
}

export function* nakedSingles(position: Position): Iterable<Deduction> {
  for (const cell of CELLS) if (SIZE[position.open[cell]] === 1) yield single("naked-single", position, cell);
}
