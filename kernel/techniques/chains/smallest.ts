/**
 * The trails of the fewest truths that remove a target: Dijkstra's search from the nodes that the target makes false, to
 * one of them that would have to be true. It leaves them in the arrays of trails.ts.
 */

import { NONE } from "../../../src/techniques/shared/boundary";
import { Bytes, clear, Ints } from "../../arrays";
import { CANDIDATES } from "../../shared/geometry";
import { CONSTRAINTS_OF, MEMBER_BIT } from "../board";
import {
  BRIDGE_AT,
  bridgeCount,
  CAPACITY,
  CONSTRAINT_AT,
  FIRST_END,
  FIRST_SLOT,
  NEXT_END,
  NEXT_SLOT,
  NODE_AT,
  nodeCount,
  PLACES_AT,
  SIZE_OF,
  START_OF,
} from "./graph";
import { TRAIL_BEFORE, TRAIL_ENTRY, TRAIL_LENGTH, TRAIL_SIZE } from "./trails";

/** A chain of more truths is no lesson any more. */
const MOST_TRUTHS = 16;
/** Chains to other ends remove other candidates beside the target. */
const CHAINS_A_TARGET = 2;

/** The ends of the trails that were found. */
export const SMALLEST_EXITS = Ints.of(CHAINS_A_TARGET);
/** For the budget: how many true nodes the last search has followed. */
export let followedCount = 0;

/** By node: the truths that make it true, or 0. */
const SIZE = changetype<Bytes>(memory.data(CAPACITY + 16, 16));
/** By node: whether it is false, and if so the true node that makes it so, or NONE for the target. */
const IS_STRUCK = changetype<Bytes>(memory.data(CAPACITY + 16, 16));
const STRUCK_BY = changetype<Ints>(memory.data(4 * CAPACITY, 4));
/** By bridge. A second entry reaches only the first one's node, and a third nothing new. */
const ENTRIES = changetype<Bytes>(memory.data(CAPACITY + 16, 16));
/** By candidate. What follows from a target that leads to no contradiction leads to none itself. */
const IS_HARMLESS = Bytes.of(CANDIDATES);

/** The true nodes wait in a queue for each size. Item n is the head of the queue for size n, and has no node. */
const WAITING = changetype<Ints>(memory.data(8 * CAPACITY, 4));
const NEXT_WAITING = changetype<Ints>(memory.data(8 * CAPACITY, 4));
const LAST_WAITING = Ints.of(MOST_TRUTHS + 1);
let waitingCount = 0;

/** For a new graph, which must have the weak links within cells. */
export function startSmallest(): void {
  clear(IS_HARMLESS.at(0), CANDIDATES);
}

/** Returns how many trails it has found. */
export function findSmallest(target: i32): i32 {
  followedCount = 0;
  if (IS_HARMLESS[target]) return 0;
  clear(SIZE.at(0), nodeCount);
  clear(IS_STRUCK.at(0), nodeCount);
  clear(ENTRIES.at(0), bridgeCount);
  for (waitingCount = 0; waitingCount <= MOST_TRUTHS; waitingCount++) {
    LAST_WAITING[waitingCount] = waitingCount;
    NEXT_WAITING[waitingCount] = NONE;
  }
  for (let slot = target * 4; slot < target * 4 + 4; slot++)
    strikeOutside(CONSTRAINTS_OF[slot], MEMBER_BIT[slot], NONE, 0);
  let found = 0;
  for (let size = 1; size <= MOST_TRUTHS; size++) {
    for (let item = NEXT_WAITING[size]; item !== NONE; item = NEXT_WAITING[item]) {
      const node = WAITING[item];
      if (SIZE[node] !== size) continue;
      if (IS_STRUCK[node] && STRUCK_BY[node] === NONE) {
        writeTrail(node);
        SMALLEST_EXITS[found++] = node;
        if (found === CHAINS_A_TARGET) return found;
      } else follow(node, size);
    }
  }
  noteHarmless();
  return found;
}

function follow(node: i32, size: i32): void {
  followedCount++;
  for (let own = node * 4; own < node * 4 + 4; own++) {
    if (PLACES_AT[own] !== 0) strikeOutside(CONSTRAINT_AT[own], PLACES_AT[own], node, size);
  }
}

/** The nodes of a constraint that have none of these places are false. */
function strikeOutside(constraint: i32, places: i32, by: i32, size: i32): void {
  for (let slot = FIRST_SLOT[constraint]; slot !== NONE; slot = NEXT_SLOT[slot]) {
    if (((PLACES_AT[slot] & places) | IS_STRUCK[slot >> 2]) === 0) inline.always(strike(slot >> 2, by, size));
  }
}

function strike(node: i32, by: i32, sizeBefore: i32): void {
  IS_STRUCK[node] = 1;
  STRUCK_BY[node] = by;
  for (let near = FIRST_END[node]; near !== NONE; near = NEXT_END[near]) {
    const bridge = BRIDGE_AT[near];
    const size = sizeBefore + SIZE_OF[bridge];
    if (size > MOST_TRUTHS || ENTRIES[bridge] === 2) continue;
    ENTRIES[bridge] += 1;
    for (let far = START_OF[bridge]; far < START_OF[bridge + 1]; far++) {
      const exit = NODE_AT[far];
      if (far === near || (SIZE[exit] !== 0 && SIZE[exit] <= size)) continue;
      SIZE[exit] = size;
      TRAIL_ENTRY[exit] = near;
      WAITING[waitingCount] = exit;
      NEXT_WAITING[waitingCount] = NONE;
      NEXT_WAITING[LAST_WAITING[size]] = waitingCount;
      LAST_WAITING[size] = waitingCount++;
    }
  }
}

function writeTrail(exit: i32): void {
  const before = STRUCK_BY[NODE_AT[TRAIL_ENTRY[exit]]];
  if (before !== NONE) writeTrail(before);
  TRAIL_BEFORE[exit] = before;
  TRAIL_LENGTH[exit] = before === NONE ? 1 : TRAIL_LENGTH[before] + 1;
  TRAIL_SIZE[exit] = SIZE[exit];
}

function noteHarmless(): void {
  for (let item = MOST_TRUTHS + 1; item < waitingCount; item++) if (IS_STRUCK[WAITING[item]]) return;
  for (let item = MOST_TRUTHS + 1; item < waitingCount; item++) {
    // Only a node of one candidate has a slot in a cell.
    const slot = WAITING[item] * 4;
    if (PLACES_AT[slot] !== 0) IS_HARMLESS[CONSTRAINT_AT[slot] * 9 + ctz(PLACES_AT[slot])] = 1;
  }
}
