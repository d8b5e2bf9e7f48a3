/** What a proof depends on: the candidates that must be gone before it holds. */

import type { Technique } from "../core/catalogue.ts";
import {
  CANDIDATE_COUNT,
  type Candidate,
  type Constraint,
  cellOf,
  isMember,
  MEMBERS,
  sees,
  sharedConstraints,
} from "../core/constraints.ts";
import type { Position } from "../core/position.ts";
import {
  affirms,
  type CasesProof,
  type ChainProof,
  type CountProof,
  type Cover,
  coverOf,
  type Literal,
  type Proof,
  subjectOf,
} from "../core/proof.ts";
import type { Deduction } from "../core/step.ts";

/** Their proofs outlive a third candidate that a colour strikes, but their lessons tell of pairs. */
const COLORINGS: readonly Technique[] = ["simple-coloring", "multi-coloring", "remote-pair", "medusa"];

/** Those that are gone in `position`, for whatever reason. With any of them back, the pattern is not the same. */
export function needsOf({ technique, proof, eliminations }: Deduction, position: Position): Candidate[] {
  const found = spoilers(proof, new Uint8Array(CANDIDATE_COUNT));
  if (proof.rule !== "cases") found.push(...ofEmptiedLinks(coverOf(proof), eliminations, position));
  else if (COLORINGS.includes(technique)) found.push(...allMembers(pairsOf(proof)));
  return [...new Set(found)].filter((candidate) => !position.has(candidate));
}

/** The truths that a proof starts from, without those of nested lines. */
export function truthsOf(proof: Proof<number>): Constraint[] {
  if (proof.rule === "cases") return proof.truth === undefined ? [] : [proof.truth];
  return proof.rule === "count" ? proof.truths : proof.strong.flatMap((part) => part.truths);
}

function pairsOf({ cases }: CasesProof<number>): Constraint[] {
  return cases.flatMap(({ lines }) => lines.filter(({ facts }) => facts.length > 0).flatMap(truthsOf));
}

/** `struck` marks what the surrounding cases have ruled out by themselves. */
function spoilers(proof: Proof<number>, struck: Uint8Array): Candidate[] {
  const found =
    proof.rule === "count" ? ofCount(proof) : proof.rule === "chain" ? ofChain(proof) : ofCases(proof, struck);
  return found.filter((candidate) => !struck[candidate]);
}

function ofCount({ truths, links, deadly = [] }: CountProof<number>): Candidate[] {
  return outweighing({ truths, links }, escapesOf(deadly));
}

/** A deadly pattern is one more truth, with these members. */
function escapesOf(deadly: readonly Candidate[]): Candidate[] {
  return allMembers([...new Set(deadly.map(cellOf))]).filter((member) => !deadly.includes(member));
}

/** A weak link may happen to hold a third member of a strong one, but the chain would then be told wrongly. */
function ofChain({ strong }: ChainProof<number>): Candidate[] {
  return strong.flatMap((part) => outweighing(part));
}

function ofCases({ truth, cases }: CasesProof<number>, around: Uint8Array): Candidate[] {
  const found = truth === undefined ? [] : allMembers([truth]);
  for (const { suppose, lines } of cases) {
    const struck = around.slice();
    learn(suppose, struck);
    for (const line of lines) {
      found.push(...spoilers(line, struck));
      for (const fact of line.facts) learn(fact, struck);
    }
  }
  return found;
}

/** A target outside a link can still empty it, by seeing all that is left of the truths there. More would spoil that. */
function ofEmptiedLinks(
  { truths, links, deadly = [] }: CountProof<number>,
  targets: readonly Candidate[],
  position: Position,
): Candidate[] {
  const members = allMembers(truths).concat(escapesOf(deadly));
  return links.flatMap((link) => {
    const held = members.filter((member) => isMember(member, link));
    const open = held.filter((member) => position.has(member));
    const isEmptied = targets.some((target) => !isMember(target, link) && open.every((member) => sees(member, target)));
    return isEmptied ? held : [];
  });
}

/** The candidates that more truths hold than links. */
function outweighing({ truths, links }: Cover<Constraint>, extra: Candidate[] = []): Candidate[] {
  const held = allMembers(truths).concat(extra);
  for (const member of allMembers(links)) {
    const index = held.indexOf(member);
    if (index >= 0) held.splice(index, 1);
  }
  return held;
}

function learn(literal: Literal, struck: Uint8Array): void {
  const subject = subjectOf(literal);
  struck[subject] = 1;
  if (affirms(literal)) for (const rival of sightOf(subject)) struck[rival] = 1;
}

/** All nine of each, open or not. */
export function allMembers(constraints: readonly Constraint[]): Candidate[] {
  const members: Candidate[] = [];
  for (const constraint of constraints) {
    for (let index = 0; index < 9; index++) members.push(MEMBERS[constraint * 9 + index]);
  }
  return members;
}

/** The candidate and all that it sees. */
export function sightOf(candidate: Candidate): Candidate[] {
  return allMembers(sharedConstraints([candidate]));
}
