/** The player's statistics. */

import { count } from "./count.ts";
import { inLanguage } from "./index.ts";

const en = {
  none: "Once you have played a puzzle, your games and times stand here.",
  columns: ["Level", "Solved", "Best", "Usual", "Hints"],
  of: (solved: number, begun: number): string => `${solved} of ${begun}`,
  about:
    "Deleted games count until they are deleted for good. Times are those of games that you solved here from the start. Half of them took less than the usual time.",
  pace: "Your pace",
  noPace: "Solve two puzzles, and a plot shows how your pace changes.",
  aboutPace: (games: number): string =>
    `Each dot is one of your last ${count(games, "solved game", "solved games")}. A lower one was quicker, and a hollow one had hints. The dark line is an ordinary player’s time for the same puzzle.`,
  plot: (factors: string): string => `Your times as multiples of an ordinary player’s, the oldest first: ${factors}`,
};

const de: typeof en = {
  none: "Sobald Sie ein Rätsel gespielt haben, stehen hier Ihre Spiele und Zeiten.",
  columns: ["Stufe", "Gelöst", "Bestzeit", "Üblich", "Hinweise"],
  of: (solved, begun) => `${solved} von ${begun}`,
  about:
    "Gelöschte Spiele zählen mit, bis sie endgültig gelöscht sind. Die Zeiten stammen aus Spielen, die Sie hier von Anfang an gelöst haben. Die Hälfte davon dauerte kürzer als die übliche Zeit.",
  pace: "Ihr Tempo",
  noPace: "Lösen Sie zwei Rätsel, dann zeigt ein Diagramm, wie sich Ihr Tempo entwickelt.",
  aboutPace: (games) =>
    `Jeder Punkt ist eines Ihrer letzten ${games} gelösten Spiele. Je tiefer er liegt, desto schneller waren Sie; bei einem hohlen gab es Hinweise. Die dunkle Linie ist die gewöhnliche Zeit für dasselbe Rätsel.`,
  plot: (factors) => `Ihre Zeiten als Vielfache der gewöhnlichen Zeit, die älteste zuerst: ${factors}`,
};

export const statisticsWords = inLanguage({ en, de });
