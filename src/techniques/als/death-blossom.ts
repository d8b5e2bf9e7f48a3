import { type Candidate, cellOf, sees } from "../../core/constraints.ts";
import type { Cell } from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import { type Case, isFalse, isTrue } from "../../core/proof.ts";
import type { ChainGraph } from "../chain/graph.ts";
import { SET_CHAINS } from "../chain/search.ts";
import { type ProvedLink, strongLink, truthsOfBridge } from "../chain/strong-links.ts";
import { emptiedCells } from "../chain/sweep.ts";
import { NONE } from "../shared/boundary.ts";
import { commonRivals, type Sized, smallestFirst } from "../shared/conclusions.ts";
import type { Search, WithPattern } from "../shared/finder.ts";

export interface Blossom {
  stem: Cell;
  /** Each with the candidate of the stem that would lock it. */
  petals: (ProvedLink & { supposed: Candidate })[];
  /** One of these is true: the petals' places for z, and the stem's own z if it has one. */
  ends: Candidate[];
}

/** Supposes each candidate, locks the sets that it sees, and looks for a stem that is left with nothing. */
export function deathBlossoms(position: Position, { budget }: Search): WithPattern<Blossom>[] {
  const graph = SET_CHAINS.graph(position, budget);
  const found: Sized<WithPattern<Blossom>>[] = [];
  for (const [stem, target] of emptiedCells(graph, budget)) {
    budget.spend(20);
    const blossom = blossomAt(position, graph, stem, target);
    if (blossom) found.push(blossom);
  }
  return smallestFirst(found);
}

/** The smallest set that the candidate would lock so that it removes the target. */
function petalFor(graph: ChainGraph, candidate: Candidate, target: Candidate): ProvedLink | undefined {
  const exits = graph.seenBy(target);
  let petal: ProvedLink | undefined;
  for (const entry of graph.seenBy(candidate)) {
    for (let end = graph.firstEnd[entry]; end !== NONE; end = graph.nextEnd[end]) {
      const bridge = graph.bridgeAt[end];
      if (petal && graph.sizeOf[bridge] >= petal.truths.length) continue;
      const nodes = graph.nodeAt.subarray(graph.startOf[bridge], graph.startOf[bridge + 1]);
      const exit = nodes.find((node) => node !== entry && exits.includes(node));
      if (exit === undefined || truthsOfBridge(graph, bridge).includes(cellOf(candidate))) continue;
      petal = strongLink(graph, bridge, entry, exit);
    }
  }
  return petal;
}

/** A candidate of the stem that sees the target needs no petal, and so no case. */
function blossomAt(
  position: Position,
  graph: ChainGraph,
  stem: Cell,
  target: Candidate,
): Sized<WithPattern<Blossom>> | undefined {
  const ends: Candidate[] = [];
  const petals: Blossom["petals"] = [];
  for (const candidate of position.members(stem)) {
    const petal = sees(candidate, target) ? undefined : petalFor(graph, candidate, target);
    if (petal) petals.push({ ...petal, supposed: candidate });
    else if (!sees(candidate, target)) return undefined;
    ends.push(...(petal?.exit ?? [candidate]));
  }
  if (petals.length < 2) return undefined;
  const eliminations = commonRivals(position, ends);
  const cases: Case<number>[] = petals.map((petal) => ({
    suppose: isTrue(petal.supposed),
    lines: [{ facts: eliminations.map(isFalse), rule: "count", truths: petal.truths, links: petal.links }],
  }));
  return {
    deduction: {
      technique: "death-blossom",
      placements: [],
      eliminations,
      proof: { rule: "cases", truth: stem, cases },
      pattern: { stem, petals, ends },
    },
    size: petals.reduce((size, petal) => size + 10 + petal.truths.length, 0),
  };
}
