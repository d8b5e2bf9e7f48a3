import { Budget, type Limits } from "../core/budget.ts";
import { type Grid, gridText } from "../core/grid.ts";
import { isUnreadable, type PuzzleInput, type Sheet, toSheet, type Unreadable } from "../core/input.ts";
import type { Language, LanguageOptions } from "../core/language.ts";
import { LEVELS, type Level } from "../core/level.ts";
import type { SukakuMarks } from "../core/marks.ts";
import { type Named, named } from "../core/name.ts";
import { aBoolean, aChoice, aFunction, LIMIT_RULES, type OptionRules, readOptions } from "../core/options.ts";
import { Position } from "../core/position.ts";
import { minlexOf } from "../equivalence/minlex.ts";
import { type ImproperResult, type StoppedVerdict, settle } from "../solver/index.ts";
import { levelFor, levelFrom } from "./level.ts";
import { LAST_SEARCH, type Time, timeOf } from "./minutes.ts";
import { peaksOf, walk } from "./se/path.ts";
import type { ExplainerStep, ExplainerTechnique } from "./se/step.ts";
import { type Solvability, solvabilityOf } from "./solvability.ts";

export interface EstimateOptions extends LanguageOptions {
  /** Rate the puzzle's minlex form instead, so that equivalent puzzles get equal results. */
  canonical?: boolean;
}

export interface RateOptions extends EstimateOptions, Limits {
  /** Also list the steps that the rating took. */
  path?: boolean;
  /** Told of each step as it is found, with the number of cells that are empty after it. */
  onStep?: (step: RatedStep, emptyCells: number) => void;
}

export const RATE_RULES: OptionRules<RateOptions> = {
  canonical: aBoolean,
  path: aBoolean,
  onStep: aFunction,
  ...LIMIT_RULES,
};

export interface LevelOptions extends EstimateOptions, Limits {
  /** Stop as soon as the puzzle is known to be harder than this. */
  atMost?: Level;
}

export interface LevelRating extends Named {
  /** Never set, so that `status` tells a rating from a verdict. */
  status?: undefined;
  /** The givens. */
  puzzle: string;
  level: Level;
  /** Set if the givens alone have several solutions, so that the pencil marks were taken as part of the puzzle. */
  usedCandidates?: true;
  /** Set if the rating was cut short, so that its figures are lower bounds. */
  atLeast?: true;
}

export interface Estimate extends Omit<LevelRating, "atLeast">, Time {}

/** The scale of Sudoku Explainer 1.2.1. */
export interface ExplainerRating {
  /** The value of the hardest step. */
  er: number;
  /** The same, up to the first step that places a digit. */
  ep: number;
  /** The value of the first step. */
  ed: number;
}

export interface RatedStep {
  technique: ExplainerTechnique;
  value: number;
}

export interface Rating extends LevelRating, Time {
  se: ExplainerRating;
  sl: Solvability;
  /** The technique that set `se.er`. A full grid has none. */
  hardest?: ExplainerTechnique;
  path?: RatedStep[];
}

/** Rates a puzzle from its givens: level, minutes, Sudoku Explainer's three numbers and SL. */
export function rate(
  input: PuzzleInput,
  given: RateOptions = {},
): Rating | ImproperResult | StoppedVerdict | Unreadable {
  const options = readOptions(given, RATE_RULES);
  const budget = new Budget(options);
  const subject = prepare(input, options, budget);
  if ("status" in subject) return subject;
  const { givens, start } = subject;
  const { onStep } = options;
  const initial = Position.of(start);
  const position = initial.clone();
  const path = walk(position, budget, Infinity, onStep && ((step) => onStep(toStep(step), position.emptyCells)));
  const { er, ep, ed, hardest } = peaksOf(path);
  return named<Rating>(input, {
    puzzle: gridText(givens),
    level: levelFor(er),
    ...timeOf(initial, path),
    se: { er: er / 10, ep: ep / 10, ed: ed / 10 },
    sl: solvabilityOf(givens),
    ...(hardest && { hardest }),
    ...(start.marks && { usedCandidates: true }),
    ...(path.pending && { atLeast: true }),
    ...(options.path && { path: path.steps.map(toStep) }),
  });
}

function toStep({ technique, tenths }: ExplainerStep): RatedStep {
  return { technique, value: tenths / 10 };
}

/** Only the level that `rate` gives, which is much quicker to find. */
export function rateLevel(
  input: PuzzleInput,
  given: LevelOptions = {},
): LevelRating | ImproperResult | StoppedVerdict | Unreadable {
  const options = readOptions(given, { ...LIMIT_RULES, canonical: aBoolean, atMost: aChoice(LEVELS) });
  const { atMost = "extreme" } = options;
  const subject = prepare(input, options, new Budget(options));
  if ("status" in subject) return subject;
  const { givens, start } = subject;
  const found = levelFrom(start, atMost);
  const level = found ?? LEVELS[LEVELS.indexOf(atMost) + 1];
  return named<LevelRating>(input, {
    puzzle: gridText(givens),
    level,
    ...(start.marks && { usedCandidates: true }),
    ...(!found && level !== "extreme" && { atLeast: true }),
  });
}

/** The level and minutes that `rate` gives, without the searches that make the hardest puzzles slow to rate. */
export function estimate(input: PuzzleInput, options: EstimateOptions = {}): Estimate | ImproperResult | Unreadable {
  const subject = prepare(input, readOptions(options, { canonical: aBoolean }));
  if ("status" in subject) return subject;
  const { givens, start } = subject;
  return named<Estimate>(input, {
    puzzle: gridText(givens),
    ...estimateFrom(start),
    ...(start.marks && { usedCandidates: true }),
  });
}

/** The same for a puzzle that is known to have one solution. */
export function estimateOf(givens: Grid, sukaku?: SukakuMarks): Estimate {
  return { puzzle: gridText(givens), ...estimateFrom({ givens, digits: givens, marks: sukaku }) };
}

/** The budget only counts the work: a search that it cut short would give too few minutes. */
export function estimateFrom(start: Sheet, budget = new Budget()): Time & { level: Level } {
  const counter = new Budget();
  const position = Position.of(start);
  const path = walk(position.clone(), counter, LAST_SEARCH);
  budget.spend(counter.spent);
  return { level: levelFor(peaksOf(path).er), ...timeOf(position, path) };
}

/** The givens as they came, and the sheet to start from. */
interface Subject {
  givens: Grid;
  start: Sheet;
}

type Preparing = EstimateOptions & { lang: Language };

/** A player's entries and notes play no part. */
export function prepare(input: PuzzleInput, options: Preparing): Subject | ImproperResult | Unreadable;
export function prepare(
  input: PuzzleInput,
  options: Preparing,
  budget: Budget,
): Subject | ImproperResult | StoppedVerdict | Unreadable;
export function prepare(
  input: PuzzleInput,
  options: Preparing,
  budget?: Budget,
): Subject | ImproperResult | StoppedVerdict | Unreadable {
  const sheet = toSheet(input, options.lang);
  if (isUnreadable(sheet)) return sheet;
  const settled = settle(sheet, budget);
  if ("status" in settled) return named(input, settled);
  const { givens } = sheet;
  if (settled.sukaku) return { givens, start: { givens, digits: givens, marks: settled.sukaku } };
  const rated = options.canonical ? minlexOf(givens).grid : givens;
  return { givens, start: { givens: rated, digits: rated } };
}
