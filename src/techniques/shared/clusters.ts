/** Constraints with two members join candidates into clusters of two colours, of which exactly one is true. */

import { lowestBit, SIZE } from "../../core/bits.ts";
import {
  CANDIDATE_COUNT,
  type Candidate,
  CONSTRAINTS_OF,
  type Constraint,
  MEMBER_BIT,
  MEMBERS,
} from "../../core/constraints.ts";
import type { Position } from "../../core/position.ts";

export interface Cluster {
  a: Candidate[];
  b: Candidate[];
  /** The pairs by which the colours were handed on, from the first candidate of A. */
  pairs: { from: Candidate; to: Candidate; truth: Constraint }[];
}

/** Those of at least two candidates. With `oneDigit`, cells join nothing. */
export function clustersAmong(position: Position, candidates: readonly Candidate[], oneDigit = false): Cluster[] {
  const isColored = new Uint8Array(CANDIDATE_COUNT);
  const clusters: Cluster[] = [];
  for (const start of candidates) {
    if (isColored[start]) continue;
    const cluster = clusterFrom(position, start, oneDigit);
    for (const { to } of cluster.pairs) isColored[to] = 1;
    if (cluster.pairs.length > 0) clusters.push(cluster);
  }
  return clusters;
}

export function clusterFrom({ open }: Position, start: Candidate, oneDigit = false): Cluster {
  const cluster: Cluster = { a: [start], b: [], pairs: [] };
  const members = [start];
  for (const from of members) {
    for (let slot = from * 4 + (oneDigit ? 1 : 0); slot < from * 4 + 4; slot++) {
      const truth = CONSTRAINTS_OF[slot];
      if (SIZE[open[truth]] !== 2) continue;
      const to = MEMBERS[truth * 9 + lowestBit(open[truth] & ~MEMBER_BIT[slot])];
      if (members.includes(to)) continue;
      members.push(to);
      (cluster.a.includes(from) ? cluster.b : cluster.a).push(to);
      cluster.pairs.push({ from, to, truth });
    }
  }
  return cluster;
}
