/** What a chain whose links hold proves, and what it is called. */

import type { Technique } from "../../core/catalogue.ts";
import { type Candidate, cellOf, digitOf, sharedConstraints } from "../../core/constraints.ts";
import type { Conclusion, Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import { truthsOf } from "../../explain/needs.ts";
import { recognize } from "../../explain/recognize.ts";
import { type Lesson, objectionTo, teach } from "../../explain/teach.ts";
import { chainDeduction } from "../../techniques/chain/proof.ts";
import { remotePairs } from "../../techniques/chain/remote-pairs.ts";
import { namesOf } from "../../techniques/chain/smallest.ts";
import { PROOF_SHAPES } from "../../techniques/shapes.ts";
import { ascending } from "../../techniques/shared/conclusions.ts";
import type { SoundChain } from "./chain.ts";

/** Short chains that have names of their own. */
const NAMED: readonly Technique[] = [
  "skyscraper",
  "two-string-kite",
  "turbot-fish",
  "empty-rectangle",
  "xy-wing",
  "w-wing",
];

interface Weighed {
  chain: SoundChain;
  /** All that the chain proves, claimed or not. */
  shown: Conclusion;
  /** Claimed digits that are singles after it. */
  singles: Candidate[];
  unproved: Candidate[];
}

const sizeOf = ({ placements, eliminations }: Conclusion): number => 100 * placements.length + eliminations.length;

/** Of a chain's readings, the one that leaves the least of the claim unproved, and then shows the most. */
export function weigh(readings: readonly SoundChain[], claimed: Conclusion, position: Position): Weighed {
  const weighed = readings.map((reading) => weighOne(reading, claimed, position));
  return weighed.sort((a, b) => a.unproved.length - b.unproved.length || sizeOf(b.shown) - sizeOf(a.shown))[0];
}

function weighOne(chain: SoundChain, claimed: Conclusion, position: Position): Weighed {
  const { proof, conclusion } = chain;
  const remote = remotePairOf(chain, position)?.eliminations ?? [];
  const isProved = (placements: Candidate[], eliminations: Candidate[]): boolean =>
    !objectionTo({ placements, eliminations, proof }, position);
  const shown = {
    placements: ascending([...conclusion.placements, ...claimed.placements]).filter((each) => isProved([each], [])),
    eliminations: ascending([...conclusion.eliminations, ...claimed.eliminations, ...remote]).filter(
      (each) => remote.includes(each) || isProved([], [each]),
    ),
  };
  const after = position.clone();
  after.apply(shown);
  const holds = (candidate: Candidate): boolean => after.digits[cellOf(candidate)] === digitOf(candidate);
  const singles = claimed.placements.filter((candidate) => after.has(candidate) && isSingleIn(after, candidate));
  const unproved = [
    ...claimed.eliminations.filter((candidate) => after.has(candidate) || holds(candidate)),
    ...claimed.placements.filter((candidate) => !holds(candidate) && !singles.includes(candidate)),
  ];
  return { chain, shown, singles, unproved };
}

function isSingleIn(position: Position, candidate: Candidate): boolean {
  return sharedConstraints([candidate]).some((truth) => position.members(truth).length === 1);
}

/** Such a chain is written for one of its digits, and holds for both. */
function remotePairOf({ proof }: SoundChain, position: Position): Deduction | undefined {
  const cells = String(ascending(truthsOf(proof)));
  return remotePairs(position).find(({ pattern }) => String(ascending(pattern.cells)) === cells);
}

/** Nothing for a chain that says no more than an intersection, or that passes through one. */
export function lessonOf(
  chain: SoundChain,
  shown: Conclusion,
  hasFins: boolean,
  position: Position,
): Lesson | undefined {
  const remote = remotePairOf(chain, position);
  if (remote && !objectionTo({ ...remote, ...shown }, position)) return teach({ ...remote, ...shown }, position);
  const isWhole = chain.links.length > 1 && chain.links.every(({ entry, exit }) => entry.length > 0 && exit.length > 0);
  const proof = hasFins ? chain.proof : isWhole && chainDeduction("aic", position, chain)?.proof;
  if (!proof) return undefined;
  for (const technique of hasFins ? (["finned-chain"] as const) : [...NAMED, ...namesOf(chain)]) {
    const step = { ...shown, proof };
    const lesson = PROOF_SHAPES[technique]({ ...step, technique }, position) && recognize(step, technique, position);
    if (lesson) return lesson;
  }
  return undefined;
}
