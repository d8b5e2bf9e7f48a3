/**
 * Cell and house forcing: each member of a truth starts a plain chain, and all of them strike the same candidate.
 *
 * The search runs backwards. A chain read in reverse is a chain too, so it supposes the victim, spreads
 * breadth first, and looks for a truth whose members have all been struck.
 */

import { lowestBit, SIZE } from "../../core/bits.ts";
import type { Technique } from "../../core/catalogue.ts";
import {
  CANDIDATE_COUNT,
  type Candidate,
  CONSTRAINT_COUNT,
  CONSTRAINTS_OF,
  type Constraint,
  isCellConstraint,
  isMember,
  MEMBER_BIT,
  MEMBERS,
} from "../../core/constraints.ts";
import type { Position } from "../../core/position.ts";
import { type Case, isTrue, type Line } from "../../core/proof.ts";
import type { Deduction } from "../../core/step.ts";
import { emptiers } from "../chain/sweep.ts";
import type { Finder, Search } from "../shared/finder.ts";
import { perState } from "../shared/per-state.ts";
import { singleLine } from "../shared/refutation.ts";

const NONE = -1;
const WORK_OF_A_LINK = 0.15;

interface Closed {
  truth: Constraint;
  /** The lines of all its chains together. */
  size: number;
}

class Spread {
  private readonly position: Position;
  /** For a false candidate, the true one that sees it. */
  private readonly struckBy = new Int16Array(CANDIDATE_COUNT);
  /** For a true candidate: its false partner, the truth of just those two, and the strong links so far. */
  private readonly partner = new Int16Array(CANDIDATE_COUNT);
  private readonly pair = new Int16Array(CANDIDATE_COUNT);
  private readonly distance = new Int16Array(CANDIDATE_COUNT);
  private readonly queue = new Int16Array(CANDIDATE_COUNT);
  private readonly left = new Uint16Array(CONSTRAINT_COUNT);
  private readonly isWanted: (truth: Constraint) => boolean;
  private best?: Closed;
  /** How many true candidates the last search reached. */
  reached = 0;

  constructor(position: Position, isWanted: (truth: Constraint) => boolean) {
    this.position = position;
    this.isWanted = isWanted;
  }

  /** The wanted truth that the victim empties by the fewest lines, if that is fewer than `bound`. */
  from(victim: Candidate, bound: number): Closed | undefined {
    const { left, queue, distance } = this;
    left.set(this.position.open);
    distance.fill(NONE);
    distance[victim] = 0;
    queue[0] = victim;
    this.reached = 1;
    this.best = { truth: NONE, size: bound };
    for (let next = 0; next < this.reached && distance[queue[next]] < this.best.size; next++) {
      const source = queue[next];
      for (let slot = source * 4; slot < source * 4 + 4; slot++) {
        const link = CONSTRAINTS_OF[slot];
        for (let rest = left[link] & ~MEMBER_BIT[slot]; rest !== 0; rest &= rest - 1) {
          const target = MEMBERS[link * 9 + lowestBit(rest)];
          if (target !== victim) this.strike(target, source);
        }
      }
    }
    return this.best.truth === NONE ? undefined : this.best;
  }

  /** The chain from a member of the emptied truth to the victim of the last search. */
  caseOf(member: Candidate): Case<number> {
    const lines: Line<number>[] = [];
    for (let seen = this.struckBy[member]; this.distance[seen] > 0; seen = this.struckBy[this.partner[seen]]) {
      lines.push(singleLine(this.pair[seen], this.partner[seen]));
    }
    return { suppose: isTrue(member), lines };
  }

  private strike(target: Candidate, source: Candidate): void {
    const { open } = this.position;
    this.struckBy[target] = source;
    for (let slot = target * 4; slot < target * 4 + 4; slot++) {
      const truth = CONSTRAINTS_OF[slot];
      this.left[truth] &= ~MEMBER_BIT[slot];
      if (SIZE[open[truth]] !== 2) {
        if (this.left[truth] === 0) this.close(truth);
        continue;
      }
      const other = MEMBERS[truth * 9 + lowestBit(open[truth] & ~MEMBER_BIT[slot])];
      if (this.distance[other] !== NONE) continue;
      this.distance[other] = this.distance[source] + 1;
      this.partner[other] = target;
      this.pair[other] = truth;
      this.queue[this.reached++] = other;
    }
  }

  private close(truth: Constraint): void {
    if (!this.isWanted(truth) || isMember(this.queue[0], truth)) return;
    const members = this.position.members(truth);
    const size = members.reduce((sum, member) => sum + 1 + this.distance[this.struckBy[member]], 0);
    // With no line at all it is an intersection, and with one member a single.
    if (members.length > 2 && size > members.length && size < (this.best?.size ?? Infinity))
      this.best = { truth, size };
  }
}

/** Most candidates empty nothing, which the kernel finds out for all of them at once. */
const victimsOf = perState(emptiers);

function forcing(technique: Technique, kind: "cell" | "house"): Finder {
  const isWanted = (truth: Constraint): boolean => isCellConstraint(truth) === (kind === "cell");
  return (position: Position, { budget, exhaustive }: Search): Deduction[] => {
    const victims = victimsOf(position, budget)[kind];
    if (victims.length === 0) return [];
    const spread = new Spread(position, isWanted);
    const found: { size: number; deduction: Deduction }[] = [];
    for (const victim of victims) {
      const closed = spread.from(victim, exhaustive ? Infinity : (found.at(-1)?.size ?? Infinity));
      budget.spend(1 + spread.reached * WORK_OF_A_LINK);
      if (!closed) continue;
      const cases = position.members(closed.truth).map((member) => spread.caseOf(member));
      const proof = { rule: "cases", truth: closed.truth, cases } as const;
      found.push({ size: closed.size, deduction: { technique, placements: [], eliminations: [victim], proof } });
    }
    return found.sort((a, b) => a.size - b.size).map(({ deduction }) => deduction);
  };
}

export const cellForcing: Finder = forcing("cell-forcing", "cell");
export const houseForcing: Finder = forcing("house-forcing", "house");
