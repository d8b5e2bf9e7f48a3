/** The rules of docs/proofs.md. They know nothing of techniques, and nothing of the solution. */

import { type Board, type Claim, geometry } from "./board.ts";
import {
  malformed,
  nameOf,
  Refusal,
  readCandidate,
  readConstraint,
  readList,
  readLiteral,
  readObject,
} from "./reading.ts";

/** Far more than any puzzle needs, and far less than the call stack holds. */
const MAX_NESTING = 100;

export interface Premises {
  /** The given digits as candidates. */
  givens: ReadonlySet<number>;
  /** Asked only if a proof uses a deadly pattern. */
  hasOneSolution(): boolean;
}

type Fields = Record<string, unknown>;

interface Cover {
  truths: (readonly number[])[];
  links: (readonly number[])[];
}

/** Throws a `Refusal` unless the proof shows every claim or, if there is none, a contradiction. */
export function requireProof(proof: Fields, claims: Claim[], board: Board, premises: Premises, depth = 0): void {
  if (proof.rule === "cases") {
    for (const outcome of replayCases(proof, board, premises, depth)) {
      requireAll(claims, (claim) => (claim ? outcome.knows(claim) : outcome.absurd));
    }
    return;
  }
  const cover = readCount(proof, premises);
  requireAll(claims, (claim) => isRefuted(claim ? board.supposing({ ...claim, holds: !claim.holds }) : board, cover));
}

function requireAll(claims: Claim[], follows: (claim?: Claim) => boolean): void {
  if (claims.length === 0 && !follows()) {
    throw new Refusal({
      en: "The proof claims a contradiction that does not follow.",
      de: "Der Beweis behauptet einen Widerspruch, der nicht folgt.",
    });
  }
  const unproved = claims.find((claim) => !follows(claim));
  if (!unproved) return;
  const name = nameOf(unproved.candidate);
  throw new Refusal({
    en: `The proof does not show that ${name} is ${unproved.holds ? "true" : "false"}.`,
    de: `Der Beweis zeigt nicht, dass ${name} ${unproved.holds ? "wahr" : "falsch"} ist.`,
  });
}

/**
 * Counting. Weigh a candidate as the links that hold it less the truths that hold it. The true candidates of any
 * solution weigh at most links − truths together, so a board on which they must weigh more has no solution.
 */
function isRefuted(board: Board, { truths, links: offered }: Cover): boolean {
  if (board.absurd) return true;
  // A link that serves no truth here is spare. So one proof can offer both the line and the box of a group.
  const live = new Set(truths.flat().filter((candidate) => !board.knows({ candidate, holds: false })));
  const links = offered.filter((link) => link.some((candidate) => live.has(candidate)));
  const weights = new Map<number, number>();
  for (const candidate of links.flat()) weights.set(candidate, (weights.get(candidate) ?? 0) + 1);
  for (const candidate of truths.flat()) weights.set(candidate, (weights.get(candidate) ?? 0) - 1);
  let least = 0;
  for (const [candidate, weight] of weights) {
    if (board.isOpen(candidate) && weight < 0) return false;
    if (board.knows({ candidate, holds: true })) least += weight;
  }
  return least > links.length - truths.length;
}

function readCount(proof: Fields, premises: Premises): Cover {
  if (proof.rule === "chain") {
    const parts = readList(proof.strong, "strong", readCover);
    const weak = readList(proof.weak, "weak", readConstraint);
    return { truths: parts.flatMap((part) => part.truths), links: weak.concat(parts.flatMap((part) => part.links)) };
  }
  if (proof.rule !== "count") throw malformed("rule");
  const cover = readCover(proof, "proof");
  if (proof.deadly !== undefined)
    cover.truths.push(escapesFrom(readList(proof.deadly, "deadly", readCandidate), premises));
  return cover;
}

function readCover(value: unknown, field: string): Cover {
  const { truths, links } = readObject(value, field);
  return { truths: readList(truths, "truths", readConstraint), links: readList(links, "links", readConstraint) };
}

/**
 * A deadly pattern holds two candidates of every constraint that it touches, and no given cell. If a solution lay
 * within it, taking the other candidate everywhere would give a second. So some other candidate of its cells is true.
 */
function escapesFrom(pattern: number[], premises: Premises): number[] {
  const touched = new Map<string, number>();
  for (const name of pattern.flatMap((candidate) => geometry().constraints[candidate])) {
    touched.set(name, (touched.get(name) ?? 0) + 1);
  }
  const cells = new Set(pattern.map((candidate) => geometry().constraints[candidate][0]));
  const inCells = [...cells].flatMap((cell) => readConstraint(cell, "deadly"));
  const isPaired = new Set(pattern).size === pattern.length && [...touched.values()].every((count) => count === 2);
  if (pattern.length === 0 || !isPaired || inCells.some((candidate) => premises.givens.has(candidate))) {
    throw new Refusal({
      en: "The pattern is not deadly: it needs two digits a cell, each twice in every house, and no given.",
      de: "Das Muster ist nicht mehrdeutig: Es braucht zwei Ziffern je Feld, jede zweimal je Einheit, und keine Vorgabe.",
    });
  }
  if (!premises.hasOneSolution()) {
    throw new Refusal({
      en: "The proof assumes exactly one solution, which the givens do not have.",
      de: "Der Beweis setzt genau eine Lösung voraus, doch die Vorgaben sind nicht eindeutig lösbar.",
    });
  }
  return inCells.filter((candidate) => !pattern.includes(candidate));
}

/** Replay. Yields the board at the end of each alternative, of which one must be the case. */
function* replayCases(proof: Fields, board: Board, premises: Premises, depth: number): Iterable<Board> {
  if (depth >= MAX_NESTING) {
    throw new Refusal({
      en: `Cases are nested more than ${MAX_NESTING} deep.`,
      de: `Die Fälle sind mehr als ${MAX_NESTING} Ebenen tief geschachtelt.`,
    });
  }
  const cases = readList(proof.cases, "cases", readObject).map(({ suppose, lines }) => ({
    suppose: readLiteral(suppose, "suppose"),
    lines: readList(lines, "lines", readObject),
  }));
  if (cases.length === 0) throw malformed("cases");
  const alternatives =
    proof.truth === undefined
      ? [true, false].map((holds) => ({ candidate: cases[0].suppose.candidate, holds }))
      : readConstraint(proof.truth, "truth").map((candidate) => ({ candidate, holds: true }));
  const told = alternatives.map(({ candidate, holds }) =>
    cases.find(({ suppose }) => suppose.candidate === candidate && suppose.holds === holds),
  );
  if (told.filter(Boolean).length !== cases.length) throw malformed("suppose");
  for (const [index, alternative] of alternatives.entries()) {
    const outcome = board.supposing(alternative);
    for (const line of told[index]?.lines ?? []) {
      const facts = readList(line.facts, "facts", readLiteral);
      requireProof(line, facts, outcome, premises, depth + 1);
      for (const fact of facts) outcome.learn(fact);
      if (facts.length === 0) outcome.absurd = true;
    }
    yield outcome;
  }
}
