/** The board in the orders in which Sudoku Explainer goes through it. */

import { Bytes, Shorts } from "../arrays";
import { CANDIDATES, CONSTRAINTS, FIRST_BOX, Kind, MEMBERS } from "../shared/geometry";

/** A candidate's constraints. */
export enum Slot {
  Cell,
  Box,
  Row,
  Column,
}

/** At candidate × 4 + slot: the constraint, and the candidate's place in it. */
export const CONSTRAINTS_OF = changetype<Shorts>(memory.data(2 * CANDIDATES * 4, 2));
export const PLACES_OF = changetype<Shorts>(memory.data(2 * CANDIDATES * 4, 2));

for (let constraint = 0; constraint < CONSTRAINTS; constraint++) {
  const kind = constraint / 81;
  const slot = kind === Kind.Cell ? Slot.Cell : kind === Kind.Box ? Slot.Box : kind + 1;
  for (let place = 0; place < 9; place++) {
    CONSTRAINTS_OF[MEMBERS[constraint * 9 + place] * 4 + slot] = constraint;
    PLACES_OF[MEMBERS[constraint * 9 + place] * 4 + slot] = place;
  }
}

export function houseAt(cell: i32, slot: Slot): i32 {
  return (<u32>CONSTRAINTS_OF[cell * 36 + slot] - 81) / 9;
}

/** Patterns are sought in all boxes, then in all columns, then in all rows. */
export function houseInTurn(turn: i32): i32 {
  return turn < 9 ? turn + FIRST_BOX : turn < 18 ? turn : turn - 18;
}

/** A position: for each constraint the mask of its open members, and 1 if a placed digit fulfils it. */
@unmanaged
export class Marks {
  open: Shorts = Shorts.of(CONSTRAINTS);
  settled: Bytes = Bytes.of(CONSTRAINTS);
}
