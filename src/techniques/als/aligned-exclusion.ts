/** Proofs for aligned exclusion: the fillings of the base cells as nested cases, each leaving some cell empty. */

import { BITS } from "../../core/bits.ts";
import { type Candidate, sees } from "../../core/constraints.ts";
import type { Cell } from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import { type CasesProof, isTrue, type Line } from "../../core/proof.ts";
import type { Deduction } from "../../core/step.ts";
import { ExclusionFound } from "../shared/boundary.ts";
import { type Sized, smallestFirst } from "../shared/conclusions.ts";
import type { Search } from "../shared/finder.ts";
import { scan } from "../shared/kernel.ts";
import { singleLine } from "../shared/refutation.ts";

const WORK = { 2: 20, 3: 200, base: 30 };

/** Pairs, then triplets. Each step is about one base cell, which its proof splits first. */
export function* alignedExclusions(position: Position, { budget, exhaustive }: Search): Iterable<Deduction> {
  for (const size of [2, 3] as const) {
    budget.spend(WORK[size]);
    const found: Sized[] = [];
    const bases = scan(position, budget, ExclusionFound, (calls) => calls.scanExclusions(size, exhaustive));
    for (const { a, b, c, forA, forB, forC, list: excluders } of bases) {
      budget.spend(WORK.base);
      const [base, possible] = [[a, b, c].slice(0, size), [forA, forB, forC]];
      base.forEach((cell, index) => {
        const eliminations = BITS[position.open[cell] & ~possible[index]].map((bit) => cell * 9 + bit);
        if (eliminations.length === 0) return;
        const others = base.filter((other) => other !== cell);
        const proof = split(position, cell, eliminations, [], others, excluders);
        const deduction: Deduction = { technique: "aligned-exclusion", placements: [], eliminations, proof };
        found.push({ deduction, size: countCases(proof) / eliminations.length });
      });
    }
    yield* smallestFirst(found);
  }
}

function split(
  position: Position,
  cell: Cell,
  candidates: readonly Candidate[],
  supposed: readonly Candidate[],
  others: readonly Cell[],
  excluders: readonly Cell[],
): CasesProof<number> {
  const cases = candidates.map((candidate) => ({
    suppose: isTrue(candidate),
    lines: [contradiction(position, [...supposed, candidate], others, excluders)],
  }));
  return { rule: "cases", truth: cell, cases };
}

function contradiction(
  position: Position,
  supposed: readonly Candidate[],
  others: readonly Cell[],
  excluders: readonly Cell[],
): Line<number> {
  const left = (cell: Cell): Candidate[] =>
    position.members(cell).filter((member) => !supposed.some((chosen) => sees(chosen, member)));
  const emptied = [...others, ...excluders].find((cell) => left(cell).length === 0);
  if (emptied !== undefined) return singleLine(emptied);
  const [next, ...rest] = others.toSorted((a, b) => left(a).length - left(b).length);
  return { facts: [], ...split(position, next, left(next), supposed, rest, excluders) };
}

function countCases({ cases }: CasesProof<number>): number {
  return cases.reduce((count, { lines: [line] }) => count + (line.rule === "cases" ? countCases(line) : 1), 0);
}
