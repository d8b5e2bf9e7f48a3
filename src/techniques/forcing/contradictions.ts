/** Nets that suppose one candidate and end in a contradiction, named by what they need to get there. */

import type { Budget } from "../../core/budget.ts";
import type { Technique } from "../../core/catalogue.ts";
import { type Candidate, digitIn, digitOf } from "../../core/constraints.ts";
import { DIGITS, ROWS } from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import type { Search } from "../shared/finder.ts";
import { Net } from "./net.ts";
import { type Refuted, Refuter, SINGLES_ONLY } from "./refute.ts";
import { isFlat } from "./shapes.ts";

/** Nested nets are dear, so a path takes the shortest of the first few. By depth; deeper ones take the first. */
const NETS_COMPARED = [Infinity, 6];

/** Their members are all candidates, digit by digit. */
const DIGITS_IN_ROWS = DIGITS.flatMap((digit) => ROWS.map((row) => digitIn(row, digit)));

function* shortestFirst(technique: Technique, found: Refuted[]): Iterable<Deduction> {
  for (const { candidate, argument } of found.sort((a, b) => a.argument.size - b.argument.size)) {
    yield { technique, placements: [], eliminations: [candidate], proof: argument.proof };
  }
}

function without(candidates: readonly Candidate[], found: readonly Refuted[]): Candidate[] {
  return candidates.filter((candidate) => !found.some((refuted) => refuted.candidate === candidate));
}

function wholeBoard(position: Position, { budget }: Search): Refuter {
  return new Refuter(new Net(position, false), position.candidates(), budget);
}

/** Singles of one digit. */
export function nishio(position: Position, search: Search): Iterable<Deduction> {
  const refuter = new Refuter(new Net(position, true), position.membersOfEach(DIGITS_IN_ROWS), search.budget);
  return shortestFirst("nishio", refuter.refuteBySingles(refuter.undecided(), search.exhaustive));
}

/** Every place that no complete arrangement of its digit uses. The proof goes through the arrangements as cases. */
export function templates(position: Position, search: Search): Iterable<Deduction> {
  const found: Refuted[] = [];
  const net = new Net(position, true);
  for (const digit of DIGITS) {
    const places = position.candidates().filter((candidate) => digitOf(candidate) === digit);
    const refuter = new Refuter(net, places, search.budget);
    let left = refuter.undecided().filter((candidate) => !refuter.isPossible(candidate));
    for (let nesting = 0; left.length > 0; nesting++) {
      found.push(...refuter.refuteEach(left, { patterns: false, nesting }));
      left = without(left, found);
    }
  }
  return shortestFirst("template", found);
}

/** Singles of all digits and, where those fail, small patterns too. */
export function* dynamicForcing(position: Position, search: Search): Iterable<Deduction> {
  const refuter = wholeBoard(position, search);
  const candidates = refuter.undecided();
  const bySingles = refuter.refuteBySingles(candidates, search.exhaustive);
  yield* shortestFirst("dynamic-forcing", bySingles);
  yield* shortestFirst(
    "dynamic-forcing",
    refuter.refuteEach(without(candidates, bySingles), { patterns: true, nesting: 0 }),
  );
}

/**
 * Suppositions within the supposition, no deeper than it takes to refute anything at all. Some depth refutes every
 * false candidate, which is why each proper puzzle gets a whole path.
 */
export function* nestedForcing(position: Position, search: Search): Iterable<Deduction> {
  const refuter = wholeBoard(position, search);
  let candidates = refuter.byPromise().filter((candidate) => !refuter.refute(candidate, SINGLES_ONLY));
  for (let nesting = 1; candidates.length > 0; nesting++) {
    const most = search.exhaustive ? Infinity : (NETS_COMPARED[nesting] ?? 1);
    const found = refuter.refuteEach(candidates, { patterns: true, nesting }, most);
    const nets = [...shortestFirst("nested-forcing", found)];
    // One that needs no inner net is a dynamic net, and stands in only where there is no other.
    yield* nets.every(isFlat) ? nets : nets.filter((net) => !isFlat(net));
    if (found.length > 0) return;
    // From here on a failure costs seconds, so the hopeless candidates are set aside.
    if (nesting === 1) candidates = candidates.filter((candidate) => !refuter.isPossible(candidate));
  }
}

/**
 * For short paths, which know the false candidates: a net against each that the weakest sufficient means refute.
 * Deep nesting is so dear that only the first few are sought.
 */
export function netsAgainst(
  position: Position,
  targets: readonly Candidate[],
  mayNest: boolean,
  budget: Budget,
): Deduction[] {
  const refuter = wholeBoard(position, { budget, exhaustive: true });
  const flat = refuter.refuteBySingles(targets);
  flat.push(...refuter.refuteEach(without(targets, flat), { patterns: true, nesting: 0 }));
  if (flat.length > 0 || !mayNest) return [...shortestFirst("dynamic-forcing", flat)];
  const promising = refuter.byPromise().filter((candidate) => targets.includes(candidate));
  for (let nesting = 1; ; nesting++) {
    const found = refuter.refuteEach(promising, { patterns: true, nesting }, nesting === 1 ? Infinity : 2);
    if (found.length > 0) return [...shortestFirst("nested-forcing", found)];
  }
}
