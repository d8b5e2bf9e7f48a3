import { HOUSE_BITS } from "../core/geometry.ts";
import type { Position } from "../core/position.ts";
import { type Changed, EVERYTHING } from "../techniques/shared/finder.ts";

/** For each finder along a path: what has changed since it last found nothing. Most steps change one digit in a few cells. */
export class Changes {
  private readonly position: Position;
  private readonly marks: Uint16Array;
  private readonly byFinder: Changed[] = [];

  /** `stuckAt` is an earlier position in which all the finders have found nothing. */
  constructor(position: Position, finderCount: number, stuckAt?: Position) {
    this.position = position;
    this.marks = (stuckAt ?? position).open.slice(0, 81);
    const { digits, houses } = stuckAt ? { digits: 0, houses: 0 } : EVERYTHING;
    for (let finder = 0; finder < finderCount; finder++) this.byFinder.push({ digits, houses });
  }

  since(finder: number): Changed {
    return this.byFinder[finder];
  }

  noteFailure(finder: number): void {
    this.byFinder[finder].digits = 0;
    this.byFinder[finder].houses = 0;
  }

  /** After each change of the position. */
  update(): void {
    const { open } = this.position;
    let digits = 0;
    let houses = 0;
    for (let cell = 0; cell < 81; cell++) {
      if (open[cell] === this.marks[cell]) continue;
      digits |= open[cell] ^ this.marks[cell];
      houses |= HOUSE_BITS[cell];
      this.marks[cell] = open[cell];
    }
    for (const changed of this.byFinder) {
      changed.digits |= digits;
      changed.houses |= houses;
    }
  }
}
