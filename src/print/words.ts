/** The words on a booklet's pages. */

import type { Translated } from "../core/language.ts";

const en = {
  puzzle: (number: number): string => `Puzzle ${number}`,
  puzzles: (first: number, last: number): string => (first === last ? `Puzzle ${first}` : `Puzzles ${first}–${last}`),
  count: (puzzles: number): string => `${puzzles} ${puzzles === 1 ? "puzzle" : "puzzles"}`,
  solution: (number: number): string => `Solution ${number}`,
  solutions: "Solutions",
  /** Where the solutions of a page with `count` puzzles are. */
  solutionsOn: (first: number, last: number, count: number): string =>
    `${count === 1 ? "Solution" : "Solutions"} on ${first === last ? `page ${first}` : `pages ${first}–${last}`}`,
  /** One level, or the easiest and the hardest. */
  span: (levels: string[]): string => levels.join(" to "),
  contents: "Contents",
  introduction: "Introduction",
  rights: "All rights reserved.",
  largePrint: "Large print",
  spareGrid: "Spare grid",
  name: "Name",
  date: "Date",
  hints: "Hints",
  hintsOn: (page: number): string => `Hints on page ${page}`,
  /** Above the name of the puzzle that a calendar solves. */
  solutionOf: "Solution",
  notes: "Notes",
  scan: "Scan for a hint",
  hint: "Hint",
  /** What a level asks of the reader. */
  levels: {
    easy: "Scanning is enough. There is always a digit with only one place left in a row, column or box.",
    medium: "Now and then you need a closer look, perhaps at a cell where only one digit still fits.",
    hard: "Pencil marks help here. Look for pairs and triples, and for digits that a box confines to one line.",
    expert: "Note the candidates of every cell. These puzzles call for larger patterns and short chains.",
    extreme: "These puzzles yield only to long chains of reasoning. Take your time.",
  },
  rules: {
    heading: "How to play",
    rule: "Fill the grid so that every row, every column and every box of three by three cells holds each digit from 1 to 9 once. Each puzzle has exactly one solution.",
    picture: "A row, a column and a box",
    sukaku: "Where a cell has small digits, it must get one of those.",
    start:
      "To begin, pick a digit that is already there several times. It cannot stand again in any of their rows and columns, so some box may have just one cell left for it.",
    minutes: "The times are estimates for an ordinary player. Yours may be quite different.",
    hints: "The hints at the back say where to look, and give no digit away.",
    stuck: "Stuck?",
    code: "Point your phone's camera at the code beside a puzzle, and the puzzle opens on the screen. Enter the digits that you have found and ask for a hint. It shows a way on, or finds your mistake.",
  },
};

export type PrintLabels = typeof en;

const de: typeof en = {
  puzzle: (number) => `Rätsel ${number}`,
  puzzles: (first, last) => (first === last ? `Rätsel ${first}` : `Rätsel ${first}–${last}`),
  count: (puzzles) => `${puzzles} Rätsel`,
  solution: (number) => `Lösung ${number}`,
  solutions: "Lösungen",
  solutionsOn: (first, last, count) =>
    `${count === 1 ? "Lösung" : "Lösungen"} auf Seite ${first === last ? first : `${first}–${last}`}`,
  span: (levels) => levels.join(" bis "),
  contents: "Inhalt",
  introduction: "Vorwort",
  rights: "Alle Rechte vorbehalten.",
  largePrint: "Großdruck",
  spareGrid: "Leeres Gitter",
  name: "Name",
  date: "Datum",
  hints: "Hinweise",
  hintsOn: (page) => `Hinweise auf Seite ${page}`,
  solutionOf: "Lösung",
  notes: "Notizen",
  scan: "Für einen Hinweis scannen",
  hint: "Hinweis",
  levels: {
    easy: "Genaues Hinsehen genügt. Immer gibt es eine Ziffer, die in einer Zeile, einer Spalte oder einem Block nur noch einen Platz hat.",
    medium: "Ab und zu ist ein zweiter Blick nötig, etwa auf ein Feld, in das nur noch eine Ziffer passt.",
    hard: "Hier helfen Notizen. Achten Sie auf Zwillinge und Drillinge und auf Ziffern, die in einem Block nur in einer Zeile oder Spalte stehen können.",
    expert: "Notieren Sie die Kandidaten aller Felder. Diese Rätsel verlangen größere Muster und kurze Ketten.",
    extreme: "Diese Rätsel lassen sich nur mit langen Ketten von Schlüssen lösen. Nehmen Sie sich Zeit.",
  },
  rules: {
    heading: "So geht es",
    rule: "Füllen Sie das Gitter so, dass jede Zeile, jede Spalte und jeder Block aus drei mal drei Feldern jede Ziffer von 1 bis 9 einmal enthält. Jedes Rätsel hat genau eine Lösung.",
    picture: "Eine Zeile, eine Spalte und ein Block",
    sukaku: "Stehen in einem Feld kleine Ziffern, so gehört eine von ihnen hinein.",
    start:
      "Beginnen Sie mit einer Ziffer, die schon mehrmals vorkommt. In diesen Zeilen und Spalten darf sie nicht noch einmal stehen. So bleibt ihr in manchem Block nur ein einziges Feld.",
    minutes: "Die Zeiten sind Schätzungen. Ihre eigenen können deutlich davon abweichen.",
    hints: "Die Hinweise am Ende sagen, wo Sie suchen müssen, und verraten keine Ziffer.",
    stuck: "Sie kommen nicht weiter?",
    code: "Richten Sie die Kamera Ihres Telefons auf den Code neben einem Rätsel, dann öffnet es sich auf dem Bildschirm. Tragen Sie Ihre Ziffern ein und lassen Sie sich einen Hinweis geben. Er zeigt, wie es weitergeht, oder findet Ihren Fehler.",
  },
};

export const WORDS: Translated<typeof en> = { en, de };
