import { lowestBit, type Mask, SIZE } from "../core/bits.ts";
import { CELLS_OF, type House } from "../core/geometry.ts";
import type { Position } from "../core/position.ts";
import { isInOneSegment } from "./segments.ts";

/** An almost locked set: n cells of a house that hold n + 1 digits between them. */
export interface AlmostLockedSet {
  house: House;
  places: Mask;
  digits: Mask;
}

/** In `digitsAt`: the places hold a naked subset, which would only pad a smaller set. */
const PADDED = 1 << 9;

const digitsAt = new Uint16Array(512);

/** Those of two or more cells. One that lies in a box and a line is listed for the box. */
export function almostLockedSets({ open }: Position): AlmostLockedSet[] {
  const sets: AlmostLockedSet[] = [];
  for (let house = 0; house < 27; house++) {
    const cells = CELLS_OF[house];
    let empty = 0;
    for (let index = 0; index < 9; index++) if (open[cells[index]] !== 0) empty |= 1 << index;
    // Subtracting the mask and keeping its bits steps through its subsets upwards.
    for (let places = -empty & empty; places !== empty; places = (places - empty) & empty) {
      const digits = (digitsAt[places & (places - 1)] | open[cells[lowestBit(places)]]) & ~PADDED;
      const spare = SIZE[digits] - SIZE[places];
      const padded = spare <= 0 || (spare === 1 && holdsPadding(places));
      digitsAt[places] = padded ? digits | PADDED : digits;
      if (padded || spare !== 1 || SIZE[places] === 1) continue;
      if (house >= 18 || !isInOneSegment(house, places)) sets.push({ house, places, digits });
    }
  }
  return sets;
}

function holdsPadding(places: Mask): boolean {
  for (let rest = places; rest !== 0; rest &= rest - 1) if (digitsAt[places ^ (rest & -rest)] & PADDED) return true;
  return false;
}
