/** Supposes a target, which takes away all fins, and looks for a shortest plain chain between two of the singles left. */

import { FinnedChainFound, MOST_FINNED_LINKS, NONE } from "../../../src/techniques/shared/boundary";
import { Bytes, clear, copy, Ints, Shorts } from "../../arrays";
import { CANDIDATES, CONSTRAINTS, MASK_BYTES, MEMBERS } from "../../shared/geometry";
import { CONSTRAINTS_OF, MEMBER_BIT, OPEN } from "../board";
import { list, note, report } from "./found";

const MOST_FINS = 4;

/** By constraint: its open members once the target is placed. */
const LEFT = changetype<Shorts>(memory.data(MASK_BYTES, 16));
/** By true candidate: its truth, the true candidate before it, the weak link from that one, and its number in the chain. */
const TRUTH = Shorts.of(CANDIDATES);
const PREVIOUS = Ints.of(CANDIDATES);
const WEAK = Ints.of(CANDIDATES);
const LENGTH = Bytes.of(CANDIDATES);
const QUEUE = Shorts.of(CANDIDATES);
let reached = 0;

/** The chain in hand, as the one candidate that is left of each truth, and its fins. */
const CHAIN = Shorts.of(MOST_FINNED_LINKS);
const FINS = Shorts.of(MOST_FINS);

/** Reports the chain if it has fins. Returns how many candidates it has found to be true on the way. */
export function scanFinnedChain(target: i32): i32 {
  suppose(target);
  for (let next = 0; next < reached && LENGTH[QUEUE[next]] < MOST_FINNED_LINKS; next++) {
    const source = QUEUE[next];
    for (let slot = source * 4; slot < source * 4 + 4; slot++) {
      const weak = CONSTRAINTS_OF[slot];
      for (let rest = LEFT[weak] & ~MEMBER_BIT[slot]; rest !== 0; rest &= rest - 1) {
        const rival = MEMBERS[weak * 9 + ctz(rest)];
        const fins = LENGTH[rival] === 1 ? close(source, rival) : NONE;
        if (fins > 0) reportChain(target, LENGTH[source], weak);
        if (fins !== NONE) return reached;
        inline.always(strike(rival, source, weak));
      }
    }
  }
  return reached;
}

function suppose(target: i32): void {
  copy(LEFT.at(0), OPEN.at(0), MASK_BYTES);
  for (let own = target * 4; own < target * 4 + 4; own++) {
    for (let rest = LEFT[CONSTRAINTS_OF[own]]; rest !== 0; rest &= rest - 1) {
      const gone = MEMBERS[CONSTRAINTS_OF[own] * 9 + ctz(rest)];
      for (let slot = gone * 4; slot < gone * 4 + 4; slot++) LEFT[CONSTRAINTS_OF[slot]] &= ~MEMBER_BIT[slot];
    }
  }
  clear(LENGTH.at(0), CANDIDATES);
  reached = 0;
  for (let truth = 0; truth < CONSTRAINTS; truth++) {
    if (popcnt(LEFT[truth]) === 1) reach(MEMBERS[truth * 9 + ctz(LEFT[truth])], truth, NONE, NONE);
  }
}

function strike(rival: i32, source: i32, weak: i32): void {
  for (let slot = rival * 4; slot < rival * 4 + 4; slot++) {
    const truth = CONSTRAINTS_OF[slot];
    if (popcnt(LEFT[truth]) === 2)
      inline.always(reach(MEMBERS[truth * 9 + ctz(LEFT[truth] & ~MEMBER_BIT[slot])], truth, source, weak));
  }
}

function reach(candidate: i32, truth: i32, previous: i32, weak: i32): void {
  if (LENGTH[candidate] !== 0) return;
  LENGTH[candidate] = previous === NONE ? 1 : LENGTH[previous] + 1;
  TRUTH[candidate] = truth;
  PREVIOUS[candidate] = previous;
  WEAK[candidate] = weak;
  QUEUE[reached++] = candidate;
}

/** The members of the truth at this place of the chain that the target has struck. */
function struckAt(index: i32): i32 {
  return OPEN[TRUTH[CHAIN[index]]] & ~LEFT[TRUTH[CHAIN[index]]];
}

function memberAt(index: i32, members: i32): i32 {
  return MEMBERS[TRUTH[CHAIN[index]] * 9 + ctz(members)];
}

/** Takes the chain up to `source`, which strikes the single `closing`. Returns its number of fins, or NONE if it is none. */
function close(source: i32, closing: i32): i32 {
  const last = LENGTH[source];
  CHAIN[last] = closing;
  for (let exit = source; exit !== NONE; exit = PREVIOUS[exit]) CHAIN[LENGTH[exit] - 1] = exit;
  // A single that was there before the supposition is no end of a chain.
  if (struckAt(0) === 0 || struckAt(last) === 0) return NONE;
  const start = memberAt(0, struckAt(0));
  const end = memberAt(last, struckAt(last));
  let count = 0;
  for (let index = 0; index <= last; index++) {
    for (let other = 0; other < index; other++) if (TRUTH[CHAIN[other]] === TRUTH[CHAIN[index]]) return NONE;
    const struck = struckAt(index);
    for (let rest = index === 0 || index === last ? struck & (struck - 1) : struck; rest !== 0; rest &= rest - 1) {
      const fin = memberAt(index, rest);
      let known = 0;
      while (known < count && FINS[known] !== fin) known++;
      if (fin === start || fin === end || known === MOST_FINS) return NONE;
      if (known === count) FINS[count++] = fin;
    }
  }
  return count;
}

function reportChain(target: i32, last: i32, closingWeak: i32): void {
  note(FinnedChainFound.target, target);
  for (let index = 0; index <= last; index++) {
    list(TRUTH[CHAIN[index]]);
    list(CHAIN[index]);
    if (index < last) list(index + 1 < last ? WEAK[CHAIN[index + 1]] : closingWeak);
  }
  report();
}
