/** The classroom solver. */

import { inLanguage } from "./index.ts";

const en = {
  title: "The classroom solver",
  about:
    "A well-known programming exercise: for each row and each digit that it lacks, pruefen rules out columns. If one is left, the digit goes there. That solves only some puzzles.",
  step: (step: number, steps: number): string => `Step ${step} of ${steps}`,
  slider: "Step",
  toDigit: "To the next digit",
  exclusion: "The array ausschluss, with one element for each column",
  diagrams: { main: "Diagram of the main program", pruefen: "Diagram of pruefen" },
  closeUp: (name: string): string => `The part of ${name} that this step carries out`,
  save: (name: string): string => `Save ${name} as SVG`,
  otherPuzzle: "Another puzzle",
  solvable: "A new one that it solves",
  stalling: "One on which it stalls",
  open: "Open sudoku.dat",
  noPuzzle: "This file holds no puzzle.",
};

const de: typeof en = {
  title: "Der Löser der Übungsaufgabe",
  about:
    "Eine bekannte Programmieraufgabe: Für jede Zeile und jede Ziffer, die ihr fehlt, schließt pruefen Spalten aus. Bleibt eine übrig, kommt die Ziffer dorthin. Das löst nur manche Rätsel.",
  step: (step, steps) => `Schritt ${step} von ${steps}`,
  slider: "Schritt",
  toDigit: "Zur nächsten Ziffer",
  exclusion: "Das Array ausschluss mit einem Element für jede Spalte",
  diagrams: { main: "Struktogramm des Hauptprogramms", pruefen: "Struktogramm von pruefen" },
  closeUp: (name) => `Der Teil von ${name}, den dieser Schritt ausführt`,
  save: (name) => `${name} als SVG speichern`,
  otherPuzzle: "Ein anderes Rätsel",
  solvable: "Ein neues, das er löst",
  stalling: "Eines, bei dem er stecken bleibt",
  open: "sudoku.dat öffnen",
  noPuzzle: "Diese Datei enthält kein Rätsel.",
};

export const classroomWords = inLanguage({ en, de });
