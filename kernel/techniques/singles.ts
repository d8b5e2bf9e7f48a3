/**
 * How many lines it takes singles to refute a supposition. A search asks that of every candidate, and has
 * src/techniques/forcing/net.ts write out the proof of the best, so the two place their singles in the same order.
 */

import { Bytes, clear, copy, Shorts } from "../arrays";
import { CANDIDATES, CONSTRAINTS, MASK_BYTES, MEMBERS } from "../shared/geometry";
import { CONSTRAINTS_OF, MEMBER_BIT, OPEN } from "./board";

const NONE = -1;
/** Of a flag for each candidate, rounded up to whole vectors. */
const FLAG_BYTES = 736;

/** By constraint: the members that are not false. A placed one stays. */
const LEFT = changetype<Shorts>(memory.data(MASK_BYTES, 16));
/** By candidate: the line that struck it. */
const STRUCK_BY = changetype<Shorts>(memory.data(2 * CANDIDATES, 2));
/** By candidate: it follows from a supposition that led to no contradiction, and so leads to none itself. */
const HOLDS_UP = changetype<Bytes>(memory.data(FLAG_BYTES, 16));
/** By line, of which the supposition is the first: the candidate placed, and the truth whose last member that was. */
const PLACED = changetype<Shorts>(memory.data(2 * CANDIDATES, 2));
const LAST_OF = changetype<Shorts>(memory.data(2 * CANDIDATES, 2));
const IS_NEEDED = changetype<Bytes>(memory.data(FLAG_BYTES, 16));
/** The truths that are down to one member. */
const SINGLES = changetype<Shorts>(memory.data(2 * CONSTRAINTS + 2, 2));

let firstKind = 0;
let lineCount = 0;
let singleCount = 0;
let emptied = NONE;

/** For the position in `OPEN`. With a `kind` of 1 cells do not count, so that only the supposed digit is followed. */
export function startSingles(kind: i32): void {
  firstKind = kind;
  clear(HOLDS_UP.at(0), FLAG_BYTES);
}

/** The supposition and the contradiction count too. Returns 0 if there is none. */
export function linesToRefute(candidate: i32): i32 {
  if (HOLDS_UP[candidate]) return 0;
  copy(LEFT.at(0), OPEN.at(0), MASK_BYTES);
  lineCount = singleCount = 0;
  emptied = NONE;
  place(candidate, 0);
  for (let next = 0; next < singleCount && emptied === NONE; next++) {
    const single = MEMBERS[SINGLES[next] * 9 + ctz(LEFT[SINGLES[next]])];
    if (hasRivals(single)) place(single, SINGLES[next]);
  }
  if (emptied !== NONE) return countNeededLines() + 2;
  for (let line = 0; line < lineCount; line++) HOLDS_UP[PLACED[line]] = 1;
  return 0;
}

function hasRivals(candidate: i32): bool {
  let rivals = 0;
  for (let slot = candidate * 4 + firstKind; slot < candidate * 4 + 4; slot++) {
    rivals |= LEFT[CONSTRAINTS_OF[slot]] ^ MEMBER_BIT[slot];
  }
  return rivals !== 0;
}

function place(candidate: i32, truth: i32): void {
  PLACED[lineCount] = candidate;
  LAST_OF[lineCount] = truth;
  for (let slot = candidate * 4 + firstKind; slot < candidate * 4 + 4; slot++) {
    const constraint = CONSTRAINTS_OF[slot];
    for (let rest = LEFT[constraint] & ~MEMBER_BIT[slot]; rest !== 0; rest &= rest - 1) {
      inline.always(strike(MEMBERS[constraint * 9 + ctz(rest)]));
    }
  }
  lineCount++;
}

function strike(candidate: i32): void {
  STRUCK_BY[candidate] = lineCount;
  for (let slot = candidate * 4 + firstKind; slot < candidate * 4 + 4; slot++) {
    const constraint = CONSTRAINTS_OF[slot];
    const left = LEFT[constraint] & ~MEMBER_BIT[slot];
    LEFT[constraint] = left;
    // Written always and kept only for a single, since a branch here would often be mispredicted.
    SINGLES[singleCount] = constraint;
    singleCount += <i32>(popcnt(left) === 1);
    if (left === 0 && emptied === NONE) emptied = constraint;
  }
}

/** Walks back from the contradiction through the lines that struck the members of each needed truth. */
function countNeededLines(): i32 {
  clear(IS_NEEDED.at(0), lineCount);
  needReasonsFor(emptied, NONE);
  let count = 0;
  for (let line = lineCount - 1; line > 0; line--) {
    if (!IS_NEEDED[line]) continue;
    needReasonsFor(LAST_OF[line], PLACED[line]);
    count++;
  }
  return count;
}

function needReasonsFor(truth: i32, excused: i32): void {
  for (let rest = OPEN[truth] & ~LEFT[truth]; rest !== 0; rest &= rest - 1) {
    const member = MEMBERS[truth * 9 + ctz(rest)];
    if (member !== excused) IS_NEEDED[STRUCK_BY[member]] = 1;
  }
}
