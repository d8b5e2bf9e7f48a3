/**
 * For every vertex at once, the set of vertices that are false if it is true, by chains of up to `hops` hops.
 *
 * This keeps no chain, but it takes about as long as a few searches from one vertex. It shows where a search can
 * succeed: a chain must end in a vertex that makes itself false, and a split needs one that all its cases make false.
 */

import { clear, Ints, Shorts } from "../../arrays";
import { CANDIDATES } from "../../shared/geometry";
import { add, allOverlap, has, newSets, overlap, toggle, unite, VertexSet } from "../sets";
import { Slot } from "../slots";
import { Links } from "./links";

@unmanaged
export class Closure {
  hops: i32 = 0;
  /** The vertices that make themselves false, as of the last `findRefuted`. */
  refuted: VertexSet = newSets(1);
  private version: i64 = -1;
  private isComplete: bool = false;
  /** The hops after which `hopUntilRefuted` last looked, and what it saw. */
  private watchedHops: i32 = 0;
  private isAnyRefuted: bool = false;
  /** By vertex: what is false if it is true, and what is false through its partners if it is false. */
  private ifTrue: VertexSet = newSets(CANDIDATES);
  private ifFalse: VertexSet = newSets(CANDIDATES);
  /** The ends of the chains against one vertex, and those ends of all chains that may close to a cycle. */
  private ends: VertexSet = newSets(1);
  private cycleEnds: VertexSet = newSets(1);
  private grown: Shorts = Shorts.of(CANDIDATES);
  private cases: Ints = Ints.of(9);

  constructor(public links: Links) {}

  /** Starts anew with no hop. It lists the links' partners too. */
  private restart(): void {
    const graph = this.links.graph;
    const bytes = graph.setBytes;
    const constraints = graph.constraints;
    const members = graph.memberSets;
    const hasCells = this.links.firstSlot === Slot.Cell;
    this.version = graph.version;
    this.hops = this.watchedHops = 0;
    this.isComplete = this.isAnyRefuted = false;
    this.links.listPartners();
    clear(this.ifFalse, graph.size * bytes);
    for (let vertex = 0; vertex < graph.size; vertex++) {
      const box = members + constraints[vertex * 4 + Slot.Box] * bytes;
      const row = members + constraints[vertex * 4 + Slot.Row] * bytes;
      const column = members + constraints[vertex * 4 + Slot.Column] * bytes;
      const cell = hasCells ? members + constraints[vertex * 4 + Slot.Cell] * bytes : box;
      const set = this.ifTrue + vertex * bytes;
      for (let at = 0; at < bytes; at += 16) {
        const inLines = v128.or(v128.load(row + at), v128.load(column + at));
        v128.store(set + at, v128.or(inLines, v128.or(v128.load(cell + at), v128.load(box + at))));
      }
      toggle(set, vertex);
    }
  }

  /** Lengthens all chains by one hop. */
  private hop(): void {
    const links = this.links;
    const bytes = links.graph.setBytes;
    const rivals = links.graph.rivals;
    const firstRival = links.graph.firstRival;
    const ifTrue = this.ifTrue;
    const ifFalse = this.ifFalse;
    const grown = this.grown;
    let count = 0;
    for (let index = 0; index < links.linkedCount; index++) {
      const via = links.linked[index];
      let hasGrown = 0;
      for (let slot = via * 4, end = slot + links.partnerCounts[via]; slot < end; slot++) {
        const partner = links.partners[slot];
        hasGrown |= <i32>inline.always(unite(ifFalse + via * bytes, ifTrue + partner * bytes, bytes));
      }
      grown[count] = via;
      count += hasGrown;
    }
    for (let index = 0; index < count; index++) {
      const via = grown[index];
      const first = links.firstSeen[via];
      const end = firstRival[via + 1];
      for (let at = 0; at < bytes; at += 16) {
        const gained = v128.load(ifFalse + via * bytes + at);
        for (let rival = first; rival < end; rival++) {
          const target = ifTrue + rivals[rival] * bytes + at;
          v128.store(target, v128.or(v128.load(target), gained));
        }
      }
    }
    this.hops++;
    this.isComplete = count === 0;
  }

  complete(mostHops: i32 = CANDIDATES): void {
    if (this.version !== this.links.graph.version) this.restart();
    while (!this.isComplete && this.hops < mostHops) this.hop();
  }

  /** Stops at the shortest chains that refute anything, and says whether there are any. A second call goes on from the first. */
  hopUntilRefuted(mostHops: i32): bool {
    if (this.version !== this.links.graph.version || this.watchedHops !== this.hops) this.restart();
    while (!this.isAnyRefuted && !this.isComplete && this.hops < mostHops) {
      this.hop();
      this.watchedHops = this.hops;
      this.isAnyRefuted = this.findRefuted();
    }
    return this.isAnyRefuted;
  }

  /** Fills `refuted`, and says whether it has any. */
  findRefuted(): bool {
    const bytes = this.links.graph.setBytes;
    let isAny = false;
    clear(this.refuted, bytes);
    for (let vertex = 0, size = this.links.graph.size; vertex < size; vertex++) {
      if (!has(this.ifTrue + vertex * bytes, vertex)) continue;
      add(this.refuted, vertex);
      isAny = true;
    }
    return isAny;
  }

  /**
   * Prepares `mayCycle`, and says whether a cycle may remove anything. What it removes sees two of its vertices, of which
   * exactly one is true: so a chain from either, if false, strikes the same vertex, and either, if true, strikes the other.
   */
  findCycleEnds(): bool {
    const graph = this.links.graph;
    const bytes = graph.setBytes;
    const rivals = graph.rivals;
    const ends = this.ends;
    clear(this.cycleEnds, bytes);
    for (let target = 0; target < graph.size; target++) {
      if (!has(this.ifTrue + target * bytes, target)) continue;
      clear(ends, bytes);
      const first = graph.firstHouseRival[target];
      const last = graph.firstRival[target + 1];
      for (let index = first; index < last; index++) {
        if (has(this.ifFalse + rivals[index] * bytes, target)) add(ends, rivals[index]);
      }
      for (let index = first; index < last; index++) {
        const end = rivals[index];
        if (has(ends, end) && overlap(this.ifTrue + end * bytes, ends, bytes)) add(this.cycleEnds, end);
      }
    }
    return overlap(this.cycleEnds, this.cycleEnds, bytes);
  }

  /** A vertex of such a cycle makes one of the two false if it is true, and the other if it is false. */
  mayCycle(vertex: i32): bool {
    const bytes = this.links.graph.setBytes;
    const ends = this.cycleEnds;
    return overlap(this.ifFalse + vertex * bytes, ends, bytes) && overlap(this.ifTrue + vertex * bytes, ends, bytes);
  }

  /** Whether some vertex is false whichever member of the constraint is true. */
  membersAgree(constraint: i32): bool {
    const graph = this.links.graph;
    let count = 0;
    for (let rest = graph.open[constraint]; rest !== 0; rest &= rest - 1) {
      this.cases[count++] = graph.member(constraint, ctz(rest)) * graph.setBytes;
    }
    return allOverlap(this.ifTrue, this.cases.at(0), count, graph.setBytes);
  }
}
