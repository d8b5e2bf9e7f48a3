/** Intersections, subsets and fish as Sudoku Explainer takes them: in its order, and with its limits. */

import { Ints, Shorts } from "../../arrays";
import { digitIn } from "../../shared/geometry";
import {
  COLUMN_FISH,
  countUnsettled,
  HIDDEN,
  LINKS,
  linksOf,
  NAKED,
  nextLockedSet,
  ROW_FISH,
  smallTruths,
  TRUTHS,
} from "../../shared/locked-sets";
import { houseInTurn, Marks } from "../slots";
import { BASE, COVER, findLockedDigits, IN_BASE, IN_COVER, lockedDigits } from "./intersections";

/** Nine digits' sets of four lines, by rows and by columns. */
const MOST_COVERS = 2 * 9 * 126;

/** The links hold every open member of as many truths, and so lose their other members. */
@unmanaged
export class Cover {
  size: i32 = 0;
  truths: Ints = Ints.of(4);
  links: Ints = Ints.of(4);
  /** The places that the pattern takes in each truth, and in each link. */
  inTruths: i32 = 0;
  inLinks: i32 = 0;
}

/** Each scan lists the covers that remove something, in place of the last scan's. */
@unmanaged
export class Covers {
  count: i32 = 0;
  /** A locked set is `truths << 8 | matrix`, and an intersection `~(digit << 8 | crossing)`. */
  private codes: Ints = Ints.of(MOST_COVERS);
  private cover: Cover = new Cover();

  scanIntersections(marks: Marks, firstCrossing: i32, endCrossing: i32): void {
    this.count = 0;
    if (!findLockedDigits(marks.open)) return;
    for (let crossing = firstCrossing; crossing < endCrossing; crossing++) {
      for (let rest = lockedDigits(crossing); rest !== 0; rest &= rest - 1) {
        this.codes[this.count++] = ~((ctz(rest) << 8) | crossing);
      }
    }
  }

  /** `houses` has a bit for each house to look at. */
  scanSubsets(marks: Marks, isHidden: bool, size: i32, houses: i32 = -1): void {
    this.count = 0;
    for (let turn = 0; turn < 27; turn++) {
      const house = houseInTurn(turn);
      if (((houses >> house) & 1) === 0) continue;
      this.addLockedSets(marks, (isHidden ? HIDDEN : NAKED) + house, size, 2 * size + <i32>isHidden);
    }
  }

  /** Columns before rows, then by the set of lines, and only then by digit. */
  scanFish(marks: Marks, size: i32, digits: i32 = 0x1ff): void {
    const codes = this.codes;
    this.count = 0;
    for (let kind = COLUMN_FISH; kind <= ROW_FISH; kind += ROW_FISH - COLUMN_FISH) {
      const first = this.count;
      for (let rest = digits; rest !== 0; rest &= rest - 1) this.addLockedSets(marks, kind + ctz(rest), size, 2 * size);
      for (let next = first + 1; next < this.count; next++) {
        const code = codes[next];
        let at = next;
        for (; at > first && codes[at - 1] > code; at--) codes[at] = codes[at - 1];
        codes[at] = code;
      }
    }
  }

  /** Valid until the next is asked for. */
  read(open: Shorts, index: i32): Cover {
    const cover = this.cover;
    const code = this.codes[index];
    if (code < 0) {
      const crossing = ~code & 0xff;
      cover.size = 1;
      cover.truths[0] = digitIn(BASE[crossing], ~code >> 8);
      cover.links[0] = digitIn(COVER[crossing], ~code >> 8);
      cover.inTruths = IN_BASE[crossing];
      cover.inLinks = IN_COVER[crossing];
      return cover;
    }
    const matrix = code & 0xff;
    cover.inLinks = code >> 8;
    cover.inTruths = linksOf(open, matrix, code >> 8);
    cover.size = 0;
    for (let truths = cover.inLinks, links = cover.inTruths; truths !== 0; truths &= truths - 1, links &= links - 1) {
      cover.truths[cover.size] = TRUTHS[matrix * 9 + ctz(truths)];
      cover.links[cover.size++] = LINKS[matrix * 9 + ctz(links)];
    }
    return cover;
  }

  /** A matrix counts only if it has `room` truths that no placed digit fulfils. */
  private addLockedSets(marks: Marks, matrix: i32, size: i32, room: i32): void {
    const open = marks.open;
    if (countUnsettled(marks.settled, matrix) < room) return;
    const small = smallTruths(open, matrix, size);
    for (
      let set = nextLockedSet(open, matrix, size, small, 0);
      set !== 0;
      set = nextLockedSet(open, matrix, size, small, set)
    ) {
      this.codes[this.count++] = (set << 8) | matrix;
    }
  }
}
