/** Which digit a hint gives, and by which steps. */

import { type Budget, withinBudget } from "../../core/budget.ts";
import type { Technique } from "../../core/catalogue.ts";
import { Position } from "../../core/position.ts";
import { mayAssumeUniqueness } from "../../explain/explain.ts";
import type { Planned } from "../../explain/plan.ts";
import { selectExpertTechniques, type TechniqueOptions } from "../../explain/selection.ts";
import type { ProperSheet } from "../../explain/start.ts";
import { easiestDigit } from "../paper/easiest.ts";
import { PAPER_TECHNIQUES } from "../paper/move.ts";
import { cheapestDigit, preferred } from "./cheapest.ts";
import { simplify } from "./simplify.ts";
import { nextSingle, SINGLES } from "./single.ts";
import { type HintStart, startOfHint } from "./start.ts";

/** What a game knows of its player. */
export interface Player {
  /** The techniques learnt in the course. */
  learnt?: readonly Technique[];
  /** By cell: the number of the move that wrote its digit, or -1. */
  writtenAt?: readonly number[];
}

interface DigitPlan {
  start: HintStart;
  /** The last step places the digit. There is none if the techniques or the budget run out. */
  plan?: Planned[];
  stopped?: boolean;
}

export function planDigit(
  sheet: ProperSheet,
  options: TechniqueOptions,
  budget: Budget,
  { learnt = [], writtenAt }: Player = {},
): DigitPlan {
  // A digit that the board gives at once rests on nobody's marks.
  const board = Position.of({ givens: sheet.givens, digits: sheet.digits });
  const single = nextSingle(board, writtenAt);
  if (single) return { start: { position: board, causes: new Map() }, plan: [{ deduction: single, needs: [] }] };

  let plan: Planned[] | undefined;
  const start = startOfHint(sheet);
  const stopped = !withinBudget(() => {
    plan = onPaper(start.position, PAPER_TECHNIQUES, budget);
    const known = PAPER_TECHNIQUES.filter((technique) => SINGLES.includes(technique) || learnt.includes(technique));
    if (!plan || learnt.length === 0 || plan.every(({ deduction }) => known.includes(deduction.technique))) return;
    plan = preferred(onPaper(start.position, known, budget), plan);
  });
  if (plan || stopped) return { start, plan, stopped };
  const allowed = selectExpertTechniques({ uniqueness: mayAssumeUniqueness(sheet, options) });
  return { start, ...cheapestDigit({ start: start.position, solution: sheet.solution, allowed, budget }, learnt) };
}

function onPaper(start: Position, techniques: readonly Technique[], budget: Budget): Planned[] | undefined {
  const plan = easiestDigit(start, techniques, budget);
  return plan && simplify(plan, start, techniques);
}
