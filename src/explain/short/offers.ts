/** The advanced steps that a short path or a hint chooses from in one position, and what each costs its reader. */

import type { Budget } from "../../core/budget.ts";
import { FAMILY_OF, isBasic, RARE_PATTERNS, rankOf, TECHNIQUES, type Technique } from "../../core/catalogue.ts";
import { cellOf, digitOf } from "../../core/constraints.ts";
import type { Grid } from "../../core/grid.ts";
import type { Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import { finnedChainsAgainst } from "../../techniques/chain/finned.ts";
import { CHAIN_TECHNIQUES, chainsAgainst } from "../../techniques/chain/smallest.ts";
import { FINDERS } from "../../techniques/finders.ts";
import { netsAgainst } from "../../techniques/forcing/contradictions.ts";
import { sizeOfProof } from "../../techniques/shared/conclusions.ts";
import { simplestStep } from "../path.ts";

/** In truths: what it takes to get into one more step, beside following it. */
export const COST_OF_A_STEP = 14;
/** A net is harder to follow than a chain of as many truths. */
const COST_OF_A_NET = 4;
/** Nobody keeps more of a net in mind than this, so each further truth costs half as much again. */
const SIZE_OF_A_SHORT_NET = 10;
/** The proof of an exocet or tridagon goes through many cases, but its lesson tells one argument of about this size. */
const SIZE_OF_A_RARE_PATTERN = 24;
/** Finders yield the shortest first, and one far down the list is seldom worth its size. */
const MOST_OF_A_TECHNIQUE = 40;
const MOST_OF_A_SLOW_ONE = 8;

/** Their searches take many times as long as all others together. They are tried at the start, and when the others fail. */
const SLOW: readonly Technique[] = [
  "death-blossom",
  "aligned-exclusion",
  "franken-fish",
  "mutant-fish",
  "oddagon",
  ...RARE_PATTERNS,
];

/** Beside its size, a step costs a little for its place in the teaching order. */
export function costOf({ technique, proof }: Deduction): number {
  const rank = rankOf(technique) / TECHNIQUES.length;
  const size = RARE_PATTERNS.includes(technique)
    ? Math.min(sizeOfProof(proof), SIZE_OF_A_RARE_PATTERN)
    : sizeOfProof(proof);
  const asNet = isNet(technique) ? COST_OF_A_NET + Math.max(size - SIZE_OF_A_SHORT_NET, 0) / 2 : 0;
  return COST_OF_A_STEP + size + 3 * rank + asNet;
}

export function isNet(technique: Technique): boolean {
  return FAMILY_OF[technique] === "forcing" || FAMILY_OF[technique] === "template";
}

function isQuickPattern(technique: Technique): boolean {
  return !isNet(technique) && ![...CHAIN_TECHNIQUES, "finned-chain", ...SLOW].includes(technique);
}

export interface Task {
  start: Position;
  /** It only says which candidates are worth attacking. No proof rests on it. */
  solution: Grid;
  /** Simplest first. */
  allowed: readonly Technique[];
  budget: Budget;
}

export class StepsOnOffer {
  private readonly allowed: readonly Technique[];
  private readonly solution: Grid;
  private readonly budget: Budget;

  constructor({ allowed, solution, budget }: Task) {
    this.allowed = allowed.filter((technique) => !isBasic(technique));
    this.solution = solution;
    this.budget = budget;
  }

  /** One step for each conclusion: the cheapest, and among equals that of the simplest technique. */
  in(position: Position, isStart: boolean): Deduction[] {
    const { allowed, budget } = this;
    const targets = position
      .candidates()
      .filter((candidate) => this.solution[cellOf(candidate)] !== digitOf(candidate));
    const found = [
      ...this.byFinders(position, isQuickPattern),
      // The smallest chain against a target is seldom one of the simple kinds, so those have their own finders.
      ...(allowed.includes("aic")
        ? chainsAgainst(position, targets, allowed, budget)
        : this.byFinders(position, (one) => CHAIN_TECHNIQUES.includes(one))),
      ...(allowed.includes("finned-chain") ? finnedChainsAgainst(position, targets, budget) : []),
    ];
    if (isStart || found.length === 0) found.push(...this.byFinders(position, (one) => SLOW.includes(one)));
    found.push(...this.byFinders(position, (one) => one === "cell-forcing" || one === "house-forcing"));
    // A rare pattern comes before any dynamic net, whatever their sizes.
    if (allowed.includes("dynamic-forcing") && !found.some(({ technique }) => RARE_PATTERNS.includes(technique))) {
      found.push(...netsAgainst(position, targets, found.length === 0 && allowed.includes("nested-forcing"), budget));
    }
    if (found.length > 0) return cheapestOfEach(found);
    const simplest = simplestStep(position, allowed, budget);
    return simplest ? [simplest] : [];
  }

  private byFinders(position: Position, isWanted: (technique: Technique) => boolean): Deduction[] {
    const search = { budget: this.budget, exhaustive: true };
    return this.allowed.filter(isWanted).flatMap((technique) => {
      const most = isNet(technique) ? Infinity : SLOW.includes(technique) ? MOST_OF_A_SLOW_ONE : MOST_OF_A_TECHNIQUE;
      const found: Deduction[] = [];
      this.budget.spend(10);
      for (const deduction of FINDERS[technique](position, search)) if (found.push(deduction) >= most) break;
      return found;
    });
  }
}

function cheapestOfEach(found: readonly Deduction[]): Deduction[] {
  const byConclusion = new Map<string, Deduction>();
  for (const deduction of found) {
    const conclusion = `${deduction.placements}/${deduction.eliminations}`;
    const known = byConclusion.get(conclusion);
    if (!known || costOf(deduction) < costOf(known)) byConclusion.set(conclusion, deduction);
  }
  return [...byConclusion.values()];
}
