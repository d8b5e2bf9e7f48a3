/** Where a puzzle's singles run out. That depends on its digits alone, so it is the same whatever a player has noted. */

import type { Budget } from "../core/budget.ts";
import { FAMILY_OF, type Technique } from "../core/catalogue.ts";
import type { Grid } from "../core/grid.ts";
import type { SukakuMarks } from "../core/marks.ts";
import { Position } from "../core/position.ts";
import type { Deduction } from "../core/step.ts";
import { followPath } from "../explain/path.ts";
import { dropSpareSteps, type Planned, planned } from "../explain/plan.ts";
import { selectTechniques } from "../explain/selection.ts";
import { placeSingles } from "../techniques/single/place.ts";

export interface StickingPoint {
  /** The givens, and all that was found before. */
  digits: Grid;
  /** The simplest steps from there that the next digit needs, without the single that it then is. */
  steps: Deduction[];
}

/** The puzzle must have exactly one solution. What the steps at one point strike counts until the next, and no further. */
export function* stickingPoints(givens: Grid, budget: Budget, sukaku?: SukakuMarks): Iterable<StickingPoint> {
  const techniques = selectTechniques({ uniqueness: !sukaku });
  let board = Position.of({ givens, digits: givens, marks: sukaku });
  placeSingles(board, budget);
  while (board.emptyCells > 0) {
    const steps = stepsToADigit(board, techniques, budget);
    yield { digits: board.digits.slice(), steps: steps.filter(({ technique }) => FAMILY_OF[technique] !== "single") };
    for (const step of steps) board.apply(step);
    placeSingles(board, budget);
    board = Position.of({ givens, digits: board.digits, marks: sukaku });
  }
}

function stepsToADigit(start: Position, techniques: readonly Technique[], budget: Budget): Deduction[] {
  const position = start.clone();
  const plan: Planned[] = [];
  for (const step of followPath(position, techniques, budget)) {
    plan.push(planned(step, position));
    if (step.placements.length > 0) return dropSpareSteps(plan, start).map(({ deduction }) => deduction);
  }
  throw new Error("Internal error: no technique has a step in a proper puzzle.");
}
