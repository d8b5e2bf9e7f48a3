/** The position in hand, which src/techniques/shared/kernel.ts writes. */

import { Bytes, Shorts } from "../arrays";
import { CANDIDATES, CONSTRAINTS, digitIn, MASK_BYTES, MEMBERS } from "../shared/geometry";

/** By constraint: its open members. */
export const OPEN = changetype<Shorts>(memory.data(MASK_BYTES, 16));
/** By constraint: 1 if a placed digit fulfils it. */
export const SETTLED = changetype<Bytes>(memory.data(CONSTRAINTS));

/** At candidate × 4 + kind: its constraint, and its bit there. */
export const CONSTRAINTS_OF = changetype<Shorts>(memory.data(2 * 4 * CANDIDATES, 2));
export const MEMBER_BIT = changetype<Shorts>(memory.data(2 * 4 * CANDIDATES, 2));

for (let constraint = 0; constraint < CONSTRAINTS; constraint++) {
  for (let place = 0; place < 9; place++) {
    const slot = MEMBERS[constraint * 9 + place] * 4 + constraint / 81;
    CONSTRAINTS_OF[slot] = constraint;
    MEMBER_BIT[slot] = 1 << place;
  }
}

export function emptyPlaces(house: i32): i32 {
  let places = 0;
  for (let digit = 0; digit < 9; digit++) places |= OPEN[digitIn(house, digit)];
  return places;
}

/** A bit for each house in which one of the digits is placed. */
export function housesWith(digits: i32): i32 {
  let houses = 0;
  for (let rest = digits; rest !== 0; rest &= rest - 1) {
    for (let house = 0; house < 27; house++) houses |= SETTLED[digitIn(house, ctz(rest))] << house;
  }
  return houses;
}
