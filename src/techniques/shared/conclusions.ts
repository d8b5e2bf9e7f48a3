/** From a pattern's proof to all that follows from it. */

import { lowestBit } from "../../core/bits.ts";
import type { Technique } from "../../core/catalogue.ts";
import {
  CANDIDATE_COUNT,
  type Candidate,
  CONSTRAINTS_OF,
  type Constraint,
  cellOf,
  isMember,
  MEMBERS,
  sees,
} from "../../core/constraints.ts";
import type { Conclusion, Position } from "../../core/position.ts";
import { type ChainProof, type CountProof, coverOf, type Proof } from "../../core/proof.ts";
import type { Deduction } from "../../core/step.ts";

type Counted = CountProof<number> | ChainProof<number>;

export function ascending(numbers: Iterable<number>): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}

/** The open candidates that see every one of these. */
export function commonRivals({ open }: Position, candidates: readonly Candidate[]): Candidate[] {
  const rivals: Candidate[] = [];
  for (let slot = candidates[0] * 4; slot < candidates[0] * 4 + 4; slot++) {
    const constraint = CONSTRAINTS_OF[slot];
    for (let rest = open[constraint]; rest !== 0; rest &= rest - 1) {
      const rival = MEMBERS[constraint * 9 + lowestBit(rest)];
      let seen = 0;
      while (seen < candidates.length && sees(rival, candidates[seen])) seen++;
      if (seen === candidates.length && !rivals.includes(rival)) rivals.push(rival);
    }
  }
  return rivals.length > 1 ? rivals.sort((a, b) => a - b) : rivals;
}

/** The other candidates of a deadly pattern's cells. */
export function escapesFrom(position: Position, deadly: readonly Candidate[]): Candidate[] {
  const escapes: Candidate[] = [];
  for (let index = 0; index < deadly.length; index += 2) {
    for (const member of position.members(cellOf(deadly[index]))) {
      if (member !== deadly[index] && member !== deadly[index + 1]) escapes.push(member);
    }
  }
  return escapes;
}

/** A chain in which each strong link is one truth. */
export function plainChainProof(truths: readonly Constraint[], weak: Constraint[]): ChainProof<number> {
  return { rule: "chain", strong: truths.map((truth) => ({ truths: [truth], links: [] })), weak };
}

/** For a proof that one of `ends` is true: a lone end is placed, and otherwise whatever sees them all goes. */
export function eitherEnd(technique: Technique, position: Position, proof: Counted, ends: Candidate[]): Deduction {
  if (ends.every((end) => end === ends[0])) return { technique, placements: [ends[0]], eliminations: [], proof };
  return { technique, placements: [], eliminations: commonRivals(position, ends), proof };
}

const weights = new Int8Array(CANDIDATE_COUNT);

/** What a count shows, which may be nothing. A deadly pattern must list the two candidates of a cell side by side. */
export function counted(technique: Technique, position: Position, proof: Counted): Deduction {
  const { truths, links, deadly } = coverOf(proof);
  const needed = position.membersOfEach(truths);
  if (deadly) needed.push(...escapesFrom(position, deadly));
  weights.fill(0);
  for (const candidate of needed) weights[candidate]--;
  for (const link of links) for (let index = 0; index < 9; index++) weights[MEMBERS[link * 9 + index]]++;
  const spareLinks = links.length - truths.length - (deadly ? 1 : 0);
  const loose = needed.filter((candidate) => weights[candidate] < 0);
  if (loose.length > 0 && spareLinks < 0) return eitherEnd(technique, position, proof, loose);

  let suspects: Candidate[] = [];
  if (loose.length > 0) suspects = commonRivals(position, loose).filter((rival) => weights[rival] > spareLinks);
  else if (spareLinks === 0) {
    // Every link is used up, so one of the truths' candidates in it is true.
    suspects = needed.filter((candidate) => weights[candidate] > 0);
    for (const link of links) {
      const held = needed.filter((candidate) => isMember(candidate, link));
      if (held.length > 0) suspects.push(...commonRivals(position, held));
    }
  }
  return { technique, placements: [], eliminations: ascending(suspects), proof };
}

export function changesSomething({ placements, eliminations }: Conclusion): boolean {
  return placements.length + eliminations.length > 0;
}

/** How many truths a proof uses in all, which is how much a person has to follow. */
export function sizeOfProof(proof: Proof<number>): number {
  if (proof.rule === "count") return proof.truths.length;
  if (proof.rule === "chain") return proof.strong.reduce((sum, { truths }) => sum + truths.length, 0);
  return proof.cases.reduce((sum, { lines }) => lines.reduce((inner, line) => inner + sizeOfProof(line), sum), 1);
}

/** A deduction, and how much a person must keep in mind for it. */
export interface Sized<Found extends Deduction = Deduction> {
  deduction: Found;
  size: number;
}

/** The smallest pattern first and, among equals, the one that does most. */
export function smallestFirst<Found extends Deduction>(found: readonly Sized<Found>[]): Found[] {
  if (found.length === 0) return [];
  const gain = ({ deduction }: Sized): number => deduction.placements.length * 100 + deduction.eliminations.length;
  return found
    .filter(({ deduction }) => changesSomething(deduction))
    .sort((a, b) => a.size - b.size || gain(b) - gain(a))
    .map(({ deduction }) => deduction);
}
