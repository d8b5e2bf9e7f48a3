import { Budget, type Limits, withinBudget } from "../core/budget.ts";
import { FAMILY_OF, type Technique } from "../core/catalogue.ts";
import { gridText } from "../core/grid.ts";
import { isUnreadable, type PuzzleInput, type Sheet, toSheet, toState, type Unreadable } from "../core/input.ts";
import type { LanguageOptions } from "../core/language.ts";
import { type Named, named } from "../core/name.ts";
import { asCandidates } from "../core/one-set.ts";
import { aBoolean, checkedLater, LIMIT_RULES, readOptions } from "../core/options.ts";
import { Position } from "../core/position.ts";
import { coverOf } from "../core/proof.ts";
import type { Deduction, Step } from "../core/step.ts";
import { countSolutions, type ImproperResult, type StoppedVerdict, solve, unlessStopped } from "../solver/index.ts";
import { FINDERS } from "../techniques/finders.ts";
import { mayAssumeUniqueness, type Taught } from "./explain.ts";
import { type Outlook, outlooksIn } from "./outlook.ts";
import { EXPERT_TECHNIQUES, selectTechniques, type TechniqueOptions } from "./selection.ts";
import { findMistakes, type MarksRead, type MistakeResult, marksReadOf, properSheetOf } from "./start.ts";
import { type Lesson, teach, toStep } from "./teach.ts";

export interface StepsOptions extends LanguageOptions, TechniqueOptions, Limits {
  /** Adds `details` to each net: all of its cases, where `text` only sums them up. */
  details?: boolean;
}

export interface AvailableStep extends Step {
  /** Present if after this step singles, or else singles, intersections and subsets, fill the grid. */
  finishedBy?: "singles" | "basics";
}

/** It has no `status`: that is how `verify` knows that the steps stand side by side and not in a row. */
export interface AvailableSteps extends Named, MarksRead {
  status?: undefined;
  puzzle: string;
  progress: string;
  /** The candidates that the steps assume: the pencil marks where there are any, else all that the digits allow. */
  candidates: readonly string[];
  /** Set if a limit ended the search, or the position has more sets than a search has room for, so that there may be more steps. */
  stopped?: true;
  steps: AvailableStep[];
}

export type StepsResult = AvailableSteps | MistakeResult | ImproperResult | StoppedVerdict | Unreadable;

/** A net or a finned chain can be found for nearly every candidate, which would bury the rest. */
const BY_DEFAULT = EXPERT_TECHNIQUES.filter(
  (technique) => FAMILY_OF[technique] !== "forcing" && technique !== "finned-chain",
);

/** Every step that the techniques can make in this very position: for each, the shortest of each conclusion. */
export function steps(input: PuzzleInput, options: StepsOptions = {}): StepsResult {
  return teachSteps(input, options).result;
}

export type StepLesson = Lesson & Outlook;

export function teachSteps(input: PuzzleInput, given: StepsOptions): Taught<StepsResult, StepLesson> {
  const options = readOptions(given, {
    techniques: checkedLater,
    uniqueness: aBoolean,
    details: aBoolean,
    ...LIMIT_RULES,
  });
  const { lang } = options;
  const select = (uniqueness: boolean): Technique[] =>
    selectTechniques({ ...options, uniqueness }, BY_DEFAULT, ["hidden-quint", "finned-chain"]);
  select(true);
  const read = toSheet(input, lang);
  if (isUnreadable(read)) return { result: read, lessons: [] };
  const budget = new Budget(options);
  const proper = properSheetOf(read, budget);
  const isProper = !("status" in proper);
  const sheet = isProper ? proper : asCandidates(read);
  const obstacle = isProper ? findMistakes(proper) : unlessStopped(sheet, () => unsolvable(sheet, proper, budget));
  if (obstacle) return { result: named(input, obstacle), lessons: [] };

  const position = Position.of(sheet);
  const taught: Lesson[] = [];
  const isNew = newnessTest();
  const finished = withinBudget(() => {
    for (const technique of select(isProper && mayAssumeUniqueness(sheet, options))) {
      for (const deduction of FINDERS[technique](position, { budget, exhaustive: true })) {
        if (isNew(deduction)) taught.push(teach(deduction, position));
      }
    }
  });
  const { puzzle, progress, candidates = [] } = toState(position.toSheet());
  const outlookOf = outlooksIn(position);
  const lessons = taught.map((lesson) => ({ ...lesson, ...outlookOf(lesson.deduction) }));
  const found = lessons.map(({ finishedBy, ...lesson }) => ({
    ...toStep(lesson, lang, options.details),
    ...(finishedBy && { finishedBy }),
  }));
  const result: AvailableSteps = {
    puzzle,
    progress,
    candidates,
    ...(isProper && marksReadOf(proper)),
    ...((!finished || budget.hasLeftOut) && { stopped: true }),
    steps: found,
  };
  return { result: named(input, result), lessons };
}

/** Several solutions are no obstacle to sound steps, as long as the player's digits leave one of them. */
function unsolvable(
  { digits, marks }: Sheet,
  verdict: ImproperResult | StoppedVerdict,
  budget: Budget,
): StepsResult | undefined {
  if (verdict.status !== "multiple") return verdict;
  if (countSolutions(digits, 1, marks, budget) === 1) return undefined;
  const withEntries = solve(gridText(digits));
  return withEntries.status === "none" || withEntries.status === "conflict" ? withEntries : verdict;
}

/** A conclusion counts once for each technique, and a pattern once in all: under the simplest name that it has. */
function newnessTest(): (deduction: Deduction) => boolean {
  const seen = new Set<string>();
  return ({ technique, placements, eliminations, proof }) => {
    const conclusion = `${placements.toSorted()}/${eliminations.toSorted()}`;
    const keys = [`${conclusion}/${technique}`];
    if (proof.rule !== "cases" && FAMILY_OF[technique] !== "single") {
      keys.push(`${conclusion}/${coverOf(proof).truths.toSorted()}`);
    }
    const isNew = !keys.some((key) => seen.has(key));
    for (const key of keys) seen.add(key);
    return isNew;
  };
}
