/**
 * Extended rectangles: three cells of a line and the three across from them in a parallel line. If all six held the
 * same three digits, the two sides could change places, and the puzzle would have a second solution.
 */

import { type Mask, pick, range, SIZE } from "../../core/bits.ts";
import { type Candidate, candidateAt, cellOf, digitIn } from "../../core/constraints.ts";
import { bitOf, CELLS_OF, type Cell, digitsOf, type House, sharedHouses } from "../../core/geometry.ts";
import type { Conclusion, Position } from "../../core/position.ts";
import { type Line, usesUniqueness } from "../../core/proof.ts";
import { ascending, changesSomething } from "../shared/conclusions.ts";
import type { Search, WithPattern } from "../shared/finder.ts";
import { directConclusion, type Guarded, guardedProof, guardiansIn, withoutBranches } from "../shared/guardians.ts";
import { impossibility, singleLine } from "../shared/refutation.ts";

interface FacingLines {
  lines: House[];
  /** The three cells of each line. */
  sides: Cell[][];
  digits: Mask;
}

export interface ExtendedRectangle extends FacingLines, Guarded {
  /** Type 4: this house needs the digit in one of the two cells that have guardians. */
  confined?: { house: House; digit: number };
}

type Found = WithPattern<ExtendedRectangle>;

const MOST_GUARDIANS = 4;
const WORK = 40;

/** Three places of a line. */
const IN_ONE_BOX = [0o700, 0o70, 0o7];
const IN_THREE_BOXES = range(512)
  .filter((places) => IN_ONE_BOX.every((box) => SIZE[places & box] === 1))
  .reverse();

export function* extendedRectangles(position: Position, { budget }: Search): Iterable<Found> {
  budget.spend(WORK);
  const found: { pattern: ExtendedRectangle; conclusion: Conclusion }[] = [];
  for (const frame of framesIn(position)) {
    budget.spend(2);
    const guardians = guardiansIn(position, frame.sides.flat(), frame.digits);
    found.push({
      pattern: { ...frame, ...withoutBranches(guardians) },
      conclusion: directConclusion(position, guardians),
    });
    found.push(...confinedDigits(position, frame, guardians));
  }
  const useful = found.filter(({ conclusion }) => changesSomething(conclusion));
  const size = ({ guardians, confined }: ExtendedRectangle): number => guardians.length + (confined ? 2 : 0);
  for (const { pattern, conclusion } of useful.sort((a, b) => size(a.pattern) - size(b.pattern))) {
    const unguarded = position.without(pattern.guardians);
    const { lines } = impossibility(unguarded, pattern.sides.flat(), budget, (filled) => swapOf(filled, pattern));
    // Cells that cannot be filled at all need no second solution to rule them out.
    if (!lines.some(usesUniqueness)) continue;
    yield { technique: "extended-rectangle", ...conclusion, proof: guardedProof(pattern, conclusion, lines), pattern };
  }
}

/** One way to fill the six cells is a deadly pattern together with its mirror image. */
function swapOf({ digits }: Position, { sides: [near, far] }: FacingLines): Line<number> {
  const deadly = near.flatMap((cell, index) =>
    [cell, far[index]].flatMap((each) => [candidateAt(each, digits[cell]), candidateAt(each, digits[far[index]])]),
  );
  return { facts: [], rule: "count", truths: [], links: [], deadly };
}

/** One of two roofs takes the confined digit, so the other has to take a guardian. */
function confinedDigits(
  position: Position,
  frame: FacingLines,
  guardians: Candidate[],
): { pattern: ExtendedRectangle; conclusion: Conclusion }[] {
  const roofs = ascending(guardians.map(cellOf));
  if (roofs.length !== 2) return [];
  return sharedHouses(roofs).flatMap((house) =>
    digitsOf(frame.digits).flatMap((digit) => {
      const truth = digitIn(house, digit);
      const places = position.members(truth);
      if (`${places.map(cellOf)}` !== `${roofs}`) return [];
      const branches = guardians.map((guardian) => [singleLine(truth, places[cellOf(guardian) === roofs[0] ? 1 : 0])]);
      const eliminations = guardiansIn(position, roofs, ~frame.digits | bitOf(digit));
      return {
        pattern: { ...frame, guardians, branches, confined: { house, digit } },
        conclusion: { placements: [], eliminations },
      };
    }),
  );
}

/** The swap keeps the boxes whole if the lines share a band, or if each side lies in one box. */
function framesIn({ open }: Position): FacingLines[] {
  const frames: FacingLines[] = [];
  for (let first = 0; first < 18; first++) {
    for (let second = first + 1; second < (first < 9 ? 9 : 18); second++) {
      const [near, far] = [CELLS_OF[first], CELLS_OF[second]];
      let usable = 0;
      for (let index = 0; index < 9; index++) if (SIZE[open[near[index]] & open[far[index]]] >= 2) usable |= 1 << index;
      if (SIZE[usable] < 3) continue;
      for (const chosen of Math.floor(first / 3) === Math.floor(second / 3) ? IN_THREE_BOXES : IN_ONE_BOX) {
        if ((chosen & usable) !== chosen) continue;
        const sides = [pick(near, chosen), pick(far, chosen)];
        for (const digits of triplesFor(open, sides)) frames.push({ lines: [first, second], sides, digits });
      }
    }
  }
  return frames;
}

/** Three digits of which each cell has two in common with the one across, and that leave few guardians. */
function triplesFor(open: Uint16Array, [near, far]: Cell[][]): Mask[] {
  const shared = near.map((cell, index) => open[cell] & open[far[index]]);
  const all = shared[0] | shared[1] | shared[2];
  const triples: Mask[] = [];
  for (let digits = all; digits > 0; digits = (digits - 1) & all) {
    if (SIZE[digits] !== 3) continue;
    let guardians = 0;
    for (let index = 0; index < 3; index++)
      guardians += SIZE[open[near[index]] & ~digits] + SIZE[open[far[index]] & ~digits];
    if (guardians > MOST_GUARDIANS || shared.some((mask) => SIZE[mask & digits] < 2)) continue;
    // Two positions on the same two digits are a unique rectangle or a naked pair.
    const pairs = shared.map((mask) => mask & digits).filter((mask) => mask !== digits);
    if (new Set(pairs).size === pairs.length) triples.push(digits);
  }
  return triples;
}
