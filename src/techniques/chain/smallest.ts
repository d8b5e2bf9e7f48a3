/** For each of some candidates, the chain of the fewest truths that removes it. Short paths choose among these. */

import type { Budget } from "../../core/budget.ts";
import type { Technique } from "../../core/catalogue.ts";
import { type Candidate, digitOf, isCellConstraint } from "../../core/constraints.ts";
import type { Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import { changesSomething } from "../shared/conclusions.ts";
import { ChainGraph, type Ingredients } from "./graph.ts";
import { chainDeduction, type FoundChain } from "./proof.ts";
import { PLAIN } from "./search.ts";
import { chainAlong, type Trail, trailTo } from "./trails.ts";

/** In the units of `Budget`. */
const WORK = { node: 0.3, link: 4 };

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
  return smallestTrails(graph, targets, budget).flatMap((trail) => {
    const chain = chainAlong(graph, trail);
    const technique = chain.links.length > 1 && namesOf(chain).find((name) => allowed.includes(name));
    const deduction = technique && chainDeduction(technique, position, chain);
    return deduction && changesSomething(deduction) ? deduction : [];
  });
}

/** For each target the two smallest, to different ends. kernel/techniques/chains/smallest.ts finds them. */
export function smallestTrails(graph: ChainGraph, targets: readonly Candidate[], budget: Budget): Trail[] {
  const { calls } = graph.kernel;
  const exits = graph.kernel.ints("SMALLEST_EXITS");
  const trails: Trail[] = [];
  calls.startSmallest();
  for (const target of targets) {
    const count = calls.findSmallest(target);
    let work = calls.followedCount.value * WORK.node;
    for (let index = 0; index < count; index++) {
      const trail = trailTo(graph, exits[index]);
      trails.push(trail);
      work += trail.length * WORK.link;
    }
    budget.spend(work);
  }
  return trails;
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
