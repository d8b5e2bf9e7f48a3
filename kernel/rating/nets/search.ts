/** The steps drawn from runs: a supposition that fails, or a conclusion that every case of a split reaches. */

import { NET_TENTHS, Search, TENTHS_A_SEARCH, Variety } from "../../../src/rating/se/boundary";
import { Bytes, clear, Ints } from "../../arrays";
import { LastFutile } from "../../shared/futile";
import { CANDIDATES } from "../../shared/geometry";
import { Closure } from "../chains/closure";
import { BestFindings, Finding, lengthBonus, NO_KEY, withNode } from "../findings";
import { Graph } from "../graph";
import { allOverlap } from "../sets";
import { Marks, Slot } from "../slots";
import { Trace } from "../trace";
import { spend } from "../work";
import { Ancestors } from "./ancestors";
import { Deepening } from "./deepening";
import { causeOf, Entry, FALSE, LAST, leastSize, REASONED, RULE, TRUE } from "./entry";
import { FIRST_NESTING_LEVEL, NestedSearch } from "./nested-steps";
import { Runs } from "./runs";

/** Steps of equal complexity win in this order. A step's key is complexity × 4 + its split. */
enum Split {
  BothWays,
  Cell,
  House,
  Contradiction,
}

/** A finding's proof: `| constraint split on, or −1 | last vertex | run, entry | run, entry | … |`, a pair a branch. */
const FIRST_BRANCH = 2;

@unmanaged
export class NetSearch {
  private search: i32 = 0;
  private runs: Runs;
  private ancestors: Ancestors;
  private deepening: Deepening;
  /** The branches of the step in hand: their runs, where those start in the tables, and the entries of their last vertex. */
  private cases: Ints = Ints.of(9);
  private offsets: Ints = Ints.of(9);
  private tips: Ints = Ints.of(9);
  private caseCount: i32 = 0;
  private holdsUp: Bytes = Bytes.of(2 * CANDIDATES);
  private futileNishio: LastFutile = new LastFutile();
  private counted: Ints = Ints.of(9 * CANDIDATES);

  constructor(
    private graph: Graph,
    private kept: BestFindings,
    private closure: Closure,
    depth: i32,
    nestedSearch: NestedSearch,
  ) {
    const runs = new Runs(graph);
    this.runs = runs;
    this.ancestors = new Ancestors(graph, runs);
    this.deepening = new Deepening(graph, runs, depth, nestedSearch);
  }

  run(search: i32, marks: Marks): void {
    const graph = this.graph;
    this.search = search;
    this.runs.reset(search !== Search.Static, search === Search.Nishio);
    this.deepening.working.settled = marks.settled;
    if (search === Search.Nishio) {
      this.tryEachSupposition();
      if (this.kept.ceiling === NO_KEY) this.futileNishio.remember(graph.open);
      spend(graph.size);
      return;
    }
    if (search === Search.Static) this.closure.complete();
    for (let first = 0; first < graph.size; ) {
      const cell = graph.constraints[first * 4];
      const count = popcnt(graph.open[cell]);
      if (search !== Search.Static || count > 2) {
        for (let vertex = first; vertex < first + count; vertex++) this.tryVertex(vertex, count);
        this.splitOn(cell, Split.Cell);
        spend(4 * count);
      }
      first += count;
    }
  }

  trace(finding: Finding, trace: Trace): void {
    const proof = finding.proof;
    trace.start(0);
    if (proof[0] >= 0) trace.addTruth(proof[0]);
    for (let branch = FIRST_BRANCH; branch < finding.proofLength; branch += 2) {
      const run = proof[branch];
      trace.identity *= 31;
      this.traceNode(proof[1], proof[branch + 1], trace);
      for (let index = this.ancestors.list(run, proof[1], proof[branch + 1]) - 1; index >= 0; index--) {
        const vertex = this.ancestors.vertices[index];
        this.traceNode(vertex, this.runs.entryOf(run, vertex), trace);
      }
    }
  }

  private traceNode(vertex: i32, entry: Entry, trace: Trace): void {
    trace.identity = withNode(trace.identity, this.graph.candidateOf[vertex], (entry & TRUE) !== 0);
    if ((entry & RULE) === LAST) trace.addTruth(causeOf(entry));
  }

  /** What follows from a supposition that holds up would hold up too, so it needs no run of its own. */
  private tryEachSupposition(): void {
    const runs = this.runs;
    const holdsUp = this.holdsUp;
    clear(holdsUp.at(0), 2 * this.graph.size);
    const digits = this.futileNishio.changedDigits(this.graph.open);
    for (let run = 0; run < 2 * this.graph.size; run++) {
      if (holdsUp[run] === 1 || ((digits >> (<u32>this.graph.candidateOf[run >> 1] % 9)) & 1) === 0) continue;
      this.tryContradiction(run);
      // Once a step is found, runs are cut short and so prove nothing.
      if (this.kept.ceiling !== NO_KEY) continue;
      for (let index = 0; index < runs.trueCounts[run]; index++) holdsUp[runs.trueVertex(run, index) * 2] = 1;
      for (let index = 0; index < runs.falseCounts[run]; index++) holdsUp[runs.falseVertex(run, index) * 2 + 1] = 1;
    }
  }

  private make(run: i32): void {
    if (this.runs.isMade(run)) return;
    // A node deeper than this makes too long a proof, with the least that the other branches add.
    const mostDepth = (this.kept.ceiling >> 2) - (this.search === Search.Static ? 4 : 1);
    this.runs.make(run, this.search > 0 ? CANDIDATES : mostDepth);
    if (this.search > 0) this.deepening.deepen(run, this.search);
  }

  private tryVertex(vertex: i32, cellSize: i32): void {
    const graph = this.graph;
    if (this.search !== Search.Static) {
      this.tryContradiction(vertex * 2);
      this.tryContradiction(vertex * 2 + 1);
      this.caseCount = 0;
      this.addCase(vertex * 2);
      this.addCase(vertex * 2 + 1);
      if (cellSize > 2) this.compareCases(Split.BothWays, -1);
    }
    for (let slot = Slot.Box; slot <= Slot.Column; slot++) {
      const constraint = graph.constraints[vertex * 4 + slot];
      if (graph.member(constraint, ctz(graph.open[constraint])) === vertex) this.splitOn(constraint, Split.House);
    }
  }

  private tryContradiction(run: i32): void {
    const runs = this.runs;
    this.make(run);
    const second = runs.clashEntries[run];
    if (second === 0) return;
    const vertex = runs.clashes[run];
    const first = runs.entryOf(run, vertex);
    const isPlaced = (run & 1) === 1;
    const toBeat = this.kept.keyToBeat(run >> 1, isPlaced) - Split.Contradiction;
    if ((leastSize(first) + leastSize(second)) * 4 >= toBeat) return;
    const nodes = this.ancestors.sizeOf(run, vertex) + this.ancestors.sizeWith(run, vertex, second);
    if (nodes * 4 >= toBeat) return;
    this.caseCount = 0;
    this.addCase(run);
    this.addCase(run);
    this.tips[0] = first;
    this.tips[1] = second;
    this.offer(vertex, nodes, Split.Contradiction, -1, run >> 1, isPlaced);
  }

  private splitOn(constraint: i32, split: Split): void {
    const graph = this.graph;
    const members = graph.open[constraint];
    // In a grid that does not change, two cases make a plain chain, and those have been sought.
    if (this.search === Search.Static && (popcnt(members) === 2 || !this.closure.membersAgree(constraint))) return;
    this.caseCount = 0;
    for (let rest = members; rest !== 0; rest &= rest - 1) {
      const run = graph.member(constraint, ctz(rest)) * 2;
      this.make(run);
      this.addCase(run);
    }
    if (this.caseCount > 1) this.compareCases(split, constraint);
  }

  @inline private addCase(run: i32): void {
    this.cases[this.caseCount] = run;
    this.offsets[this.caseCount++] = run * this.runs.stride;
  }

  /** Most splits agree on nothing, which their states show 16 at a time. */
  private compareCases(split: Split, constraint: i32): void {
    const runs = this.runs;
    if (!allOverlap(runs.states.at(0), this.offsets.at(0), this.caseCount, runs.stride)) return;
    const first = this.cases[0];
    const last = this.cases[this.caseCount - 1];
    for (let index = 0; index < runs.trueCounts[first]; index++) {
      const vertex = runs.trueVertex(first, index);
      if (runs.stateOf(last, vertex) === TRUE) this.tryConclusion(vertex, TRUE, split, constraint);
    }
    for (let index = 0; index < runs.falseCounts[first]; index++) {
      const vertex = runs.falseVertex(first, index);
      if (runs.stateOf(last, vertex) === FALSE) this.tryConclusion(vertex, FALSE, split, constraint);
    }
  }

  private tryConclusion(vertex: i32, state: i32, split: Split, constraint: i32): void {
    const runs = this.runs;
    const cases = this.cases;
    const tips = this.tips;
    let nodes = 0;
    for (let index = 0; index < this.caseCount; index++) {
      const slot = this.offsets[index] + vertex;
      if (runs.states[slot] !== state) return;
      tips[index] = runs.entries[slot];
      nodes += leastSize(tips[index]);
    }
    const toBeat = this.kept.keyToBeat(vertex, state === TRUE) - split;
    for (let index = 0; index < this.caseCount && nodes * 4 < toBeat; index++) {
      nodes += this.ancestors.sizeOf(cases[index], vertex) - leastSize(tips[index]);
    }
    if (nodes * 4 < toBeat) this.offer(vertex, nodes, split, constraint, vertex, state === TRUE);
  }

  /** The branches in hand end in the vertex `last`, and place or remove `target`. */
  private offer(last: i32, nodes: i32, split: Split, constraint: i32, target: i32, isPlaced: bool): void {
    const kept = this.kept;
    const search = this.search;
    const complexity = nodes + (search >= FIRST_NESTING_LEVEL ? this.nestedComplexity(last) : 0);
    const key = complexity * 4 + split;
    if (key >= kept.keyToBeat(target, isPlaced)) return;
    const variety = search === Search.Static && split === Split.House ? Variety.HouseForcing : Variety.Usual;
    const finding = kept.draft(
      key,
      NET_TENTHS + TENTHS_A_SEARCH * search + lengthBonus(complexity),
      variety,
      complexity,
    );
    kept.conclude(finding, target, isPlaced);
    finding.addToProof(constraint);
    finding.addToProof(last);
    for (let index = 0; index < this.caseCount; index++) {
      finding.addToProof(this.cases[index]);
      finding.addToProof(this.tips[index]);
    }
    kept.keep(finding);
  }

  /** A nested step counts once, however many branches use it. */
  private nestedComplexity(last: i32): i32 {
    const counted = this.counted;
    let count = 0;
    let complexity = 0;
    for (let branch = 0; branch < this.caseCount; branch++) {
      const run = this.cases[branch];
      const ancestors = this.ancestors.list(run, last, this.tips[branch]);
      for (let index = -1; index < ancestors; index++) {
        const entry = index < 0 ? this.tips[branch] : this.runs.entryOf(run, this.ancestors.vertices[index]);
        if ((entry & RULE) !== REASONED) continue;
        const reason = this.runs.reasonOf(run, entry);
        let at = 0;
        while (at < count && counted[at] !== reason.identity) at++;
        if (at < count || reason.complexity === 0) continue;
        counted[count++] = reason.identity;
        complexity += reason.complexity;
      }
    }
    return complexity;
  }
}
