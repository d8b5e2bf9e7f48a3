import { lowestBit, type Mask, SIZE } from "../../core/bits.ts";
import type { Technique } from "../../core/catalogue.ts";
import { digitIn } from "../../core/constraints.ts";
import { BOXES, CELLS_OF, COLUMNS, DIGITS, type Digit, type House, ROWS } from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import { coverDeduction } from "../shared/cover.ts";
import { EVERYTHING, type Finder } from "../shared/finder.ts";

/** A box and a line that share three cells, with those cells as places in each. */
export interface Crossing {
  base: House;
  cover: House;
  inBase: Mask;
  inCover: Mask;
}

function crossings(bases: readonly House[], covers: readonly House[]): Crossing[] {
  const shared = (house: House, other: House): Mask =>
    CELLS_OF[house].reduce((mask, cell, index) => (CELLS_OF[other].includes(cell) ? mask | (1 << index) : mask), 0);
  return bases
    .flatMap((base) =>
      covers.map((cover) => ({ base, cover, inBase: shared(base, cover), inCover: shared(cover, base) })),
    )
    .filter(({ inBase }) => inBase !== 0);
}

/** Both lists are in the order that Sudoku Explainer scans them. */
export const POINTING: readonly Crossing[] = [...crossings(BOXES, COLUMNS), ...crossings(BOXES, ROWS)];
export const CLAIMING: readonly Crossing[] = [...crossings(COLUMNS, BOXES), ...crossings(ROWS, BOXES)];

/**
 * Whether the base can hold the digit only where it crosses the cover, and the cover has more places to lose.
 *
 *     5 5 . | . . . | x . .      the box needs a 5, and either place sees x
 */
export function isLocked(open: Uint16Array, { base, cover, inBase, inCover }: Crossing, digit: Digit): boolean {
  const places = open[digitIn(base, digit)];
  return (places & ~inBase) === 0 && SIZE[places] > 1 && (open[digitIn(cover, digit)] & ~inCover) !== 0;
}

export function lockedDigits(technique: Technique, among: readonly Crossing[]): Finder {
  return (position, { exhaustive, changed = EVERYTHING }) => {
    const found: Deduction[] = [];
    for (const crossing of among) {
      if ((changed.houses & (1 << crossing.base)) === 0) continue;
      for (let rest = changed.digits; rest !== 0; rest &= rest - 1) {
        const digit = lowestBit(rest) + 1;
        if (!isLocked(position.open, crossing, digit)) continue;
        found.push(
          coverDeduction(technique, position, [digitIn(crossing.base, digit)], [digitIn(crossing.cover, digit)]),
        );
        if (!exhaustive) return found;
      }
    }
    return found;
  };
}

/**
 * Two boxes that both lack a digit cannot hold it on one of their lines, so they use up the other two.
 *
 *     5 . 5 | . 5 . | x x x
 *     . 5 . | 5 . 5 | x x x
 *     . . . | . . . | 5 5 .      the free line
 */
export function* blockBlock(position: Position): Iterable<Deduction> {
  for (const { base: free, cover: third } of CLAIMING) {
    const boxes = CLAIMING.filter(({ base, cover }) => base === free && cover !== third);
    const firstLine = free - (free % 3);
    const lines = [firstLine, firstLine + 1, firstLine + 2].filter((line) => line !== free);
    for (const digit of DIGITS) {
      const avoidsFreeLine = ({ cover, inCover }: Crossing): boolean => {
        const places = position.open[digitIn(cover, digit)];
        return places !== 0 && (places & inCover) === 0;
      };
      if (!boxes.every(avoidsFreeLine)) continue;
      const truths = boxes.map(({ cover }) => digitIn(cover, digit));
      const links = lines.map((line) => digitIn(line, digit));
      const deduction = coverDeduction("block-block", position, truths, links);
      if (deduction.eliminations.length > 0) yield deduction;
    }
  }
}
