/**
 * Finned chains: alternating chains in which some strong links have further candidates, the fins. Each fin sees the
 * target, so either a fin is true or the chain holds, and the target goes both ways.
 *
 * kernel/techniques/patterns/finned-chains.ts finds them.
 */

import type { Budget } from "../../core/budget.ts";
import { type Candidate, sees } from "../../core/constraints.ts";
import type { Position } from "../../core/position.ts";
import { FinnedChainFound } from "../shared/boundary.ts";
import { commonRivals, plainChainProof, smallestFirst } from "../shared/conclusions.ts";
import type { Search, WithPattern } from "../shared/finder.ts";
import { scan } from "../shared/kernel.ts";
import type { Chain } from "./links.ts";

export interface FinnedChain {
  /** As it stands without the fins. */
  chain: Chain;
  fins: Candidate[];
}

export function finnedChains(position: Position, { budget }: Search): WithPattern<FinnedChain>[] {
  const found = finnedChainsAgainst(position, position.candidates(), budget);
  return smallestFirst(
    found.map((deduction) => ({
      deduction,
      size: 2 * deduction.pattern.chain.links.length + deduction.pattern.fins.length,
    })),
  );
}

/** For each target the shortest, if it has fins and not too many. */
export function finnedChainsAgainst(
  position: Position,
  targets: readonly Candidate[],
  budget: Budget,
): WithPattern<FinnedChain>[] {
  let work = 0;
  const found = scan(position, budget, FinnedChainFound, (calls) => {
    for (const target of targets) work += 2 + calls.scanFinnedChain(target) / 4;
  });
  budget.spend(work);
  return found.map(({ target, list }) => deduce(position, target, list));
}

function deduce(position: Position, target: Candidate, list: readonly number[]): WithPattern<FinnedChain> {
  const [truths, trueMembers, weak] = [0, 1, 2].map((part) => list.filter((_, index) => index % 3 === part));
  const gone = truths.map((truth) => position.members(truth).filter((member) => sees(member, target)));
  const last = truths.length - 1;
  const [start, end] = [gone[0][0], gone[last][0]];
  const links = truths.map((truth, index) => {
    const exit = index === last ? end : trueMembers[index];
    const isEntry = (member: Candidate): boolean => member !== exit && !gone[index].includes(member);
    const entry = index === 0 ? [start] : position.members(truth).filter(isEntry);
    return { truths: [truth], entry, exit: [exit], inner: [] };
  });
  const outside = [...new Set(gone.flat())];
  return {
    technique: "finned-chain",
    placements: [],
    eliminations: commonRivals(position, outside),
    proof: plainChainProof(truths, weak),
    pattern: { chain: { links, isLoop: false }, fins: outside.filter((member) => member !== start && member !== end) },
  };
}
