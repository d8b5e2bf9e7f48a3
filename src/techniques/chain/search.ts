/** One search for every alternating chain. The techniques differ in the links that they may use, and in shape. */

import type { Budget } from "../../core/budget.ts";
import type { Technique } from "../../core/catalogue.ts";
import type { Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import { type Sized, smallestFirst } from "../shared/conclusions.ts";
import type { Finder } from "../shared/finder.ts";
import { perState } from "../shared/per-state.ts";
import { LastWithoutChains } from "./chainless.ts";
import { ChainGraph, type Ingredients } from "./graph.ts";
import { chainDeduction, type FoundChain } from "./proof.ts";
import type { ProvedLink } from "./strong-links.ts";
import { soonestRefuted } from "./sweep.ts";
import { bestTrailTo, chainAlong, findTrails, trailTo } from "./trails.ts";

/** The searches over one kind of graph, each done once for a position. */
interface Chains {
  graph(position: Position, budget: Budget): ChainGraph;
  /** The chains with the fewest links, one for each candidate that such a chain removes. */
  shortest(position: Position, budget: Budget): FoundChain[];
  /** For any two nodes, the shortest chain between them, if it may remove something. */
  all(position: Position, budget: Budget): FoundChain[];
}

interface Savings {
  /** A graph that will do in the search for the shortest. */
  leaner?: Ingredients;
  /** Chains that include these, and are quicker to find nothing. */
  wider?: Chains;
}

function chainsOf(ingredients: Ingredients, { leaner = ingredients, wider }: Savings = {}): Chains {
  const graph: Chains["graph"] = (position, budget) => ChainGraph.of(position, ingredients, budget);
  const chainless = new LastWithoutChains(leaner);
  return {
    graph,
    shortest: perState((position, budget) => {
      if (chainless.stillHolds(position, budget) || wider?.shortest(position, budget).length === 0) return [];
      const chains = shortestChains(ChainGraph.of(position, leaner, budget), budget);
      if (chains.length === 0) chainless.note(position, budget);
      return chains;
    }),
    all: perState((position, budget) => allChains(graph(position, budget), budget)),
  };
}

function shortestChains(graph: ChainGraph, budget: Budget): FoundChain[] {
  const { length, candidates } = soonestRefuted(graph, budget);
  return candidates.map((candidate) => {
    budget.spend(graph.nodeCount / 16);
    const ends = graph.seenBy(candidate);
    findTrails(graph, ends, length);
    return chainAlong(graph, bestTrailTo(graph, ends));
  });
}

function allChains(graph: ChainGraph, budget: Budget): FoundChain[] {
  const chains: FoundChain[] = [];
  for (let start = 0; start < graph.nodeCount; start++) {
    budget.spend(graph.nodeCount / 4);
    findTrails(graph, [start], graph.nodeCount);
    const sharingTargets = graph.targetsOf(start).flatMap((target) => graph.seenBy(target));
    for (const end of new Set([...graph.rivalsOf(start), ...sharingTargets])) {
      const trail = trailTo(graph, end);
      if (trail.length === 0) continue;
      budget.spend(2 * trail.length);
      chains.push(chainAlong(graph, trail));
    }
  }
  return chains;
}

interface ChainKind {
  fewestLinks: number;
  mostLinks?: number;
  /** What at least one link must be. */
  needs?: (link: ProvedLink) => boolean;
}

/** A link counts for more than the cells of any sets. */
const SIZE_OF_A_LINK = 1000;

function sizeOf({ links }: FoundChain): number {
  let size = 0;
  for (const { truths, entry, exit } of links) {
    size += SIZE_OF_A_LINK + (truths.length > 1 ? truths.length : entry.length + exit.length - 1);
  }
  return size;
}

function finder(technique: Technique, chains: Chains, { fewestLinks, mostLinks = Infinity, needs }: ChainKind): Finder {
  const fits = ({ links }: FoundChain): boolean =>
    links.length >= fewestLinks && links.length <= mostLinks && (!needs || links.some(needs));
  const deductions = (position: Position, budget: Budget, found: FoundChain[]): Deduction[] => {
    const sized: Sized[] = [];
    for (const chain of found.filter(fits)) {
      budget.spend(3 * chain.links.length);
      const deduction = chainDeduction(technique, position, chain);
      if (deduction) sized.push({ deduction, size: sizeOf(chain) });
    }
    return smallestFirst(sized);
  };
  return (position, { budget, exhaustive }) => {
    if (!exhaustive) {
      const shortest = chains.shortest(position, budget);
      if (shortest.every(({ links }) => links.length > mostLinks)) return [];
      const found = deductions(position, budget, shortest);
      // Otherwise the shortest chains belong to a simpler technique, and may hide longer ones of this shape.
      if (found.length > 0) return found;
    }
    return deductions(position, budget, chains.all(position, budget));
  };
}

export const PLAIN: Ingredients = { cells: true, pairs: true, withinCells: true };
const ALL_LINKS: Ingredients = { ...PLAIN, groups: true, sets: true, bentSets: true };

export const X_CHAINS: Chains = chainsOf({ pairs: true });
export const XY_CHAINS: Chains = chainsOf({ cells: true });
const ALL_CHAINS: Chains = chainsOf(ALL_LINKS, { leaner: { ...ALL_LINKS, lean: true } });
export const SET_CHAINS: Chains = chainsOf({ cells: true, sets: true }, { wider: ALL_CHAINS });

export const xChains: Finder = finder("x-chain", X_CHAINS, { fewestLinks: 2 });
export const xyChains: Finder = finder("xy-chain", XY_CHAINS, { fewestLinks: 3 });
export const plainChains: Finder = finder("aic", chainsOf(PLAIN), { fewestLinks: 2 });

export const groupedChains: Finder = finder("grouped-aic", chainsOf({ ...PLAIN, groups: true }), {
  fewestLinks: 2,
  needs: ({ entry, exit }) => entry.length + exit.length > 2,
});

export const chainsWithSets: Finder = finder("als-aic", ALL_CHAINS, {
  fewestLinks: 2,
  needs: ({ truths }) => truths.length > 1,
});

export const twoSets: Finder = finder("als-xz", SET_CHAINS, { fewestLinks: 2, mostLinks: 2 });
export const threeSets: Finder = finder("als-xy-wing", SET_CHAINS, { fewestLinks: 3, mostLinks: 3 });
export const moreSets: Finder = finder("als-chain", SET_CHAINS, { fewestLinks: 4 });
