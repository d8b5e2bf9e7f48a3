/** Candidates, constraints and houses, numbered as in src/core/constraints.ts. Digits count from 0 here. */

import { Bytes, Shorts } from "../arrays";

export const CANDIDATES = 729;
export const CONSTRAINTS = 324;
/** Houses 0 to 8 are the rows. */
export const FIRST_COLUMN = 9;
export const FIRST_BOX = 18;

/** Of all constraints' masks, rounded up to whole vectors. */
export const MASK_BYTES = 656;
/** The same for the cells alone. It takes in the first few houses, which follow from the cells. */
export const CELL_MASK_BYTES = 176;

/** Of constraints, 81 each. */
export enum Kind {
  Cell,
  Row,
  Column,
  Box,
}

/** At constraint × 9 + place. */
export const MEMBERS = changetype<Shorts>(memory.data(2 * 9 * CONSTRAINTS, 2));
/** At house × 9 + place. */
const CELLS_OF = changetype<Bytes>(memory.data(27 * 9));
/** At cell × 4 + kind: the cell's house, and its place there. */
const HOUSES_OF = changetype<Bytes>(memory.data(81 * 4));
const PLACES_IN = changetype<Bytes>(memory.data(81 * 4));

for (let cell = 0; cell < 81; cell++) {
  const row = cell / 9;
  const column = cell % 9;
  for (let digit = 0; digit < 9; digit++) MEMBERS[cell * 9 + digit] = cell * 9 + digit;
  enter(cell, Kind.Row, row, column);
  enter(cell, Kind.Column, FIRST_COLUMN + column, row);
  enter(cell, Kind.Box, FIRST_BOX + (row / 3) * 3 + column / 3, (row % 3) * 3 + (column % 3));
}

function enter(cell: i32, kind: Kind, house: i32, place: i32): void {
  CELLS_OF[house * 9 + place] = cell;
  HOUSES_OF[cell * 4 + kind] = house;
  PLACES_IN[cell * 4 + kind] = place;
  for (let digit = 0; digit < 9; digit++) MEMBERS[digitIn(house, digit) * 9 + place] = cell * 9 + digit;
}

export function digitIn(house: i32, digit: i32): i32 {
  return 81 + house * 9 + digit;
}

export function cellIn(house: i32, place: i32): i32 {
  return CELLS_OF[house * 9 + place];
}

export function houseOf(cell: i32, kind: Kind): i32 {
  return HOUSES_OF[cell * 4 + kind];
}

export function placeOf(cell: i32, kind: Kind): i32 {
  return PLACES_IN[cell * 4 + kind];
}

/** Where a box meets a line, as places in either house: 0 to 2 are a line's thirds or a box's rows, 3 to 5 its columns. */
export function segment(index: i32): i32 {
  return index < 3 ? 0b111 << (3 * index) : 0b001_001_001 << (index - 3);
}

export function isInOneSegment(house: i32, places: i32): bool {
  const first = <u32>ctz(places);
  if ((places & ~segment(first / 3)) === 0) return true;
  return house >= FIRST_BOX && (places & ~segment(3 + (first % 3))) === 0;
}
