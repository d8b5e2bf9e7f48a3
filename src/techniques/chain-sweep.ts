/**
 * Which candidates the shortest chains remove. A chain removes z if "z is true" leads along links to a
 * contradiction. Thirty-two such suppositions spread at once, one to a bit, and each meets itself halfway:
 *
 *     z - a = b - c = d - e = f - z      after one strong link c and d are both false: three links in all
 */

import { lowestBit, type Mask } from "../core/bits.ts";
import type { Budget } from "../core/budget.ts";
import { CANDIDATE_COUNT, type Candidate, CONSTRAINTS_OF, type Constraint, MEMBER_BIT } from "../core/constraints.ts";
import { type ChainGraph, NONE } from "./chain-graph.ts";

const AT_ONCE = 32;

/** Each number in these arrays is the set of suppositions under which something holds. */
export class Sweep {
  /** The candidates supposed, by bit. */
  readonly supposed = new Uint16Array(AT_ONCE);
  supposedCount = 0;
  /** By node. */
  readonly isTrue: Int32Array;
  private readonly isFalse: Int32Array;
  /** What a node has gained but not yet passed on. */
  private readonly news: Int32Array;
  /** By bridge: one of its nodes is false. */
  private readonly isEntered: Int32Array;
  private readonly bridgeNews: Int32Array;
  /** The nodes and the bridges that have news. */
  private readonly struck: Int32Array;
  private readonly entered: Int32Array;
  private struckCount = 0;
  private enteredCount = 0;
  private readonly graph: ChainGraph;

  private constructor(graph: ChainGraph) {
    const capacity = graph.nodeAt.length;
    this.graph = graph;
    this.isTrue = new Int32Array(capacity);
    this.isFalse = new Int32Array(capacity);
    this.news = new Int32Array(capacity);
    this.isEntered = new Int32Array(capacity);
    this.bridgeNews = new Int32Array(capacity);
    this.struck = new Int32Array(capacity);
    this.entered = new Int32Array(capacity);
  }

  private static readonly sweeps = new WeakMap<ChainGraph, Sweep>();

  static over(graph: ChainGraph): Sweep {
    const sweep = Sweep.sweeps.get(graph) ?? new Sweep(graph);
    Sweep.sweeps.set(graph, sweep);
    return sweep;
  }

  /** Starts afresh with the open candidates from `first` on that are not to be skipped. Returns where it stopped. */
  suppose(first: Candidate, skip?: Uint8Array): Candidate {
    const { open, nodeCount, bridgeCount, firstKind } = this.graph;
    for (let node = 0; node < nodeCount; node++) this.isTrue[node] = this.isFalse[node] = this.news[node] = 0;
    for (let bridge = 0; bridge < bridgeCount; bridge++) this.isEntered[bridge] = this.bridgeNews[bridge] = 0;
    this.supposedCount = this.struckCount = this.enteredCount = 0;
    let candidate = first;
    for (; this.supposedCount < AT_ONCE && candidate < CANDIDATE_COUNT; candidate++) {
      if ((open[CONSTRAINTS_OF[candidate * 4]] & MEMBER_BIT[candidate * 4]) === 0 || skip?.[candidate]) continue;
      for (let slot = candidate * 4 + firstKind; slot < candidate * 4 + 4; slot++) {
        this.strike(CONSTRAINTS_OF[slot], MEMBER_BIT[slot], 1 << this.supposedCount);
      }
      this.supposed[this.supposedCount++] = candidate;
    }
    return candidate;
  }

  isSpreading(): boolean {
    return this.struckCount + this.enteredCount > 0;
  }

  /** Returns the suppositions that make two nodes of one bridge false. */
  enterBridges(): number {
    const { news, isEntered, bridgeNews, struck, entered } = this;
    const { firstEnd, nextEnd, bridgeAt } = this.graph;
    let clashes = 0;
    for (let index = 0; index < this.struckCount; index++) {
      const node = struck[index];
      const gained = news[node];
      news[node] = 0;
      for (let end = firstEnd[node]; end !== NONE; end = nextEnd[end]) {
        const bridge = bridgeAt[end];
        clashes |= isEntered[bridge] & gained;
        if (bridgeNews[bridge] === 0) entered[this.enteredCount++] = bridge;
        isEntered[bridge] |= gained;
        bridgeNews[bridge] |= gained;
      }
    }
    this.struckCount = 0;
    return clashes;
  }

  /** Returns the suppositions that make two rivals true. */
  leaveBridges(): number {
    const { isFalse, isTrue, news, bridgeNews, entered } = this;
    const { startOf, nodeAt, placesAt, constraintAt, firstKind } = this.graph;
    let clashes = 0;
    for (let index = 0; index < this.enteredCount; index++) {
      const bridge = entered[index];
      for (let end = startOf[bridge]; end < startOf[bridge + 1]; end++) {
        const node = nodeAt[end];
        // A node that a rival has only just struck is still news, and must be made true all the same.
        const gained = bridgeNews[bridge] & ~isTrue[node] & ~(isFalse[node] & ~news[node]);
        if (gained === 0) continue;
        isTrue[node] |= gained;
        clashes |= gained & isFalse[node];
        for (let seat = node * 4 + firstKind; seat < node * 4 + 4; seat++) {
          if (placesAt[seat] !== 0) this.strike(constraintAt[seat], placesAt[seat], gained);
        }
      }
      bridgeNews[bridge] = 0;
    }
    this.enteredCount = 0;
    return clashes;
  }

  /** Makes the nodes of a constraint false that lie outside `places`. */
  private strike(constraint: Constraint, places: Mask, suppositions: number): void {
    const { isFalse, news } = this;
    const { nextSeat, placesAt } = this.graph;
    for (let seat = this.graph.firstSeat[constraint]; seat !== NONE; seat = nextSeat[seat]) {
      const node = seat >> 2;
      const gained = suppositions & ~isFalse[node];
      if (gained === 0 || (placesAt[seat] & places) !== 0) continue;
      if (news[node] === 0) this.struck[this.struckCount++] = node;
      isFalse[node] |= gained;
      news[node] |= gained;
    }
  }
}

export interface Refutable {
  /** In strong links. */
  length: number;
  candidates: Candidate[];
}

const isHarmless = new Uint8Array(CANDIDATE_COUNT);

export function soonestRefuted(graph: ChainGraph, budget: Budget): Refutable {
  const found: Refutable = { length: graph.nodeCount, candidates: [] };
  const sweep = Sweep.over(graph);
  isHarmless.fill(0);
  for (let next = 0; next < CANDIDATE_COUNT; ) {
    budget.spend(1 + (graph.nodeCount >> 3));
    next = sweep.suppose(next, isHarmless);
    for (let length = 1; length <= found.length && sweep.isSpreading(); length++) {
      const clashes = length % 2 === 1 ? sweep.enterBridges() : sweep.leaveBridges();
      if (clashes !== 0) record(found, length, clashes, sweep);
    }
    if (found.candidates.length === 0) markHarmless(graph, sweep);
  }
  return found;
}

function record(found: Refutable, length: number, clashes: number, { supposed }: Sweep): void {
  if (length < found.length) found.candidates = [];
  found.length = length;
  for (let rest = clashes; rest !== 0; rest &= rest - 1) found.candidates.push(supposed[lowestBit(rest)]);
}

/** A candidate that follows from a supposition without contradiction leads to none itself. */
function markHarmless(graph: ChainGraph, { isTrue }: Sweep): void {
  for (let node = 0; node < graph.nodeCount; node++) {
    if (isTrue[node] !== 0 && graph.candidateAt(node) !== NONE) isHarmless[graph.candidateAt(node)] = 1;
  }
}
