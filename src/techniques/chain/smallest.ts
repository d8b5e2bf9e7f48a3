/** For each of some candidates, the chain of the fewest truths that removes it. Short paths choose among these. */

import type { Budget } from "../../core/budget.ts";
import type { Technique } from "../../core/catalogue.ts";
import { CANDIDATE_COUNT, type Candidate, digitOf, isCellConstraint } from "../../core/constraints.ts";
import type { Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import { NONE } from "../shared/boundary.ts";
import { changesSomething } from "../shared/conclusions.ts";
import { ChainGraph, type Ingredients, type Node } from "./graph.ts";
import { chainDeduction, type FoundChain } from "./proof.ts";
import { PLAIN } from "./search.ts";
import { chainAlong, type Trail } from "./trails.ts";

/** A chain of more truths is no lesson any more. */
const MOST_TRUTHS = 16;
/** Chains to other ends remove other candidates beside the target. */
const CHAINS_A_TARGET = 2;
const UNREACHED = MOST_TRUTHS + 1;

const GROUPED: Ingredients = { ...PLAIN, groups: true };
const WITH_SETS: Ingredients = { ...GROUPED, sets: true, lean: true };

/** The techniques whose steps this search finds. */
export const CHAIN_TECHNIQUES: readonly Technique[] = [
  "x-chain",
  "xy-chain",
  "aic",
  "grouped-aic",
  "als-xz",
  "als-xy-wing",
  "als-chain",
  "als-aic",
];

export function chainsAgainst(
  position: Position,
  targets: readonly Candidate[],
  allowed: readonly Technique[],
  budget: Budget,
): Deduction[] {
  if (!CHAIN_TECHNIQUES.some((technique) => allowed.includes(technique))) return [];
  const ingredients = allowed.includes("als-aic") ? WITH_SETS : allowed.includes("grouped-aic") ? GROUPED : PLAIN;
  const graph = ChainGraph.of(position, ingredients, budget);
  const search = new TrailSearch(graph);
  const found: Deduction[] = [];
  for (const target of targets) {
    for (const trail of search.against(target)) {
      const chain = chainAlong(graph, trail);
      const technique = chain.links.length > 1 && namesOf(chain).find((name) => allowed.includes(name));
      const deduction = technique && chainDeduction(technique, position, chain);
      if (deduction && changesSomething(deduction)) found.push(deduction);
    }
    budget.spend(search.work);
  }
  return found;
}

/** What the chain may be called, the most particular name first. */
export function namesOf({ links }: FoundChain): Technique[] {
  const hasSets = links.some(({ truths }) => truths.length > 1);
  const keepsDigits = links.every(
    ({ exit }, index) => digitOf(exit[0]) === digitOf(links[(index + 1) % links.length].entry[0]),
  );
  const inCells = links.filter(({ truths }) => isCellConstraint(truths[0])).length;
  const isOfCells = keepsDigits && inCells === links.length;
  if (hasSets) {
    const bySets = links.length === 2 ? "als-xz" : links.length === 3 ? "als-xy-wing" : "als-chain";
    return isOfCells ? [bySets, "als-aic"] : ["als-aic"];
  }
  if (links.some(({ entry, exit }) => entry.length + exit.length > 2)) return ["grouped-aic"];
  if (isOfCells) return ["xy-chain", "aic"];
  return keepsDigits && inCells === 0 ? ["x-chain", "aic"] : ["aic"];
}

/** Dijkstra's search from the nodes that the target makes false, to one of them that would have to be true. */
class TrailSearch {
  /** Of the last search, in the units of `Budget`. */
  work = 0;
  private readonly graph: ChainGraph;
  /** By node: the truths that make it true, and the end by which it was entered on its bridge. */
  private readonly size: Uint8Array;
  private readonly enteredAt: Int32Array;
  /** By node: the true node that makes it false, itself for one that the target sees, or NONE. */
  private readonly struckBy: Int32Array;
  /** By bridge. A second entry reaches only the first one's node, and a third nothing new. */
  private readonly entries: Uint8Array;
  /** By candidate. What follows from a target that leads to no contradiction leads to none itself. */
  private readonly isHarmless = new Uint8Array(CANDIDATE_COUNT);
  private readonly bySize: Node[][] = Array.from({ length: UNREACHED }, () => []);

  constructor(graph: ChainGraph) {
    this.graph = graph;
    this.size = new Uint8Array(graph.nodeCount);
    this.enteredAt = new Int32Array(graph.nodeCount);
    this.struckBy = new Int32Array(graph.nodeCount);
    this.entries = new Uint8Array(graph.bridgeCount);
  }

  /** The smallest trails, each to another end. */
  against(target: Candidate): Trail[] {
    const { graph, size, struckBy, bySize } = this;
    const trails: Trail[] = [];
    this.work = 0;
    if (this.isHarmless[target]) return trails;
    size.fill(UNREACHED);
    struckBy.fill(NONE);
    this.entries.fill(0);
    for (const node of graph.seenBy(target)) this.strike(node, node, 0);
    const forced: Node[] = [];
    for (let reached = 1; reached < UNREACHED; reached++) {
      for (const node of bySize[reached].splice(0)) {
        if (size[node] !== reached || trails.length === CHAINS_A_TARGET) continue;
        forced.push(node);
        if (struckBy[node] === node) trails.push(this.trailTo(node));
        else this.strikeRivals(node, reached);
      }
    }
    if (forced.every((node) => struckBy[node] === NONE)) {
      for (const node of forced) this.isHarmless[graph.candidateAt(node)] = 1;
    }
    return trails;
  }

  private strikeRivals(node: Node, reached: number): void {
    const { placesAt, constraintAt, firstSlot, nextSlot } = this.graph;
    this.work += 0.3;
    for (let own = node * 4; own < node * 4 + 4; own++) {
      if (placesAt[own] === 0) continue;
      for (let slot = firstSlot[constraintAt[own]]; slot !== NONE; slot = nextSlot[slot]) {
        if ((placesAt[slot] & placesAt[own]) === 0) this.strike(slot >> 2, node, reached);
      }
    }
  }

  private strike(node: Node, by: Node, reached: number): void {
    if (this.struckBy[node] !== NONE) return;
    this.struckBy[node] = by;
    const { firstEnd, nextEnd, bridgeAt, startOf, nodeAt, sizeOf } = this.graph;
    for (let near = firstEnd[node]; near !== NONE; near = nextEnd[near]) {
      const bridge = bridgeAt[near];
      const size = reached + sizeOf[bridge];
      if (size >= UNREACHED || this.entries[bridge]++ >= 2) continue;
      for (let far = startOf[bridge]; far < startOf[bridge + 1]; far++) {
        if (far === near || this.size[nodeAt[far]] <= size) continue;
        this.size[nodeAt[far]] = size;
        this.enteredAt[nodeAt[far]] = near;
        this.bySize[size].push(nodeAt[far]);
      }
    }
  }

  private trailTo(exit: Node): Trail {
    const end = this.enteredAt[exit];
    const entry = this.graph.nodeAt[end];
    const before = this.struckBy[entry] === entry ? [] : this.trailTo(this.struckBy[entry]);
    this.work += 4;
    return [...before, { bridge: this.graph.bridgeAt[end], entry, exit }];
  }
}
