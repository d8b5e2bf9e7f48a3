/** One of several guardians is true, so whatever the singles after each of them strike is false. */

import type { Budget } from "../../core/budget.ts";
import type { Candidate } from "../../core/constraints.ts";
import type { Position } from "../../core/position.ts";
import { Net } from "../forcing/net.ts";
import { commonRivals } from "../shared/conclusions.ts";
import type { Guarded } from "../shared/guardians.ts";

interface GuardianNet {
  guarded: Guarded;
  eliminations: Candidate[];
  /** The lines of all branches together. */
  size: number;
}

/** A longer net is no easier than one that does without the pattern. */
const MOST_LINES = 24;
const WORK = { guardian: 15, branch: 2 };

export function followGuardians(position: Position, guardians: Candidate[], budget: Budget): GuardianNet[] {
  const nets = guardians.map((guardian) => {
    budget.spend(WORK.guardian);
    const net = new Net(position, false);
    net.suppose(guardian);
    return net;
  });
  if (nets.every((net) => net.isAbsurd)) return [];
  const refutations = nets.map((net) => (net.isAbsurd ? net.linesToContradiction() : undefined));
  const direct = commonRivals(position, guardians);
  const byBranches = new Map<string, GuardianNet>();
  for (const victim of position.candidates()) {
    if (direct.includes(victim) || guardians.includes(victim)) continue;
    if (!nets.every((net) => net.isAbsurd || net.isStruck(victim))) continue;
    budget.spend(WORK.branch * nets.length);
    const branches = nets.map((net, index) => {
      const refutation = refutations[index];
      if (refutation && !net.isStruck(victim)) return refutation;
      const lines = net.linesToStrike(victim);
      return refutation && refutation.length < lines.length ? refutation : lines;
    });
    const size = branches.reduce((sum, lines) => sum + lines.length, 0);
    if (size > MOST_LINES) continue;
    const key = branches.map((lines) => lines.map(({ facts }) => facts)).join(";");
    const same = byBranches.get(key) ?? { guarded: { guardians, branches }, eliminations: [], size };
    same.eliminations.push(victim);
    byBranches.set(key, same);
  }
  return [...byBranches.values()];
}
