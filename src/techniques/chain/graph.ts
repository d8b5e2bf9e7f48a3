/** The graph that chains run on. kernel/techniques/chains/graph.ts builds it, and says what nodes, bridges, slots and ends are. */

import { lowestBit, type Mask, pick } from "../../core/bits.ts";
import { type Budget, scratch } from "../../core/budget.ts";
import { type Candidate, CONSTRAINTS_OF, type Constraint, MEMBER_BIT, MEMBERS } from "../../core/constraints.ts";
import type { Position } from "../../core/position.ts";
import { NONE } from "../shared/boundary.ts";
import { techniqueKernel } from "../shared/kernel.ts";

export type Node = number;
export type Bridge = number;

/** The kinds of link that a graph is made of. */
export interface Ingredients {
  /** Cells with two candidates. */
  cells?: true;
  /** Digits with two places in a house. */
  pairs?: true;
  /** Also those of a box that lie in one line, and so are pointing. */
  pointingPairs?: true;
  /** Digits whose places in a house lie in two segments. */
  groups?: true;
  /** Almost locked sets. */
  sets?: true;
  /** Sets extended by a cell outside their house. */
  bentSets?: true;
  /**
   * Leaves out the sets of all but one cell of a house. Pairs and groups through that cell say the same more plainly,
   * so with these a chain is still found wherever there is one.
   */
  lean?: true;
  /** Weak links between the candidates of one cell. */
  withinCells?: true;
}

/** In the units of `Budget`. */
const WORK_OF_SETS = 15;

/** A view of the kernel's one graph. */
export class ChainGraph {
  readonly kernel = techniqueKernel();
  readonly open = this.kernel.open;
  readonly firstSlot = this.kernel.ints("FIRST_SLOT");
  readonly nextSlot = this.kernel.ints("NEXT_SLOT");
  readonly constraintAt = this.kernel.shorts("CONSTRAINT_AT");
  readonly placesAt = this.kernel.shorts("PLACES_AT");
  readonly firstEnd = this.kernel.ints("FIRST_END");
  readonly nextEnd = this.kernel.ints("NEXT_END");
  readonly nodeAt = this.kernel.ints("NODE_AT");
  readonly bridgeAt = this.kernel.ints("BRIDGE_AT");
  readonly startOf = this.kernel.ints("START_OF");
  readonly labelOf = this.kernel.ints("LABEL_OF");
  readonly sizeOf = new Uint8Array(this.kernel.calls.memory.buffer, this.kernel.calls.SIZE_OF.value);
  /** Where the kinds of constraint that give weak links begin: 0 with cells, 1 without. */
  private firstKind = 0;
  nodeCount = 0;
  bridgeCount = 0;

  private static readonly reused = scratch(() => new ChainGraph());

  /** The graph is valid until the next one is asked for. */
  static of(position: Position, ingredients: Ingredients, budget: Budget): ChainGraph {
    const { cells, pairs, pointingPairs, groups, sets, bentSets, lean, withinCells } = ingredients;
    const graph = ChainGraph.reused();
    const { calls } = graph.kernel;
    graph.open.set(position.open);
    calls.clearGraph(!!withinCells);
    if (cells) calls.addCells();
    if (pairs) calls.addPairs(!!pointingPairs);
    if (groups) calls.addGroups();
    if (sets && !calls.addSets(!!bentSets, !!lean)) budget.hasLeftOut = true;
    graph.firstKind = calls.firstKind.value;
    graph.nodeCount = calls.nodeCount.value;
    graph.bridgeCount = calls.bridgeCount.value;
    budget.spend(graph.nodeCount / 10 + (sets ? WORK_OF_SETS : 0));
    return graph;
  }

  /** The one member of a node that is no group, and otherwise NONE. */
  candidateAt(node: Node): Candidate {
    const digit = this.placesAt[node * 4];
    return digit === 0 ? NONE : this.constraintAt[node * 4] * 9 + lowestBit(digit);
  }

  membersOf(node: Node): Candidate[] {
    let slot = node * 4;
    while (this.placesAt[slot] === 0) slot++;
    const first = this.constraintAt[slot] * 9;
    return pick(MEMBERS, this.placesAt[slot], first);
  }

  /** The nodes that are false if this one is true. Here and below, one may be listed twice. */
  rivalsOf(node: Node): Node[] {
    const rivals: Node[] = [];
    for (let slot = node * 4 + this.firstKind; slot < node * 4 + 4; slot++) {
      if (this.placesAt[slot] !== 0) this.listOutside(this.constraintAt[slot], this.placesAt[slot], rivals);
    }
    return rivals;
  }

  /** The nodes that are false if the candidate is true. */
  seenBy(candidate: Candidate): Node[] {
    const seen: Node[] = [];
    for (let slot = candidate * 4 + this.firstKind; slot < candidate * 4 + 4; slot++) {
      this.listOutside(CONSTRAINTS_OF[slot], MEMBER_BIT[slot], seen);
    }
    return seen;
  }

  /** The open candidates that are false if the node is true. */
  targetsOf(node: Node): Candidate[] {
    const targets: Candidate[] = [];
    for (let slot = node * 4 + this.firstKind; slot < node * 4 + 4; slot++) {
      if (this.placesAt[slot] === 0) continue;
      const constraint = this.constraintAt[slot];
      for (let rest = this.open[constraint] & ~this.placesAt[slot]; rest !== 0; rest &= rest - 1) {
        targets.push(MEMBERS[constraint * 9 + lowestBit(rest)]);
      }
    }
    return targets;
  }

  private listOutside(constraint: Constraint, places: Mask, list: Node[]): void {
    for (let slot = this.firstSlot[constraint]; slot !== NONE; slot = this.nextSlot[slot]) {
      if ((this.placesAt[slot] & places) === 0) list.push(slot >> 2);
    }
  }
}
