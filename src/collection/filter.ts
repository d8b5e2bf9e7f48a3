import { isWithin, type NumberRange, requireClues, requireMinutes, requireTenths } from "../core/bounds.ts";
import { Budget } from "../core/budget.ts";
import type { Technique } from "../core/catalogue.ts";
import { KandidatError, requireChoice, wrongOption } from "../core/errors.ts";
import { countFilled, type Grid } from "../core/grid.ts";
import { asList, isUnreadable, type PuzzleInput, type Sheet, toSheet, type Unreadable } from "../core/input.ts";
import type { LanguageOptions } from "../core/language.ts";
import { LEVELS, type Level } from "../core/level.ts";
import { aBoolean, aChoice, checkedLater, type OptionRules, readOptions } from "../core/options.ts";
import { Position } from "../core/position.ts";
import { hasSymmetry, SYMMETRIES, type Symmetry } from "../equivalence/symmetry.ts";
import { PATH_TECHNIQUES } from "../explain/selection.ts";
import { needsAnyOf } from "../explain/techniques-needed.ts";
import { erShortfall } from "../rating/er.ts";
import { levelFrom } from "../rating/level.ts";
import { estimateFrom, prepare } from "../rating/rate.ts";
import { countSolutions, type ImproperResult } from "../solver/index.ts";
import { type TechniqueName, techniquesNamed } from "../techniques/names/lookup.ts";

/** A puzzle must pass every test that is named. */
export interface FilterOptions extends LanguageOptions {
  /** The number of givens. */
  clues?: NumberRange;
  /** The pattern of givens has this symmetry. With `"none"`, it has none at all. */
  symmetry?: Symmetry;
  /** Every single given is needed. */
  minimal?: boolean;
  /** The level that `rate` gives is this, or one of these. */
  level?: Level | readonly Level[];
  /** Sudoku Explainer's rating. */
  er?: NumberRange;
  /** The minutes that `rate` gives. */
  minutes?: NumberRange;
  /** The plain path of `explain` uses this technique or family, or at least one of these. */
  technique?: TechniqueName | readonly TechniqueName[];
  /** That path uses none of these. */
  without?: TechniqueName | readonly TechniqueName[];
}

const RULES: OptionRules<FilterOptions> = {
  level: checkedLater,
  er: checkedLater,
  minutes: checkedLater,
  clues: checkedLater,
  symmetry: aChoice(SYMMETRIES),
  minimal: aBoolean,
  technique: checkedLater,
  without: checkedLater,
};

/** The inputs that match, lazily and as they came. An improper puzzle can pass only `clues` and `symmetry`. */
export function filter<Input extends PuzzleInput>(
  inputs: Iterable<Input>,
  options: FilterOptions = {},
): IterableIterator<Exclude<Input, Unreadable>> {
  const matches = matcherFor(readOptions(options, RULES));
  function* matching(): Generator<Exclude<Input, Unreadable>> {
    for (const input of asList(inputs)) if (matches(input) === true) yield input as Exclude<Input, Unreadable>;
  }
  return matching();
}

/** Where a test needs a proper puzzle and this is none, the answer is what is wrong with it. */
type Matcher = (input: PuzzleInput, budget?: Budget) => boolean | ImproperResult | Unreadable;

/** Throws at once for a wrong option. */
export function matcherFor(options: FilterOptions): Matcher {
  const { lang = "en", symmetry, level, er, technique, without } = options;
  const clues = requireClues(options.clues);
  // The cheap tests come first.
  const tests: ((start: Sheet, budget: Budget) => boolean)[] = options.minimal ? [isMinimal] : [];
  if (level !== undefined) {
    const levels = oneOrMore("level", level).map((name) => requireChoice("level", name, LEVELS));
    tests.push((start) => hasLevel(start, levels));
  }
  if (er !== undefined) {
    const tenths = requireTenths(er);
    tests.push((start, budget) => erShortfall(Position.of(start), tenths, budget) === 0);
  }
  if (options.minutes !== undefined) {
    const minutes = requireMinutes(options.minutes);
    tests.push((start) => isWithin(estimateFrom(start).minutes, minutes));
  }
  for (const [option, names] of Object.entries({ technique, without })) {
    if (names === undefined) continue;
    const techniques = oneOrMore(option, names).flatMap(onPath);
    tests.push((start, budget) => needsAnyOf(start, techniques, budget) === (option === "technique"));
  }
  return (input, budget = new Budget()) => {
    const sheet = toSheet(input, lang);
    if (isUnreadable(sheet)) return sheet;
    if (!isWithin(countFilled(sheet.givens), clues) || !fitsSymmetry(sheet.givens, symmetry)) return false;
    if (tests.length === 0) return true;
    const subject = prepare(input, { lang });
    return "status" in subject ? subject : tests.every((test) => test(subject.start, budget));
  };
}

function oneOrMore<T>(option: string, value: T | readonly T[]): readonly T[] {
  const values = [value].flat() as T[];
  if (values.length > 0) return values;
  throw wrongOption(option, value, { en: "at least one name", de: "mindestens ein Name" });
}

function onPath(name: TechniqueName): Technique[] {
  const techniques = techniquesNamed(name).filter((technique) => PATH_TECHNIQUES.includes(technique));
  if (techniques.length > 0) return techniques;
  throw new KandidatError("invalid-option", {
    en: `explain uses ${name} only when asked for it by name, so no plain path has it.`,
    de: `explain verwendet ${name} nur auf ausdrücklichen Wunsch, also kommt das auf keinem gewöhnlichen Lösungsweg vor.`,
  });
}

function fitsSymmetry(givens: Grid, symmetry?: Symmetry): boolean {
  if (symmetry !== "none") return !symmetry || hasSymmetry(givens, symmetry);
  return SYMMETRIES.every((other) => other === "none" || !hasSymmetry(givens, other));
}

function isMinimal({ givens, marks }: Sheet): boolean {
  const fewer = givens.slice();
  return givens.every((digit, cell) => {
    if (digit === 0) return true;
    fewer[cell] = 0;
    const isNeeded = countSolutions(fewer, 2, marks?.with(cell, 0)) > 1;
    fewer[cell] = digit;
    return isNeeded;
  });
}

function hasLevel(start: Sheet, levels: readonly Level[]): boolean {
  const level = levelFrom(start, LEVELS.findLast((name) => levels.includes(name)) ?? "extreme");
  return level !== undefined && levels.includes(level);
}
