/** Colouring on one digit. The proof has a case for each colour, whose lines place that colour's candidates. */

import { SIZE } from "../../core/bits.ts";
import type { Technique } from "../../core/catalogue.ts";
import { type Candidate, CONSTRAINTS_OF, type Constraint, digitOf, sees } from "../../core/constraints.ts";
import { DIGITS } from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import { type Case, isTrue, type Line } from "../../core/proof.ts";
import { X_CHAINS } from "../chain/search.ts";
import { clustersAmong } from "../shared/clusters.ts";
import { sizeOfProof } from "../shared/conclusions.ts";
import type { Search, WithPattern } from "../shared/finder.ts";
import { singleLine } from "../shared/refutation.ts";

/** The colours A and B of one cluster and, for multi-colouring, C and D of another, where A sees C. */
export interface Clusters {
  a: Candidate[];
  b: Candidate[];
  c: Candidate[];
  d: Candidate[];
}

type Coloring = WithPattern<Clusters>;

interface Color {
  own: Candidate[];
  opposite: Candidate[];
}

const WORK_OF_A_DIGIT = 10;

/** Each house in which the candidate has just one partner, with that partner. */
export function pairsOf(position: Position, candidate: Candidate): { truth: Constraint; partner: Candidate }[] {
  const pairs: { truth: Constraint; partner: Candidate }[] = [];
  for (let slot = candidate * 4 + 1; slot < candidate * 4 + 4; slot++) {
    const truth = CONSTRAINTS_OF[slot];
    if (SIZE[position.open[truth]] !== 2) continue;
    const [first, second] = position.members(truth);
    pairs.push({ truth, partner: first === candidate ? second : first });
  }
  return pairs;
}

function flipped({ own, opposite }: Color): Color {
  return { own: opposite, opposite: own };
}

function seesAny(candidate: Candidate, others: readonly Candidate[]): boolean {
  return others.some((other) => sees(candidate, other));
}

/** The lines that place a whole colour once `start`, of the opposite colour, is false. */
function linesFrom(position: Position, start: Candidate, supposed?: Candidate): Line<number>[] {
  const lines: Line<number>[] = [];
  const placed = new Set([supposed]);
  const struck = new Set([start]);
  if (supposed !== undefined) for (const { partner } of pairsOf(position, supposed)) struck.add(partner);
  for (const candidate of struck) {
    for (const { truth, partner } of pairsOf(position, candidate)) {
      if (placed.has(partner)) continue;
      placed.add(partner);
      lines.push(singleLine(truth, partner));
      for (const next of pairsOf(position, partner)) struck.add(next.partner);
    }
  }
  return lines;
}

/** The first case is that of `color.own`. It goes on to the opposite of a `second` colour that it sees. */
function coloring(
  technique: Technique,
  position: Position,
  color: Color,
  eliminations: Candidate[],
  second: Color = { own: [], opposite: [] },
): Coloring {
  const bridge = second.own.find((place) => seesAny(place, color.own));
  const more = bridge === undefined ? [] : linesFrom(position, bridge);
  const [first] = color.own;
  const { truth, partner } = pairsOf(position, first)[0];
  const cases: Case<number>[] = [
    { suppose: isTrue(first), lines: [...linesFrom(position, partner, first), ...more] },
    { suppose: isTrue(partner), lines: linesFrom(position, first, partner) },
  ];
  const sorted = eliminations.toSorted((a, b) => a - b);
  const pattern = { a: color.own, b: color.opposite, c: second.own, d: second.opposite };
  return { technique, placements: [], eliminations: sorted, proof: { rule: "cases", truth, cases }, pattern };
}

function* byDigit(position: Position, { budget }: Search): Iterable<{ places: Candidate[]; clusters: Color[] }> {
  // Whatever colouring shows, some X-chain shows too, and the search for those is far quicker to find nothing.
  if (X_CHAINS.shortest(position, budget).length === 0) return;
  const candidates = position.candidates();
  const all = clustersAmong(position, candidates, true);
  for (const digit of DIGITS) {
    budget.spend(WORK_OF_A_DIGIT);
    const places = candidates.filter((candidate) => digitOf(candidate) === digit);
    const clusters = all.filter(({ a }) => digitOf(a[0]) === digit);
    yield { places, clusters: clusters.map(({ a, b }) => ({ own: a, opposite: b })) };
  }
}

function smallestProofFirst(found: Coloring[]): Coloring[] {
  return found.sort((a, b) => sizeOfProof(a.proof) - sizeOfProof(b.proof));
}

/** A colour that sees itself is false, and so is a candidate that sees both colours. */
export function simpleColoring(position: Position, search: Search): Coloring[] {
  const found: Coloring[] = [];
  for (const { places, clusters } of byDigit(position, search)) {
    // A single pair is an intersection.
    for (const cluster of clusters.filter(({ own, opposite }) => own.length + opposite.length > 2)) {
      const { own, opposite } = cluster;
      const isUncolored = (place: Candidate): boolean => !own.includes(place) && !opposite.includes(place);
      const trapped = places.filter((place) => seesAny(place, own) && seesAny(place, opposite) && isUncolored(place));
      const wrapped = [cluster, flipped(cluster)].find((color) => color.own.some((place) => seesAny(place, color.own)));
      if (wrapped) found.push(coloring("simple-coloring", position, wrapped, wrapped.own));
      if (trapped.length > 0) found.push(coloring("simple-coloring", position, cluster, trapped));
    }
  }
  return smallestProofFirst(found);
}

/** If colours of two clusters see each other, one of their opposites is true. */
export function multiColoring(position: Position, search: Search): Coloring[] {
  const found: Coloring[] = [];
  for (const { places, clusters } of byDigit(position, search)) {
    const colors = clusters.flatMap((cluster) => [cluster, flipped(cluster)]);
    for (const first of colors) {
      for (const second of colors) {
        if (second.own === first.own || second.own === first.opposite) continue;
        if (!second.own.some((place) => seesAny(place, first.own))) continue;
        const seesBoth = second.opposite.some((place) => seesAny(place, first.own));
        const isTrapped = (place: Candidate): boolean =>
          seesAny(place, first.opposite) && seesAny(place, second.opposite);
        const eliminations = seesBoth ? first.own : places.filter(isTrapped);
        if (eliminations.length === 0) continue;
        found.push(coloring("multi-coloring", position, first, eliminations, second));
      }
    }
  }
  return smallestProofFirst(found);
}
