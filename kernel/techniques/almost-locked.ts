/** Almost locked sets: n cells of a house that hold n + 1 digits between them. */

import { Ints, Shorts } from "../arrays";
import { cellIn } from "../shared/geometry";
import { emptyPlaces, OPEN } from "./board";

/** From house × 512 on: its sets, each as nine bits of digits above nine bits of places. */
export const SETS = changetype<Ints>(memory.data(4 * 27 * 512, 4));
/** By house: the index after its last set. */
export const SETS_END = changetype<Ints>(memory.data(4 * 27, 4));

/** At house × 512 + a set of its empty places: their digits. */
const DIGITS_AT = changetype<Shorts>(memory.data(2 * 27 * 512, 2));
/** By house: its empty places. */
const EMPTY = changetype<Shorts>(memory.data(2 * 27, 2));
/** In `DIGITS_AT`: the places hold a naked subset, which would only pad a smaller set. */
const PADDED = 1 << 9;
/** At house × 9 + place: the candidates from which the house's sets were listed. */
const MARKS = changetype<Shorts>(memory.data(2 * 27 * 9, 2));

/** A cell with two candidates is the smallest. A house that has not changed keeps its list. */
export function listSets(house: i32): void {
  let changes = 0;
  for (let place = 0; place < 9; place++) {
    changes |= MARKS[house * 9 + place] ^ OPEN[cellIn(house, place)];
    MARKS[house * 9 + place] = OPEN[cellIn(house, place)];
  }
  if (changes === 0) return;
  const empty = emptyPlaces(house);
  const first = house << 9;
  let end = first;
  EMPTY[house] = empty;
  // Subtracting the mask and keeping its bits steps through its subsets upwards.
  for (let places = -empty & empty; places !== 0; places = (places - empty) & empty) {
    const digits = (DIGITS_AT[first + (places & (places - 1))] | MARKS[house * 9 + ctz(places)]) & ~PADDED;
    const spare = popcnt(digits) - popcnt(places);
    const isPadded = spare <= 0 || (spare === 1 && holdsPadding(first, places));
    DIGITS_AT[first + places] = isPadded ? digits | PADDED : digits;
    if (spare === 1 && !isPadded && places !== empty) SETS[end++] = (digits << 9) | places;
  }
  SETS_END[house] = end;
}

/** The candidates at these places of a house whose sets are listed. */
export function digitsAt(house: i32, places: i32): i32 {
  return DIGITS_AT[(house << 9) + (places & EMPTY[house])] & ~PADDED;
}

/** Whether a listed set that avoids these places has two or more of these digits. */
export function hasSetBeside(house: i32, places: i32, digits: i32): bool {
  for (let index = house << 9; index < SETS_END[house]; index++) {
    if ((SETS[index] & places) === 0 && popcnt((SETS[index] >> 9) & digits) >= 2) return true;
  }
  return false;
}

function holdsPadding(first: i32, places: i32): bool {
  let held = 0;
  for (let rest = places; rest !== 0; rest &= rest - 1) held |= DIGITS_AT[first + (places ^ (rest & -rest))];
  return (held & PADDED) !== 0;
}
