/** One search for every alternating chain. The techniques differ in the links that they may use, and in shape. */

import type { Budget } from "../core/budget.ts";
import type { Technique } from "../core/catalogue.ts";
import type { Position } from "../core/position.ts";
import type { Deduction } from "../core/step.ts";
import { ChainGraph, type Ingredients } from "./chain-graph.ts";
import { soonestRefuted } from "./chain-sweep.ts";
import { chainDeduction, linksOf, type StrongLink, type Trail, trailsFrom } from "./chain-trails.ts";
import { type Sized, smallestFirst } from "./conclusions.ts";
import type { Finder } from "./finder.ts";
import { perState } from "./per-state.ts";

type Chain = StrongLink[];

/** The searches over one kind of graph, each done once for a position. */
interface Chains {
  graph(position: Position, budget: Budget): ChainGraph;
  /** The chains with the fewest links, one for each candidate that such a chain removes. */
  shortest(position: Position, budget: Budget): Chain[];
  /** For any two nodes, the shortest chain between them, if it may remove something. */
  all(position: Position, budget: Budget): Chain[];
}

function chainsOf(kinds: Partial<Ingredients>): Chains {
  const ingredients = { cells: false, pairs: false, groups: false, sets: false, withinCells: false, ...kinds };
  const graph = perState((position, budget) => {
    const built = new ChainGraph(position, ingredients);
    budget.spend(built.nodes.length / 2);
    return built;
  });
  return {
    graph,
    shortest: perState((position, budget) => shortestChains(graph(position, budget), budget)),
    all: perState((position, budget) => allChains(graph(position, budget), budget)),
  };
}

function shortestChains(graph: ChainGraph, budget: Budget): Chain[] {
  const { length, candidates } = soonestRefuted(graph, budget);
  return candidates.map((candidate) => {
    budget.spend(graph.nodes.length / 16);
    const ends = graph.seenBy(candidate);
    const trails = trailsFrom(graph, ends, length);
    const closing = ends.flatMap(({ index }) => trails[index] ?? []);
    return linksOf(closing.reduce((best, trail) => (trail.size < best.size ? trail : best)));
  });
}

function allChains(graph: ChainGraph, budget: Budget): Chain[] {
  const chains: Chain[] = [];
  for (const start of graph.nodes) {
    budget.spend(graph.nodes.length / 4);
    const trails = trailsFrom(graph, [start], Infinity);
    const ends = new Set([...start.rivals, ...start.targets.flatMap((target) => graph.seenBy(target))]);
    for (const { index } of ends) if (trails[index]) chains.push(linksOf(trails[index] as Trail));
  }
  return chains;
}

interface Shape {
  fewestLinks: number;
  mostLinks?: number;
  /** What at least one link must be. */
  needs?: (link: StrongLink) => boolean;
}

/** A link counts for more than the cells of any set. */
const SIZE_OF_A_LINK = 1000;

function sizeOf(chain: Chain): number {
  let size = 0;
  for (const { bridge, entry, exit } of chain) {
    size += SIZE_OF_A_LINK + bridge.truths.length + (bridge.set ? 0 : entry.members.length + exit.members.length - 2);
  }
  return size;
}

function finder(technique: Technique, chains: Chains, { fewestLinks, mostLinks = Infinity, needs }: Shape): Finder {
  const fits = (chain: Chain): boolean =>
    chain.length >= fewestLinks && chain.length <= mostLinks && (!needs || chain.some(needs));
  const deductions = (position: Position, budget: Budget, found: Chain[]): Deduction[] => {
    const sized: Sized[] = [];
    for (const chain of found.filter(fits)) {
      budget.spend(4 * chain.length);
      const deduction = chainDeduction(technique, position, chain);
      if (deduction) sized.push({ deduction, size: sizeOf(chain) });
    }
    return smallestFirst(sized);
  };
  return (position, { budget, exhaustive }) => {
    if (!exhaustive) {
      const shortest = chains.shortest(position, budget);
      const found = deductions(position, budget, shortest);
      // Otherwise the shortest chains belong to a simpler technique, and may hide longer ones of this shape.
      if (found.length > 0 || shortest.every((chain) => chain.length > mostLinks)) return found;
    }
    return deductions(position, budget, chains.all(position, budget));
  };
}

const PLAIN = { cells: true, pairs: true, withinCells: true };

export const X_CHAINS: Chains = chainsOf({ pairs: true });
export const SET_CHAINS: Chains = chainsOf({ cells: true, sets: true });

export const xChains: Finder = finder("x-chain", X_CHAINS, { fewestLinks: 2 });
export const xyChains: Finder = finder("xy-chain", chainsOf({ cells: true }), { fewestLinks: 3 });
export const plainChains: Finder = finder("aic", chainsOf(PLAIN), { fewestLinks: 2 });

export const groupedChains: Finder = finder("grouped-aic", chainsOf({ ...PLAIN, groups: true }), {
  fewestLinks: 2,
  needs: ({ entry, exit }) => entry.members.length + exit.members.length > 2,
});

export const chainsWithSets: Finder = finder("als-aic", chainsOf({ ...PLAIN, groups: true, sets: true }), {
  fewestLinks: 2,
  needs: ({ bridge }) => bridge.set !== undefined,
});

export const twoSets: Finder = finder("als-xz", SET_CHAINS, { fewestLinks: 2, mostLinks: 2 });
export const threeSets: Finder = finder("als-xy-wing", SET_CHAINS, { fewestLinks: 3, mostLinks: 3 });
export const moreSets: Finder = finder("als-chain", SET_CHAINS, { fewestLinks: 4 });
