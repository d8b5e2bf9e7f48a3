/**
 * Pointing and claiming, for all digits at once. A triad is the three cells that a box and a line share.
 *
 *     5 5 . | . . . | x . .      the box needs a 5, and either place sees x
 */

import { Ints, Shorts } from "../../arrays";
import { FIRST_BOX, FIRST_COLUMN } from "../../shared/geometry";

/** In Sudoku Explainer's order: boxes with columns, boxes with rows, columns with boxes, rows with boxes. */
export const CROSSINGS = 108;
export const FIRST_CLAIMING = 54;

/** By crossing: the house that needs the digit, the one that loses it, and the triad's places in each. */
export const BASE = changetype<Ints>(memory.data(4 * CROSSINGS, 4));
export const COVER = changetype<Ints>(memory.data(4 * CROSSINGS, 4));
export const IN_BASE = changetype<Ints>(memory.data(4 * CROSSINGS, 4));
export const IN_COVER = changetype<Ints>(memory.data(4 * CROSSINGS, 4));
/** By crossing: its triad, at line × 3 + third. */
const TRIAD = changetype<Ints>(memory.data(4 * CROSSINGS, 4));

for (let crossing = 0; crossing < CROSSINGS; crossing++) {
  const isColumn = crossing % 54 < 27;
  const isPointing = crossing < FIRST_CLAIMING;
  const first = (crossing % 27) / 3;
  const second = crossing % 3;
  const index = isPointing ? (isColumn ? first % 3 : first / 3) * 3 + second : first;
  const third = isPointing ? (isColumn ? first / 3 : first % 3) : second;
  const line = isColumn ? FIRST_COLUMN + index : index;
  const box = FIRST_BOX + (isColumn ? third * 3 + index / 3 : (index / 3) * 3 + third);
  const inLine = 0o7 << (3 * third);
  const inBox = isColumn ? 0o111 << (index % 3) : 0o7 << (3 * (index % 3));
  BASE[crossing] = isPointing ? box : line;
  COVER[crossing] = isPointing ? line : box;
  IN_BASE[crossing] = isPointing ? inBox : inLine;
  IN_COVER[crossing] = isPointing ? inLine : inBox;
  TRIAD[crossing] = line * 3 + third;
}

/** By triad: the digits that it holds, those that it holds twice, and those that point or are claimed there. */
const ONCE = changetype<Ints>(memory.data(4 * 54, 4));
const TWICE = changetype<Ints>(memory.data(4 * 54, 4));
const POINTING = changetype<Ints>(memory.data(4 * 54, 4));
const CLAIMED = changetype<Ints>(memory.data(4 * 54, 4));

/** Prepares `lockedDigits`, and says whether there are any. */
export function findLockedDigits(open: Shorts): bool {
  for (let line = 0; line < 9; line++) {
    for (let third = 0; third < 3; third++) {
      readTriad(open, line * 3 + third, line * 9 + third * 3, 1);
      readTriad(open, 27 + line * 3 + third, line + third * 27, 9);
    }
  }
  let any = 0;
  // Nine triads make a band or a stack: three lines by three boxes.
  for (let band = 0; band < 54; band += 9) {
    for (let line = 0; line < 9; line += 3) {
      for (let third = 0; third < 3; third++) {
        const triad = band + line + third;
        const inLine = ONCE[band + line + (third === 0 ? 1 : 0)] | ONCE[band + line + (third === 2 ? 1 : 2)];
        const inBox = ONCE[band + third + (line === 0 ? 3 : 0)] | ONCE[band + third + (line === 6 ? 3 : 6)];
        POINTING[triad] = TWICE[triad] & inLine & ~inBox;
        CLAIMED[triad] = TWICE[triad] & inBox & ~inLine;
        any |= TWICE[triad] & (inLine ^ inBox);
      }
    }
  }
  return any !== 0;
}

function readTriad(open: Shorts, triad: i32, cell: i32, step: i32): void {
  const first = open[cell];
  const second = open[cell + step];
  const third = open[cell + 2 * step];
  ONCE[triad] = first | second | third;
  TWICE[triad] = (first & second) | ((first | second) & third);
}

/** The digits that the base can hold only in the triad, and that the cover has more places for. */
export function lockedDigits(crossing: i32): i32 {
  return crossing < FIRST_CLAIMING ? POINTING[TRIAD[crossing]] : CLAIMED[TRIAD[crossing]];
}
