/**
 * The strong links of a graph, and the hops that they allow. A chain alternates between true and false, so a search
 * hops from one true vertex to the next:
 *
 *     a true ── sees ──> via false ── one of two ──> b true
 */

import { Bytes, Ints, Shorts } from "../../arrays";
import { CANDIDATES, CONSTRAINTS } from "../../shared/geometry";
import { Graph, shareOf, soleMember } from "../graph";
import { Slot } from "../slots";

@unmanaged
export class Links {
  /** The vertices that each false vertex forces, at vertex × 4, and how many they are. */
  partners: Shorts = Shorts.of(CANDIDATES * 4);
  partnerCounts: Bytes = Bytes.of(CANDIDATES);
  /** The vertices that have a partner. */
  linked: Shorts = Shorts.of(CANDIDATES);
  linkedCount: i32 = 0;
  /** The hops from each vertex, end to end, as `via << 16 | target`. */
  hops: Ints = Ints.of(CONSTRAINTS * 2 * 28);
  firstHop: Shorts = Shorts.of(CANDIDATES + 1);
  /** Where each vertex's rivals start: links within one digit leave its cell alone. */
  firstSeen: Shorts;

  /** A vertex may be forced by its constraints from `firstSlot` to `lastSlot`. */
  constructor(
    public graph: Graph,
    public firstSlot: Slot,
    public lastSlot: Slot,
  ) {
    this.firstSeen = firstSlot === Slot.Cell ? graph.firstRival : graph.firstHouseRival;
  }

  listPartners(): void {
    const partners = this.partners;
    const constraints = this.graph.constraints;
    const tallies = this.graph.tallies;
    let linkedCount = 0;
    for (let vertex = 0, size = this.graph.size; vertex < size; vertex++) {
      let count = 0;
      let previous = -1;
      for (let slot = this.firstSlot; slot <= this.lastSlot; slot++) {
        const partner = soleMember(tallies[constraints[vertex * 4 + slot]] - shareOf(vertex));
        partners[vertex * 4 + count] = partner;
        // A line can hold the same two as the box.
        count += <i32>(partner >= 0) & <i32>(partner !== previous);
        previous = slot === Slot.Box ? partner : previous;
      }
      this.partnerCounts[vertex] = count;
      this.linked[linkedCount] = vertex;
      linkedCount += <i32>(count > 0);
    }
    this.linkedCount = linkedCount;
  }

  /** With `onlyLinked`, for cycles, a vertex without a partner gets none. */
  listHops(onlyLinked: bool): void {
    const partners = this.partners;
    const partnerCounts = this.partnerCounts;
    const hops = this.hops;
    const graph = this.graph;
    const rivals = graph.rivals;
    let end = 0;
    for (let vertex = 0; vertex < graph.size; vertex++) {
      this.firstHop[vertex] = end;
      if (onlyLinked && partnerCounts[vertex] === 0) continue;
      for (let index = this.firstSeen[vertex], last = graph.firstRival[vertex + 1]; index < last; index++) {
        const via = rivals[index];
        const count = partnerCounts[via];
        // Most have one partner or none, so the first is written always and kept only if it is there.
        hops[end] = (via << 16) | partners[via * 4];
        end += <i32>(count > 0) & <i32>(partners[via * 4] !== vertex);
        for (let slot = via * 4 + 1; slot < via * 4 + count; slot++) {
          hops[end] = (via << 16) | partners[slot];
          end += <i32>(partners[slot] !== vertex);
        }
      }
    }
    this.firstHop[graph.size] = end;
  }
}
