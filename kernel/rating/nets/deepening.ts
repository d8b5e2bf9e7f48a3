/** From level 1 up, a run that singles cannot continue tries patterns, and then searches of its own. */

import { Search } from "../../../src/rating/se/boundary";
import { clear, Shorts } from "../../arrays";
import { CANDIDATES, CONSTRAINTS, MASK_BYTES } from "../../shared/geometry";
import { Graph } from "../graph";
import { Covers } from "../patterns/covers";
import { CROSSINGS } from "../patterns/intersections";
import { add, newSets, VertexSet } from "../sets";
import { CONSTRAINTS_OF, Marks, PLACES_OF } from "../slots";
import { spend } from "../work";
import { NestedSearch } from "./nested-steps";
import { Runs } from "./runs";

@unmanaged
export class Deepening {
  /** The grid as the run in hand has left it. No cell is filled, so what is settled is that of the real grid. */
  working: Marks = new Marks();
  /** The candidates that this run has taken out. */
  private struck: Shorts = Shorts.of(CONSTRAINTS);
  private covers: Covers = new Covers();
  private removed: VertexSet = newSets(1);

  constructor(
    private graph: Graph,
    private runs: Runs,
    private depth: i32,
    private nestedSearch: NestedSearch,
  ) {}

  /** Takes the run just made on, until it clashes or nothing helps. */
  deepen(run: i32, level: i32): void {
    const runs = this.runs;
    clear(this.struck.at(0), MASK_BYTES);
    for (let known = 0; runs.clashEntries[run] === 0; ) {
      spend(5);
      this.takeOut(run, known);
      known = runs.falseCounts[run];
      if (!this.usePatterns(run) && !this.useSearches(run, level)) return;
      runs.propagate(run, runs.trueCounts[run], known, CANDIDATES);
    }
  }

  private takeOut(run: i32, done: i32): void {
    const struck = this.struck;
    for (let index = done; index < this.runs.falseCounts[run]; index++) {
      const first = this.graph.candidateOf[this.runs.falseVertex(run, index)] * 4;
      for (let slot = first; slot < first + 4; slot++) {
        struck[CONSTRAINTS_OF[slot]] = struck[CONSTRAINTS_OF[slot]] | (1 << PLACES_OF[slot]);
      }
    }
    for (let at = 0; at < CONSTRAINTS; at += 8) {
      v128.store(this.working.open.at(at), v128.andnot(v128.load(this.graph.open.at(at)), v128.load(struck.at(at))));
    }
  }

  /** Strikes all that the first helpful kind of pattern removes: intersections, hidden pairs, naked pairs or X-Wings. */
  private usePatterns(run: i32): bool {
    const covers = this.covers;
    covers.scanIntersections(this.working, 0, CROSSINGS);
    if (this.useCovers(run)) return true;
    covers.scanSubsets(this.working, true, 2);
    if (this.useCovers(run)) return true;
    covers.scanSubsets(this.working, false, 2);
    if (this.useCovers(run)) return true;
    covers.scanFish(this.working, 2);
    return this.useCovers(run);
  }

  private useCovers(run: i32): bool {
    const open = this.working.open;
    const known = this.runs.falseCounts[run];
    for (let index = 0; index < this.covers.count; index++) {
      const cover = this.covers.read(open, index);
      const parents = this.runs.draftReason(0, 0).parents;
      clear(this.removed, this.graph.setBytes);
      for (let part = 0; part < cover.size; part++) {
        this.addMembers(parents, cover.truths[part], this.struck[cover.truths[part]] & ~cover.inTruths);
        this.addMembers(this.removed, cover.links[part], open[cover.links[part]] & ~cover.inLinks);
      }
      this.runs.strike(run, this.removed);
    }
    return this.runs.falseCounts[run] > known;
  }

  private useSearches(run: i32, level: i32): bool {
    if (level === 2) return this.useSearch(run, Search.Chains);
    if (level === 3) return this.useSearch(run, Search.Chains) || this.useSearch(run, Search.Static);
    if (level === 4) return this.useSearch(run, 0);
    return level === 5 && (this.useSearch(run, 0) || this.useSearch(run, 2));
  }

  /** A nested step rests on the candidates that this run took from the constraints which its proof empties. */
  private useSearch(run: i32, search: i32): bool {
    const runs = this.runs;
    const known = runs.falseCounts[run];
    const steps = this.nestedSearch(this.depth + 1, this.working, search);
    for (let index = 0, step = steps.first; index < steps.count; index++, step = step.next) {
      const parents = runs.draftReason(step.complexity, step.identity).parents;
      for (let at = 0; at < step.truthCount; at++)
        this.addMembers(parents, step.truths[at], this.struck[step.truths[at]]);
      clear(this.removed, this.graph.setBytes);
      for (let at = 0; at < step.removedCount; at++) add(this.removed, this.graph.vertexOf[step.removed[at]]);
      runs.strike(run, this.removed);
    }
    return runs.falseCounts[run] > known;
  }

  private addMembers(set: VertexSet, constraint: i32, places: i32): void {
    for (let rest = places; rest !== 0; rest &= rest - 1) add(set, this.graph.member(constraint, ctz(rest)));
  }
}
