import { checkSteps, type Proved, type Refused } from "../checker/index.ts";
import { TECHNIQUES, type Technique } from "../core/catalogue.ts";
import { allowedIn, countFilled, gridText } from "../core/grid.ts";
import { isUnreadable, type PuzzleState, type Sheet, toSheet } from "../core/input.ts";
import type { Language, LanguageOptions, Translated } from "../core/language.ts";
import { readLanguage } from "../core/options.ts";
import { Position } from "../core/position.ts";
import { countSolutions, properSolution, wrongDigits } from "../solver/index.ts";
import { type Board, PROOF_SHAPES } from "../techniques/shapes.ts";

/** What a result says about its start that the givens do not, and the checker had to take on trust. */
export type Assumption = "progress" | "candidates";

export type Verification =
  | {
      valid: true;
      /** How many steps were checked. */
      steps: number;
      /** Whether the grid is full after them. */
      complete: boolean;
      assumes: Assumption[];
    }
  | { valid: false /** Counted from 1; 0 if the fault is not in a step. */; step: number; message: string };

/** Results that have a verdict in place of steps. */
const WITHOUT_STEPS: readonly unknown[] = ["solved", "mistake", "multiple", "none", "conflict"];

const NOT_A_RESULT: Translated = {
  en: 'This is no result of explain, hint or steps: it needs "puzzle" and a list of "steps".',
  de: "Das ist kein Ergebnis von explain, hint oder steps: Es braucht „puzzle“ und eine Liste „steps“.",
};

const WRONG_START: Translated = {
  en: "The steps start from a mistake: the entries or pencil marks leave the puzzle no solution.",
  de: "Die Schritte gehen von einem Fehler aus: Mit diesen Einträgen oder Notizen hat das Rätsel keine Lösung mehr.",
};

const UNKNOWN_TECHNIQUE: Translated = {
  en: 'The field "technique" names no technique of the catalogue.',
  de: "Das Feld „technique“ nennt keine Technik des Katalogs.",
};

/**
 * Checks the proofs and their labels in a result of `explain`, `hint` or `steps`, or its verdict if it has no steps. Any value is safe
 * to pass. The checker never sees the solution; for a deadly pattern it is told only whether the givens have exactly one.
 */
export function verify(result: unknown, options: LanguageOptions = {}): Verification {
  const lang = readLanguage(options);
  const refuse = ({ step, messages }: Refused): Verification => ({ valid: false, step, message: messages[lang] });
  const checked = checkResult(result, lang);
  if ("step" in checked) return refuse(checked);
  const mislabelled = firstMislabelled(checked, result as Labels);
  if (mislabelled) return refuse(mislabelled);
  const { start, steps, inSequence, assumes } = checked;
  const placed = inSequence ? steps.flatMap(({ placements }) => placements).length : 0;
  const isFull = countFilled(start.digits) + placed === 81;
  return { valid: true, steps: steps.length, complete: isFull && inSequence, assumes };
}

export interface CheckedResult {
  start: Sheet;
  steps: Proved[];
  /** Whether each step builds on those before it. */
  inSequence: boolean;
  assumes: Assumption[];
}

export function checkResult(result: unknown, lang: Language): CheckedResult | Refused {
  const claims: Claims & { steps?: unknown } = Object(result);
  const { status, steps } = claims;
  if (!Array.isArray(steps) && !(steps === undefined && WITHOUT_STEPS.includes(status))) {
    return { step: 0, messages: NOT_A_RESULT };
  }
  const start = toSheet(result as PuzzleState, lang);
  if (isUnreadable(start)) return { step: 0, messages: { en: start.message, de: start.message } };
  if (steps === undefined) {
    if (!holds(claims, start)) return { step: 0, messages: falseVerdict(String(status)) };
    const trustsMarks =
      claims.usedCandidates === true || (Array.isArray(claims.wrongMarks) && claims.wrongMarks.length > 0);
    return { start, steps: [], inSequence: status === "solved", assumes: trustsMarks ? ["candidates"] : [] };
  }

  let isUnique: boolean | undefined;
  const hasOneSolution = (): boolean => {
    isUnique ??= countSolutions(start.givens, 2) === 1;
    return isUnique;
  };
  const inSequence = status !== undefined;
  const checked = checkSteps(start, steps, { inSequence, hasOneSolution });
  if (!Array.isArray(checked) && checked.step === 0) return checked;
  const assumes = assumptionsOf(start);
  if (assumes.length > 0 && isSpoilt(start)) return { step: 0, messages: WRONG_START };
  return Array.isArray(checked) ? { start, steps: checked, inSequence, assumes } : checked;
}

function isSpoilt({ givens, digits, marks }: Sheet): boolean {
  return countSolutions(digits, 1, marks) === 0 && countSolutions(givens, 1) > 0;
}

interface Labels {
  status?: unknown;
  steps: { technique?: unknown }[];
}

/** A step without a label claims none. */
function firstMislabelled({ start, steps, inSequence }: CheckedResult, labels: Labels): Refused | undefined {
  if (steps.length === 0) return undefined;
  // A hint leaves out the strikes that its proofs do not need, and a stored one may not name them in `aside`.
  const position: Board = Object.assign(Position.of(start), { hasStrays: labels.status === "hint" });
  for (const [index, step] of steps.entries()) {
    const label = labels.steps[index].technique;
    const technique = TECHNIQUES.find((known) => known === label);
    const told = step.aside?.length ? position.without(step.aside) : position;
    if (label !== undefined && !(technique && PROOF_SHAPES[technique]({ ...step, technique }, told))) {
      return { step: index + 1, messages: technique ? notOfTechnique(technique) : UNKNOWN_TECHNIQUE };
    }
    if (inSequence) position.apply(step);
  }
  return undefined;
}

export function notOfTechnique(technique: Technique): Translated {
  return {
    en: `The step's proof holds, but it does not have the shape of "${technique}".`,
    de: `Der Beweis des Schritts stimmt, hat aber nicht die Form von „${technique}“.`,
  };
}

interface Claims {
  status?: unknown;
  usedCandidates?: unknown;
  mistakes?: unknown;
  wrongMarks?: unknown;
}

/** A verdict does not repeat the pencil marks that it rests on, so of such a one only the rest is checked. */
function holds({ status, usedCandidates, mistakes, wrongMarks }: Claims, { givens, digits }: Sheet): boolean {
  const solution = properSolution({ givens, digits });
  if (!(solution instanceof Uint8Array)) {
    if (solution.status !== "multiple") return status === solution.status;
    // With marks, such givens can be a proper puzzle, or have no solution.
    if (status === "solved") return countFilled(digits) === 81 && countSolutions(digits, 1) === 1;
    return status === "multiple" || status === "mistake" || (status === "none" && usedCandidates === true);
  }
  if (status === "solved") return gridText(digits) === gridText(solution);
  if (status !== "mistake" || !Array.isArray(mistakes) || !Array.isArray(wrongMarks)) return false;
  const listed = (list: unknown[]): string => JSON.stringify(list, ["row", "col", "digit"]);
  const wrong = wrongDigits(digits, solution);
  return listed(mistakes) === listed(wrong) && mistakes.length + wrongMarks.length > 0;
}

function falseVerdict(status: string): Translated {
  return {
    en: `The verdict "${status}" is not true of this puzzle.`,
    de: `Das Urteil „${status}“ trifft auf dieses Rätsel nicht zu.`,
  };
}

function assumptionsOf({ givens, digits, marks }: Sheet): Assumption[] {
  const rulesOut = (mask: number, cell: number): boolean =>
    mask !== 0 && digits[cell] === 0 && (allowedIn(cell, digits) & ~mask) !== 0;
  const assumes: Assumption[] = countFilled(digits) > countFilled(givens) ? ["progress"] : [];
  return marks?.some(rulesOut) ? [...assumes, "candidates"] : assumes;
}
