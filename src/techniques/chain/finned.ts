/**
 * Finned chains: alternating chains in which some strong links have further candidates, the fins. Each fin sees the
 * target, so either a fin is true or the chain holds, and the target goes both ways.
 *
 * The search supposes the target, which takes away all fins, and looks for a plain chain between two of the singles left.
 */

import { lowestBit, SIZE } from "../../core/bits.ts";
import type { Budget } from "../../core/budget.ts";
import {
  CANDIDATE_COUNT,
  type Candidate,
  CONSTRAINT_COUNT,
  CONSTRAINTS_OF,
  type Constraint,
  MEMBER_BIT,
  MEMBERS,
} from "../../core/constraints.ts";
import type { Position } from "../../core/position.ts";
import { NONE } from "../shared/boundary.ts";
import { commonRivals, plainChainProof, smallestFirst } from "../shared/conclusions.ts";
import type { Search, WithPattern } from "../shared/finder.ts";
import type { Chain } from "./links.ts";

export interface FinnedChain {
  /** As it stands without the fins. */
  chain: Chain;
  fins: Candidate[];
}

const MOST_LINKS = 10;
const MOST_FINS = 4;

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
  const search = new FinnedSearch(position);
  return targets.flatMap((target) => {
    const found = search.against(target);
    budget.spend(2 + search.reached / 4);
    return found ?? [];
  });
}

class FinnedSearch {
  reached = 0;
  private readonly position: Position;
  /** The position once the target is placed. */
  private readonly supposed: Position;
  /** By true candidate: its truth, the true candidate before it, the weak link from that one, and its number in the chain. */
  private readonly truth = new Int16Array(CANDIDATE_COUNT);
  private readonly previous = new Int16Array(CANDIDATE_COUNT);
  private readonly weak = new Int16Array(CANDIDATE_COUNT);
  private readonly length = new Uint8Array(CANDIDATE_COUNT);
  private readonly queue = new Int16Array(CANDIDATE_COUNT);

  constructor(position: Position) {
    this.position = position;
    this.supposed = position.clone();
  }

  against(target: Candidate): WithPattern<FinnedChain> | undefined {
    const { queue, length } = this;
    this.supposed.copyFrom(this.position).place(target);
    const { open } = this.supposed;
    length.fill(0);
    this.reached = 0;
    for (let truth = 0; truth < CONSTRAINT_COUNT; truth++) {
      if (SIZE[open[truth]] === 1) this.reach(MEMBERS[truth * 9 + lowestBit(open[truth])], truth, NONE, NONE);
    }
    for (let next = 0; next < this.reached && length[queue[next]] < MOST_LINKS; next++) {
      const source = queue[next];
      for (let slot = source * 4; slot < source * 4 + 4; slot++) {
        const weak = CONSTRAINTS_OF[slot];
        for (let rest = open[weak] & ~MEMBER_BIT[slot]; rest !== 0; rest &= rest - 1) {
          const rival = MEMBERS[weak * 9 + lowestBit(rest)];
          const found = length[rival] === 1 && this.closedBy(source, weak, rival);
          if (found) return found.pattern.fins.length > 0 ? found : undefined;
          this.strike(rival, source, weak);
        }
      }
    }
    return undefined;
  }

  private strike(rival: Candidate, source: Candidate, weak: Constraint): void {
    const { open } = this.supposed;
    for (let slot = rival * 4; slot < rival * 4 + 4; slot++) {
      const truth = CONSTRAINTS_OF[slot];
      if (SIZE[open[truth]] === 2)
        this.reach(MEMBERS[truth * 9 + lowestBit(open[truth] & ~MEMBER_BIT[slot])], truth, source, weak);
    }
  }

  private reach(candidate: Candidate, truth: Constraint, previous: Candidate, weak: Constraint): void {
    if (this.length[candidate] !== 0) return;
    this.length[candidate] = previous === NONE ? 1 : this.length[previous] + 1;
    this.truth[candidate] = truth;
    this.previous[candidate] = previous;
    this.weak[candidate] = weak;
    this.queue[this.reached++] = candidate;
  }

  /** The chain up to `source`, which strikes the single `last`. */
  private closedBy(source: Candidate, closing: Constraint, last: Candidate): WithPattern<FinnedChain> | undefined {
    const { position, supposed } = this;
    const exits: Candidate[] = [];
    for (let exit = source; exit !== NONE; exit = this.previous[exit]) exits.unshift(exit);
    const truths = [...exits, last].map((exit) => this.truth[exit]);
    if (new Set(truths).size < truths.length) return undefined;
    const gone = truths.map((truth) => position.members(truth).filter((member) => !supposed.has(member)));
    const [start, end] = [gone[0][0], gone[gone.length - 1][0]];
    // A single that was there before the supposition is no end of a chain.
    if (start === undefined || end === undefined) return undefined;
    const links = truths.map((truth, index) => {
      const exit = exits[index] ?? end;
      const entry = index === 0 ? [start] : supposed.members(truth).filter((member) => member !== exit);
      return { truths: [truth], entry, exit: [exit], inner: [] };
    });
    const fins = [
      ...new Set(
        gone.flatMap((members, index) => (index === 0 || index === exits.length ? members.slice(1) : members)),
      ),
    ];
    if (fins.length > MOST_FINS || fins.includes(start) || fins.includes(end)) return undefined;
    const weak = [...exits.slice(1).map((exit) => this.weak[exit]), closing];
    return {
      technique: "finned-chain",
      placements: [],
      eliminations: commonRivals(position, gone.flat()),
      proof: plainChainProof(truths, weak),
      pattern: { chain: { links, isLoop: false }, fins },
    };
  }
}
