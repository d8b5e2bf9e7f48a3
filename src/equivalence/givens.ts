import type { Grid } from "../core/grid.ts";
import { isUnreadable, type PuzzleInput, toSheet, type Unreadable } from "../core/input.ts";
import type { Language, Translated } from "../core/language.ts";
import { countSolutions } from "../search/index.ts";

const NEEDS_MARKS: Translated = {
  en: "This puzzle has several solutions without its pencil marks, and only givens can be shuffled, normalized or compared.",
  de: "Ohne seine Notizen hat dieses Rätsel mehrere Lösungen, und nur Vorgaben lassen sich mischen, normalisieren oder vergleichen.",
};

/** Equivalence is about givens. A puzzle made of pencil marks is refused, or all such would pass for the same. */
export function givensOf(input: PuzzleInput, lang: Language): Grid | Unreadable {
  const sheet = toSheet(input, lang);
  if (isUnreadable(sheet)) return sheet;
  const { givens, marks } = sheet;
  const hasMarks = marks?.some((mask, cell) => mask !== 0 && givens[cell] === 0);
  if (!hasMarks || countSolutions(givens, 2) < 2) return givens;
  return { status: "unreadable", line: 1, message: NEEDS_MARKS[lang] };
}
