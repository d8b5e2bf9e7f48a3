/** The hints at the back of a book. */

import type { Translated } from "../../core/language.ts";
import { splitAt } from "../../formats/lists.ts";
import type { Book, Entry } from "../book.ts";
import { columnsOf, lessonType } from "../lessons/parts.ts";
import { flowingPages, type Page } from "../pages/page.ts";
import { kept, pageHeading, paragraph, type TextBlock } from "../pages/text.ts";
import type { Size } from "../paper.ts";
import { nudgeAt } from "./nudges.ts";

const HOW_TO_USE: Translated = {
  en: "Count all the digits in your grid, the printed ones too, and read the hint for that number. If you have fewer, a digit has only one place left in some row, column or box, or a cell has only one digit left. Note what a hint shows you, since it may give several digits. The boxes are numbered 1 to 9 in reading order.",
  de: "Zählen Sie alle Ziffern in Ihrem Gitter, auch die gedruckten, und lesen Sie den Hinweis zu dieser Zahl. Haben Sie weniger, so hat eine Ziffer in einer Zeile, einer Spalte oder einem Block nur noch einen Platz, oder in ein Feld passt nur noch eine Ziffer. Notieren Sie, was ein Hinweis Ihnen zeigt, denn daraus können mehrere Ziffern folgen. Die Blöcke sind in Leserichtung von 1 bis 9 nummeriert.",
};

const NEVER_STUCK: Translated = {
  en: "There is always a digit with one place left, or a cell with one digit left.",
  de: "Immer hat eine Ziffer nur noch einen Platz, oder in ein Feld passt nur noch eine Ziffer.",
};

export function hintPages(book: Book, body: Size, entries: readonly Entry[]): Page[] {
  const { words, lang } = book;
  const columns = columnsOf(book, body);
  const [plain, bold] = [lessonType(book), lessonType(book, true)];
  const blocks = runsOf(entries).flatMap((run): TextBlock[] => {
    const [{ name, number, stickingPoints = [] }] = run;
    const heading = name ?? words.puzzles(number, run[run.length - 1].number);
    const [first, ...rest] = kept(paragraph(book, heading, bold, columns.width, plain.size * 0.8));
    const nudges =
      stickingPoints.length > 0 ? stickingPoints.map((point) => nudgeAt(point, lang)) : [NEVER_STUCK[lang]];
    return [
      { ...first, anchors: run.map(({ givens }) => givens) },
      ...rest,
      ...nudges.flatMap((nudge, index) => paragraph(book, nudge, plain, columns.width, index && plain.size * 0.3)),
    ];
  });
  return flowingPages(
    [
      ...(book.sections ? [] : pageHeading(book, words.hints, columns.width)),
      ...paragraph(book, HOW_TO_USE[lang], plain, columns.width, plain.size * 0.5),
      ...blocks,
    ],
    words.hints,
    body,
    columns,
  );
}

/** Numbered puzzles in a row that never stick share one hint. */
function runsOf(entries: readonly Entry[]): Entry[][] {
  const isPlain = (entry: Entry): boolean => entry.stickingPoints?.length === 0 && entry.name === undefined;
  return splitAt(entries, (entry, before) => !isPlain(entry) || !isPlain(before));
}
