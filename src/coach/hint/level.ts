/** A hint uses nothing beyond what its puzzle needs: someone who has never met a chain is not helped by the shortest one. */

import type { Budget } from "../../core/budget.ts";
import { FAMILY_OF, rankOf, TECHNIQUES, type Technique } from "../../core/catalogue.ts";
import type { Position } from "../../core/position.ts";
import { followPath, solveWith } from "../../explain/path.ts";
import { isNet } from "../../explain/short/offers.ts";

/** Above all patterns: chains of one digit or of cells with two, then any chain or set, then nets. */
const SIMPLE_CHAINS = TECHNIQUES.length;
export const CHAINS_AND_SETS = SIMPLE_CHAINS + 1;
export const NETS = CHAINS_AND_SETS + 1;

export function isPattern(technique: Technique): boolean {
  return !isNet(technique) && !["chain", "als", "exotic"].includes(FAMILY_OF[technique]);
}

/** Each pattern is learnt by itself, and so is a level. Whoever can follow one chain of a kind can follow the others. */
export function levelOf(technique: Technique): number {
  if (isPattern(technique)) return rankOf(technique);
  if (isNet(technique)) return NETS;
  return rankOf(technique) <= rankOf("xy-chain") ? SIMPLE_CHAINS : CHAINS_AND_SETS;
}

/** The lowest level first. */
export function upToLevel(level: number, techniques: readonly Technique[]): Technique[] {
  return techniques.filter((technique) => levelOf(technique) <= level).sort((a, b) => levelOf(a) - levelOf(b));
}

/** What it takes to finish the puzzle, at the least. Only the levels below general chains are tried, which is quick. */
export function levelToFinish(start: Position, allowed: readonly Technique[], budget: Budget): number {
  const position = start.clone();
  const path = followPath(position, upToLevel(SIMPLE_CHAINS, allowed), budget, { skipsSingles: true });
  const levels = Array.from(path, ({ technique }) => levelOf(technique));
  return position.emptyCells === 0 ? Math.max(levelOf("naked-single"), ...levels) : CHAINS_AND_SETS;
}

/** Where plain chains do not finish a puzzle, it needs groups, sets or nets, and its rating counts it as one for nets. */
export function isBeyondPlainChains(start: Position, allowed: readonly Technique[], budget: Budget): boolean {
  const plain = allowed.filter((technique) => isPattern(technique) || rankOf(technique) <= rankOf("aic"));
  return !solveWith(start.clone(), plain, budget);
}
