/** From a caller's puzzles to the entries of a book: checked, rated, ordered and named. */

import { type StickingPoint, stickingPoints } from "../coach/sticking-points.ts";
import { Budget, withinBudget } from "../core/budget.ts";
import { dateInWords, isDate } from "../core/date.ts";
import { KandidatError } from "../core/errors.ts";
import { gridText } from "../core/grid.ts";
import { asList, isUnreadable, type PuzzleInput, toSheet, type Unreadable } from "../core/input.ts";
import { LEVELS, type Level } from "../core/level.ts";
import { type ProperSheet, properSheetOf } from "../explain/start.ts";
import { estimateOf } from "../rating/index.ts";
import type { ImproperResult } from "../solver/index.ts";
import { tellVerdict } from "../wording/verdict.ts";
import { type Book, type Entry, watched } from "./book.ts";
import { type NoStart, whyNoStart } from "./lessons/start.ts";
import { LESSON_WORDS } from "./lessons/words.ts";
import { tooManyPuzzles } from "./options.ts";
import { requireShowable } from "./texts.ts";

export interface Refusal<Other = never> {
  /** The puzzle's place in the input, counted from 0. */
  index: number;
  /** Names the puzzle by the number that it would have had, and says what is wrong with it. */
  message: string;
  /** What `solve` says about its givens, or why no lesson can start from its position. */
  result: ImproperResult | Unreadable | Other;
}

export interface Checked {
  sheet: ProperSheet;
  name?: string;
}

const LONGEST_NAME = 80;
/** Enough for all but the hardest puzzles, whose techniques are known from their first steps. */
const WORK_TO_FIND_TECHNIQUES = 200_000;

/** Stops reading at the limit, so that an endless series is refused and not waited for. */
export function listOf(puzzles: PuzzleInput | Iterable<PuzzleInput>, most: number): PuzzleInput[] {
  const inputs: PuzzleInput[] = [];
  for (const input of asList(puzzles)) if (inputs.push(input) > most) throw tooManyPuzzles(most);
  if (inputs.length > 0) return inputs;
  throw new KandidatError("no-puzzles", { en: "There is no puzzle to print.", de: "Es gibt kein Rätsel zu drucken." });
}

export function check(book: Book, input: PuzzleInput, index: number): Checked | Refusal<NoStart> {
  const [{ lang }, number] = [book, book.firstNumber + index];
  const refuse = (result: Refusal<NoStart>["result"], reason: string): Refusal<NoStart> => {
    const start = { en: `Puzzle ${number} cannot be printed.`, de: `Rätsel ${number} lässt sich nicht drucken.` };
    return { index, message: `${start[lang]} ${reason}`, result };
  };
  const stated = toSheet(input, lang);
  if (isUnreadable(stated)) return refuse(stated, stated.message);
  const sheet = properSheetOf(stated);
  if ("status" in sheet) return refuse(sheet, tellVerdict(sheet)[lang]);
  const noStart = book.worksheet || book.steps ? whyNoStart(sheet) : undefined;
  if (noStart) return refuse(noStart, LESSON_WORDS[lang][noStart.status]);
  return { sheet, name: book.calendar || book.labels.includes("name") ? nameOf(book, input, number) : undefined };
}

/** `report` is told the share of the puzzles that is done. */
export function entriesOf(book: Book, puzzles: readonly Checked[], report?: (share: number) => void): Entry[] {
  const studied = new Map<string, Omit<Entry, "number" | "givens" | "solution">>();
  const rated = puzzles.map(({ sheet: { givens, sukaku, solution }, name }, index) => {
    const tick = (): void => report?.(index / puzzles.length);
    tick();
    const key = `${gridText(givens)}${sukaku ?? ""}`;
    const facts = studied.get(key) ?? { ...estimateOf(givens, sukaku), ...studyOf(book, { givens, sukaku }, tick) };
    studied.set(key, facts);
    return { ...facts, givens, sukaku, solution, name };
  });
  const rank = ({ givens, level }: (typeof rated)[number]): number =>
    givens.includes(0) ? LEVELS.indexOf(level) : LEVELS.length;
  return numbered(book, book.sections ? rated.toSorted((a, b) => rank(a) - rank(b) || a.minutes - b.minutes) : rated);
}

function studyOf(
  book: Book,
  { givens, sukaku }: Pick<Entry, "givens" | "sukaku">,
  tick: () => void,
): Pick<Entry, "stickingPoints"> {
  const { hints, sections, techniques, solutionsOnly } = book;
  if (!hints && !(sections && techniques && !solutionsOnly)) return {};
  const budget = new Budget({ maxWork: hints ? Infinity : WORK_TO_FIND_TECHNIQUES, ...watched(tick) });
  const found: StickingPoint[] = [];
  withinBudget(() => {
    for (const point of stickingPoints(givens, budget, sukaku)) found.push(point);
  });
  return { stickingPoints: found };
}

export function levelsOf(entries: readonly Entry[]): Level[] {
  return LEVELS.filter((level) => entries.some((entry) => entry.level === level && entry.givens.includes(0)));
}

/** A name that occurs twice gets its number too, or nobody could tell which solution is whose. */
export function numbered<T extends { name?: string }>(book: Book, items: readonly T[]): (T & { number: number })[] {
  const names = items.map(({ name }) => name);
  return items.map((item, index) => {
    const number = book.firstNumber + index;
    const isShared = item.name !== undefined && names.indexOf(item.name) !== names.lastIndexOf(item.name);
    return { ...item, number, ...(isShared && { name: `${item.name} (${number})` }) };
  });
}

function nameOf({ typeface, calendar, lang }: Book, input: PuzzleInput, number: number): string | undefined {
  if (typeof input !== "object" || !("name" in input) || typeof input.name !== "string") return undefined;
  const name = input.name.normalize("NFC").replace(/\s+/g, " ").trim();
  const { length } = [...name];
  if (length > LONGEST_NAME) {
    throw new KandidatError("name-too-long", {
      en: `The name of puzzle ${number} has ${length} characters, but a caption has room for ${LONGEST_NAME}.`,
      de: `Der Name von Rätsel ${number} hat ${length} Zeichen, über dem Gitter ist aber nur für ${LONGEST_NAME} Platz.`,
    });
  }
  requireShowable(typeface, name, "unprintable-name", {
    en: `the name of puzzle ${number}`,
    de: `im Namen von Rätsel ${number}`,
  });
  return (calendar && isDate(name) ? dateInWords(name, lang) : name) || undefined;
}
