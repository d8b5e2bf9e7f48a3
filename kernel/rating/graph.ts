/** The open candidates of a position as vertices, and which of them exclude each other. */

import { Bytes, clear, copy, Shorts } from "../arrays";
import { CANDIDATES, CELL_MASK_BYTES, CONSTRAINTS, MASK_BYTES } from "../shared/geometry";
import { add, newSets, VertexSet } from "./sets";
import { CONSTRAINTS_OF, PLACES_OF, Slot } from "./slots";

/** At mask × 16: the swizzle that moves the lanes of a mask of eight to the front. */
const PACKING = changetype<Bytes>(memory.data(256 * 16));
for (let mask = 0; mask < 256; mask++) {
  for (let rest = mask, at = mask * 16; rest !== 0; rest &= rest - 1, at += 2) {
    PACKING[at] = 2 * ctz(rest);
    PACKING[at + 1] = 2 * ctz(rest) + 1;
  }
}

/**
 * A tally stands for a constraint's open members. Taking one out is a subtraction, and when one is left the sum names it.
 *
 *      15 ……………………… 4   3 … 0
 *     | sum of vertices | count |
 */
export function shareOf(vertex: i32): i32 {
  return (vertex << 4) + 1;
}

/** The one member that a tally has, or −1. */
export function soleMember(tally: i32): i32 {
  return (tally & 15) === 1 ? (tally >> 4) & 0xfff : -1;
}

/** Vertices are numbered without gaps in the order of candidates, which keeps tables and sets small. */
@unmanaged
export class Graph {
  open: Shorts = Shorts.of(CONSTRAINTS);
  size: i32 = 0;
  setBytes: i32 = 0;
  /** Counts the positions, so that what is derived from one can tell when it is out of date. */
  version: i64 = 0;
  candidateOf: Shorts = Shorts.of(CANDIDATES);
  vertexOf: Shorts = Shorts.of(CANDIDATES);
  /** At vertex × 4 + slot. */
  constraints: Shorts = Shorts.of(CANDIDATES * 4);
  tallies: Shorts = Shorts.of(CONSTRAINTS);
  /**
   * The vertices that each vertex sees, end to end:
   *
   *     | its cell | its box, rest of its row, rest of its column | next vertex …
   *     ^ firstRival[v]                                           ^ firstRival[v + 1]
   *                ^ firstHouseRival[v]
   */
  rivals: Shorts = Shorts.of(CANDIDATES * 28);
  firstRival: Shorts = Shorts.of(CANDIDATES + 1);
  firstHouseRival: Shorts = Shorts.of(CANDIDATES);
  /** By constraint: its open members. */
  memberSets: VertexSet = newSets(CONSTRAINTS);
  /** At constraint × 9 + place, for the places that are open. */
  private members: Shorts = Shorts.of(CONSTRAINTS * 9);

  /** A cell's last candidate gets no vertex: chains are only sought once it has struck all that it sees. */
  load(open: Shorts): void {
    // Several searches in turn look at the same position.
    if (memory.compare(open.at(0), this.open.at(0), CELL_MASK_BYTES) === 0) return;
    copy(this.open.at(0), open.at(0), MASK_BYTES);
    clear(this.tallies.at(0), MASK_BYTES);
    this.size = 0;
    for (let cell = 0; cell < 81; cell++) {
      if (popcnt(open[cell]) < 2) continue;
      for (let rest = open[cell]; rest !== 0; rest &= rest - 1) this.addVertex(cell * 9 + ctz(rest));
    }
    this.setBytes = ((this.size + 127) >> 7) << 4;
    this.version++;
    this.listRivals();
    this.fillMemberSets();
  }

  @inline member(constraint: i32, place: i32): i32 {
    return this.members[constraint * 9 + place];
  }

  /** The first constraint that holds both vertices. */
  linkBetween(a: i32, b: i32): i32 {
    let slot = 0;
    while (this.constraints[a * 4 + slot] !== this.constraints[b * 4 + slot]) slot++;
    return this.constraints[a * 4 + slot];
  }

  /** The first constraint that holds these two vertices and no other. */
  pairOf(a: i32, b: i32): i32 {
    let slot = a * 4;
    while (this.tallies[this.constraints[slot]] !== shareOf(a) + shareOf(b)) slot++;
    return this.constraints[slot];
  }

  @inline private addVertex(candidate: i32): void {
    const vertex = this.size++;
    const tallies = this.tallies;
    this.candidateOf[vertex] = candidate;
    this.vertexOf[candidate] = vertex;
    store<u64>(this.constraints.at(vertex * 4), load<u64>(CONSTRAINTS_OF.at(candidate * 4)));
    for (let slot = candidate * 4; slot < candidate * 4 + 4; slot++) {
      const constraint = CONSTRAINTS_OF[slot];
      tallies[constraint] = tallies[constraint] + shareOf(vertex);
      this.members[constraint * 9 + PLACES_OF[slot]] = vertex;
    }
  }

  private fillMemberSets(): void {
    const sets = this.memberSets;
    const bytes = this.setBytes;
    const constraints = this.constraints;
    clear(sets, CONSTRAINTS * bytes);
    for (let slot = 0, end = this.size * 4; slot < end; slot++) add(sets + constraints[slot] * bytes, slot >> 2);
  }

  private listRivals(): void {
    let end = 0;
    for (let vertex = 0; vertex < this.size; vertex++) {
      const first = this.candidateOf[vertex] * 4;
      this.firstRival[vertex] = end;
      end = this.append(end, first + Slot.Cell, 1 << PLACES_OF[first + Slot.Cell]);
      this.firstHouseRival[vertex] = end;
      end = this.append(end, first + Slot.Box, 1 << PLACES_OF[first + Slot.Box]);
      end = this.append(end, first + Slot.Row, thirdOf(PLACES_OF[first + Slot.Row]));
      end = this.append(end, first + Slot.Column, thirdOf(PLACES_OF[first + Slot.Column]));
    }
    this.firstRival[this.size] = end;
  }

  /** Lists a constraint's open members but for some places, without a branch: eight by a swizzle, then the ninth. */
  @inline private append(start: i32, slot: i32, except: i32): i32 {
    const constraint = CONSTRAINTS_OF[slot];
    const places = this.open[constraint] & ~except;
    const members = this.members.at(constraint * 9);
    const rivals = this.rivals;
    v128.store(rivals.at(start), i8x16.swizzle(v128.load(members), v128.load(PACKING.at((places & 0xff) << 4))));
    rivals[start + popcnt(places & 0xff)] = load<u16>(members, 16);
    return start + popcnt(places);
  }
}

/** The three places of a line that lie in the same box as this one. */
function thirdOf(place: i32): i32 {
  return 0o7 << (place - (<u32>place % 3));
}
