/** The words on worksheets and on printed solution paths. */

import type { Translated } from "../../core/language.ts";

const en = {
  worksheet: "Worksheet",
  exercise: (number: number): string => `Exercise ${number}`,
  answer: (number: number): string => `Answer ${number}`,
  answers: "Answers",
  answerLines: "Answer",
  answersOn: (first: number, last: number, count: number): string =>
    `${count === 1 ? "Answer" : "Answers"} on ${first === last ? `page ${first}` : `pages ${first}–${last}`}`,
  task: {
    place: "Find a cell that can be filled in this way, and write its digit in.",
    strike: "Find the pattern, circle it, and strike the candidates that it rules out.",
    either: "Find the pattern, mark it, and write down what follows from it.",
  },
  smallDigits: "The small digits are the candidates: the digits that are still possible in a cell.",
  cellNames: "r3c7 is the cell in row 3, column 7. The boxes are numbered 1 to 9 in reading order.",
  house: "A house is a row, a column or a box.",
  /** Other conclusions that the technique gives in the same position. */
  alsoRight: (conclusions: string, areAll: boolean): string =>
    `Also right${areAll ? "" : ", among others"}: ${conclusions}.`,
  path: "Step by step",
  methods: {
    paper: "These steps need only a pen: nothing is erased, and few notes are made.",
    short: "This way through takes few advanced steps, and lists the basics between them. Note the candidates first.",
    full: "Each step is the simplest one at that point. Note the candidates once a step strikes some.",
  },
  howToRead: "Lay this page beside the steps and fill in the grid as you go.",
  solution: "The solution",
  solved: "It is solved, so there is no next step.",
  mistake: "Its entries hold a mistake, or its pencil marks do if they are complete lists of candidates.",
};

const de: typeof en = {
  worksheet: "Arbeitsblatt",
  exercise: (number) => `Aufgabe ${number}`,
  answer: (number) => `Lösung ${number}`,
  answers: "Lösungen",
  answerLines: "Antwort",
  answersOn: (first, last, count) =>
    `${count === 1 ? "Lösung" : "Lösungen"} auf Seite ${first === last ? first : `${first}–${last}`}`,
  task: {
    place: "Suchen Sie ein Feld, das sich so füllen lässt, und tragen Sie die Ziffer ein.",
    strike: "Suchen Sie das Muster, kreisen Sie es ein und streichen Sie die Kandidaten, die es ausschließt.",
    either: "Suchen Sie das Muster, markieren Sie es und notieren Sie, was daraus folgt.",
  },
  smallDigits: "Die kleinen Ziffern sind die Kandidaten: die Ziffern, die in einem Feld noch möglich sind.",
  cellNames: "Z3S7 ist das Feld in Zeile 3, Spalte 7. Die Blöcke sind in Leserichtung von 1 bis 9 nummeriert.",
  house: "Eine Einheit ist eine Zeile, eine Spalte oder ein Block.",
  alsoRight: (conclusions, areAll) => `Ebenfalls richtig${areAll ? "" : ", unter anderem"}: ${conclusions}.`,
  path: "Schritt für Schritt",
  methods: {
    paper: "Für diese Schritte genügt ein Stift: Nichts wird radiert und nur wenig notiert.",
    short:
      "Dieser Weg braucht nur wenige schwere Schritte und zählt die einfachen dazwischen auf. Notieren Sie zuerst die Kandidaten.",
    full: "Jeder Schritt ist der jeweils einfachste. Notieren Sie die Kandidaten, sobald ein Schritt welche streicht.",
  },
  howToRead: "Legen Sie diese Seite neben die Schritte und füllen Sie das Gitter nach und nach aus.",
  solution: "Die Lösung",
  solved: "Es ist gelöst, also gibt es keinen nächsten Schritt.",
  mistake:
    "Seine Einträge enthalten einen Fehler, oder seine Notizen, wenn sie vollständige Listen der Kandidaten sind.",
};

export const LESSON_WORDS: Translated<typeof en> = { en, de };
