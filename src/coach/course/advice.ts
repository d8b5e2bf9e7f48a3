/** What the course adds to a technique's own summary. */

import type { Translated } from "../../core/language.ts";
import type { LessonName } from "./syllabus.ts";

/** Said before the technique's own summary, where that uses a new word. */
export const NEW_WORDS: Partial<Record<LessonName, { title: Translated; text: Translated }>> = {
  "naked-pair": {
    title: { en: "Striking", de: "Streichen" },
    text: {
      en: "From here on, a step seldom writes a digit. It strikes candidates that cannot be right, until a digit shows again.",
      de: "Von nun an setzt ein Schritt nur selten eine Ziffer. Er streicht Kandidaten, die nicht stimmen können, bis sich wieder eine Ziffer ergibt.",
    },
  },
  "hidden-pair": {
    title: { en: "Naked and hidden", de: "Entblößt und versteckt" },
    text: {
      en: "A naked pair stands alone in its cells. A hidden one stands among other candidates.",
      de: "Ein entblößter Zwilling steht allein in seinen Feldern. Ein versteckter steht zwischen anderen Kandidaten.",
    },
  },
  "x-wing": {
    title: { en: "Fish", de: "Fische" },
    text: {
      en: "A fish is a pattern of one digit. Its base lines need the digit, and its cover lines hold all of the places for it.",
      de: "Ein Fisch ist ein Muster aus einer einzigen Ziffer. Die Linien der Basis brauchen sie, und in den Linien der Abdeckung liegen alle Plätze dafür.",
    },
  },
  "xy-wing": {
    title: { en: "Wings", de: "Wings" },
    text: {
      en: "A wing is a small either-or. One cell, the pivot, sees two others, the pincers. The letters x, y and z stand for any three digits.",
      de: "Ein Wing ist ein kleines Entweder-oder. Ein Feld, der Angelpunkt, sieht zwei andere, die Flügel. Die Buchstaben x, y und z stehen für drei beliebige Ziffern.",
    },
  },
  "unique-rectangle": {
    title: { en: "Just one solution", de: "Nur eine Lösung" },
    text: {
      en: "A proper puzzle has one solution, so whatever would allow two cannot happen. A candidate that is in the solution is called true.",
      de: "Ein gutes Rätsel hat nur eine Lösung. Was zwei zuließe, kann also nicht eintreten. Ein Kandidat, der zur Lösung gehört, heißt wahr.",
    },
  },
  "x-chain": {
    title: { en: "Links", de: "Verbindungen" },
    text: {
      en: "A digit's last two places in a house are strongly linked: one is true. Two that see each other are weakly linked: at least one is false.",
      de: "Die letzten zwei Plätze einer Ziffer in einer Einheit sind stark verbunden: Einer ist wahr. Zwei, die sich sehen, sind schwach verbunden: Mindestens einer ist falsch.",
    },
  },
};

export const HOW_TO_SEARCH: Partial<Record<LessonName, Translated>> = {
  "naked-pair": {
    en: "Look for cells with two candidates. Does the same house have a second cell with the same two?",
    de: "Achten Sie auf Felder mit zwei Kandidaten. Hat dieselbe Einheit ein zweites Feld mit denselben beiden?",
  },
  "hidden-pair": {
    en: "In one house, note which digits have just two places. Do two of them have the same two?",
    de: "Prüfen Sie in einer Einheit, welche Ziffern nur zwei Plätze haben. Sind es bei zweien davon dieselben?",
  },
  pointing: {
    en: "Take one digit and go through the boxes. Do all of its places in a box lie on one line?",
    de: "Gehen Sie mit einer Ziffer die Blöcke durch. Liegen in einem alle ihre Plätze auf einer Linie?",
  },
  claiming: {
    en: "Take one digit and go through the rows and columns. Do all of its places in a line lie in one box?",
    de: "Gehen Sie mit einer Ziffer die Zeilen und Spalten durch. Liegen in einer alle ihre Plätze im selben Block?",
  },
  "naked-triple": {
    en: "Compare a house's cells that have two or three candidates. No cell needs all three digits: 1/2, 2/3 and 1/3 will do.",
    de: "Vergleichen Sie die Felder einer Einheit mit zwei oder drei Kandidaten. Keines braucht alle drei Ziffern: 1/2, 2/3 und 1/3 genügen.",
  },
  "hidden-triple": {
    en: "In a house with many empty cells, compare the digits that have two or three places. Do three of them share three cells?",
    de: "Vergleichen Sie in einer Einheit mit vielen freien Feldern die Ziffern mit zwei oder drei Plätzen. Teilen sich drei davon drei Felder?",
  },
  "x-wing": {
    en: "Take one digit, and look for lines in which it has just two places. Do two such lines form a rectangle?",
    de: "Suchen Sie zu einer Ziffer die Linien, in denen sie nur zwei Plätze hat. Ergeben zwei davon ein Rechteck?",
  },
  swordfish: {
    en: "Take one digit, and compare the parallel lines in which it has two or three places. Not all nine crossings need to hold it.",
    de: "Vergleichen Sie zu einer Ziffer die parallelen Linien mit zwei oder drei Plätzen. Sie muss nicht in alle neun Kreuzungen passen.",
  },
  skyscraper: {
    en: "Search as for an X-Wing. If only one side of the rectangle lines up, look at the two other ends.",
    de: "Suchen Sie wie beim X-Wing. Stimmt nur eine Seite des Rechtecks, sehen Sie sich die beiden anderen Enden an.",
  },
  "two-string-kite": {
    en: "Look for a row and a column with two places each that meet in a box. Then look where the loose ends cross.",
    de: "Suchen Sie eine Zeile und eine Spalte mit je zwei Plätzen, die sich in einem Block treffen. Sehen Sie dann nach, wo sich die losen Enden kreuzen.",
  },
  "xy-wing": {
    en: "Try each cell with two candidates as the pivot. Which other such cells does it see that share one digit with it?",
    de: "Probieren Sie jedes Feld mit zwei Kandidaten als Angelpunkt. Welche anderen solchen Felder sieht es, die eine Ziffer mit ihm teilen?",
  },
  "xyz-wing": {
    en: "Try each cell with three candidates as the pivot. One pincer lies in its box, and the other in its row or column.",
    de: "Probieren Sie jedes Feld mit drei Kandidaten als Angelpunkt. Ein Flügel liegt in seinem Block, der andere in seiner Zeile oder Spalte.",
  },
  "w-wing": {
    en: "Look for two cells with the same two candidates that do not see each other. Then look for the house that joins them.",
    de: "Suchen Sie zwei Felder mit denselben zwei Kandidaten, die einander nicht sehen. Suchen Sie dann die Einheit, die sie verbindet.",
  },
  "unique-rectangle": {
    en: "Start from a naked pair in a line. Does a parallel line have the same two digits opposite it, with further candidates in just one cell?",
    de: "Gehen Sie von einem entblößten Zwilling in einer Linie aus. Stehen ihm in einer parallelen Linie dieselben zwei Ziffern gegenüber, mit weiteren Kandidaten in nur einem Feld?",
  },
  "x-chain": {
    en: "Mark one digit's strong links. Join their ends where they see each other, and begin and end with a strong one.",
    de: "Merken Sie sich die starken Verbindungen einer Ziffer. Verknüpfen Sie ihre Enden, wo sie sich sehen; Anfang und Schluss sind stark.",
  },
  "xy-chain": {
    en: "Suppose that a cell with two candidates does not hold one of them. Follow what that forces, until that same digit turns up.",
    de: "Nehmen Sie an, in einem Feld mit zwei Kandidaten stehe der eine nicht. Verfolgen Sie, was das erzwingt, bis eben diese Ziffer auftaucht.",
  },
  aic: {
    en: "Mix both kinds of strong link: a digit's last two places, and a cell's last two digits.",
    de: "Mischen Sie beide Arten starker Verbindungen: die letzten zwei Plätze einer Ziffer und die letzten zwei Ziffern eines Feldes.",
  },
};

/** By their names in the key, whose own wording also covers uses that the course has not come to. */
export const NEW_MARKS: Partial<Record<string, Translated>> = {
  base: {
    en: "The shaded house is the one to look at. The solid green disc is the digit that goes in.",
    de: "Getönt ist die Einheit, um die es geht. Die volle grüne Scheibe zeigt die Ziffer, die eingetragen wird.",
  },
  ray: {
    en: "A ray runs from each framed digit to the cells that it blocks. Those have a cross.",
    de: "Von jeder umrahmten Ziffer läuft ein Strahl zu den Feldern, die sie sperrt. Diese tragen ein Kreuz.",
  },
  eliminate: {
    en: "A candidate with a stroke through it goes.",
    de: "Ein durchgestrichener Kandidat entfällt.",
  },
  pattern: { en: "Rings mark the pattern.", de: "Ringe zeigen das Muster." },
  cover: {
    en: "The house with a dashed border can hold each digit only once, and that is what strikes the others.",
    de: "Die gestrichelte Einheit kann jede Ziffer nur einmal aufnehmen; deshalb entfallen die anderen.",
  },
  other: {
    en: "Squares mark the pattern’s other half.",
    de: "Quadrate zeigen die andere Hälfte des Musters.",
  },
  special: {
    en: "A diamond, or a cell with cut corners, is where the reasoning starts.",
    de: "Bei der Raute oder dem Feld mit abgeschrägten Ecken beginnt die Überlegung.",
  },
  strong: {
    en: "A solid arrow says: if not here, then there.",
    de: "Ein durchgezogener Pfeil heißt: wenn nicht hier, dann dort.",
  },
  weak: {
    en: "A dashed arrow says: if here, then not there.",
    de: "Ein gestrichelter Pfeil heißt: wenn hier, dann nicht dort.",
  },
};
