/** What the print screen asks, and the order that it makes of the answers. */

import * as v from "valibot";
import { type Language, LEVELS, type Level, ON_REQUEST, TECHNIQUES } from "../../core/index.ts";
import { SHAPE_NAMES } from "../../generate/index.ts";
import { type LessonOptions, type PrintOptions, STEPS_METHODS, WRAP_COLORS } from "../../print/internal.ts";
import type { BookletOrder, PrintedLevel } from "../engine/tasks/booklet.ts";
import { methodFor } from "../solution/method.ts";

export const KINDS = { fresh: ["booklet", "book", "worksheet"], game: ["puzzle", "steps"] } as const;
/** The answers that are chosen from a list. */
export const CHOICES = {
  source: ["gentle", ...LEVELS, "fromGentle", "toHard", "toExtreme", "own"],
  pattern: ["any", ...SHAPE_NAMES, "mask"],
  // One with nested nets would take minutes to find.
  technique: TECHNIQUES.filter((one) => !ON_REQUEST.includes(one) && one !== "nested-forcing"),
  method: STEPS_METHODS,
  paper: ["a4", "a5", "letter", "6x9in", "other"],
  solutions: ["none", "after", "only"],
  wrapColor: WRAP_COLORS,
  thickness: ["white", "cream", "other"],
} as const;
export const MOST = { puzzles: 200, exercises: 24, minutes: 600 };

const BOOK_TEXTS = ["subtitle", "author", "isbn", "imprint", "introduction", "blurb"] as const;

const TEXT = v.optional(v.string(), "");

/** Each answer with its usual value. Numbers stay text as they are typed. An empty one means the library's default. */
const FORM = v.object({
  source: v.optional(v.picklist(CHOICES.source), "medium"),
  pattern: v.optional(v.picklist(CHOICES.pattern), "any"),
  technique: v.optional(v.picklist(CHOICES.technique), "pointing"),
  method: v.optional(v.picklist(CHOICES.method), "short"),
  paper: v.optional(v.picklist(CHOICES.paper), "a4"),
  solutions: v.optional(v.picklist(CHOICES.solutions), "after"),
  wrapColor: v.optional(v.picklist(CHOICES.wrapColor), "blue"),
  thickness: v.optional(v.picklist(CHOICES.thickness), "white"),
  count: v.optional(v.string(), "12"),
  ...v.entriesFromList(["own", "mask", "size", "gutter", "perPage", "solutionsPerPage", "firstNumber"], TEXT),
  ...v.entriesFromList([...BOOK_TEXTS, "address", "ownThickness", "leastMinutes", "mostMinutes"], TEXT),
  ...v.entriesFromList(["level", "minutes", "name", "techniques"], v.optional(v.boolean(), true)),
  ...v.entriesFromList(["largePrint", "cover", "notes", "qr", "hints", "nameLine"], v.optional(v.boolean(), false)),
});

const KIND = v.picklist([...KINDS.fresh, ...KINDS.game]);

/** Each kind has a form of its own, so that a look at another one spoils nothing. */
const ANSWERS = v.object({ kind: KIND, title: v.string(), seed: v.string(), changes: v.record(KIND, FORM) });

export type Form = v.InferOutput<typeof FORM>;
export type PrintKind = v.InferOutput<typeof KIND>;
export type Answers = v.InferInput<typeof ANSWERS>;

export const areAnswers = (kept: unknown): boolean => v.is(ANSWERS, kept);

interface Habits {
  isAmerican: boolean;
  largePrint: boolean;
  /** The app's own, unless nobody else could reach it. */
  address: string;
  /** Of the game that is printed. */
  level?: Level;
}

export function formOf({ kind, changes }: Answers, { isAmerican, largePrint, address, level }: Habits): Form {
  const usual = v.parse(FORM, { paper: isAmerican ? "letter" : "a4", largePrint, address, method: methodFor(level) });
  const ofKind: Partial<Record<PrintKind, Partial<Form>>> = {
    book: { source: "toHard", count: "120", paper: isAmerican ? "6x9in" : "a5", minutes: false, hints: true },
    worksheet: { count: "4" },
    puzzle: { solutions: "none" },
  };
  return { ...usual, ...ofKind[kind], ...changes[kind] };
}

export function orderOf({ kind, title, seed }: Answers, form: Form, lang: Language, puzzle = ""): BookletOrder {
  const paper = (form.paper === "other" ? form.size : form.paper) as PrintOptions["paper"];
  const labels = (["level", "minutes", "name"] as const).filter((label) => form[label]);
  const always = { title, lang, paper, largePrint: form.largePrint };
  if (kind === "steps") return { content: { text: puzzle }, options: { ...always, steps: form.method } };
  const solved = { ...always, solutions: form.solutions !== "none", solutionsOnly: form.solutions === "only" };
  const extras = {
    labels,
    notes: form.notes,
    qr: form.qr ? form.address : undefined,
    hints: form.hints && !solved.solutionsOnly,
  };
  if (kind === "puzzle") return { content: { text: puzzle }, options: { ...solved, ...extras } };

  const count = Number(form.count);
  // A second volume, numbered on from the first, gets the puzzles that follow it.
  const place = { count, seed, skip: Math.max(Math.floor(numberOf(form.firstNumber) ?? 1) - 1, 0) };
  const paged = { ...solved, perPage: numberOf(form.perPage), firstNumber: numberOf(form.firstNumber) };
  if (kind === "worksheet") {
    return {
      content: { technique: form.technique, ...place },
      options: { ...paged, worksheet: true } as LessonOptions,
    };
  }
  const pattern = form.pattern === "any" ? undefined : form.pattern === "mask" ? form.mask : form.pattern;
  const options = {
    ...paged,
    ...extras,
    solutionsPerPage: solved.solutions ? numberOf(form.solutionsPerPage) : undefined,
    ...(kind === "book" ? bookOptionsOf(form) : { cover: form.cover, nameLine: form.nameLine }),
  } as LessonOptions;
  if (form.source === "own") return { content: { text: form.own }, options };
  const [min, max] = [numberOf(form.leastMinutes), numberOf(form.mostMinutes)];
  const minutes = hasMinutes(form) && (min ?? max) !== undefined ? { min, max } : undefined;
  return { content: { levels: levelsOf(form.source), pattern, minutes, ...place }, options };
}

/** One range of minutes can fit one level, but not several. */
export function hasMinutes({ source }: Form): boolean {
  return LEVELS.some((level) => level === source);
}

function bookOptionsOf(form: Form): PrintOptions {
  const { techniques, wrapColor, thickness, ownThickness } = form;
  return {
    ...Object.fromEntries(BOOK_TEXTS.map((name) => [name, form[name]])),
    ...{ sections: true, techniques, gutter: numberOf(form.gutter), wrap: true, wrapColor },
    pageThickness: thickness === "other" ? (ownThickness as PrintOptions["pageThickness"]) : thickness,
  };
}

function levelsOf(source: Exclude<Form["source"], "own">): readonly PrintedLevel[] {
  if (source === "fromGentle") return ["gentle", "easy", "medium"];
  return source === "toExtreme" ? LEVELS : source === "toHard" ? LEVELS.slice(0, 3) : [source];
}

function numberOf(text: string): number | undefined {
  return text === "" ? undefined : Number(text);
}

/** Whether nothing is still to be typed. What is typed wrongly, the library says better. */
export function isComplete({ content, options }: BookletOrder): boolean {
  const { paper, qr, pageThickness } = options as Record<string, unknown>;
  if ([paper, qr, pageThickness].includes("")) return false;
  if ("text" in content) return content.text.trim() !== "";
  const most = "technique" in content ? MOST.exercises : MOST.puzzles;
  const isBlank = "pattern" in content && content.pattern === "";
  return Number.isInteger(content.count) && content.count >= 1 && content.count <= most && !isBlank;
}
