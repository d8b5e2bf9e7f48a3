/**
 * What follows from supposing one candidate true or false, with the reason for each consequence.
 * A run is numbered vertex × 2, plus 1 if the vertex is supposed false.
 */

import { Bytes, clear, copy, Ints, Shorts } from "../../arrays";
import { CANDIDATES, CONSTRAINTS, MASK_BYTES } from "../../shared/geometry";
import { Graph, shareOf } from "../graph";
import { MOST_SET_BYTES, VertexSet } from "../sets";
import { Slot } from "../slots";
import { below, causeOf, Entry, EXACT, FALSE, LAST, leastSize, REASONED, SEEN, SUPPOSED, TRUE, UNIT } from "./entry";

/** A tally that never comes down to one. A constraint with a true member has nothing left to force. */
const FULFILLED = 15;
const RUNS = 2 * CANDIDATES;
const LONGEST_STRIDE = 736;
/** Several times what all runs of the hardest puzzles use together. Beyond it, they are not deepened. */
const REASONS_BYTES = 1 << 24;

/** 1 if the constraint has just one member beside the false one, whose share it takes out. */
function leavesOne(tallies: Shorts, constraint: i32, share: i32): i32 {
  const tally = tallies[constraint];
  tallies[constraint] = tally - share;
  return <i32>((tally & 15) === 2);
}

/** A pattern or nested step that holds once its parents are false. Their set follows it in memory. */
@unmanaged
export class Reason {
  /** 0 for a pattern. */
  complexity: i32;
  identity: i32;

  @inline get parents(): VertexSet {
    return changetype<usize>(this) + offsetof<Reason>();
  }
}

@unmanaged
export class Runs {
  /** The room for each run: a slot a vertex and at least one to spare, in whole vectors. */
  stride: i32 = 0;
  /** At run × stride + vertex: `TRUE`, `FALSE` or 0. An entry counts only where there is a state. */
  states: Bytes = Bytes.of(RUNS * LONGEST_STRIDE);
  entries: Ints = Ints.of(RUNS * LONGEST_STRIDE);
  /** Each run's vertices as they were found: true ones from the front of its room, false ones from the back. */
  found: Shorts = Shorts.of(RUNS * LONGEST_STRIDE);
  /** 0 for both until a run is made. */
  trueCounts: Shorts = Shorts.of(RUNS);
  falseCounts: Shorts = Shorts.of(RUNS);
  /** The vertex that a run found both true and false, and the entry that came second; 0 if there is none. */
  clashes: Shorts = Shorts.of(RUNS);
  clashEntries: Ints = Ints.of(RUNS);
  /** Whether false candidates leave the grid, so that they can force others together. */
  private isDynamic: bool = false;
  /** Whether to follow only the supposed digit. */
  private isOneDigit: bool = false;
  /** Of the run in hand. */
  private tallies: Shorts = Shorts.of(CONSTRAINTS);
  private reasons: usize = 0;
  private reasonCount: i32 = 0;
  private firstReasons: Ints = Ints.of(RUNS);

  constructor(private graph: Graph) {}

  reset(isDynamic: bool, isOneDigit: bool): void {
    this.isDynamic = isDynamic;
    this.isOneDigit = isOneDigit;
    this.stride = (this.graph.size + 16) & -16;
    this.reasonCount = 0;
    clear(this.trueCounts.at(0), 4 * this.graph.size);
    clear(this.falseCounts.at(0), 4 * this.graph.size);
  }

  @inline isMade(run: i32): bool {
    return this.trueCounts[run] + this.falseCounts[run] !== 0;
  }

  /** Makes the run, and leaves out what lies deeper than `mostDepth`. */
  make(run: i32, mostDepth: i32): void {
    const base = run * this.stride;
    const vertex = run >> 1;
    const isFalse = run & 1;
    const state = isFalse ? FALSE : TRUE;
    clear(this.states.at(base), this.stride);
    this.states[base + vertex] = state;
    this.entries[base + vertex] = UNIT | EXACT | SUPPOSED | state;
    this.found[isFalse ? base + this.stride - 1 : base] = vertex;
    this.trueCounts[run] = 1 - isFalse;
    this.falseCounts[run] = isFalse;
    this.firstReasons[run] = this.reasonCount;
    if (this.isDynamic) copy(this.tallies.at(0), this.graph.tallies.at(0), MASK_BYTES);
    this.propagate(run, 0, 0, mostDepth);
  }

  /** Follows singles from the vertices that are not done. Every true one strikes its rivals before the next false one is looked at. */
  propagate(run: i32, trueDone: i32, falseDone: i32, mostDepth: i32): void {
    const graph = this.graph;
    const base = run * this.stride;
    const states = changetype<Bytes>(this.states.at(base));
    const entries = changetype<Ints>(this.entries.at(base));
    const found = changetype<Shorts>(this.found.at(base));
    const rivals = graph.rivals;
    const firstRival = graph.firstRival;
    const constraints = graph.constraints;
    const isDynamic = this.isDynamic;
    const tallies = isDynamic ? this.tallies : graph.tallies;
    const firstSeen = this.isOneDigit ? graph.firstHouseRival : graph.firstRival;
    const firstSlot = this.isOneDigit ? Slot.Box : Slot.Cell;
    const back = this.stride - 1;
    let trueTail = this.trueCounts[run];
    let falseTail = back - this.falseCounts[run];
    let clash = 0;
    let clashEntry = 0;
    for (let trueHead = trueDone, falseHead = back - falseDone; clashEntry === 0; ) {
      if (trueHead < trueTail) {
        const vertex = found[trueHead++];
        const entry = below(entries[vertex], vertex, SEEN | FALSE);
        if (isDynamic)
          for (let slot = vertex * 4; slot < vertex * 4 + 4; slot++) tallies[constraints[slot]] = FULFILLED;
        for (let index = firstSeen[vertex], last = firstRival[vertex + 1]; index < last; index++) {
          const rival = rivals[index];
          const state = states[rival];
          if (state === TRUE) {
            clash = rival;
            clashEntry = entry;
            break;
          }
          // Whether the rival is new is a coin toss to the processor. So there is no branch, and an old one's entry goes to the spare slot.
          const isOld = state >> 1;
          entries[select(back, rival, isOld)] = entry;
          states[rival] = FALSE;
          found[falseTail] = rival;
          falseTail += isOld - 1;
        }
        continue;
      }
      if (falseHead === falseTail) break;
      const vertex = found[falseHead--];
      if (leastSize(entries[vertex]) >= mostDepth) break;
      const share = shareOf(vertex);
      const leaving = isDynamic ? share : 0;
      // Few false vertices force anything, so all four constraints share one branch.
      let forcing =
        leavesOne(tallies, constraints[vertex * 4], leaving) |
        (leavesOne(tallies, constraints[vertex * 4 + 1], leaving) << 1) |
        (leavesOne(tallies, constraints[vertex * 4 + 2], leaving) << 2) |
        (leavesOne(tallies, constraints[vertex * 4 + 3], leaving) << 3);
      for (forcing &= -1 << firstSlot; forcing !== 0; forcing &= forcing - 1) {
        const constraint = constraints[vertex * 4 + ctz(forcing)];
        const left = ((tallies[constraint] + leaving - share) >> 4) & 0xfff;
        const entry = below(entries[vertex], constraint, LAST | TRUE);
        if (states[left] === 0) {
          states[left] = TRUE;
          entries[left] = entry;
          found[trueTail++] = left;
        } else if (states[left] === FALSE) {
          clash = left;
          clashEntry = entry;
          break;
        }
      }
    }
    this.clashes[run] = clash;
    this.clashEntries[run] = clashEntry;
    this.trueCounts[run] = trueTail;
    this.falseCounts[run] = back - falseTail;
  }

  @inline trueVertex(run: i32, index: i32): i32 {
    return this.found[run * this.stride + index];
  }

  @inline falseVertex(run: i32, index: i32): i32 {
    return this.found[(run + 1) * this.stride - 1 - index];
  }

  @inline stateOf(run: i32, vertex: i32): i32 {
    return this.states[run * this.stride + vertex];
  }

  @inline entryOf(run: i32, vertex: i32): Entry {
    return this.entries[run * this.stride + vertex];
  }

  /** A reason without parents, to fill in. It counts once it strikes something. */
  draftReason(complexity: i32, identity: i32): Reason {
    if (this.reasons === 0) this.reasons = heap.alloc(REASONS_BYTES + offsetof<Reason>() + MOST_SET_BYTES);
    const reason = this.reasonAt(this.reasonCount);
    reason.complexity = complexity;
    reason.identity = identity;
    clear(reason.parents, this.graph.setBytes);
    return reason;
  }

  /** Records as false, for the drafted reason, those of the vertices that the run knows nothing of yet. */
  strike(run: i32, vertices: VertexSet): void {
    const bytes = this.graph.setBytes;
    const base = run * this.stride;
    const parents = this.reasonAt(this.reasonCount).parents;
    let deepest = 0;
    for (let at = 0; at < bytes; at += 8) {
      for (let rest = load<u64>(parents + at); rest !== 0; rest &= rest - 1) {
        deepest = max(deepest, this.entries[base + at * 8 + <i32>ctz(rest)]);
      }
    }
    if (deepest === 0 || parents + bytes > this.reasons + REASONS_BYTES - MOST_SET_BYTES) return;
    const entry = below(deepest, this.reasonCount - this.firstReasons[run], REASONED | FALSE);
    let count = this.falseCounts[run];
    for (let at = 0; at < bytes; at += 8) {
      for (let rest = load<u64>(vertices + at); rest !== 0; rest &= rest - 1) {
        const vertex = at * 8 + <i32>ctz(rest);
        if (this.states[base + vertex] !== 0) continue;
        this.states[base + vertex] = FALSE;
        this.entries[base + vertex] = entry;
        this.found[base + this.stride - ++count] = vertex;
      }
    }
    if (count > this.falseCounts[run]) this.reasonCount++;
    this.falseCounts[run] = count;
  }

  /** For an entry of the rule `REASONED`. */
  reasonOf(run: i32, entry: Entry): Reason {
    return this.reasonAt(this.firstReasons[run] + causeOf(entry));
  }

  @inline private reasonAt(index: i32): Reason {
    return changetype<Reason>(this.reasons + index * (<i32>offsetof<Reason>() + this.graph.setBytes));
  }
}
