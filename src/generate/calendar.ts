/** A puzzle for each day, which depends on nothing but the seed, the date and the order. */

import type { Bounds } from "../core/bounds.ts";
import type { Limits } from "../core/budget.ts";
import { daysBetween, requireDate, weekdayOf } from "../core/date.ts";
import { KandidatError, requireChoice } from "../core/errors.ts";
import { toGrid } from "../core/grid.ts";
import type { Language } from "../core/language.ts";
import { LEVELS, type Level } from "../core/level.ts";
import { checkedLater, readOptions, requirePairings } from "../core/options.ts";
import { estimateOf, TYPICAL_MINUTES } from "../rating/index.ts";
import {
  type Generated,
  type GenerateOptions,
  type GenerationStopped,
  limitsOf,
  PUZZLE_RULES,
  puzzleAt,
  type Series,
  STOPPED,
  toSeries,
} from "./generate.ts";
import { DEFAULT_WEEK, minutesOfWeek, requireWeek } from "./week.ts";

export interface OnePuzzleOptions extends Omit<GenerateOptions, "count" | "skip" | "level" | "near" | "distance"> {
  /** The level that `rate` gives. */
  level?: Level;
  /** A day such as "2027-02-01". The puzzle is then the one that the seed's calendar has for it. */
  date?: string;
  /**
   * With `date`: the levels from Monday to Sunday, through which the minutes rise too.
   * Default, unless another option sets the difficulty: easy, easy, medium, medium, hard, hard, expert.
   */
  week?: readonly Level[];
}

export interface OnePuzzle extends Omit<Generated, "index"> {
  /** The date, if there is one. */
  name?: string;
  level: Level;
  /** As `rate` gives them. */
  minutes: number;
  extrapolated: boolean;
}

export type CalendarOptions = Omit<OnePuzzleOptions, "date"> & { lang: Language };

/** What a weekday adds to the order. */
export interface DayPlan {
  level?: Level;
  minutes?: Bounds;
}

const DIFFICULTY = ["level", "technique", "method", "er", "minutes"] as const;
/** A day's place in its series counts from here. */
const FIRST_DAY = "0000-01-01";
const SAMPLE_SIZE = 15;

/** One puzzle: the first of the seed's series, or that of a day. It throws if a limit ends the search. */
export function generateOne(given: OnePuzzleOptions): OnePuzzle {
  const { date, ...options } = readOptions(given, {
    ...PUZZLE_RULES,
    level: (option, level) => requireChoice(option, level, LEVELS),
    date: requireDate,
    week: checkedLater,
  });
  requirePairings({ date, ...options }, { needs: { week: "date" } });
  const [series, limits] = [toSeries(options), limitsOf(options)];
  if (!date) return withEstimate(orThrow(puzzleAt(series, 0, limits)));
  return orThrow(puzzleOn(date, options, planWeek(options, limits), series.excluded, limits));
}

/** From Monday to Sunday. Throws if the options are wrong, or if no puzzle can meet them. */
export function planWeek(options: CalendarOptions, limits: Limits): DayPlan[] {
  const difficulty = DIFFICULTY.find((name) => options[name] !== undefined);
  if (difficulty && options.week) {
    throw new KandidatError("invalid-option", {
      en: `week sets the difficulty of each day, so it does not go with ${difficulty}.`,
      de: `week legt die Schwierigkeit jedes Tages fest und verträgt sich daher nicht mit ${difficulty}.`,
    });
  }
  if (difficulty) return Array(7).fill({});
  const week = requireWeek(options.week ?? DEFAULT_WEEK);
  const minutes = minutesOfWeek(week, (level) => {
    // Its seed is fixed, so that the sample stands for the order and not for one calendar.
    const sample = toSeries({ ...options, seed: "sample", level, count: Infinity, exclude: undefined });
    return options.clues === undefined && !sample.pattern ? TYPICAL_MINUTES[level] : medianMinutes(sample, limits);
  });
  return week.map((level, weekday) => ({ level, minutes: minutes[weekday] }));
}

export function puzzleOn(
  date: string,
  options: CalendarOptions,
  week: readonly DayPlan[],
  excluded: Series["excluded"],
  limits: Limits,
): OnePuzzle | GenerationStopped {
  const series = {
    ...toSeries({ ...options, ...week[weekdayOf(date)], count: Infinity, exclude: undefined }),
    excluded,
  };
  const made = puzzleAt(series, daysBetween(FIRST_DAY, date), limits);
  return made.status === "generated" ? { name: date, ...withEstimate(made) } : made;
}

/** The number of givens changes how long a level takes. */
function medianMinutes(series: Series, limits: Limits): number {
  const minutesAt = (_: unknown, index: number): number =>
    withEstimate(orThrow(puzzleAt(series, index, limits))).minutes;
  return Array.from({ length: SAMPLE_SIZE }, minutesAt).sort((a, b) => a - b)[SAMPLE_SIZE >> 1];
}

function withEstimate({ index: _, ...made }: Generated): OnePuzzle {
  return { ...made, ...estimateOf(toGrid(made.puzzle)) };
}

function orThrow<Made extends OnePuzzle | Generated>(result: Made | GenerationStopped): Made {
  if (result.status === "generated") return result;
  throw new KandidatError("stopped", STOPPED);
}
