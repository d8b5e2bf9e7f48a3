/** An exocet's proof goes through the digits of the two base cells, and through the target that each of them takes. */

import type { Budget } from "../../../core/budget.ts";
import { type Candidate, type Constraint, candidateAt, cellOf, digitIn, digitOf } from "../../../core/constraints.ts";
import { type Digit, digitsOf } from "../../../core/geometry.ts";
import type { Position } from "../../../core/position.ts";
import { type CasesProof, isFalse, isTrue, type Line } from "../../../core/proof.ts";
import { ascending } from "../../shared/conclusions.ts";
import { impossibility, type Refutation, refuteWithin } from "../../shared/refutation.ts";
import type { ExocetCells } from "./cells.ts";
import type { Consequence } from "./consequences.ts";
import { type Reason, reasonFor } from "./reasons.ts";

export function proveExocet(
  position: Position,
  exocet: ExocetCells,
  consequences: Consequence[],
  budget: Budget,
): { proof: CasesProof<number>; reasons: Reason[]; bounds: Reason[] } {
  const { base, targets, digits, junior } = exocet;
  const reasons = digitsOf(digits).map(
    (digit): Reason =>
      junior
        ? { digit, targets, houses: junior.crossLines, cases: [] }
        : reasonFor(position, exocet, digit, targets, budget),
  );
  const bounds = consequences.flatMap((each) =>
    each.kind === "bound" ? reasonFor(position, exocet, each.digit, [each.target], budget) : [],
  );
  const eliminations = ascending(consequences.flatMap(({ struck }) => struck));
  const facts = eliminations.map(isFalse);

  /** The lines for a digit of the base that no target is left for. */
  const stranded = (board: Position, digit: Digit): Line<number>[] => {
    const cover = junior?.covers.find((each) => each.digit === digit);
    const truths = truthsOf(reasons, digit);
    if (!cover) return impossibility(board, truths, budget).lines;
    return [{ facts: [], rule: "count", truths, links: cover.houses.map((house) => digitIn(house, digit)) }];
  };

  /** The lines after base cell `index` has taken the digit. */
  const intoTarget = (board: Position, index: number, digit: Digit): Line<number>[] => {
    const [place] = targets.map((target) => candidateAt(target, digit)).filter((each) => board.has(each));
    if (place === undefined) return stranded(board, digit);
    const taken = board.with(place);
    const cases = [
      { suppose: isTrue(place), lines: index === 0 ? [{ facts, ...byBaseCell(taken, 1) }] : conclude(taken) },
      { suppose: isFalse(place), lines: intoTarget(board.without([place]), index, digit) },
    ];
    return [{ facts, rule: "cases", cases }];
  };

  const byBaseCell = (board: Position, index: number): CasesProof<number> => ({
    rule: "cases",
    truth: base[index],
    cases: board.members(base[index]).map((member) => ({
      suppose: isTrue(member),
      lines: intoTarget(board.with(member), index, digitOf(member)),
    })),
  });

  /** The lines once base and targets are filled. */
  const conclude = (board: Position): Line<number>[] => {
    const pair = base.map((cell) => board.digits[cell]);
    const truths = [...pair.flatMap((digit) => truthsOf(bounds, digit)), ...furtherTruths(board, exocet, consequences)];
    const isDone = (victim: Candidate): boolean =>
      !board.has(victim) && board.digits[cellOf(victim)] !== digitOf(victim);
    const open = eliminations.filter((victim) => !isDone(victim));
    const absurd = open.length > 0 ? refuteWithin(board, truths, budget) : undefined;
    return absurd?.lines ?? open.map((victim) => struckLine(victim, impossibility(board.with(victim), truths, budget)));
  };

  return { proof: byBaseCell(position, 0), reasons, bounds };
}

function truthsOf(reasons: readonly Reason[], digit: Digit): Constraint[] {
  return reasons.flatMap((reason) =>
    reason.digit === digit ? reason.houses.map((house) => digitIn(house, digit)) : [],
  );
}

function furtherTruths(board: Position, { junior }: ExocetCells, consequences: readonly Consequence[]): Constraint[] {
  return consequences.flatMap((each) => {
    if (each.kind === "covered") return junior?.crossLines.map((line) => digitIn(line, each.digit)) ?? [];
    if (!("mirror" in each)) return [];
    const mirrored = digitIn(each.mirror.box, board.digits[each.mirror.target]);
    return each.kind === "locked" ? [mirrored, each.lock] : [mirrored];
  });
}

function struckLine(victim: Candidate, { lines }: Refutation): Line<number> {
  return { facts: [isFalse(victim)], rule: "cases", cases: [{ suppose: isTrue(victim), lines }] };
}
