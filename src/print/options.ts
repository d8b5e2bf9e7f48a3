import { KandidatError, languageOf, requireChoice, requireInteger } from "../core/errors.ts";
import type { LanguageOptions } from "../core/language.ts";

export const PRINT_FORMATS = ["pdf", "svg"] as const;
export const PAPERS = ["a4", "letter"] as const;
export const PER_PAGE = [1, 2, 4, 6] as const;
export const MOST_PUZZLES = 2000;
const LONGEST_TITLE = 200;
export const HIGHEST_FIRST_NUMBER = 90_000;

export interface PrintOptions extends LanguageOptions {
  /** Default: `"pdf"`. */
  format?: (typeof PRINT_FORMATS)[number];
  /** Default: `"a4"`. */
  paper?: (typeof PAPERS)[number];
  /** Default: 2, or 1 for large print or a single puzzle. */
  perPage?: (typeof PER_PAGE)[number];
  /** Bigger digits, heavier lines, bigger solutions, and no label below 16 points. */
  largePrint?: boolean;
  /** Adds the solutions after the puzzles. */
  solutions?: boolean;
  /** Adds a first page with the title and the rules. */
  cover?: boolean;
  /** Heads every page. Up to 200 characters. Default: `"Sudoku"`. */
  title?: string;
  /** The number of the first puzzle. Default: 1. */
  firstNumber?: number;
}

export type Settings = Required<PrintOptions>;

export function settingsOf(options: PrintOptions, puzzles: number): Settings {
  const flag = (name: "largePrint" | "solutions" | "cover"): boolean =>
    requireChoice(name, String(options[name] ?? false), ["true", "false"]) === "true";
  const largePrint = flag("largePrint");
  return {
    lang: languageOf(options),
    format: requireChoice("format", options.format ?? "pdf", PRINT_FORMATS),
    paper: requireChoice("paper", options.paper ?? "a4", PAPERS),
    perPage: requireChoice("perPage", options.perPage ?? (largePrint || puzzles === 1 ? 1 : 2), PER_PAGE),
    largePrint,
    solutions: flag("solutions"),
    cover: flag("cover"),
    title: titleOf(options.title ?? ""),
    firstNumber: requireInteger("firstNumber", options.firstNumber ?? 1, 1, HIGHEST_FIRST_NUMBER),
  };
}

function titleOf(title: unknown): string {
  if (typeof title !== "string") {
    throw new KandidatError("invalid-option", { en: "The title must be text.", de: "Der Titel muss ein Text sein." });
  }
  // Some systems send an "ä" as an "a" and its dots.
  const composed = title.normalize("NFC").trim();
  const { length } = [...composed];
  if (length <= LONGEST_TITLE) return composed || "Sudoku";
  throw new KandidatError("title-too-long", {
    en: `The title has ${length} characters, but a page has room for ${LONGEST_TITLE}.`,
    de: `Der Titel hat ${length} Zeichen, auf der Seite ist aber nur für ${LONGEST_TITLE} Platz.`,
  });
}

export function tooManyPuzzles(): KandidatError {
  return new KandidatError("too-many-puzzles", {
    en: `A booklet holds at most ${MOST_PUZZLES} puzzles. Split them into several booklets.`,
    de: `Ein Heft fasst höchstens ${MOST_PUZZLES} Rätsel. Verteilen Sie die Rätsel auf mehrere Hefte.`,
  });
}
