/** What a worksheet asks in a position, and what it takes as right. */

import { SIZE } from "../../core/bits.ts";
import { Budget } from "../../core/budget.ts";
import type { Technique } from "../../core/catalogue.ts";
import { type Candidate, cellOf, digitOf } from "../../core/constraints.ts";
import { type Sheet, toState } from "../../core/input.ts";
import type { Language } from "../../core/language.ts";
import { type Conclusion, Position } from "../../core/position.ts";
import { mayAssumeUniqueness } from "../../explain/explain.ts";
import { simplestStep } from "../../explain/path.ts";
import { selectTechniques } from "../../explain/selection.ts";
import type { ProperSheet } from "../../explain/start.ts";
import { teachSteps } from "../../explain/steps.ts";
import { draftOf, teach } from "../../explain/teach.ts";
import { cellName } from "../../wording/names.ts";
import { type Scene, sceneOf } from "../../wording/scene.ts";
import type { Book } from "../book.ts";

export interface PrintedExercise {
  /** With all its candidates, unless the digits alone show a single. */
  sheet: Sheet;
  technique: Technique;
  answer: Scene & Conclusion;
  /** A few other conclusions of the same technique, as "r1c2 ≠ 5, r1c3 ≠ 5". */
  others: string[];
  /** Whether there are no more than those. */
  areAll: boolean;
}

const MOST_OTHERS = 4;
/** Nets are found for nearly every candidate, one after another. This is ample for the first few. */
const WORK_FOR_OTHERS = 100_000;

/** The position must be right so far, and unfinished. */
export function exerciseIn(start: ProperSheet, { lang, details }: Book): PrintedExercise {
  const bare = { givens: start.givens, digits: start.digits };
  // Candidates would give a single away, but a Sukaku's are its clues.
  const isBare = !start.sukaku && Position.of(bare).open.some((members) => SIZE[members] === 1);
  const position = Position.of(isBare ? bare : start);
  const step = simplestStep(position, selectTechniques({ uniqueness: mayAssumeUniqueness(start, {}) }), new Budget());
  if (!step) throw new Error("Internal error: no technique has a step in a proper puzzle.");
  const { technique, placements, eliminations } = step;
  const sheet = isBare ? bare : position.toSheet();
  const { result, lessons } = teachSteps(toState(sheet), { techniques: [technique], maxWork: WORK_FOR_OTHERS });
  const all = new Set(lessons.map(({ deduction }) => shorthandOf(deduction, lang)));
  all.delete(shorthandOf(step, lang));
  const scene = sceneOf(draftOf(teach(step, position), details), lang);
  return {
    sheet,
    technique,
    answer: { ...scene, ...(isBare && { marks: undefined }), placements, eliminations },
    others: [...all].slice(0, MOST_OTHERS),
    areAll: all.size <= MOST_OTHERS && !("stopped" in result),
  };
}

function shorthandOf({ placements, eliminations }: Conclusion, lang: Language): string {
  const list = (candidates: readonly Candidate[], sign: string): string[] =>
    candidates.toSorted((a, b) => a - b).map((one) => `${cellName(cellOf(one), lang)} ${sign} ${digitOf(one)}`);
  return [...list(placements, "="), ...list(eliminations, "≠")].join(", ");
}
