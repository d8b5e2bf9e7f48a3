/** 3D Medusa: colouring across digits, through cells with two candidates too. */

import { lowestBit } from "../../core/bits.ts";
import {
  CANDIDATE_COUNT,
  type Candidate,
  CONSTRAINT_COUNT,
  CONSTRAINTS_OF,
  type Constraint,
  digitsAmong,
  MEMBER_BIT,
  MEMBERS,
  sharedConstraints,
} from "../../core/constraints.ts";
import type { Position } from "../../core/position.ts";
import { type Case, isTrue, type Line } from "../../core/proof.ts";
import { type Cluster, clusterFrom, clustersAmong } from "../shared/clusters.ts";
import { ascending } from "../shared/conclusions.ts";
import type { Search, WithPattern } from "../shared/finder.ts";
import { singleLine } from "../shared/refutation.ts";

export interface Medusa extends Cluster {
  /** Why colour A is false, if it is: it would fulfil a constraint twice, or leave one no candidate. */
  clash?: { kind: "twice" | "empty"; constraint: Constraint };
}

type Found = WithPattern<Medusa>;

/** A smaller cluster is a plain chain of two strong links. */
const FEWEST_CANDIDATES = 5;
const WORK = { scan: 10, candidate: 1.5 };

export function medusas(position: Position, { budget }: Search): Found[] {
  budget.spend(WORK.scan);
  const candidates = position.candidates();
  const found: Found[] = [];
  const [flagsOfA, flagsOfB] = [new Uint8Array(CANDIDATE_COUNT), new Uint8Array(CANDIDATE_COUNT)];
  for (const cluster of clustersAmong(position, candidates)) {
    const members = [...cluster.a, ...cluster.b];
    if (members.length < FEWEST_CANDIDATES || digitsAmong(members).length === 1) continue;
    budget.spend(members.length * WORK.candidate);
    const [seenByA, seenByB] = [seenBy(position, cluster.a, flagsOfA), seenBy(position, cluster.b, flagsOfB)];
    const [clashOfA, clashOfB] = [clashOf(position, cluster.a, seenByA), clashOf(position, cluster.b, seenByB)];
    const trapped = candidates.filter((each) => seenByA[each] && seenByB[each] && !members.includes(each));
    if (clashOfA) found.push(deduce({ ...cluster, clash: clashOfA }, cluster.a));
    else if (clashOfB) found.push(deduce({ ...clusterFrom(position, cluster.b[0]), clash: clashOfB }, cluster.b));
    else if (trapped.length > 0) found.push(deduce(cluster, trapped));
  }
  return found.sort((one, other) => one.pattern.pairs.length - other.pattern.pairs.length);
}

/** Flags the candidates that some member of the colour sees. */
function seenBy({ open }: Position, color: readonly Candidate[], seen: Uint8Array): Uint8Array {
  seen.fill(0);
  for (const member of color) {
    for (let slot = member * 4; slot < member * 4 + 4; slot++) {
      const link = CONSTRAINTS_OF[slot];
      for (let rest = open[link] & ~MEMBER_BIT[slot]; rest !== 0; rest &= rest - 1)
        seen[MEMBERS[link * 9 + lowestBit(rest)]] = 1;
    }
  }
  return seen;
}

function clashOf({ open }: Position, color: readonly Candidate[], seen: Uint8Array): Medusa["clash"] {
  for (const member of color.filter((each) => seen[each])) {
    const [constraint] = color.flatMap((other) => (other === member ? [] : sharedConstraints([member, other])));
    return { kind: "twice", constraint };
  }
  for (let constraint = 0; constraint < CONSTRAINT_COUNT; constraint++) {
    let rest = open[constraint];
    while (rest !== 0 && seen[MEMBERS[constraint * 9 + lowestBit(rest)]]) rest &= rest - 1;
    if (rest === 0 && open[constraint] !== 0) return { kind: "empty", constraint };
  }
  return undefined;
}

/** One case for each colour, whose lines place that colour. */
function deduce(pattern: Medusa, eliminations: Candidate[]): Found {
  const { a, b, pairs, clash } = pattern;
  const linesOf = (color: Candidate[]): Line<number>[] =>
    pairs.filter(({ to }) => to !== color[0] && color.includes(to)).map(({ to, truth }) => singleLine(truth, to));
  const cases: Case<number>[] = [
    {
      suppose: isTrue(a[0]),
      lines: [...linesOf(a), ...(clash?.kind === "empty" ? [singleLine(clash.constraint)] : [])],
    },
    { suppose: isTrue(b[0]), lines: linesOf(b) },
  ];
  const proof = { rule: "cases", truth: pairs[0].truth, cases } as const;
  return { technique: "medusa", placements: [], eliminations: ascending(eliminations), proof, pattern };
}
