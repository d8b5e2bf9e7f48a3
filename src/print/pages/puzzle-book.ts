/** The order of a booklet's pages: title, contents and rules, then the puzzles, the hints and the solutions. */

import { range } from "../../core/bits.ts";
import type { Technique } from "../../core/catalogue.ts";
import { LEVEL_NAMES } from "../../core/level.ts";
import type { Book, Entry } from "../book.ts";
import { hintPages } from "../help/hints.ts";
import { techniquePages, techniquesFor } from "../help/techniques.ts";
import type { Size } from "../paper.ts";
import { leastGutter, PAGES } from "../services.ts";
import { calendarPages } from "./calendar.ts";
import { introductionPages, titleLeaf, titlePages } from "./front.ts";
import { levelName } from "./heading.ts";
import { BLANK, masterOf, type NumberedPage, type Page, withBlanks } from "./page.ts";
import { puzzlePages, solutionPages, sparePage } from "./puzzles.ts";
import { rulesPages } from "./rules.ts";
import { anchored, contentsPage, opened, type Section } from "./sections.ts";

/** A thick book needs a wider gutter, which can make it thicker again. The book comes back with the one that it got. */
export function layOut(book: Book, entries: readonly Entry[]): { book: Book; pages: NumberedPage[] } {
  const { words, levels, margins } = book;
  const heads = [
    ...(book.sections ? levels.map((level) => levelName(book, level)) : []),
    book.hints ? words.hints : "",
    solvedOf(book, entries).length > 0 ? words.solutions : "",
  ];
  const { body, number } = masterOf(book, heads);
  const content = pagesOf(book, body, entries);
  const pages = [...number(book.forService ? filledUp(content, sparePage(book, body)) : content)];
  const inner = leastGutter(pages.length);
  const isTooNarrow = book.forService && book.gutter === undefined && margins.inner <= inner;
  // As with the outer margin, a point more is for the letters that overhang.
  return isTooNarrow ? layOut({ ...book, margins: { ...margins, inner: inner + 1 } }, entries) : { book, pages };
}

/** A full grid is no puzzle, so it stands among the solutions only. */
export function puzzlesOf({ solutionsOnly }: Book, entries: readonly Entry[]): Entry[] {
  return solutionsOnly ? [] : entries.filter(({ givens }) => givens.includes(0));
}

function solvedOf({ solutions }: Book, entries: readonly Entry[]): readonly Entry[] {
  return solutions ? entries : entries.filter(({ givens }) => !givens.includes(0));
}

function pagesOf(book: Book, body: Size, entries: readonly Entry[]): Page[] {
  const { words } = book;
  const [puzzles, solved] = [puzzlesOf(book, entries), solvedOf(book, entries)];
  const title = [book, summaryOf(book, puzzles.length), entries[0].givens] as const;
  const introduction: Section = { name: words.introduction, pages: introductionPages(book, body) };
  const solutions: Section = {
    name: words.solutions,
    pages: solved.length > 0 ? solutionPages(book, body, solved) : [],
  };
  if (puzzles.length === 0) return [...titleLeaf(...title), ...introduction.pages, ...solutions.pages];

  const hasSukaku = puzzles.some(({ sukaku }) => sukaku);
  const rules: Section = { name: words.rules.heading, pages: rulesPages(book, body, hasSukaku) };
  const hints: Section = { name: words.hints, pages: book.hints ? hintPages(book, body, puzzles) : [] };
  if (!book.sections) {
    const front = [...titlePages(...title), ...introduction.pages, ...(book.cover ? rules.pages : [])];
    const tasks = book.calendar ? calendarPages(book, body, puzzles) : puzzlePages(book, body, puzzles)(puzzles, "");
    return [...front, ...tasks, ...hints.pages, ...solutions.pages];
  }
  const hasPages = ({ pages }: Section): boolean => pages.length > 0;
  const front = [introduction, rules].filter(hasPages);
  const parts = [...levelSections(book, body, puzzles), hints, solutions].filter(hasPages);
  return [
    ...titlePages(...title),
    contentsPage(book, [...front, ...parts]),
    ...front.flatMap((section) => anchored(section)),
    ...parts.flatMap((section) => opened(book, section)),
  ];
}

function levelSections(book: Book, body: Size, puzzles: readonly Entry[]): Section[] {
  const { words, levels, techniques } = book;
  const pagesFor = puzzlePages(book, body, puzzles);
  const hasNames = puzzles.some(({ name }) => name !== undefined);
  const explained: Technique[] = [];
  return levels.map((level) => {
    const part = puzzles.filter((entry) => entry.level === level);
    const name = levelName(book, level);
    const extent = hasNames ? words.count(part.length) : words.puzzles(part[0].number, part[part.length - 1].number);
    const lessons: Page[] = [];
    for (const technique of techniques ? techniquesFor(part) : []) {
      if (explained.includes(technique)) continue;
      lessons.push(...techniquePages(book, body, name, technique, explained));
      explained.push(technique);
    }
    return { name, level, extent, lessons, pages: pagesFor(part, name) };
  });
}

/** Services want enough pages but no run of blank ones, and keep the very last for a mark of their own. */
function filledUp(pages: readonly Page[], spare: Page): Page[] {
  const { length } = [...withBlanks(pages, false)];
  const spares = Math.max(PAGES.least - 1 - length, 1 - (length % 2));
  return [...pages, ...range(spares).map(() => spare), BLANK];
}

/** "120 puzzles · easy to hard". */
export function summaryOf({ words, lang, labels, sections, levels }: Book, puzzles: number): string {
  if (puzzles === 0) return words.solutions;
  if (!labels.includes("level") && !sections) return words.count(puzzles);
  const span = [...new Set([levels[0], levels[levels.length - 1]])].map((level) => LEVEL_NAMES[level][lang]);
  return `${words.count(puzzles)} · ${words.span(span)}`;
}
