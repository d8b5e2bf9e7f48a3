/** Chains of two strong links on one digit, named by shape. */

import type { Technique } from "../core/catalogue.ts";
import { constraintHouse } from "../core/constraints.ts";
import { kindOf } from "../core/geometry.ts";
import type { ChainProof } from "../core/proof.ts";
import type { ChainGraph, Node } from "./chain-graph.ts";
import { chainDeduction, type StrongLink } from "./chain-trails.ts";
import { X_CHAINS } from "./chains.ts";
import { smallestFirst } from "./conclusions.ts";
import type { Finder } from "./finder.ts";
import { perState } from "./per-state.ts";

type TwoLinks = [StrongLink, StrongLink];

/** Those whose ends have a common target. A loop is left to the fish and to X-Chains. */
function twoLinkChains({ bridges }: ChainGraph): TwoLinks[] {
  const chains: TwoLinks[] = [];
  for (const first of bridges) {
    for (let side = 0; side < 2; side++) {
      const start = first.nodes[side];
      const exit = first.nodes[1 - side];
      for (const entry of exit.rivals) {
        for (const second of entry.bridges) {
          const end = second.nodes[second.nodes[0] === entry ? 1 : 0];
          if (second.index <= first.index || !shareTarget(start, end) || start.rivals.includes(end)) continue;
          chains.push([
            { bridge: first, entry: start, exit },
            { bridge: second, entry, exit: end },
          ]);
        }
      }
    }
  }
  return chains;
}

function shareTarget(a: Node, b: Node): boolean {
  for (const target of a.targets) if (b.targets.includes(target)) return true;
  return false;
}

const ofPairs = perState((position, budget) => twoLinkChains(X_CHAINS.graph(position, budget)));

/** The kinds of house of the two strong links and of the weak link between them, such as "col row box". */
function housesOf({ strong, weak }: ChainProof<number>): string {
  const kinds = [strong[0].truths[0], strong[1].truths[0]].map((truth) => kindOf(constraintHouse(truth))).sort();
  return `${kinds.join(" ")} ${kindOf(constraintHouse(weak[0]))}`;
}

function turbots(technique: Technique, shapes?: readonly string[]): Finder {
  return (position, { budget }) =>
    smallestFirst(
      ofPairs(position, budget).flatMap((links) => {
        const deduction = chainDeduction(technique, position, links);
        if (deduction?.proof.rule !== "chain") return [];
        return !shapes || shapes.includes(housesOf(deduction.proof)) ? { deduction, size: 0 } : [];
      }),
    );
}

/**
 *     5 . . | 5 . .      two parallel pairs whose one ends share a line;
 *     . . . | . x .      x sees both of the others
 *     ------+------
 *     . . . | x . .
 *     5 . . | . 5 .
 */
export const skyscrapers: Finder = turbots("skyscraper", ["row row col", "col col row"]);

/**
 *     . 5 . | . 5 .      a pair in a row and one in a column that meet in a box
 *     5 . . | . . .
 *     ------+------
 *     5 . . | . x .
 */
export const kites: Finder = turbots("two-string-kite", ["col row box"]);

export const turbotFish: Finder = turbots("turbot-fish");
