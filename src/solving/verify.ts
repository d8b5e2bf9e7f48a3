import { checkSteps } from "../check/index.ts";
import { languageOf } from "../core/errors.ts";
import { isUnreadable, type PuzzleState, toSheet } from "../core/input.ts";
import type { LanguageOptions, Translated } from "../core/language.ts";
import { countSolutions } from "../search/index.ts";

export type Verification =
  | { valid: true /** How many steps were checked. */; steps: number }
  | { valid: false /** Counted from 1; 0 if the fault is not in a step. */; step: number; message: string };

/** Results that make no claim by steps, and so have nothing to prove. */
const WITHOUT_STEPS: readonly unknown[] = ["solved", "mistake", "multiple", "none", "conflict"];

const NOT_A_RESULT: Translated = {
  en: 'This is no result of explain, hint or steps: it needs "puzzle" and a list of "steps".',
  de: "Das ist kein Ergebnis von explain, hint oder steps: Es braucht „puzzle“ und eine Liste „steps“.",
};

/**
 * Checks the proofs in a result of `explain`, `hint` or `steps`. Any value is safe to pass. The checker never
 * sees the solution; for a deadly pattern it is told only whether the givens have exactly one.
 */
export function verify(result: unknown, options: LanguageOptions = {}): Verification {
  const lang = languageOf(options);
  const { status, steps } = Object(result) as { status?: unknown; steps?: unknown };
  if (steps === undefined && WITHOUT_STEPS.includes(status)) return { valid: true, steps: 0 };
  if (!Array.isArray(steps)) return { valid: false, step: 0, message: NOT_A_RESULT[lang] };
  const sheet = toSheet(result as PuzzleState, lang);
  if (isUnreadable(sheet)) return { valid: false, step: 0, message: sheet.message };

  let isUnique: boolean | undefined;
  const hasOneSolution = (): boolean => {
    isUnique ??= countSolutions(sheet.givens, 2) === 1;
    return isUnique;
  };
  const refused = checkSteps(sheet, steps, { inSequence: status !== undefined, hasOneSolution });
  return refused
    ? { valid: false, step: refused.step, message: refused.messages[lang] }
    : { valid: true, steps: steps.length };
}
