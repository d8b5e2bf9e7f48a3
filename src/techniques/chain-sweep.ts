/**
 * Which candidates the shortest chains remove. A chain removes z if "z is true" leads along links to a
 * contradiction. Thirty such suppositions spread at once, one to a bit, and each meets itself halfway:
 *
 *     z - a = b - c = d - e = f - z      after one strong link c and d are both false: three links in all
 */

import { lowestBit } from "../core/bits.ts";
import type { Budget } from "../core/budget.ts";
import type { Candidate } from "../core/constraints.ts";
import type { Bridge, ChainGraph, Node } from "./chain-graph.ts";

/** As many bits as every JavaScript engine holds in a small integer. */
const AT_ONCE = 30;

export interface Refutable {
  /** In strong links. */
  length: number;
  candidates: Candidate[];
}

export function soonestRefuted(graph: ChainGraph, budget: Budget): Refutable {
  const found: Refutable = { length: graph.bridges.length * 2, candidates: [] };
  const sweep = new Sweep(graph);
  for (let first = 0; first < graph.suspects.length; first += AT_ONCE) {
    budget.spend(1 + graph.nodes.length / 32);
    sweep.suppose(first);
    for (let length = 1; length <= found.length && sweep.isSpreading(); length++) {
      let clashes = length % 2 === 1 ? sweep.enterBridges() : sweep.leaveBridges();
      if (clashes === 0) continue;
      if (length < found.length) found.candidates = [];
      found.length = length;
      for (; clashes !== 0; clashes &= clashes - 1) found.candidates.push(graph.suspects[first + lowestBit(clashes)]);
    }
  }
  return found;
}

/** Each number is the set of suppositions under which something holds. */
class Sweep {
  private readonly graph: ChainGraph;
  private readonly isFalse: number[];
  private readonly isTrue: number[];
  /** What a node has gained but not yet passed on. */
  private readonly news: number[];
  /** By bridge: one of its nodes is false. */
  private readonly isEntered: number[];
  private readonly bridgeNews: number[];
  private struck: Node[] = [];
  private entered: Bridge[] = [];

  constructor(graph: ChainGraph) {
    this.graph = graph;
    this.isFalse = new Array(graph.nodes.length);
    this.isTrue = new Array(graph.nodes.length);
    this.news = new Array(graph.nodes.length);
    this.isEntered = new Array(graph.bridges.length);
    this.bridgeNews = new Array(graph.bridges.length);
  }

  isSpreading(): boolean {
    return this.struck.length + this.entered.length > 0;
  }

  suppose(first: number): void {
    const { graph, isFalse, isTrue, news, isEntered, bridgeNews } = this;
    for (let index = 0; index < news.length; index++) isFalse[index] = isTrue[index] = news[index] = 0;
    for (let index = 0; index < bridgeNews.length; index++) isEntered[index] = bridgeNews[index] = 0;
    this.struck = [];
    this.entered = [];
    const count = Math.min(AT_ONCE, graph.suspects.length - first);
    for (let bit = 0; bit < count; bit++) this.strike(graph.seenBy(graph.suspects[first + bit]), 1 << bit);
  }

  /** Returns the suppositions that make two nodes of one bridge false. */
  enterBridges(): number {
    const { news, isEntered, bridgeNews, entered } = this;
    let clashes = 0;
    for (const { index, bridges } of this.struck) {
      const gained = news[index];
      news[index] = 0;
      for (let at = 0; at < bridges.length; at++) {
        const bridge = bridges[at].index;
        clashes |= isEntered[bridge] & gained;
        if (bridgeNews[bridge] === 0) entered.push(bridges[at]);
        isEntered[bridge] |= gained;
        bridgeNews[bridge] |= gained;
      }
    }
    this.struck = [];
    return clashes;
  }

  /** Returns the suppositions that make two rivals true. */
  leaveBridges(): number {
    const { isFalse, isTrue, bridgeNews } = this;
    let clashes = 0;
    for (const { index, nodes } of this.entered) {
      for (let at = 0; at < nodes.length; at++) {
        const node = nodes[at];
        // A node that a rival has only just struck is still news, and must be made true all the same.
        const gained = bridgeNews[index] & ~isTrue[node.index] & ~(isFalse[node.index] & ~this.news[node.index]);
        if (gained === 0) continue;
        isTrue[node.index] |= gained;
        clashes |= gained & isFalse[node.index];
        this.strike(node.rivals, gained);
      }
      bridgeNews[index] = 0;
    }
    this.entered = [];
    return clashes;
  }

  private strike(nodes: readonly Node[], suppositions: number): void {
    const { isFalse, news } = this;
    for (let at = 0; at < nodes.length; at++) {
      const { index } = nodes[at];
      const gained = suppositions & ~isFalse[index];
      if (gained === 0) continue;
      if (news[index] === 0) this.struck.push(nodes[at]);
      isFalse[index] |= gained;
      news[index] |= gained;
    }
  }
}
