/** How far a puzzle's difficulty is from the order. Rating stops as soon as the puzzle proves too hard. */

import { SIZE } from "../core/bits.ts";
import type { Budget } from "../core/budget.ts";
import type { Technique } from "../core/catalogue.ts";
import type { Grid } from "../core/grid.ts";
import { LEVELS, type Level } from "../core/level.ts";
import { Position } from "../core/position.ts";
import { levelOf } from "../rating/index.ts";
import { simplestStep } from "../solving/path.ts";
import { PATH_TECHNIQUES } from "../solving/selection.ts";
import { lastMember } from "../techniques/singles.ts";
import { rankOf, type Wishes } from "./feasibility.ts";

export interface Verdict {
  /** 0 if the difficulty is as ordered. */
  distance: number;
  /** If the puzzle is too hard: the digits reached before it sticks. One more given elsewhere may help. */
  stuckAt?: Grid;
}

const WORK_OF_A_LEVEL = 50;

export function judge(givens: Grid, { level, technique }: Wishes, budget: Budget): Verdict {
  if (technique) {
    const verdict = judgeTechnique(givens, technique, budget);
    if (verdict.distance > 0) return { ...verdict, distance: verdict.distance + LEVELS.length };
  }
  return level ? judgeLevel(givens, level, budget) : { distance: 0 };
}

function judgeLevel(givens: Grid, wanted: Level, budget: Budget): Verdict {
  budget.spend(WORK_OF_A_LEVEL);
  const level = levelOf(givens, wanted);
  return level ? { distance: LEVELS.indexOf(wanted) - LEVELS.indexOf(level) } : { distance: 1, stuckAt: givens };
}

function judgeTechnique(givens: Grid, wanted: Technique, budget: Budget): Verdict {
  const allowed = PATH_TECHNIQUES.slice(0, PATH_TECHNIQUES.indexOf(wanted) + 1);
  const beyondSingles = allowed.slice(3);
  const position = Position.fromGivens(givens);
  let hardest = 0;
  for (;;) {
    if (beyondSingles.length > 0) placeSingles(position, budget);
    if (position.emptyCells === 0) break;
    const step = simplestStep(position, beyondSingles.length > 0 ? beyondSingles : allowed, budget);
    if (!step) break;
    hardest = Math.max(hardest, rankOf(step.technique));
    position.apply(step);
  }
  const shortfall = rankOf(wanted) - hardest;
  if (position.emptyCells === 0) return { distance: shortfall === 0 ? 0 : 3 + shortfall / 4 };
  return { distance: shortfall === 0 ? 1 + position.emptyCells / 81 : 3, stuckAt: position.digits };
}

/** Singles lead to the same position in any order, so they need not be taken one by one as a path would. */
function placeSingles(position: Position, budget: Budget): void {
  const { open } = position;
  for (let before = -1; before !== position.emptyCells; budget.spend(2)) {
    before = position.emptyCells;
    for (let constraint = 0; constraint < open.length; constraint++) {
      if (SIZE[open[constraint]] === 1) position.place(lastMember(position, constraint));
    }
  }
}
