import { type Grid, gridText } from "../core/grid.ts";
import { isUnreadable, type PuzzleInput, type Unreadable } from "../core/input.ts";
import type { Language, LanguageOptions, Translated } from "../core/language.ts";
import { type Named, named } from "../core/name.ts";
import { aBoolean, anInteger, checkedLater, readOptions } from "../core/options.ts";
import { Random } from "../core/random.ts";
import { givensOf } from "./givens.ts";
import { GridIndex } from "./grid-index.ts";
import { countEquivalents, drawTransform, groupKeepingSymmetry, wholeGroup } from "./groups.ts";
import { requireSeed, type Seed } from "./seed.ts";
import { type Transform, transformGrid } from "./transform.ts";

export interface ShuffleOptions extends LanguageOptions {
  /** The same seed gives the same equivalents of a puzzle, everywhere. */
  seed: Seed;
  /** How many different equivalents. Default: 1. */
  count?: number;
  /** Whether a symmetric pattern of givens stays symmetric. Default: true. */
  keepSymmetry?: boolean;
}

export interface Shuffled extends Named {
  status: "shuffled";
  puzzle: string;
  /** The puzzle that was shuffled, and the way from there to here. */
  source: string;
  transform: Transform;
}

/** Follows the last equivalent if there are fewer than were asked for. */
export interface NoMoreEquivalents {
  status: "exhausted";
  source: string;
  equivalents: number;
  message: string;
}

export type ShuffleResult = Shuffled | NoMoreEquivalents;

/** So many repeats in a row suggest that the class is running out, which makes it worth counting. */
const SUSPICIOUS_REPEATS = 20;

/** Different equivalents of a puzzle's givens, drawn evenly and lazily. */
export function shuffle(input: PuzzleInput, options: ShuffleOptions): IterableIterator<ShuffleResult | Unreadable> {
  const rules = { seed: checkedLater, count: anInteger(0), keepSymmetry: aBoolean };
  const { count = 1, keepSymmetry = true, lang } = readOptions(options, rules);
  const seed = requireSeed(options?.seed);
  const givens = givensOf(input, lang);
  if (isUnreadable(givens)) return [givens].values();
  return drawEquivalents(input, givens, { seed, count, lang, keepSymmetry });
}

function* drawEquivalents(input: PuzzleInput, grid: Grid, options: Required<ShuffleOptions>): Generator<ShuffleResult> {
  const source = gridText(grid);
  const group = options.keepSymmetry ? groupKeepingSymmetry(grid) : wholeGroup();
  // Each puzzle has a series of its own, whatever its place in a file.
  const random = new Random(`${options.seed}/${source}`);
  const seen = new GridIndex();
  let existing: number | undefined;
  let repeats = 0;
  while (seen.size < options.count && seen.size !== existing) {
    const transform = drawTransform(group, random);
    const equivalent = transformGrid(grid, transform);
    if (seen.add(equivalent)) {
      repeats = 0;
      yield named<Shuffled>(input, { status: "shuffled", puzzle: gridText(equivalent), source, transform });
    } else if (++repeats === SUSPICIOUS_REPEATS) {
      existing ??= countEquivalents(grid, group);
    }
  }
  if (seen.size === options.count) return;
  const message = describeShortage(seen.size, group !== wholeGroup(), options.lang);
  yield { status: "exhausted", source, equivalents: seen.size, message };
}

function describeShortage(count: number, keptSymmetry: boolean, lang: Language): string {
  const alone: Translated = {
    en: "This grid has no equivalent but itself.",
    de: "Dieses Gitter ist nur zu sich selbst gleichwertig.",
  };
  const few: Translated = {
    en: `This grid has only ${count} different equivalents.`,
    de: `Zu diesem Gitter gibt es nur ${count} verschiedene gleichwertige.`,
  };
  const fewSymmetric: Translated = {
    en: `The changes that keep this grid's symmetry make only ${count} different equivalents.`,
    de: `Die Umformungen, welche die Symmetrie dieses Gitters erhalten, ergeben nur ${count} verschiedene Gitter.`,
  };
  return (count === 1 ? alone : keptSymmetry ? fewSymmetric : few)[lang];
}
