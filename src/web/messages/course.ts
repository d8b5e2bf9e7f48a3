/** Practice, the course and its terms. These load with their screens. */

import { count } from "./count.ts";
import { inLanguage } from "./index.ts";

const en = {
  practice: {
    title: "Practice",
    another: "Another one",
    skip: "Skip",
    playOn: "Play on",
    takeBack: "Take it back",
    showAnswer: "Show the answer",
    strike: "Strike",
    writing: "The keys now write a digit.",
    striking: "The keys now strike a candidate.",
    filled: "This cell has its digit already. Choose an empty one.",
    noCandidate: (digit: number): string => `The ${digit} is no candidate here, so there is nothing to strike.`,
    markedCell: "The notes go in the marked cell, so just press the digits.",
  },
  course: {
    title: "The course",
    about:
      "Each lesson shows an example, lets you try three positions, and ends with a whole puzzle. Start wherever you like.",
    begin: (name: string): string => `Start: ${name}`,
    goOn: (name: string): string => `Carry on: ${name}`,
    allDone: "You have finished every lesson. The guide has more techniques.",
    finished: "Finished",
    skipped: "Skipped",
    partsDone: (done: number, parts: number): string => `${done} of ${count(parts, "part", "parts")} done`,
    lesson: (number: number): string => `Lesson ${number}`,
    parts: { example: "example", place: "task 1 of 3", digit: "task 2 of 3", none: "task 3 of 3", puzzle: "puzzle" },
    tryIt: "Try it yourself",
    nextTask: "Next task",
    toPuzzle: "To the puzzle",
    play: "Start the puzzle",
    playOn: "Carry on with it",
    repeat: "Another try",
    toCourse: "To the course",
    more: "More",
    classroom: "The classroom solver",
    aboutClassroom: "For programming courses: a simple solver step by step, with its diagrams.",
  },
  terms: {
    inPicture: "On the board now",
    words: "Words",
    marks: "Marks",
    otherMarks: "Other marks",
    lit: "A heavy frame: the digit in question can still go in this cell.",
  },
};

const de: typeof en = {
  practice: {
    title: "Übung",
    another: "Noch eine Übung",
    skip: "Auslassen",
    playOn: "Weiterspielen",
    takeBack: "Zurücknehmen",
    showAnswer: "Antwort zeigen",
    strike: "Streichen",
    writing: "Die Tasten tragen jetzt eine Ziffer ein.",
    striking: "Die Tasten streichen jetzt einen Kandidaten.",
    filled: "Dieses Feld hat schon seine Ziffer. Wählen Sie ein freies.",
    noCandidate: (digit) => `Die ${digit} ist hier kein Kandidat, also gibt es nichts zu streichen.`,
    markedCell: "Die Notizen kommen in das markierte Feld. Drücken Sie einfach die Ziffern.",
  },
  course: {
    title: "Der Kurs",
    about:
      "Jede Lektion zeigt ein Beispiel, stellt Ihnen drei Aufgaben und endet mit einem ganzen Rätsel. Beginnen Sie, wo Sie möchten.",
    begin: (name) => `Beginnen: ${name}`,
    goOn: (name) => `Weiter: ${name}`,
    allDone: "Sie haben alle Lektionen abgeschlossen. Weitere Techniken finden Sie unter „Die Lösungstechniken“.",
    finished: "Abgeschlossen",
    skipped: "Ausgelassen",
    partsDone: (done, parts) => `${done} von ${count(parts, "Teil", "Teilen")} erledigt`,
    lesson: (number) => `Lektion ${number}`,
    parts: {
      example: "Beispiel",
      place: "Aufgabe 1 von 3",
      digit: "Aufgabe 2 von 3",
      none: "Aufgabe 3 von 3",
      puzzle: "Rätsel",
    },
    tryIt: "Selbst versuchen",
    nextTask: "Nächste Aufgabe",
    toPuzzle: "Zum Rätsel",
    play: "Rätsel beginnen",
    playOn: "Rätsel fortsetzen",
    repeat: "Neuer Versuch",
    toCourse: "Zum Kurs",
    more: "Mehr",
    classroom: "Der Löser der Übungsaufgabe",
    aboutClassroom: "Für Programmierkurse: ein einfacher Löser Schritt für Schritt, mit seinen Struktogrammen.",
  },
  terms: {
    inPicture: "Gerade im Gitter",
    words: "Begriffe",
    marks: "Zeichen",
    otherMarks: "Weitere Zeichen",
    lit: "Kräftiger Rahmen: Die Ziffer, um die es geht, passt noch in dieses Feld.",
  },
};

export const courseWords = inLanguage({ en, de });
