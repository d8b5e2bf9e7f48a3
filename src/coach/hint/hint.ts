import { Budget, type Limits } from "../../core/budget.ts";
import { type RowCol, toCell } from "../../core/grid.ts";
import { type PuzzleInput, type PuzzleState, toState, type Unreadable } from "../../core/input.ts";
import type { Language, LanguageOptions } from "../../core/language.ts";
import { type Named, named } from "../../core/name.ts";
import { aBoolean, aChoice, LIMIT_RULES, type OptionRules, readOptions } from "../../core/options.ts";
import type { TechniqueOptions } from "../../explain/selection.ts";
import { findMistakes, type MarksRead, type MistakeResult, openProper, type ProperSheet } from "../../explain/start.ts";
import type { ImproperResult, StoppedVerdict } from "../../solver/index.ts";
import { type Scene, type SceneDraft, STAGES, type Stage, sceneOf } from "../../wording/scene.ts";
import { diagnose } from "../mistakes/reasons.ts";
import { mistakeScenes } from "../mistakes/scenes.ts";
import { aCell, helpWithCell } from "../questions/cell.ts";
import { type Player, planDigit } from "./plan.ts";
import { marksRemarkedOn, tellDoubts, tellReading, tellWhyBlamed, withRemarks } from "./remarks.ts";
import { digitScenes } from "./scenes.ts";
import { withNeededConclusions } from "./simplify.ts";
import { CLOSINGS, stagesOf } from "./stages.ts";
import { isNarrowed, stateOf } from "./start.ts";
import { strikeScenes } from "./strike-scenes.ts";
import { type HintStep, stepsOf, tellPlan } from "./tell.ts";

export type { HintStep };

export interface HintOptions extends LanguageOptions, Pick<TechniqueOptions, "uniqueness">, Limits {
  /** How many of the four `stages` to give. The other fields are data for programs, and always complete. Default: 4. */
  reveal?: Stage;
  /** Tells each net whole, where `text` only sums it up. */
  details?: boolean;
  /** Gives only the first step towards the digit, even if it just strikes candidates. */
  next?: boolean;
  /** Helps with this cell, in place of the easiest one. Other cells may have to be filled first. */
  cell?: RowCol;
}

const RULES: OptionRules<HintOptions> = {
  reveal: aChoice(STAGES),
  next: aBoolean,
  cell: aCell,
  uniqueness: aBoolean,
  details: aBoolean,
  ...LIMIT_RULES,
};

interface Staged extends Named {
  /** One text a stage, of which none gives away the next. A text may have several lines. */
  stages: string[];
}

/** The stages are where to look; which digit and technique; the reasoning; the answer. */
export interface DigitHint extends PuzzleState, Staged, MarksRead {
  status: "hint";
  progress: string;
  /** What the steps start from. Present only if that is less than the digits allow. */
  candidates?: readonly string[];
  /** The cells with a jotting that is wrong however it is read, if there are any. */
  wrongJottings?: RowCol[];
  /** The last one places a digit, and it needs every other. With `next` there is one, which may only strike. */
  steps: HintStep[];
}

/** The stages are that there is a mistake; where; why; the remedy. */
export interface MistakeHint extends MistakeResult, Staged {}

/** The grid is full and right, or a limit ended the search before it reached a digit. There is one stage. */
export type NoHint = { puzzle: string; progress: string } & Staged &
  ({ status: "solved" } | { status: "stuck"; stopped?: true; steps: [] });

export type HintResult = DigitHint | MistakeHint | NoHint | ImproperResult | StoppedVerdict | Unreadable;

export interface HintScenes {
  result: HintResult;
  /** None if the input is unreadable, or not a proper puzzle. */
  scenes: Scene[];
}

/** The player's mistakes if there are any, else the easiest next digit with just the steps that it needs. */
export function hint(input: PuzzleInput, options: HintOptions = {}): HintResult {
  return draftHint(input, options).result;
}

/** A hint, with what to show for each of its stages. */
export function hintScenes(input: PuzzleInput, options: HintOptions = {}): HintScenes {
  const { result, drafts } = draftHint(input, options);
  const { lang } = readOptions(options, RULES);
  return { result, scenes: drafts.map((draft) => sceneOf(draft, lang)) };
}

/** What the app asks for beyond the public options. */
interface Showing extends Player {
  /** Of a longer hint only the first step is given. */
  mostSteps?: number;
}

export function draftHint(
  input: PuzzleInput,
  given: HintOptions,
  showing: Showing = {},
): { result: HintResult; drafts: SceneDraft[] } {
  const options = readOptions(given, RULES, { progress: "hint({ puzzle, progress })" });
  const { lang, reveal = 4 } = options;
  const budget = new Budget(options);
  const opened = openProper(input, lang, budget);
  if ("status" in opened) return { result: named(input, opened), drafts: [] };
  const { facts, scenes: all } = advise(opened, options, lang, showing, budget);
  const drafts = all.filter(({ stage = 1 }) => stage <= reveal);
  return { result: named(input, { ...facts, stages: stagesOf(drafts, lang) }), drafts };
}

type Unstaged<Result> = Result extends Staged ? Omit<Result, "stages"> : never;

interface Advice {
  facts: Unstaged<HintResult>;
  scenes: SceneDraft[];
}

function advise(sheet: ProperSheet, options: HintOptions, lang: Language, showing: Showing, budget: Budget): Advice {
  const { givens, digits, jottings } = sheet;
  const mistakes = findMistakes(sheet);
  if (mistakes) {
    const scenes = mistakeScenes(diagnose(sheet, mistakes, options, budget, showing.writtenAt));
    return { facts: mistakes, scenes: withRemarks(scenes, tellWhyBlamed(sheet, mistakes)) };
  }
  const bare = toState({ givens, digits });
  if (!digits.includes(0)) return { facts: { ...bare, status: "solved" }, scenes: [CLOSINGS.solved] };

  const stuck = (stopped?: boolean): Advice => ({
    facts: { ...bare, status: "stuck", ...(stopped && { stopped }), steps: [] },
    scenes: [stopped ? CLOSINGS.stopped : CLOSINGS.stuck],
  });
  if (options.cell) return helpWithCell(toCell(options.cell), sheet, { ...options, lang }, budget) ?? stuck(true);

  const { start, plan, stopped } = planDigit(sheet, options, budget, showing);
  if (!plan) return stuck(stopped);
  const isCut = plan.length > (options.next ? 1 : (showing.mostSteps ?? Infinity));
  const steps = isCut ? plan.slice(0, 1) : withNeededConclusions(plan);
  const told = tellPlan(steps, start, jottings, options.details === true);
  return {
    facts: {
      ...stateOf(start.position),
      status: "hint",
      ...marksRemarkedOn(sheet),
      steps: stepsOf(told, lang),
    },
    scenes: withRemarks(
      isCut ? strikeScenes(told, plan.length - 1) : digitScenes(told),
      tellReading(sheet, start, told.steps),
      tellDoubts(sheet, isNarrowed(start.position) || plan.length > 1),
    ),
  };
}
