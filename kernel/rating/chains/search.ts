/** Cycles and forcing chains, in a grid that does not change. */

import { BestFindings, Finding, NO_KEY, withNode } from "../findings";
import { Graph } from "../graph";
import { Trace } from "../trace";
import { spend } from "../work";
import { Closure } from "./closure";
import { Pass, PassKind, Shape } from "./pass";

@unmanaged
export class ChainSearch {
  /** Of all links. */
  closure: Closure;
  private oneDigit: Pass;
  private twoCandidateCells: Pass;
  private mixed: Pass;

  constructor(
    private graph: Graph,
    private kept: BestFindings,
  ) {
    const mixed = new Pass(graph, kept, PassKind.Mixed);
    this.oneDigit = new Pass(graph, kept, PassKind.OneDigit);
    this.twoCandidateCells = new Pass(graph, kept, PassKind.TwoCandidateCells);
    this.mixed = mixed;
    this.closure = mixed.closure;
  }

  run(): void {
    // Many searches find nothing, which the closure of all links shows for all three passes.
    const isFutile = this.kept.ceiling === NO_KEY && !this.mixed.refutesAny();
    this.runPass(this.oneDigit, isFutile);
    this.runPass(this.twoCandidateCells, isFutile);
    this.runPass(this.mixed, isFutile);
  }

  /** A cycle is read in both directions, so its weak links count as well. */
  trace(finding: Finding, trace: Trace): void {
    const graph = this.graph;
    const proof = finding.proof;
    const shape = proof[0];
    const start = finding.proofLength - 1;
    trace.start(graph.candidateOf[proof[start]]);
    let isTrue = shape === Shape.FromFalse;
    for (let index = start - 1; index > 0; index--, isTrue = !isTrue) {
      trace.identity = withNode(trace.identity, graph.candidateOf[proof[index]], isTrue);
      if (isTrue) trace.addTruth(graph.pairOf(proof[index + 1], proof[index]));
      else if (shape === Shape.Cycle) trace.addTruth(graph.linkBetween(proof[index + 1], proof[index]));
    }
  }

  private runPass(pass: Pass, isFutile: bool): void {
    if (pass.mostNodes() < 4) return;
    if (!isFutile) pass.run();
    spend(this.graph.size >> 2);
  }
}
