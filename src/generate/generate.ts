import { Budget, type Limits, withinBudget } from "../core/budget.ts";
import { requireInteger } from "../core/errors.ts";
import { countFilled, type Grid, gridText } from "../core/grid.ts";
import type { PuzzleInput } from "../core/input.ts";
import type { Language, LanguageOptions, Translated } from "../core/language.ts";
import type { Level } from "../core/level.ts";
import {
  aBoolean,
  checkedLater,
  LIMIT_RULES,
  type OptionRules,
  readOptions,
  requirePairings,
} from "../core/options.ts";
import { Random } from "../core/random.ts";
import { requireSeed, type Seed } from "../equivalence/seed.ts";
import type { NearMiss } from "./cost.ts";
import { classesOf, classOf } from "./exclusion.ts";
import { requireShares, shareAt } from "./levels.ts";
import { NearSearch } from "./near.ts";
import { type Order, type OrderOptions, requireSkip, toOrder } from "./order.ts";
import { orderFor, type Pattern, toPattern } from "./pattern/pattern.ts";
import { searchPattern } from "./pattern/search.ts";
import { searchPuzzles } from "./search.ts";

export interface GenerateOptions extends Omit<OrderOptions, "level">, LanguageOptions, Limits {
  /** Together with the order, the seed fixes an endless series of puzzles, the same on every machine. */
  seed: Seed;
  /** The level that `rate` gives. Several get equal shares of the first `skip` + `count` places, in their order. */
  level?: Level | readonly Level[];
  /** Where the givens stand: a shape's name, or 81 times `x` for a given, `.` for an empty cell, or a digit to keep. */
  pattern?: string;
  /** How many puzzles, or `Infinity`. Default: 1, or one of each level. */
  count?: number;
  /** The place in the series to start at, counted from 0. Skipping costs nothing, except with `near`. */
  skip?: number;
  /** Makes puzzles that are a few givens away from this one, each different from the others. */
  near?: PuzzleInput;
  /** With `near`: the most givens to take out, and the most to put in. Symmetric partners count as one. Default: 3. */
  distance?: number;
  /** A puzzle that is equivalent to one of these is replaced by another. The rest of the series stays as it is. */
  exclude?: readonly PuzzleInput[];
  /** Bounds the search for each puzzle, in units of about a microsecond. Default: 60 million. */
  maxWork?: number;
}

/** Of the options that say what each puzzle is like. */
export const PUZZLE_RULES = {
  seed: checkedLater,
  level: checkedLater,
  technique: checkedLater,
  method: checkedLater,
  er: checkedLater,
  minutes: checkedLater,
  clues: checkedLater,
  symmetry: checkedLater,
  minimal: aBoolean,
  pattern: checkedLater,
  exclude: checkedLater,
  ...LIMIT_RULES,
};

export const GENERATE_RULES: OptionRules<GenerateOptions> = {
  ...PUZZLE_RULES,
  count: checkedLater,
  skip: checkedLater,
  near: checkedLater,
  distance: checkedLater,
};

export interface Generated {
  status: "generated";
  puzzle: string;
  solution: string;
  givens: number;
  seed: Seed;
  /** The place in the series, counted from 0. */
  index: number;
}

/** Ends the series early: a limit was reached while looking for the puzzle at `index`. */
export interface GenerationStopped {
  status: "stopped";
  index: number;
  /** The proper puzzle that came closest to the order. */
  nearest?: string;
  message: string;
}

export type GenerateResult = Generated | GenerationStopped;

/** Checked options: all that is needed to make the puzzles of a series. */
export interface Series {
  seed: Seed;
  skip: number;
  count: number;
  /** One for each level. */
  orders: readonly Order[];
  pattern?: Pattern;
  /** The classes of the puzzles that must not come. */
  excluded?: ReadonlySet<string>;
  lang: Language;
  /** With `near`, each puzzle depends on those before it, so they must be asked for in order. */
  near?: NearSearch;
}

const DEFAULT_MAX_WORK = 60e6;

export const STOPPED: Translated = {
  en: "The search was stopped before it found a puzzle that meets the order.",
  de: "Die Suche wurde beendet, bevor sie ein Rätsel nach diesem Auftrag gefunden hat.",
};

/** Makes puzzles to order, lazily, each with exactly one solution. Throws at once if no puzzle can meet the order. */
export function generate(given: GenerateOptions): IterableIterator<GenerateResult> {
  const options = readOptions(given, GENERATE_RULES);
  return puzzlesFrom(toSeries(options), limitsOf(options));
}

export function limitsOf({ maxWork = DEFAULT_MAX_WORK, shouldStop }: Limits): Limits {
  return { maxWork, shouldStop };
}

export function toSeries(options: GenerateOptions & { lang: Language }): Series {
  const { near, distance, lang } = options;
  const seed = requireSeed(options.seed);
  const levels = [options.level].flat();
  const skip = requireSkip(options.skip);
  const count = options.count === Infinity ? Infinity : requireInteger("count", options.count ?? levels.length, 0);
  requireShares(levels.length, count, near !== undefined);
  requirePairings(options, { needs: { distance: "near" }, conflicts: { pattern: ["near"], exclude: ["near"] } });
  const series = { seed, skip, count, lang };
  if (near !== undefined) {
    const order = { ...toOrder({ ...options, level: levels[0], symmetry: options.symmetry ?? "none" }), isNear: true };
    return { ...series, orders: [order], near: new NearSearch(near, distance, order, new Random(seed)) };
  }
  const pattern = options.pattern === undefined ? undefined : toPattern(options.pattern);
  const orders = levels.map((level) =>
    pattern ? orderFor(pattern, { ...options, level }) : toOrder({ ...options, level }),
  );
  return { ...series, orders, pattern, excluded: options.exclude && classesOf(options.exclude, lang) };
}

function* puzzlesFrom(series: Series, limits: Limits): Generator<GenerateResult> {
  for (let made = 0; made < series.count; made++) {
    const result = puzzleAt(series, series.skip + made, limits);
    yield result;
    if (result.status === "stopped") return;
  }
}

/** The limits decide whether the puzzle is found, never which one it is. */
export function puzzleAt(series: Series, index: number, limits: Limits): GenerateResult {
  const { seed, skip, count, orders, pattern, excluded, lang, near } = series;
  const order = orders[shareAt(index, skip + count, orders.length)];
  const budget = new Budget(limits);
  let best: NearMiss | undefined;
  const follow = (search: Iterable<NearMiss>): Grid | undefined => {
    best = undefined;
    for (const miss of search) {
      if (!best || miss.cost < best.cost) best = miss;
      if (miss.cost === 0) return miss.givens;
    }
  };
  const found = withinBudget(() => {
    while (near && near.found <= index) follow(near.search(new Budget(limits)));
    // An excluded puzzle gives way to one from a series of this place's own, so no other place changes.
    for (let round = 0; !near; round++) {
      const random = round === 0 ? new Random(seed, index) : new Random(`${seed}/${index}`, round);
      const givens = follow(
        pattern ? searchPattern(pattern, order, random, budget) : searchPuzzles(order, random, budget),
      );
      if (!excluded?.size || !excluded.has(classOf(givens as Grid))) return;
    }
  });
  if (found && best) {
    const { givens, solution } = best;
    return {
      status: "generated",
      puzzle: gridText(givens),
      solution: gridText(solution),
      givens: countFilled(givens),
      seed,
      index,
    };
  }
  return { status: "stopped", index, ...(best && { nearest: gridText(best.givens) }), message: STOPPED[lang] };
}
