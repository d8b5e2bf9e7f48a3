/** "About this puzzle". */

import type { Symmetry } from "../../equivalence/index.ts";
import type { Solvability, SolvabilityClass } from "../../rating/index.ts";
import { count } from "./count.ts";
import { inLanguage } from "./index.ts";

const en = {
  improper: "The printed digits alone have several solutions, so they cannot be rated.",
  rating: "Rating the puzzle…",
  difficulty: "Difficulty",
  level: "Level",
  atLeast: (value: string): string => `at least ${value}`,
  er: "The hardest step on Sudoku Explainer’s scale, which runs from 1.0 to about 11.9.",
  slClasses: { easy: "easy", medium: "medium", hard: "hard", "very-hard": "very hard" } as Record<
    SolvabilityClass,
    string
  >,
  sl: ({ givens, emptyHouses, missingDigits }: Solvability): string =>
    `${count(givens, "given", "givens")}, less ${count(emptyHouses, "house", "houses")} without a given, less ${count(missingDigits, "digit", "digits")} that no given shows. This is Otto Buchegger’s rule of thumb; higher is easier.`,
  techniques: "Techniques needed",
  aboutTechniques: "On the path that always takes the simplest step.",
  cutShort: "The path was not followed to its end, so it may need more.",
  steps: (steps: number): string => count(steps, "step", "steps"),
  shape: "Shape",
  symmetry: "Symmetry",
  noSymmetry: "None",
  symmetries: {
    rotate180: "half turn",
    rotate90: "quarter turn",
    mirror: "left and right",
    flip: "top and bottom",
    diagonal: "falling diagonal",
    antidiagonal: "rising diagonal",
    full: "every turn and reflection",
  } as Record<Exclude<Symmetry, "none">, string>,
  givens: "Givens",
  minimal: "Each one is needed.",
  notMinimal: "At least one could be left out.",
  normalForm: "Normal form",
  aboutNormalForm: "The same puzzle with its digits renamed, so that the solution’s first row reads 1 to 9.",
  twin: "A twin",
  aboutTwin: "Rows, columns and digits are shuffled. It looks new, and takes just the same reasoning.",
  playTwin: "Play a shuffled twin",
  classroom: "Run the classroom solver on it",
};

const de: typeof en = {
  improper: "Die gedruckten Ziffern allein haben mehrere Lösungen und lassen sich deshalb nicht bewerten.",
  rating: "Das Rätsel wird bewertet …",
  difficulty: "Schwierigkeit",
  level: "Stufe",
  atLeast: (value) => `mindestens ${value}`,
  er: "Der schwerste Schritt auf der Skala des Sudoku Explainer, die von 1.0 bis etwa 11.9 reicht.",
  slClasses: { easy: "leicht", medium: "mittel", hard: "schwer", "very-hard": "sehr schwer" },
  sl: ({ givens, emptyHouses, missingDigits }) =>
    `${count(givens, "Vorgabe", "Vorgaben")}, minus ${count(emptyHouses, "Einheit", "Einheiten")} ohne Vorgabe, minus ${count(missingDigits, "Ziffer", "Ziffern")}, die keine Vorgabe zeigt. Das ist Otto Bucheggers Faustregel; höher heißt leichter.`,
  techniques: "Nötige Techniken",
  aboutTechniques: "Auf dem Lösungsweg, der immer den einfachsten Schritt nimmt.",
  cutShort: "Der Lösungsweg wurde nicht bis zum Ende verfolgt und braucht vielleicht noch mehr.",
  steps: (steps) => count(steps, "Schritt", "Schritte"),
  shape: "Aufbau",
  symmetry: "Symmetrie",
  noSymmetry: "Keine",
  symmetries: {
    rotate180: "halbe Drehung",
    rotate90: "Vierteldrehung",
    mirror: "links und rechts",
    flip: "oben und unten",
    diagonal: "fallende Diagonale",
    antidiagonal: "steigende Diagonale",
    full: "jede Drehung und Spiegelung",
  },
  givens: "Vorgaben",
  minimal: "Jede einzelne ist nötig.",
  notMinimal: "Mindestens eine ließe sich weglassen.",
  normalForm: "Normalform",
  aboutNormalForm: "Dasselbe Rätsel mit umbenannten Ziffern, sodass die erste Zeile der Lösung 1 bis 9 lautet.",
  twin: "Ein Doppelgänger",
  aboutTwin:
    "Zeilen, Spalten und Ziffern werden gemischt. Das Rätsel sieht neu aus und verlangt genau dieselben Schlüsse.",
  playTwin: "Gemischten Doppelgänger spielen",
  classroom: "Mit dem Löser der Übungsaufgabe öffnen",
};

export const aboutWords = inLanguage({ en, de });
