/**
 * Aligned exclusion. Two or three base cells all see some excluders: cells with no more candidates than there are
 * base cells. No filling of the base may use up an excluder, and a candidate that is in no other filling goes.
 */

import { Bytes, Ints, Shorts } from "../arrays";
import {
  BEFORE,
  CellSets,
  Cells,
  cellsOfSize,
  countOf,
  digitsIn,
  firstOf,
  HOUSE_BITS,
  holds,
  IN_BAND,
  IN_HOUSE,
  IN_STACK,
  ONLY,
  PEER_ORDER,
  PEERS,
  withoutFirst,
} from "./cells";
import { LastFutile } from "./futile";

/** For the visitor: the base cells, and the digits that some filling gives each. A pair has its second cell twice. */
export const BASE = changetype<Bytes>(memory.data(3));
export const POSSIBLE = changetype<Ints>(memory.data(4 * 3, 4));

/** It is shown each base that removes something. Return true to stop. */
export type ExclusionVisitor = (open: Shorts, excluders: Cells) => bool;

/** By cell. */
const EXCLUDERS = changetype<CellSets>(memory.data(16 * 81, 16));
/** By a mask of digits: the excluders that hold just these. */
const EXACTLY = changetype<CellSets>(memory.data(16 * 512, 16));
/** The candidates of each excluder that the base in hand could use up. */
const AT_RISK = changetype<Ints>(memory.data(4 * 20, 4));
const futileTriplets = new LastFutile();

/** Says whether the visitor stopped the scan. */
export function visitAlignedPairs(open: Shorts, visit: ExclusionVisitor): bool {
  const bases = findBases(open, 2);
  // A candidate goes only if it would leave the other cell empty, which few cells are in danger of.
  let endangered = i32x4.splat(0);
  for (let rest = bases; v128.any_true(rest); rest = withoutFirst(rest)) {
    if (canBeEmptied(open, firstOf(rest))) endangered = v128.or(endangered, ONLY[firstOf(rest)]);
  }
  for (let later = bases; v128.any_true(later) && v128.any_true(endangered); later = withoutFirst(later)) {
    const b = firstOf(later);
    const partners = v128.and(BEFORE[b], holds(endangered, b) ? bases : endangered);
    for (let earlier = partners; v128.any_true(earlier); earlier = withoutFirst(earlier)) {
      const a = firstOf(earlier);
      const common = v128.and(EXCLUDERS[a], EXCLUDERS[b]);
      if (countOf(common) < 2 || holds(inOneHouseWith(a, b), b)) continue;
      if (pairRemoves(open, a, b, common) && visit(open, common)) return true;
    }
  }
  return false;
}

/** Whether a digit somewhere takes all of the cell's candidates: itself directly, and each other through an excluder. */
function canBeEmptied(open: Shorts, cell: i32): bool {
  const excluded = digitsIn(open, EXCLUDERS[cell]);
  if ((open[cell] & ~excluded) !== 0) return false;
  for (let digits = excluded; digits !== 0; digits &= digits - 1) {
    const digit = digits & -digits;
    let places = (open[cell] & digit) !== 0 ? PEERS[cell] : v128.not(ONLY[cell]);
    for (let rest = open[cell] & ~digit; rest !== 0 && v128.any_true(places); rest &= rest - 1) {
      places = v128.and(places, seeingAny(v128.and(EXCLUDERS[cell], EXACTLY[digit | (rest & -rest)])));
    }
    if ((digitsIn(open, places) & digit) !== 0) return true;
  }
  return false;
}

/** The third cell of a triplet is an excluder of one of the others. */
export function visitAlignedTriplets(open: Shorts, visit: ExclusionVisitor): bool {
  let isFutile = true;
  const bases = findBases(open, 3);
  const changed = futileTriplets.changedCells(open);
  for (let later = bases; v128.any_true(later); later = withoutFirst(later)) {
    const b = firstOf(later);
    // Three cells with two common peers lie in one band or stack, and so do those peers.
    const chutes = v128.or(ifAnyIn(IN_BAND[b], changed), ifAnyIn(IN_STACK[b], changed));
    const partners = v128.and(v128.and(bases, BEFORE[b]), v128.and(chutes, seeingTwo(v128.and(chutes, EXCLUDERS[b]))));
    for (let earlier = partners; v128.any_true(earlier); earlier = withoutFirst(earlier)) {
      const a = firstOf(earlier);
      const common = v128.and(EXCLUDERS[a], EXCLUDERS[b]);
      const isNew = v128.any_true(v128.and(changed, v128.or(common, v128.or(ONLY[a], ONLY[b]))));
      const untried = v128.and(v128.or(EXCLUDERS[a], EXCLUDERS[b]), isNew ? BEFORE[81] : changed);
      if (!v128.any_true(untried)) continue;
      const thirds = v128.and(untried, thirdCells(open, a, b, common));
      for (let rest = thirds; v128.any_true(rest); rest = withoutFirst(rest)) {
        if (!tripletRemoves(open, a, b, firstOf(rest), common)) continue;
        if (visitInOrder(open, a, b, thirds, common, visit)) return true;
        isFutile = false;
        break;
      }
    }
  }
  if (isFutile) futileTriplets.remember(open);
  return false;
}

function ifAnyIn(cells: Cells, wanted: Cells): Cells {
  return v128.any_true(v128.and(cells, wanted)) ? cells : i32x4.splat(0);
}

/** The same triplets again, now in the order of the two cells' peers. */
function visitInOrder(open: Shorts, a: i32, b: i32, thirds: Cells, common: Cells, visit: ExclusionVisitor): bool {
  let left = thirds;
  for (let index = 0; index < 40; index++) {
    const c = PEER_ORDER[index < 20 ? a * 20 + index : b * 20 + index - 20];
    if (holds(left, c) && tripletRemoves(open, a, b, c, common) && visit(open, v128.and(common, PEERS[c]))) return true;
    left = v128.andnot(left, ONLY[c]);
  }
  return false;
}

/** Finds the excluders, and returns the empty cells that have two or more. */
function findBases(open: Shorts, size: i32): Cells {
  const small = cellsOfSize(open, 2, size);
  memory.fill(changetype<usize>(EXACTLY), 0, 512 * 16);
  for (let rest = small; v128.any_true(rest); rest = withoutFirst(rest)) {
    const cell = firstOf(rest);
    EXACTLY[open[cell]] = v128.or(EXACTLY[open[cell]], ONLY[cell]);
  }
  for (let cell = 0; cell < 81; cell++) EXCLUDERS[cell] = v128.and(PEERS[cell], small);
  return v128.and(seeingTwo(small), cellsOfSize(open, 2, 9));
}

function seeingAny(cells: Cells): Cells {
  let once = i32x4.splat(0);
  for (let rest = cells; v128.any_true(rest); rest = withoutFirst(rest)) once = v128.or(once, PEERS[firstOf(rest)]);
  return once;
}

function seeingTwo(cells: Cells): Cells {
  let once = i32x4.splat(0);
  let twice = once;
  for (let rest = cells; v128.any_true(rest); rest = withoutFirst(rest)) {
    const peers = PEERS[firstOf(rest)];
    twice = v128.or(twice, v128.and(once, peers));
    once = v128.or(once, peers);
  }
  return twice;
}

/** The cells that see two common excluders, but for those whose triplet an earlier pair has tried. */
function thirdCells(open: Shorts, a: i32, b: i32, common: Cells): Cells {
  const ifSeen = i32x4.splat(seenMask(a, b));
  let tried = v128.or(ONLY[a], ONLY[b]);
  if (popcnt(open[b]) <= 3) tried = v128.or(tried, v128.and(BEFORE[b], v128.or(ifSeen, EXCLUDERS[b])));
  if (popcnt(open[a]) <= 3) tried = v128.or(tried, v128.and(BEFORE[a], v128.or(ifSeen, EXCLUDERS[a])));
  return v128.andnot(seeingTwo(common), v128.or(tried, inOneHouseWith(a, b)));
}

/** Where a base shares just one house, its excluders lie there too, and a naked or hidden subset removes whatever it does. */
function inOneHouseWith(a: i32, b: i32): Cells {
  let cells = i32x4.splat(0);
  for (let shared = HOUSE_BITS[a] & HOUSE_BITS[b]; shared !== 0; shared &= shared - 1) {
    cells = v128.xor(cells, IN_HOUSE[ctz(shared)]);
  }
  return cells;
}

/** All bits set if two different cells see each other, and none if not. */
function seenMask(cell: i32, other: i32): i32 {
  return -(HOUSE_BITS[cell] & HOUSE_BITS[other]) >> 31;
}

/** Lists the excluders that hold nothing but the base's `digits`. */
function listAtRisk(open: Shorts, excluders: Cells, digits: i32): i32 {
  let count = 0;
  for (let rest = excluders; v128.any_true(rest); rest = withoutFirst(rest)) {
    AT_RISK[count] = open[firstOf(rest)];
    count += <i32>((AT_RISK[count] & ~digits) === 0);
  }
  return count;
}

/** Those of the last base cell's `digits` that leave every excluder a candidate, once the others have `used` theirs. */
function allowed(digits: i32, used: i32, risks: i32): i32 {
  let left = digits;
  for (let index = 0; index < risks; index++) {
    const rest = AT_RISK[index] & ~used;
    left &= select(0, select(~rest, -1, (rest & (rest - 1)) === 0), rest === 0);
  }
  return left;
}

function pairRemoves(open: Shorts, a: i32, b: i32, common: Cells): bool {
  const risks = listAtRisk(open, common, open[a] | open[b]);
  const seen = seenMask(a, b);
  let forA = 0;
  let forB = 0;
  for (let rest = open[a]; rest !== 0; rest &= rest - 1) {
    const digit = rest & -rest;
    const left = allowed(open[b] & ~(digit & seen), digit, risks);
    forA |= select(digit, 0, left);
    forB |= left;
  }
  if (forA === open[a] && forB === open[b]) return false;
  setBase(0, a, forA);
  setBase(1, b, forB);
  setBase(2, b, forB);
  return true;
}

function tripletRemoves(open: Shorts, a: i32, b: i32, c: i32, common: Cells): bool {
  const risks = listAtRisk(open, v128.and(common, PEERS[c]), open[a] | open[b] | open[c]);
  if (risks === 0) return false;
  const aSeesB = seenMask(a, b);
  const aSeesC = seenMask(a, c);
  const bSeesC = seenMask(b, c);
  let forA = 0;
  let forB = 0;
  let forC = 0;
  // The third cell has the fewest candidates, so it is the one to go through.
  for (let restC = open[c]; restC !== 0; restC &= restC - 1) {
    const inC = restC & -restC;
    for (let restA = open[a] & ~(inC & aSeesC); restA !== 0; restA &= restA - 1) {
      const inA = restA & -restA;
      const left = allowed(open[b] & ~(inA & aSeesB) & ~(inC & bSeesC), inA | inC, risks);
      forA |= select(inA, 0, left);
      forB |= left;
      forC |= select(inC, 0, left);
    }
  }
  if (forA === open[a] && forB === open[b] && forC === open[c]) return false;
  setBase(0, a, forA);
  setBase(1, b, forB);
  setBase(2, c, forC);
  return true;
}

function setBase(index: i32, cell: i32, digits: i32): void {
  BASE[index] = cell;
  POSSIBLE[index] = digits;
}
