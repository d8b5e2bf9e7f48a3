/** The nodes that a conclusion of a run rests on. Their number is what a proof costs. */

import { Bytes, clear, Shorts } from "../../arrays";
import { CANDIDATES } from "../../shared/geometry";
import { Graph, shareOf, soleMember } from "../graph";
import { causeOf, Entry, EXACT, LAST, leastSize, REASONED, RULE, SEEN } from "./entry";
import { Runs } from "./runs";

@unmanaged
export class Ancestors {
  /** What `list` found. */
  vertices: Shorts = Shorts.of(CANDIDATES + 1);
  private isListed: Bytes = Bytes.of(CANDIDATES);

  constructor(
    private graph: Graph,
    private runs: Runs,
  ) {}

  /** The number of nodes among a known vertex and its ancestors. */
  sizeOf(run: i32, vertex: i32): i32 {
    const entry = this.runs.entryOf(run, vertex);
    if ((entry & EXACT) !== 0) return leastSize(entry);
    const size = this.sizeWith(run, vertex, entry);
    this.runs.entries[run * this.runs.stride + vertex] = (size << 16) | EXACT | (entry & (EXACT - 1));
    return size;
  }

  /** The same for an entry that need not be recorded, such as that of a clash. */
  sizeWith(run: i32, vertex: i32, entry: Entry): i32 {
    const rule = entry & RULE;
    const cause = causeOf(entry);
    const onlyParent =
      rule === SEEN ? cause : rule === LAST ? soleMember(this.graph.tallies[cause] - shareOf(vertex)) : -1;
    return 1 + (onlyParent >= 0 ? this.sizeOf(run, onlyParent) : this.list(run, vertex, entry));
  }

  /** Fills `vertices`, and returns how many there are. */
  list(run: i32, vertex: i32, entry: Entry): i32 {
    const graph = this.graph;
    const runs = this.runs;
    let count = 0;
    clear(this.isListed.at(0), graph.size);
    for (let next = 0, child = vertex, known = entry; ; next++) {
      const cause = causeOf(known);
      if ((known & RULE) === SEEN) count = this.add(cause, count);
      else if ((known & RULE) === LAST) {
        for (let rest = graph.open[cause]; rest !== 0; rest &= rest - 1) {
          const parent = graph.member(cause, ctz(rest));
          if (parent !== child) count = this.add(parent, count);
        }
      } else if ((known & RULE) === REASONED) {
        const parents = runs.reasonOf(run, known).parents;
        for (let at = 0; at < graph.setBytes; at += 8) {
          for (let rest = load<u64>(parents + at); rest !== 0; rest &= rest - 1)
            count = this.add(at * 8 + <i32>ctz(rest), count);
        }
      }
      if (next === count) break;
      child = this.vertices[next];
      known = runs.entryOf(run, child);
    }
    return count;
  }

  @inline private add(vertex: i32, count: i32): i32 {
    const wasListed = this.isListed[vertex];
    this.vertices[count] = vertex;
    this.isListed[vertex] = 1;
    return count + 1 - wasListed;
  }
}
