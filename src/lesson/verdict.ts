/** What is wrong with a puzzle, in words. */

import { cellOf } from "../core/constraints.ts";
import { type CellDigit, toCandidate } from "../core/grid.ts";
import type { Translated } from "../core/language.ts";
import type { ImproperResult } from "../search/index.ts";
import { de, en, sentences, type Words } from "./words.ts";

/** More suspects or cells than this are counted instead of named. */
const MOST_NAMED = 8;

export function tellVerdict(result: ImproperResult): Translated {
  if (result.status === "multiple") {
    const cells = result.differences.map((difference) => cellOf(toCandidate({ ...difference, digit: 1 })));
    const where = (words: Words, counted: string): string => (cells.length > MOST_NAMED ? counted : words.cells(cells));
    return {
      en: `This puzzle has several solutions. Two of them differ in ${where(en, `${cells.length} cells`)}. Perhaps a given was left out or mistyped.`,
      de: `Dieses Rätsel hat mehrere Lösungen. Zwei davon unterscheiden sich in ${where(de, `${cells.length} Feldern`)}. Vielleicht fehlt eine Vorgabe, oder eine ist vertippt.`,
    };
  }
  if (result.status === "none") {
    const opening = { en: "This puzzle has no solution.", de: "Dieses Rätsel hat keine Lösung." };
    return sentences(opening, tellSuspects(result.suspects));
  }
  const named = result.conflicts.length <= MOST_NAMED;
  const opening = {
    en: `Equal givens share a row, column or box${named ? `: ${en.all(givens(result.conflicts, en))}` : ""}.`,
    de: `Gleiche Vorgaben stehen in derselben Zeile, derselben Spalte oder demselben Block${named ? `: ${de.all(givens(result.conflicts, de))}` : ""}.`,
  };
  return sentences(opening, tellSuspects(result.suspects));
}

function givens(list: readonly CellDigit[], words: Words): string[] {
  return list.map((given) => words.candidate(toCandidate(given)));
}

function tellSuspects(suspects: readonly CellDigit[]): Translated {
  if (suspects.length === 0) {
    return {
      en: "Removing a single given does not help, so more than one is wrong.",
      de: "Eine einzelne Vorgabe wegzulassen hilft nicht, also ist mehr als eine falsch.",
    };
  }
  if (suspects.length === 1) {
    return {
      en: `Check the ${givens(suspects, en)[0]}: without it the puzzle can be solved.`,
      de: `Prüfen Sie die ${givens(suspects, de)[0]}: Ohne sie ist das Rätsel lösbar.`,
    };
  }
  return {
    en: `If just one given is mistyped, it is one of these: ${en.any(givens(suspects, en))}.`,
    de: `Falls nur eine Vorgabe vertippt ist, dann eine von diesen: ${de.any(givens(suspects, de))}.`,
  };
}
