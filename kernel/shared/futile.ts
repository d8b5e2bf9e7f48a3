/**
 * The cells' candidates when a search last found nothing. A path changes few of them from step to step, and a pattern
 * whose cells are all as they were still removes nothing. At first it is a full grid, which has no pattern.
 */

import { copy, Shorts } from "../arrays";
import { BEFORE, Cells, firstOf, HOUSE_BITS, withoutFirst } from "./cells";
import { CELL_MASK_BYTES } from "./geometry";

@unmanaged
export class LastFutile {
  private cells: Shorts = Shorts.of(CELL_MASK_BYTES / 2);

  remember(open: Shorts): void {
    copy(this.cells.at(0), open.at(0), CELL_MASK_BYTES);
  }

  changedCells(open: Shorts): Cells {
    let low: u64 = 0;
    let high: u64 = 0;
    for (let first = 0; first < 81; first += 8) {
      const differing = <u64>i16x8.bitmask(i16x8.ne(v128.load(open.at(first)), v128.load(this.cells.at(first))));
      if (first < 64) low |= differing << first;
      else high |= differing << (first - 64);
    }
    return v128.and(i64x2(low, high), BEFORE[81]);
  }

  /** A bit for each house. */
  changedHouses(open: Shorts): i32 {
    let houses = 0;
    for (let rest = this.changedCells(open); v128.any_true(rest); rest = withoutFirst(rest)) {
      houses |= HOUSE_BITS[firstOf(rest)];
    }
    return houses;
  }

  changedDigits(open: Shorts): i32 {
    let digits = 0;
    for (let cell = 0; cell < 81; cell++) digits |= open[cell] ^ this.cells[cell];
    return digits;
  }
}
