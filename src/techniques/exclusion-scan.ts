/**
 * Aligned exclusion. Two or three base cells all see some excluders: cells with no more candidates than there are
 * base cells. No filling of the base may use up an excluder, and a candidate that is in no other filling goes.
 *
 * Sets of cells are three words here, one a band: bit i of word w is cell 27 × w + i.
 */

import { BITS, lowestBit, type Mask, SIZE } from "../core/bits.ts";
import type { Candidate } from "../core/constraints.ts";
import { type Cell, PEERS } from "../core/geometry.ts";
import type { Position } from "../core/position.ts";
import { PEERS_BOX_FIRST } from "./wing-scan.ts";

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
/** The excluders that the base cells have in common, and their candidates. */
const common = new Uint8Array(20);
const commonDigits = new Uint16Array(20);
/** For each base cell, the digits that some possible filling gives it. */
const possible = new Uint16Array(3);

/**
 * Visits each pair or triplet that removes something, and says whether the visitor stopped the scan. The third cell
 * of a triplet is an excluder of one of the others.
 */
export function scanAlignedExclusions({ open }: Position, size: 2 | 3, visit: ExclusionVisitor): boolean {
  const count = listBases(open, size);
  for (let later = 1; later < count; later++) {
    const b = bases[later];
    for (let earlier = 0; earlier < later; earlier++) {
      const a = bases[earlier];
      if (!shareTwoExcluders(a, b, b)) continue;
      if (size === 2 ? tryPair(open, a, b, visit) : tryTriplets(open, a, b, visit)) return true;
    }
  }
  return false;
}

function listBases(open: Uint16Array, size: number): number {
  excluderBits.fill(0);
  for (let band = 0; band < 3; band++) {
    let small = 0;
    for (let index = 0; index < 27; index++) {
      const candidates = SIZE[open[band * 27 + index]];
      if (candidates >= 2 && candidates <= size) small |= 1 << index;
    }
    for (let cell = 0; cell < 81; cell++) {
      if (SIZE[open[cell]] >= 2) excluderBits[cell * 3 + band] = PEER_BITS[cell * 3 + band] & small;
    }
  }
  let count = 0;
  for (let cell = 0; cell < 81; cell++) if (shareTwoExcluders(cell, cell, cell)) bases[count++] = cell;
  return count;
}

function shareTwoExcluders(a: Cell, b: Cell, c: Cell): boolean {
  const top = excluderBits[a * 3] & excluderBits[b * 3] & excluderBits[c * 3];
  const middle = excluderBits[a * 3 + 1] & excluderBits[b * 3 + 1] & excluderBits[c * 3 + 1];
  const bottom = excluderBits[a * 3 + 2] & excluderBits[b * 3 + 2] & excluderBits[c * 3 + 2];
  const any = top | middle | bottom;
  return ((any & (any - 1)) | (top & middle) | (top & bottom) | (middle & bottom)) !== 0;
}

function holds(bits: Int32Array, cell: Cell, other: Cell): boolean {
  return (bits[cell * 3 + ((other / 27) | 0)] & (1 << (other % 27))) !== 0;
}

function listCommon(open: Uint16Array, a: Cell, b: Cell, c: Cell): number {
  let count = 0;
  for (let band = 0; band < 3; band++) {
    let rest = excluderBits[a * 3 + band] & excluderBits[b * 3 + band] & excluderBits[c * 3 + band];
    for (; rest !== 0; rest &= rest - 1) {
      common[count] = band * 27 + lowestBit(rest);
      commonDigits[count] = open[common[count]];
      count++;
    }
  }
  return count;
}

/** Those of the last base cell's `digits` that leave every excluder a candidate, once the others have `used` theirs. */
function allowed(digits: Mask, used: Mask, excluders: number): Mask {
  let left = digits;
  for (let index = 0; index < excluders; index++) {
    const rest = commonDigits[index] & ~used;
    if (rest === 0) return 0;
    if ((rest & (rest - 1)) === 0) left &= ~rest;
  }
  return left;
}

function tryPair(open: Uint16Array, a: Cell, b: Cell, visit: ExclusionVisitor): boolean {
  const excluders = listCommon(open, a, b, b);
  const seen = holds(PEER_BITS, a, b) ? -1 : 0;
  let forA = 0;
  let forB = 0;
  for (let rest = open[a]; rest !== 0; rest &= rest - 1) {
    const digit = rest & -rest;
    const left = allowed(open[b] & ~(digit & seen), digit, excluders);
    if (left !== 0) forA |= digit;
    forB |= left;
  }
  if (forA === open[a] && forB === open[b]) return false;
  possible.set([forA, forB]);
  return report(open, [a, b], excluders, visit);
}

function tryTriplets(open: Uint16Array, a: Cell, b: Cell, visit: ExclusionVisitor): boolean {
  for (let side = 0; side < 2; side++) {
    const cell = side === 0 ? a : b;
    const peers = PEERS_BOX_FIRST[cell];
    for (let index = 0; index < 20; index++) {
      const c = peers[index];
      if (SIZE[open[c]] > 3 || c === a || c === b || !shareTwoExcluders(a, b, c)) continue;
      if ((side === 1 && holds(PEER_BITS, a, c)) || cameEarlier(a, b, c)) continue;
      if (tryTriplet(open, a, b, c, visit)) return true;
    }
  }
  return false;
}

/** Whether the same three cells were tried from an earlier pair. */
function cameEarlier(a: Cell, b: Cell, c: Cell): boolean {
  if (c > b) return false;
  if (holds(excluderBits, a, b) || holds(excluderBits, c, b)) return true;
  return c < a && (holds(excluderBits, b, a) || holds(excluderBits, c, a));
}

function tryTriplet(open: Uint16Array, a: Cell, b: Cell, c: Cell, visit: ExclusionVisitor): boolean {
  const excluders = listCommon(open, a, b, c);
  const aSeesB = holds(PEER_BITS, a, b) ? -1 : 0;
  const aSeesC = holds(PEER_BITS, a, c) ? -1 : 0;
  const bSeesC = holds(PEER_BITS, b, c) ? -1 : 0;
  let forA = 0;
  let forB = 0;
  let forC = 0;
  for (let restA = open[a]; restA !== 0; restA &= restA - 1) {
    const inA = restA & -restA;
    for (let restB = open[b] & ~(inA & aSeesB); restB !== 0; restB &= restB - 1) {
      const inB = restB & -restB;
      const left = allowed(open[c] & ~(inA & aSeesC) & ~(inB & bSeesC), inA | inB, excluders);
      if (left === 0) continue;
      forA |= inA;
      forB |= inB;
      forC |= left;
    }
  }
  if (forA === open[a] && forB === open[b] && forC === open[c]) return false;
  possible.set([forA, forB, forC]);
  return report(open, [a, b, c], excluders, visit);
}

function report(open: Uint16Array, base: Cell[], excluders: number, visit: ExclusionVisitor): boolean {
  const eliminations = base.flatMap((cell, index) => BITS[open[cell] & ~possible[index]].map((bit) => cell * 9 + bit));
  return visit(base, [...common.subarray(0, excluders)], eliminations);
}
