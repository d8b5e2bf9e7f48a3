/** One puzzle's rating in words, with the techniques that it needs and a chart of its path. */

import { range } from "../../core/bits.ts";
import type { Technique } from "../../core/catalogue.ts";
import { toGrid } from "../../core/grid.ts";
import type { Language, Translated } from "../../core/language.ts";
import { LEVEL_NAMES, type Level } from "../../core/level.ts";
import {
  describeTime,
  type RatedStep,
  type Rating,
  type Solvability,
  type SolvabilityClass,
} from "../../rating/index.ts";
import { type Colors, colorsFor, drawGrid, wrap } from "../../render/terminal.ts";
import { TEACHINGS } from "../../techniques/lessons.ts";
import type { Display } from "../display.ts";
import { labelled, titleOf } from "./labelled.ts";
import type { Rated } from "./rating-lines.ts";
import { explainerTriple } from "./rating-lines.ts";

const NEEDS: Readonly<Record<Level, Translated>> = {
  easy: { en: "Scanning boxes is enough.", de: "Es genügt, die Blöcke zu scannen." },
  medium: {
    en: "It takes scanning and completing, but no full pencil marks.",
    de: "Scannen und Ergänzen genügen; vollständige Notizen brauchen Sie nicht.",
  },
  hard: {
    en: "It takes pencil marks, with intersections, subsets or basic fish.",
    de: "Sie brauchen Notizen und Block-Interaktionen, Zwillinge, Drillinge oder einfache Fische.",
  },
  expert: {
    en: "It takes wings, uniqueness or short chains.",
    de: "Sie brauchen Wings, Eindeutigkeitsmuster oder kurze Ketten.",
  },
  extreme: { en: "It takes long chains or nets.", de: "Sie brauchen lange Ketten oder Netze." },
};

const CLASS_NAMES: Readonly<Record<SolvabilityClass, Translated>> = {
  easy: { en: "easy", de: "leicht" },
  medium: { en: "medium", de: "mittel" },
  hard: { en: "hard", de: "schwer" },
  "very-hard": { en: "very hard", de: "sehr schwer" },
};

const EXTRAPOLATED: Translated = {
  en: "This is an extrapolation: few puzzles like this one were timed.",
  de: "Der Wert ist hochgerechnet, denn für solche Rätsel gibt es kaum gemessene Zeiten.",
};

const CUT_SHORT: Translated = {
  en: "The time limit was reached, so the puzzle may be harder than this.",
  de: "Die Zeit reichte nicht aus; das Rätsel kann also noch schwerer sein.",
};

const LABEL_WIDTH = 9;
const CHART_ROWS = 5;
const EIGHTHS = " ▁▂▃▄▅▆▇█";

export function nameOfTechnique(technique: Technique, lang: Language): string {
  return TEACHINGS[technique].name[lang];
}

export function showRating(result: Rated, display: Display): string[] {
  const { lang, color, columns } = display;
  const colors = colorsFor(color);
  const givens = toGrid(result.puzzle);
  const item = (label: string, [figure, ...sentences]: string[]): string[] =>
    labelled(label, [`${colors.bold(figure)}.`, ...sentences].join(" "), LABEL_WIDTH, display);
  const least = (figure: string): string =>
    result.atLeast ? `${{ en: "at least", de: "mindestens" }[lang]} ${figure}` : figure;
  const level = LEVEL_NAMES[result.level][lang];
  const lines = [
    ...titleOf(result, display),
    ...drawGrid(givens, givens, colors),
    "",
    ...item({ en: "Level", de: "Stufe" }[lang], [
      result.level === "extreme" ? level : least(level),
      NEEDS[result.level][lang],
    ]),
  ];
  if (!("se" in result)) return [...lines, ...listTechniques(result, lang, colors)];
  const { minutes, extrapolated, sl, path = [] } = result;
  const time = describeTime(result, { lang });
  const whose = {
    en: "That is how long an ordinary player takes.",
    de: "So lange dauert es bei durchschnittlicher Übung.",
  };
  return [
    ...lines,
    ...(minutes > 0
      ? item({ en: "Time", de: "Dauer" }[lang], [time, (extrapolated ? EXTRAPOLATED : whose)[lang]])
      : []),
    ...item("SE", [least(explainerTriple(result)), tellExplainer(result)[lang]]),
    ...item("SL", [`${sl.value} (${CLASS_NAMES[sl.class][lang]})`, tellSolvability(sl)[lang]]),
    ...(result.atLeast ? ["", ...wrap(CUT_SHORT[lang], columns).map(colors.yellow)] : []),
    ...listTechniques(result, lang, colors),
    ...(path.length > 0 ? ["", ...drawChart(path, columns, lang, colors)] : []),
  ];
}

function tellExplainer({ se, hardest, atLeast }: Rating): Translated {
  if (!hardest)
    return {
      en: "The grid is full, so no step is needed.",
      de: "Das Gitter ist voll, es ist also kein Schritt nötig.",
    };
  if (atLeast) {
    return {
      en: "These are Sudoku Explainer's values for the hardest step, the hardest up to the first digit, and the first.",
      de: "So bewertet der Sudoku Explainer den schwersten Schritt, den schwersten bis zur ersten Ziffer und den ersten.",
    };
  }
  const [er, ep, ed] = [se.er, se.ep, se.ed].map((value) => value.toFixed(1));
  return {
    en: `On Sudoku Explainer's scale of 1 to about 12, the hardest step is worth ${er}. The first digit takes ${ep}, and the very first step ${ed}.`,
    de: `Auf der Skala des Sudoku Explainer von 1 bis etwa 12 hat der schwerste Schritt den Wert ${er}. Die erste Ziffer erfordert ${ep}, der allererste Schritt ${ed}.`,
  };
}

function tellSolvability({ givens, emptyHouses, missingDigits }: Solvability): Translated {
  return {
    en: `A rule of thumb: givens (${givens}), less empty rows, columns and boxes (${emptyHouses}), less missing digits (${missingDigits}).`,
    de: `Eine Faustregel: Vorgaben (${givens}) minus leere Zeilen, Spalten und Blöcke (${emptyHouses}) minus fehlende Ziffern (${missingDigits}).`,
  };
}

/** Simplest first. */
function listTechniques({ techniques = {} }: Rated, lang: Language, colors: Colors): string[] {
  const rows = Object.entries(techniques).map(([technique, steps]) => [
    nameOfTechnique(technique as Technique, lang),
    `${steps}`,
  ]);
  if (rows.length === 0) return [];
  const heading = {
    en: ["Techniques that explain needs", "Steps"],
    de: ["Techniken, die explain braucht", "Schritte"],
  }[lang];
  const width = Math.max(...[heading, ...rows].map(([name]) => name.length));
  const row = ([name, steps]: string[]): string => `${name.padEnd(width)}  ${steps.padStart(heading[1].length)}`;
  return ["", colors.bold(row(heading)), ...rows.map(row)];
}

/** A column a step. Where the steps are too many, a column shows the hardest of its share. */
function drawChart(path: readonly RatedStep[], columns: number, lang: Language, colors: Colors): string[] {
  const width = Math.max(1, Math.min(path.length, columns - 7));
  const edge = (column: number): number => Math.floor((column * path.length) / width);
  const peaks = range(width).map((column) =>
    Math.max(...path.slice(edge(column), edge(column + 1)).map(({ value }) => value)),
  );
  const rowHeight = Math.ceil(Math.max(...peaks) / CHART_ROWS / 0.5) * 0.5;
  const rows = range(Math.ceil(Math.max(...peaks) / rowHeight))
    .reverse()
    .map((row) => {
      const bars = peaks.map((peak) => EIGHTHS[Math.max(0, Math.min(8, Math.round((peak / rowHeight - row) * 8)))]);
      return `${colors.dim(`${((row + 1) * rowHeight).toFixed(1).padStart(4)} ┤`)}${colors.cyan(bars.join("").trimEnd())}`;
    });
  const last = width > 4 ? `${path.length}`.padStart(width - 1) : "";
  const title = {
    en: "Sudoku Explainer's values, step by step",
    de: "Die Werte des Sudoku Explainer, Schritt für Schritt",
  }[lang];
  return [colors.bold(title), ...rows, colors.dim(`     └${"─".repeat(width)}`), colors.dim(`      1${last}`)];
}
