/** The words on a booklet's pages. */

import type { Translated } from "../core/language.ts";

export interface Labels {
  puzzle(number: number): string;
  solution(number: number): string;
  solutions: string;
  minutes(minutes: number): string;
  hours(hours: number): string;
  /** Where the solutions of a page with `count` puzzles are. */
  solutionsOn(page: number, count: number): string;
  /** `levels` holds one level, or the easiest and the hardest. */
  contents(count: number, levels: string[]): string;
  rulesHeading: string;
  rules: string;
}

export const LABELS: Translated<Labels> = {
  en: {
    puzzle: (number) => `Puzzle ${number}`,
    solution: (number) => `Solution ${number}`,
    solutions: "Solutions",
    minutes: (minutes) => `about ${minutes} min`,
    hours: (hours) => `about ${hours} hours`,
    solutionsOn: (page, count) => `${count === 1 ? "Solution" : "Solutions"} on page ${page}`,
    contents: (count, levels) => `${count} ${count === 1 ? "puzzle" : "puzzles"} · ${levels.join(" to ")}`,
    rulesHeading: "How to play",
    rules:
      "Fill the grid so that every row, every column and every box of three by three cells holds each digit from 1 to 9 once. Each puzzle has exactly one solution.",
  },
  de: {
    puzzle: (number) => `Rätsel ${number}`,
    solution: (number) => `Lösung ${number}`,
    solutions: "Lösungen",
    minutes: (minutes) => `etwa ${minutes} Min.`,
    hours: (hours) => `etwa ${hours} Std.`,
    solutionsOn: (page, count) => `${count === 1 ? "Lösung" : "Lösungen"} auf Seite ${page}`,
    contents: (count, levels) => `${count} Rätsel · ${levels.join(" bis ")}`,
    rulesHeading: "So geht es",
    rules:
      "Füllen Sie das Gitter so, dass jede Zeile, jede Spalte und jeder Block aus drei mal drei Feldern jede Ziffer von 1 bis 9 einmal enthält. Jedes Rätsel hat genau eine Lösung.",
  },
};
