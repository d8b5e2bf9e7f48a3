/**
 * A stem cell, and for each of its candidates a petal: an almost locked set that this candidate would lock.
 * What every locked petal removes goes.
 */

import { SIZE } from "../core/bits.ts";
import { type Candidate, cellOf, sees } from "../core/constraints.ts";
import type { Cell } from "../core/geometry.ts";
import type { Position } from "../core/position.ts";
import { type Case, isFalse, isTrue } from "../core/proof.ts";
import type { Deduction } from "../core/step.ts";
import type { ChainGraph } from "./chain-graph.ts";
import { coverOfLink, type StrongLink } from "./chain-trails.ts";
import { SET_CHAINS } from "./chains.ts";
import { commonRivals, type Sized, smallestFirst } from "./conclusions.ts";
import type { Search } from "./finder.ts";

export function deathBlossoms(position: Position, { budget }: Search): Deduction[] {
  const graph = SET_CHAINS.graph(position, budget);
  const found: Sized[] = [];
  for (const target of graph.suspects) {
    budget.spend(2);
    for (const stem of stemsAgainst(position, graph, target)) {
      const blossom = blossomAt(position, graph, stem, target);
      if (blossom) found.push(blossom);
    }
  }
  return smallestFirst(found);
}

const struck = new Uint16Array(81);

/** The cells that would lose all of their candidates to the target and to the sets that it locks. */
function stemsAgainst({ open }: Position, graph: ChainGraph, target: Candidate): Cell[] {
  struck.fill(0);
  for (const entry of graph.seenBy(target)) {
    for (const { nodes } of entry.bridges) {
      for (const exit of nodes) {
        if (exit !== entry) for (const other of exit.targets) struck[cellOf(other)] |= 1 << (other % 9);
      }
    }
  }
  const stems: Cell[] = [];
  for (let stem = 0; stem < 81; stem++) {
    const left = open[stem] & ~struck[stem];
    if (SIZE[struck[stem]] < 2 || stem === cellOf(target)) continue;
    if (left === 0 || (left === 1 << (target % 9) && sees(target, stem * 9 + (target % 9)))) stems.push(stem);
  }
  return stems;
}

/** The smallest set that the candidate would lock so that it removes the target. */
function petalFor(graph: ChainGraph, candidate: Candidate, target: Candidate): StrongLink | undefined {
  let petal: StrongLink | undefined;
  for (const entry of graph.seenBy(candidate)) {
    for (const bridge of entry.bridges) {
      if (bridge.truths.includes(cellOf(candidate))) continue;
      const exit = bridge.nodes.find((node) => node !== entry && node.targets.includes(target));
      if (exit && bridge.truths.length < (petal?.bridge.truths.length ?? Infinity)) petal = { bridge, entry, exit };
    }
  }
  return petal;
}

/** A candidate of the stem that sees the target needs no petal, and so no case. */
function blossomAt(position: Position, graph: ChainGraph, stem: Cell, target: Candidate): Sized | undefined {
  const ends: Candidate[] = [];
  const petals: [Candidate, StrongLink][] = [];
  for (const candidate of position.members(stem)) {
    const petal = sees(candidate, target) ? undefined : petalFor(graph, candidate, target);
    if (petal) petals.push([candidate, petal]);
    else if (!sees(candidate, target)) return undefined;
    ends.push(...(petal?.exit.members ?? [candidate]));
  }
  const eliminations = commonRivals(position, ends);
  const cases: Case<number>[] = petals.map(([candidate, petal]) => ({
    suppose: isTrue(candidate),
    lines: [{ facts: eliminations.map(isFalse), rule: "count", ...coverOfLink(petal) }],
  }));
  return {
    deduction: {
      technique: "death-blossom",
      placements: [],
      eliminations,
      proof: { rule: "cases", truth: stem, cases },
    },
    size: petals.reduce((size, [, petal]) => size + 10 + petal.bridge.truths.length, 0),
  };
}
