import { KandidatError } from "../core/errors.ts";
import type { Language, LanguageOptions } from "../core/language.ts";
import {
  aBoolean,
  aChoice,
  aFunction,
  anInteger,
  aString,
  checkedLater,
  type OptionRules,
  readOptions,
} from "../core/options.ts";
import { MM, type PageThickness, type Paper, requireLength, type Size, sizeOf, thicknessOf } from "./paper.ts";

export const PRINT_FORMATS = ["pdf", "svg"] as const;
export const PER_PAGE = [1, 2, 4, 6] as const;
export const SOLUTIONS_PER_PAGE = [1, 2, 4, 6, 9, 12] as const;
const LABEL_KINDS = ["level", "minutes", "name"] as const;
export const STEPS_METHODS = ["paper", "short", "full"] as const;
export const WRAP_COLORS = ["blue", "green", "red", "violet", "black"] as const;
export const GUTTERS = { least: 5, most: 60 };
export const MOST_PUZZLES = 2000;
/** A whole solution takes several pages. */
export const MOST_PATHS = 200;
export const HIGHEST_FIRST_NUMBER = 90_000;
const LONGEST_ADDRESS = 100;

export type LabelKind = (typeof LABEL_KINDS)[number];

export type StepsMethod = (typeof STEPS_METHODS)[number];

export interface PrintOptions extends LanguageOptions {
  /** Default: `"pdf"`. */
  format?: (typeof PRINT_FORMATS)[number];
  /** `"a4"` (the default), `"a5"`, `"letter"`, or a size such as `"6x9in"` or `"148x210mm"`. */
  paper?: Paper;
  /** The inner margin in millimetres, mirrored on facing pages. */
  gutter?: number;
  /** Default: 2, or 1 for large print, small paper or a single puzzle. */
  perPage?: (typeof PER_PAGE)[number];
  /** Bigger digits, heavier lines, bigger solutions, and no label below 16 points. */
  largePrint?: boolean;
  /** Leaves ruled space for notes with each puzzle. */
  notes?: boolean;
  /** Sorts the puzzles by level and minutes, opens each level on a right-hand page, and adds a table of contents. */
  sections?: boolean;
  /** With `sections`: each begins with a page for every technique that is new in it. Default: true. */
  techniques?: boolean;
  /** Adds a nudge for each place where the singles of a puzzle run out. */
  hints?: boolean;
  /** A page a day, with the solution of the day before under its puzzle. Names such as 2027-02-01 are spelt out. */
  calendar?: boolean;
  /** A line for name and date on each page of puzzles. Default: only on worksheets. */
  nameLine?: boolean;
  /** What stands above a puzzle. A name takes the place of its number. Default: level and, unless bound, minutes. */
  labels?: readonly LabelKind[] | "none";
  /** The address of the web app. Each puzzle gets a code that opens it there. */
  qr?: string;
  /** Adds the solutions after the puzzles. */
  solutions?: boolean;
  /** Prints the solutions without the puzzles. */
  solutionsOnly?: boolean;
  /** Implies `solutions`. Default: as many as stay easy to read. */
  solutionsPerPage?: (typeof SOLUTIONS_PER_PAGE)[number];
  /** Adds a title page, and the rules. */
  cover?: boolean;
  /** Heads the pages. Up to 200 characters. Default: `"Sudoku"`. */
  title?: string;
  /** For the title page, which it implies, as do `author`, `isbn`, `imprint` and `wrap`. */
  subtitle?: string;
  /** For the title page and the copyright page. */
  author?: string;
  /** For the copyright page. Its check digit is tested. */
  isbn?: string;
  /** More text for the copyright page, such as the year and the publisher's address. */
  imprint?: string;
  /** A text of one's own before the puzzles. An empty line parts its paragraphs. */
  introduction?: string;
  /** Also makes the cover to wrap round the book: back, spine and front in one PDF. */
  wrap?: boolean;
  /** The text on the back of the cover. */
  blurb?: string;
  /** What a page adds to the spine: `"white"` (the default), `"cream"`, or a length such as `"0.06mm"`. */
  pageThickness?: PageThickness;
  /** Default: `"blue"`. */
  wrapColor?: (typeof WRAP_COLORS)[number];
  /** Told every few milliseconds which share of the work is done, from 0 to 1. To cancel, throw in it. */
  onProgress?: (share: number) => void;
  /** The number of the first puzzle. Default: 1. */
  firstNumber?: number;
}

/** Lessons start from a position, with its entries and pencil marks. */
export interface LessonOptions extends PrintOptions {
  /** Sets each position under a statement of its simplest technique. The solutions are then its answers. */
  worksheet?: boolean;
  /** Prints each puzzle with a whole solution: by the paper method, the short path, or the simplest steps. */
  steps?: StepsMethod;
  /** Set to false to have nets and long chains only summed up. */
  details?: boolean;
}

const OF_A_BOOK = ["sections", "isbn", "wrap"] as const;

/** What has no meaning with each kind of print. Ignored, it would leave a user puzzled. */
const STRAY = {
  worksheet: [...OF_A_BOOK, "steps", "calendar", "hints", "qr", "notes", "solutionsPerPage"],
  steps: [...OF_A_BOOK, "calendar", "hints", "qr", "notes", "nameLine", "perPage", "solutionsOnly", "solutionsPerPage"],
  calendar: ["sections", "perPage", "solutions", "solutionsOnly", "solutionsPerPage"],
  solutionsOnly: ["hints"],
} as const;

/** The option without which each of these has no effect. */
const NEEDS = { blurb: "wrap", pageThickness: "wrap", wrapColor: "wrap" } as const;

export interface Settings extends Omit<LessonOptions, "paper" | "pageThickness"> {
  lang: Language;
  format: NonNullable<PrintOptions["format"]>;
  paper: Size;
  /** In points. */
  gutter?: number;
  /** In points. */
  pageThickness: number;
  largePrint: boolean;
  notes: boolean;
  techniques: boolean;
  details: boolean;
  labels?: readonly LabelKind[];
  firstNumber: number;
}

const RULES: OptionRules<LessonOptions> = {
  format: aChoice(PRINT_FORMATS),
  paper: checkedLater,
  gutter: (option, value) => requireLength(option, value, GUTTERS.least, GUTTERS.most),
  perPage: aChoice(PER_PAGE),
  largePrint: aBoolean,
  notes: aBoolean,
  sections: aBoolean,
  techniques: aBoolean,
  hints: aBoolean,
  calendar: aBoolean,
  nameLine: aBoolean,
  labels: checkedLater,
  qr: checkedLater,
  solutions: aBoolean,
  solutionsOnly: aBoolean,
  solutionsPerPage: aChoice(SOLUTIONS_PER_PAGE),
  cover: aBoolean,
  title: aString,
  subtitle: aString,
  author: aString,
  isbn: aString,
  imprint: aString,
  introduction: aString,
  wrap: aBoolean,
  blurb: aString,
  pageThickness: checkedLater,
  wrapColor: aChoice(WRAP_COLORS),
  onProgress: aFunction,
  firstNumber: anInteger(1, HIGHEST_FIRST_NUMBER),
  worksheet: aBoolean,
  steps: aChoice(STEPS_METHODS),
  details: aBoolean,
};

export function settingsOf(given: LessonOptions): Settings {
  const options = readOptions(given, RULES);
  refuseStray(options);
  const { format = "pdf", firstNumber = 1, largePrint = false, notes = false, gutter, qr } = options;
  return {
    ...options,
    format,
    largePrint,
    notes,
    techniques: options.techniques ?? true,
    details: options.details ?? true,
    paper: sizeOf(options.paper ?? "a4"),
    gutter: gutter && MM * gutter,
    labels: options.labels === undefined ? undefined : labelsOf(options.labels),
    pageThickness: thicknessOf(options.pageThickness ?? "white"),
    qr: qr === undefined ? qr : addressOf(qr),
    solutions: options.solutions || options.solutionsOnly || options.solutionsPerPage !== undefined,
    firstNumber,
  };
}

function refuseStray(options: LessonOptions): void {
  for (const kind of Object.keys(STRAY) as (keyof typeof STRAY)[]) {
    const stray = options[kind] && STRAY[kind].find((name) => options[name]);
    if (!stray) continue;
    throw new KandidatError("invalid-option", {
      en: `The option ${stray} does not go with ${kind}.`,
      de: `Die Option ${stray} verträgt sich nicht mit ${kind}.`,
    });
  }
  for (const name of Object.keys(NEEDS) as (keyof typeof NEEDS)[]) {
    if (!options[name] || options[NEEDS[name]]) continue;
    throw new KandidatError("invalid-option", {
      en: `The option ${name} needs ${NEEDS[name]}.`,
      de: `Die Option ${name} setzt ${NEEDS[name]} voraus.`,
    });
  }
}

function labelsOf(labels: unknown): LabelKind[] {
  const list: unknown[] = [labels].flat();
  if (list.length === 1 && list[0] === "none") return [];
  if (list.every((kind) => LABEL_KINDS.includes(kind as LabelKind))) return list as LabelKind[];
  throw new KandidatError("invalid-option", {
    en: `The labels must be some of level, minutes and name, or none alone, not "${list.join(",")}".`,
    de: `Als Beschriftung stehen level, minutes und name zur Wahl, oder none allein, nicht aber „${list.join(",")}“.`,
  });
}

/** A misprinted code cannot be mended, so nothing is guessed. */
function addressOf(address: unknown): string {
  const text = String(address).trim();
  if (!/^https?:\/\/[^\s/]\S*$/i.test(text) || !URL.canParse(text)) {
    throw new KandidatError("invalid-option", {
      en: `The codes need the whole address of the app, such as https://example.org/sudoku/, not "${text}".`,
      de: `Die Codes brauchen die vollständige Adresse der App, etwa https://example.org/sudoku/, nicht „${text}“.`,
    });
  }
  const [base] = new URL(text).href.split("#");
  if (base.length <= LONGEST_ADDRESS) return base;
  throw new KandidatError("invalid-option", {
    en: `The address has ${base.length} characters, but a code has room for ${LONGEST_ADDRESS}.`,
    de: `Die Adresse hat ${base.length} Zeichen, im Code ist aber nur für ${LONGEST_ADDRESS} Platz.`,
  });
}

export function tooManyPuzzles(most = MOST_PUZZLES): KandidatError {
  return new KandidatError("too-many-puzzles", {
    en: `A booklet holds at most ${most} puzzles. Split them into several booklets.`,
    de: `Ein Heft fasst höchstens ${most} Rätsel. Verteilen Sie die Rätsel auf mehrere Hefte.`,
  });
}
