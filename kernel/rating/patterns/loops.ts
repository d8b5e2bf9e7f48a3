/** Unique rectangles and loops, types 1 to 4, as Sudoku Explainer finds and values them. */

import { Variety } from "../../../src/rating/se/boundary";
import { Shorts } from "../../arrays";
import {
  BEFORE,
  Cells,
  cellsOfSize,
  countOf,
  digitsIn,
  firstOf,
  HOUSE_BITS,
  holds,
  IN_HOUSE,
  ONLY,
  PEERS,
  withoutFirst,
} from "../../shared/cells";
import { cellIn, digitIn } from "../../shared/geometry";
import { countUnsettled, HIDDEN, linksOf, NAKED } from "../../shared/locked-sets";
import { houseAt, Marks, Slot } from "../slots";
import { removeFrom, startStep } from "../step";

@unmanaged
export class LoopSearch {
  private open: Shorts;
  private bestKey: i32 = 0;
  private bestTenths: i32 = 0;
  /** The cells by their number of candidates. */
  private ofTwo: Cells = i32x4.splat(0);
  private upToThree: Cells = i32x4.splat(0);
  /** Of the loops in hand: their first cell, its two digits, the cells that hold both, and those that a loop can pass. */
  private start: i32 = 0;
  private pair: i32 = 0;
  private holders: Cells = i32x4.splat(0);
  private passable: Cells = i32x4.splat(0);
  /** The cells of the loop being examined. */
  private length: i32 = 0;

  constructor(private marks: Marks) {
    this.open = marks.open;
  }

  /** Writes the step of the lowest value, then of the lowest type. Returns its value, or 0. */
  findBest(): i32 {
    this.bestKey = i32.MAX_VALUE;
    this.bestTenths = 0;
    this.ofTwo = cellsOfSize(this.open, 2, 2);
    this.upToThree = cellsOfSize(this.open, 2, 3);
    for (let rest = this.ofTwo; v128.any_true(rest); rest = withoutFirst(rest)) {
      const start = firstOf(rest);
      this.start = start;
      this.pair = this.open[start];
      this.findPassable();
      if (holds(this.passable, start)) this.extend(start, ONLY[start], Slot.Cell, 0, 0, HOUSE_BITS[start], 0);
    }
    return this.bestTenths;
  }

  /** A loop's cell has another in each of its houses. Dropping those that have none, again and again, mostly leaves nothing. */
  private findPassable(): void {
    let low: u64 = 0;
    let high: u64 = 0;
    for (let row = 0; row < 9; row++) {
      const places = <u64>(this.open[digitIn(row, ctz(this.pair))] & this.open[digitIn(row, 31 - clz(this.pair))]);
      // The eighth row starts in the low half's last bit.
      if (row <= 7) low |= places << (9 * row);
      if (row >= 7) high |= (places << (9 * row - 63)) >> 1;
    }
    let cells = i64x2(low, high);
    this.holders = cells;
    // From the last plain cell, a loop is new only if three or more cells have extras. Then each may have just one.
    if (countOf(v128.andnot(v128.and(cells, this.ofTwo), BEFORE[this.start])) === 1)
      cells = v128.and(cells, this.upToThree);
    // Most starts fall at once, which spares looking at the other houses.
    for (let slot = Slot.Box; slot <= Slot.Column; slot++) {
      if (countOf(v128.and(cells, IN_HOUSE[houseAt(this.start, slot)])) === 1) cells = i32x4.splat(0);
    }
    for (let before = -1; before !== countOf(cells) && holds(cells, this.start); ) {
      before = countOf(cells);
      for (let house = 0; house < 27; house++) {
        const isAlone = countOf(v128.and(cells, IN_HOUSE[house])) === 1;
        cells = v128.andnot(cells, v128.and(IN_HOUSE[house], i32x4.splat(-(<i32>isAlone))));
      }
    }
    this.passable = cells;
  }

  /**
   * `alike` holds the houses of this cell and of every second one before it, and `unlike` those of the others.
   * A loop is deadly if these are the same houses and none occurs twice on one side. `spoilt` counts the cells with extras.
   */
  private extend(cell: i32, path: Cells, lastSlot: Slot, spoilt: i32, extras: i32, alike: i32, unlike: i32): void {
    const open = this.open;
    // As in the original, this also gathers the extras of cells that were tried and left.
    let gathered = extras;
    const joinable = spoilt >= 2 && popcnt(extras) > 1 ? v128.and(this.holders, this.ofTwo) : this.holders;
    for (let slot = Slot.Box; slot <= Slot.Column; slot++) {
      if (slot === lastSlot) continue;
      const inHouse = v128.and(joinable, IN_HOUSE[houseAt(cell, slot)]);
      for (let rest = v128.andnot(inHouse, ONLY[cell]); v128.any_true(rest); rest = withoutFirst(rest)) {
        const next = firstOf(rest);
        if (next === this.start && alike === unlike && countOf(path) >= 4) this.examine(path);
        if (holds(path, next)) continue;
        gathered |= open[next] & ~this.pair;
        const isPlain = open[next] === this.pair;
        if ((unlike & HOUSE_BITS[next]) !== 0 || !holds(this.passable, next)) continue;
        if (!isPlain && spoilt >= 2 && popcnt(gathered) !== 1) continue;
        const longer = v128.or(path, ONLY[next]);
        this.extend(next, longer, slot, spoilt + <i32>!isPlain, gathered, unlike | HOUSE_BITS[next], alike);
      }
    }
  }

  /** The roof is the cells with extras. */
  private examine(loop: Cells): void {
    const open = this.open;
    const pair = this.pair;
    const roof = v128.andnot(loop, this.ofTwo);
    const extras = digitsIn(open, roof) & ~pair;
    this.length = countOf(loop);
    if (countOf(roof) === 1) this.offer(1, 0, roof, pair);
    if (countOf(roof) < 2) return;
    let seeAll = i32x4.splat(-1);
    for (let rest = roof; v128.any_true(rest); rest = withoutFirst(rest))
      seeAll = v128.and(seeAll, PEERS[firstOf(rest)]);
    if (popcnt(extras) === 1) this.offer(2, 0, seeAll, extras);
    if (countOf(roof) === 2) this.examinePair(roof, firstOf(roof), firstOf(withoutFirst(roof)), extras);
  }

  private examinePair(roof: Cells, first: i32, second: i32, extras: i32): void {
    const pair = this.pair;
    for (let size = popcnt(extras); size >= 2 && size <= 4; size++) {
      for (let slot = Slot.Box; slot <= Slot.Column; slot++) {
        const house = houseAt(first, slot);
        if (house !== houseAt(second, slot)) continue;
        const empty = countUnsettled(this.marks.settled, NAKED + house);
        const others = this.placesOf(house, v128.andnot(cellsOfSize(this.open, 2, 9), roof));
        if (empty >= 2 * size) this.tryNakedSets(house, others, extras, this.open[first] & this.open[second], size);
        if (empty > 2 * size) this.tryHiddenSets(house, 0x1ff & ~this.placesOf(house, roof), extras, size);
      }
    }
    for (let rest = pair; rest !== 0; rest &= rest - 1) {
      for (let houses = HOUSE_BITS[first] & HOUSE_BITS[second]; houses !== 0; houses &= houses - 1) {
        if (popcnt(this.open[digitIn(ctz(houses), ctz(rest))]) !== 2) continue;
        this.offer(4, 0, roof, pair & ~(rest & -rest));
        return;
      }
    }
  }

  /** The two cells with extras act as one cell that holds only those. */
  private tryNakedSets(house: i32, others: i32, extras: i32, inBoth: i32, size: i32): void {
    for (let set = -others & others; set !== 0; set = (set - others) & others) {
      if (popcnt(set) !== size - 1) continue;
      const digits = linksOf(this.open, NAKED + house, set) | (extras & inBoth);
      if (popcnt(digits) !== size || (extras & ~digits) !== 0) continue;
      this.offer(3, size - 1, this.cellsAt(house, others & ~set), digits);
    }
  }

  /** Only one of the two cells with extras can take a digit of the pair, so they count as one place. */
  private tryHiddenSets(house: i32, outsideRoof: i32, extras: i32, size: i32): void {
    const free = digitsIn(this.open, IN_HOUSE[house]) & ~this.pair & ~extras;
    let set = 0;
    do {
      const places = popcnt(set) === size - 2 ? linksOf(this.open, HIDDEN + house, set | this.pair) & outsideRoof : 0;
      if (popcnt(places) === size - 1) this.offer(3, size - 2, this.cellsAt(house, places), ~set & ~this.pair);
      set = (set - free) & free;
    } while (set !== 0);
  }

  private offer(type: i32, surcharge: i32, cells: Cells, digits: i32): void {
    const length = this.length;
    const tenths = (length >= 10 ? 50 : 43 + length / 2) + surcharge;
    // The original adds in floating point, which leaves these just under others of the same value.
    const isUnder = length === 6 && surcharge % 2 === 1;
    const key = tenths * 10 + (isUnder ? 0 : type);
    if (key >= this.bestKey || (digitsIn(this.open, cells) & digits) === 0) return;
    this.bestKey = key;
    this.bestTenths = tenths;
    startStep(length === 4 ? Variety.Usual : Variety.UniqueLoop);
    removeFrom(this.open, cells, digits);
  }

  private placesOf(house: i32, cells: Cells): i32 {
    let places = 0;
    for (let place = 0; place < 9; place++) places |= (<i32>holds(cells, cellIn(house, place))) << place;
    return places;
  }

  private cellsAt(house: i32, places: i32): Cells {
    let cells = i32x4.splat(0);
    for (let rest = places; rest !== 0; rest &= rest - 1) cells = v128.or(cells, ONLY[cellIn(house, ctz(rest))]);
    return cells;
  }
}
