/** The steps that place a digit without pencil marks: singles, and patterns that lead straight to one. */

import { Variety } from "../../../src/rating/se/boundary";
import { Shorts } from "../../arrays";
import { digitIn, FIRST_BOX, MEMBERS } from "../../shared/geometry";
import { countUnsettled, HIDDEN, linksOf, nextLockedSet, smallTruths } from "../../shared/locked-sets";
import { houseInTurn, Marks } from "../slots";
import { place } from "../step";
import { BASE, COVER, FIRST_CLAIMING, findLockedDigits, IN_BASE, lockedDigits } from "./intersections";

/** Returns the step's value, or 0. */
export function hiddenSingle(marks: Marks): i32 {
  let first = -1;
  for (let turn = 0; turn < 27; turn++) {
    const house = houseInTurn(turn);
    const singles = singlesAmongNine(marks.open, digitIn(house, 0));
    if (singles === 0) continue;
    const truth = digitIn(house, ctz(singles));
    if (countUnsettled(marks.settled, HIDDEN + house) === 1) {
      place(lastMember(marks.open, truth), Variety.FullHouse);
      return 10;
    }
    if (first < 0) first = truth;
  }
  if (first < 0) return 0;
  place(lastMember(marks.open, first));
  return first >= digitIn(FIRST_BOX, 0) ? 12 : 15;
}

export function nakedSingle(open: Shorts): bool {
  for (let first = 0; first < 81; first += 9) {
    const singles = singlesAmongNine(open, first);
    if (singles === 0) continue;
    place(lastMember(open, first + ctz(singles)));
    return true;
  }
  return false;
}

/**
 * A digit that points along a line leaves another box on that line one place. Direct claiming (1.9) has no search:
 * it always implies a hidden single or a direct pointing, which come first.
 */
export function directPointing(open: Shorts): bool {
  if (!findLockedDigits(open)) return false;
  for (let crossing = 0; crossing < FIRST_CLAIMING; crossing++) {
    for (let digits = lockedDigits(crossing); digits !== 0; digits &= digits - 1) {
      for (let other = 0; other < FIRST_CLAIMING; other++) {
        if (COVER[other] !== COVER[crossing] || other === crossing) continue;
        if (placesOutside(open, digitIn(BASE[other], ctz(digits)), IN_BASE[other])) return true;
      }
    }
  }
  return false;
}

/** A hidden pair or triple blocks its cells, which leaves another digit of the house one place. */
export function directHiddenSet(open: Shorts, size: i32, houses: i32 = -1): bool {
  for (let turn = 0; turn < 27; turn++) {
    const house = houseInTurn(turn);
    if (((houses >> house) & 1) === 0) continue;
    const matrix = HIDDEN + house;
    const small = smallTruths(open, matrix, size);
    for (
      let set = nextLockedSet(open, matrix, size, small, 0);
      set !== 0;
      set = nextLockedSet(open, matrix, size, small, set)
    ) {
      const blocked = linksOf(open, matrix, set);
      for (let digit = 0; digit < 9; digit++) {
        if (placesOutside(open, digitIn(house, digit), blocked)) return true;
      }
    }
  }
  return false;
}

/** Places the truth's last member, if the blocked places leave it one of several. */
function placesOutside(open: Shorts, truth: i32, blocked: i32): bool {
  const left = open[truth] & ~blocked;
  if (popcnt(left) !== 1 || left === open[truth]) return false;
  place(MEMBERS[truth * 9 + ctz(left)]);
  return true;
}

/** Which of nine successive constraints have one member. A vector holds eight of them. */
function singlesAmongNine(open: Shorts, first: i32): i32 {
  const sizes = i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(v128.load(open.at(first))));
  return i16x8.bitmask(i16x8.eq(sizes, i16x8.splat(1))) | ((<i32>(popcnt(open[first + 8]) === 1)) << 8);
}

function lastMember(open: Shorts, constraint: i32): i32 {
  return MEMBERS[constraint * 9 + ctz(open[constraint])];
}
