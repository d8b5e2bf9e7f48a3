/**
 * Aligned exclusion. Two or three base cells all see some excluders: cells with no more candidates than there are
 * base cells. No filling of the base may use up an excluder, and a candidate that is in no other filling goes.
 *
 * Sets of cells are three words here, one a band: bit i of word w is cell 27 × w + i.
 */

import { BITS, lowestBit, type Mask, SIZE } from "../../core/bits.ts";
import type { Candidate } from "../../core/constraints.ts";
import { type Cell, HOUSE_BITS, PEERS } from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import { PEERS_BOX_FIRST } from "../shared/peers.ts";

/** Return true to stop. */
export type ExclusionVisitor = (base: Cell[], excluders: Cell[], eliminations: Candidate[]) => boolean;

/** At cell × 3 + band: the cell's peers. */
const PEER_BITS = new Int32Array(243);
PEERS.forEach((peers, cell) => {
  for (const peer of peers) PEER_BITS[cell * 3 + ((peer / 27) | 0)] |= 1 << (peer % 27);
});

/** At cell × 3 + band: the cell's excluders. */
const excluderBits = new Int32Array(243);
/** The cells with at least two excluders. */
const bases = new Uint8Array(81);
/** The excluders that the first two base cells have in common. */
const common = new Uint8Array(20);
/** The candidates of each excluder that the base could use up. */
const atRisk = new Uint16Array(20);
/** For each base cell, the digits that some possible filling gives it. */
const possible = new Uint16Array(3);
/**
 * The cells' candidates at the last scan that found no triplet, and the cells that differ now. A path changes few
 * from step to step, and a triplet whose cells and excluders are all as they were still removes nothing.
 */
const barren = new Uint16Array(81);
const changed = new Int32Array(3);

/**
 * Visits each pair or triplet that has two excluders or more and removes something, and says whether the visitor
 * stopped the scan. The third cell of a triplet is an excluder of one of the others.
 */
export function scanAlignedExclusions({ open }: Position, size: 2 | 3, visit: ExclusionVisitor): boolean {
  const count = listBases(open, size);
  let isBarren = size === 3;
  if (size === 3) listChanged(open);
  for (let later = 1; later < count; later++) {
    const b = bases[later];
    const top = excluderBits[b * 3];
    const middle = excluderBits[b * 3 + 1];
    const bottom = excluderBits[b * 3 + 2];
    for (let earlier = 0; earlier < later; earlier++) {
      const a = bases[earlier];
      if (!holdsTwo(top & excluderBits[a * 3], middle & excluderBits[a * 3 + 1], bottom & excluderBits[a * 3 + 2]))
        continue;
      if (size === 2 && shareOneHouse(a, b, b)) continue;
      const excluders = listCommon(a, b);
      if (size === 2) {
        if (pairRemoves(open, a, b, excluders) && report(open, [a, b], excluders, visit)) return true;
      } else if (anyTripletRemoves(open, a, b, excluders)) {
        isBarren = false;
        if (reportTriplets(open, a, b, excluders, visit)) return true;
      }
    }
  }
  if (isBarren) barren.set(open.subarray(0, 81));
  return false;
}

function listChanged(open: Uint16Array): void {
  changed.fill(0);
  for (let cell = 0; cell < 81; cell++) if (open[cell] !== barren[cell]) changed[(cell / 27) | 0] |= 1 << (cell % 27);
}

function listBases(open: Uint16Array, size: number): number {
  const top = smallCells(open, 0, size);
  const middle = smallCells(open, 1, size);
  const bottom = smallCells(open, 2, size);
  let count = 0;
  for (let cell = 0; cell < 81; cell++) {
    if (SIZE[open[cell]] < 2) continue;
    const slot = cell * 3;
    excluderBits[slot] = PEER_BITS[slot] & top;
    excluderBits[slot + 1] = PEER_BITS[slot + 1] & middle;
    excluderBits[slot + 2] = PEER_BITS[slot + 2] & bottom;
    if (holdsTwo(excluderBits[slot], excluderBits[slot + 1], excluderBits[slot + 2])) bases[count++] = cell;
  }
  return count;
}

function smallCells(open: Uint16Array, band: number, size: number): number {
  let cells = 0;
  for (let index = 0; index < 27; index++) {
    const candidates = SIZE[open[band * 27 + index]];
    if (candidates >= 2 && candidates <= size) cells |= 1 << index;
  }
  return cells;
}

function holdsTwo(top: number, middle: number, bottom: number): boolean {
  const any = top | middle | bottom;
  return ((any & (any - 1)) | (top & middle) | (top & bottom) | (middle & bottom)) !== 0;
}

/** Then the excluders lie in that house too, and a naked or hidden subset removes whatever they do. */
function shareOneHouse(a: Cell, b: Cell, c: Cell): boolean {
  const shared = HOUSE_BITS[a] & HOUSE_BITS[b] & HOUSE_BITS[c];
  return shared !== 0 && (shared & (shared - 1)) === 0;
}

/** All bits set if the cells see each other, and none if not. */
function seenMask(cell: Cell, other: Cell): number {
  return cell === other ? 0 : -(HOUSE_BITS[cell] & HOUSE_BITS[other]) >> 31;
}

function listCommon(a: Cell, b: Cell): number {
  let count = 0;
  for (let band = 0; band < 3; band++) {
    for (let rest = excluderBits[a * 3 + band] & excluderBits[b * 3 + band]; rest !== 0; rest &= rest - 1) {
      common[count++] = band * 27 + lowestBit(rest);
    }
  }
  return count;
}

/** Lists the common excluders that see `last` as well and hold no other digits than these. */
function listAtRisk(open: Uint16Array, excluders: number, last: Cell, digits: Mask): number {
  let count = 0;
  for (let index = 0; index < excluders; index++) {
    const own = open[common[index]];
    atRisk[count] = own;
    count -= (((own & ~digits) - 1) >> 31) & seenMask(last, common[index]);
  }
  return count;
}

/** Those of the last base cell's `digits` that leave every excluder a candidate, once the others have `used` theirs. */
function allowed(digits: Mask, used: Mask, risks: number): Mask {
  let left = digits;
  for (let index = 0; index < risks; index++) {
    const rest = atRisk[index] & ~used;
    if (rest === 0) return 0;
    if ((rest & (rest - 1)) === 0) left &= ~rest;
  }
  return left;
}

function pairRemoves(open: Uint16Array, a: Cell, b: Cell, excluders: number): boolean {
  const risks = listAtRisk(open, excluders, b, open[a] | open[b]);
  if (risks === 0) return false;
  const seen = seenMask(a, b);
  let forA = 0;
  let forB = 0;
  for (let rest = open[a]; rest !== 0; rest &= rest - 1) {
    const digit = rest & -rest;
    const left = allowed(open[b] & ~(digit & seen), digit, risks);
    if (left !== 0) forA |= digit;
    forB |= left;
  }
  possible[0] = forA;
  possible[1] = forB;
  return forA !== open[a] || forB !== open[b];
}

/** The third cells in a band that see two common excluders, but for those whose triplet an earlier pair has tried. */
function thirdCells(open: Uint16Array, a: Cell, b: Cell, excluders: number, band: number): number {
  let once = 0;
  let twice = 0;
  for (let index = 0; index < excluders; index++) {
    const peers = PEER_BITS[common[index] * 3 + band];
    twice |= once & peers;
    once |= peers;
  }
  const ofA = excluderBits[a * 3 + band];
  const ofB = excluderBits[b * 3 + band];
  const areNeighbours = seenMask(a, b);
  let tried = cellBit(a, band) | cellBit(b, band);
  if (SIZE[open[b]] <= 3) tried |= cellsBefore(b, band) & (areNeighbours | ofB);
  if (SIZE[open[a]] <= 3) tried |= cellsBefore(a, band) & (areNeighbours | ofA);
  return twice & (ofA | ofB) & ~tried;
}

function cellsBefore(cell: Cell, band: number): number {
  return (1 << Math.max(0, Math.min(27, cell - band * 27))) - 1;
}

function cellBit(cell: Cell, band: number): number {
  return cellsBefore(cell + 1, band) ^ cellsBefore(cell, band);
}

function anyTripletRemoves(open: Uint16Array, a: Cell, b: Cell, excluders: number): boolean {
  let isNew = open[a] !== barren[a] || open[b] !== barren[b];
  for (let band = 0; band < 3; band++) {
    isNew ||= (excluderBits[a * 3 + band] & excluderBits[b * 3 + band] & changed[band]) !== 0;
  }
  for (let band = 0; band < 3; band++) {
    const untried = isNew ? -1 : changed[band];
    for (let rest = untried && untried & thirdCells(open, a, b, excluders, band); rest !== 0; rest &= rest - 1) {
      if (tripletRemoves(open, a, b, band * 27 + lowestBit(rest), excluders)) return true;
    }
  }
  return false;
}

/** The same triplets again, now in their order. */
function reportTriplets(open: Uint16Array, a: Cell, b: Cell, excluders: number, visit: ExclusionVisitor): boolean {
  for (const c of new Set([...PEERS_BOX_FIRST[a], ...PEERS_BOX_FIRST[b]])) {
    const band = (c / 27) | 0;
    if ((thirdCells(open, a, b, excluders, band) & cellBit(c, band)) === 0) continue;
    if (tripletRemoves(open, a, b, c, excluders) && report(open, [a, b, c], excluders, visit)) return true;
  }
  return false;
}

function tripletRemoves(open: Uint16Array, a: Cell, b: Cell, c: Cell, excluders: number): boolean {
  if (shareOneHouse(a, b, c)) return false;
  const digitsA = open[a];
  const digitsB = open[b];
  const digitsC = open[c];
  const risks = listAtRisk(open, excluders, c, digitsA | digitsB | digitsC);
  if (risks === 0) return false;
  const aSeesB = seenMask(a, b);
  const aSeesC = seenMask(a, c);
  const bSeesC = seenMask(b, c);
  let forA = 0;
  let forB = 0;
  let forC = 0;
  for (let restA = digitsA; restA !== 0; restA &= restA - 1) {
    const inA = restA & -restA;
    for (let restB = digitsB & ~(inA & aSeesB); restB !== 0; restB &= restB - 1) {
      const inB = restB & -restB;
      const left = allowed(digitsC & ~(inA & aSeesC) & ~(inB & bSeesC), inA | inB, risks);
      if (left === 0) continue;
      forA |= inA;
      forB |= inB;
      forC |= left;
      if (forB === digitsB && forC === digitsC) break;
    }
  }
  possible[0] = forA;
  possible[1] = forB;
  possible[2] = forC;
  return forA !== digitsA || forB !== digitsB || forC !== digitsC;
}

function report(open: Uint16Array, base: Cell[], excluders: number, visit: ExclusionVisitor): boolean {
  const eliminations = base.flatMap((cell, index) => BITS[open[cell] & ~possible[index]].map((bit) => cell * 9 + bit));
  const seenByAll = [...common.subarray(0, excluders)].filter((cell) => seenMask(base[base.length - 1], cell) !== 0);
  return visit(base, seenByAll, eliminations);
}
