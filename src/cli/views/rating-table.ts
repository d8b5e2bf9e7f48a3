/** Many ratings on a terminal: a row each as they come, and histograms at the end. */

import { range } from "../../core/bits.ts";
import type { Technique } from "../../core/catalogue.ts";
import type { Translated } from "../../core/language.ts";
import { LEVEL_NAMES, LEVELS, type Level } from "../../core/level.ts";
import { formatNumber } from "../../core/numbers.ts";
import { minutesRange, type Rating } from "../../rating/index.ts";
import { type Colors, colorsFor, wrap } from "../../render/terminal.ts";
import type { Display } from "../display.ts";
import { nameOfTechnique } from "./rating.ts";
import type { Rated, RateFlags, RateResult } from "./rating-lines.ts";

type Bar = [label: string, count: number];
type UnratedStatus = Extract<RateResult, { status: string }>["status"];

const HEADINGS: Translated<string[]> = {
  en: ["No.", "Level", "Minutes", "ER", "EP", "ED", "SL", "Hardest technique"],
  de: ["Nr.", "Stufe", "Minuten", "ER", "EP", "ED", "SL", "Schwerste Technik"],
};
/** Negative for a column that is set flush left. */
const WIDTHS: Translated<number[]> = { en: [5, -7, 7, 5, 4, 4, 2, 0], de: [5, -11, 7, 5, 4, 4, 2, 0] };

const MINUTES_FROM = [0, 5, 10, 15, 20, 30, 60];

const VERDICTS: Readonly<Record<UnratedStatus, Translated>> = {
  multiple: { en: "several solutions", de: "mehrere Lösungen" },
  none: { en: "no solution", de: "keine Lösung" },
  conflict: { en: "givens clash", de: "Vorgaben widersprechen sich" },
  stopped: { en: "out of time", de: "Zeit ist um" },
  unreadable: { en: "unreadable", de: "nicht lesbar" },
};

const EXTRAPOLATED: Translated = {
  en: "A range or a lower bound of minutes is an extrapolation: few puzzles like these were timed.",
  de: "Spannen und Untergrenzen für Minuten sind hochgerechnet: Für solche Rätsel gibt es kaum gemessene Zeiten.",
};
const AT_LEAST: Translated = {
  en: "≥ cut short by the time limit: the puzzle may be harder",
  de: "≥ nach Ablauf der Zeit abgebrochen: Das Rätsel kann schwerer sein",
};

export class RatingTable {
  private readonly display: Display;
  private readonly colors: Colors;
  /** The places in `HEADINGS` of the columns that are shown. */
  private readonly shown: number[];
  private readonly byLevel = new Map<Level, number>();
  /** By the whole part of ER. */
  private readonly byRating: number[] = [];
  /** By the place in `MINUTES_FROM`. */
  private readonly byMinutes: number[] = [];
  private readonly footnotes = new Set<Translated>();
  private rows = 0;
  private refused = 0;

  constructor({ levelOnly, techniques }: RateFlags, display: Display) {
    const all = range(HEADINGS.en.length);
    this.shown = levelOnly ? [0, 1, ...(techniques ? all.slice(-1) : [])] : all;
    this.display = display;
    this.colors = colorsFor(display.color);
  }

  /** The result's row, under the headings if it is the first. */
  add(index: number, result: RateResult): string[] {
    const { lang } = this.display;
    const headings =
      this.rows++ === 0 ? [this.colors.bold(this.row(this.shown.map((column) => HEADINGS[lang][column])))] : [];
    if (result.status) this.refused++;
    const fields = result.status ? [VERDICTS[result.status][lang]] : this.record(result);
    const row = this.row([`${index + 1}`, ...fields]);
    return [...headings, result.status ? this.colors.red(row) : row];
  }

  /** What the signs in the rows mean. */
  remarks(): string[] {
    const { lang, columns } = this.display;
    return [...this.footnotes].flatMap((note) => wrap(note[lang], columns, 2).map(this.colors.dim));
  }

  summary(): string[] {
    const { lang } = this.display;
    if (this.rows === 0) return [];
    const levels = LEVELS.map((level): Bar => [LEVEL_NAMES[level][lang], this.byLevel.get(level) ?? 0]);
    if (this.refused > 0) levels.push([{ en: "not rated", de: "unbewertet" }[lang], this.refused]);
    const ratings = range(this.byRating.length)
      .map((whole): Bar => [`${whole}.0–${whole}.9`, this.byRating[whole] ?? 0])
      .slice(this.byRating.findIndex((count) => count > 0));
    const minutes = range(this.byMinutes.length)
      .map((span): Bar => [spanOfMinutes(span), this.byMinutes[span] ?? 0])
      .slice(this.byMinutes.findIndex((count) => count > 0));
    return [
      ...this.histogram({ en: "Puzzles by level", de: "Rätsel nach Stufe" }, levels),
      ...(minutes.length > 0 ? this.histogram({ en: "Puzzles by minutes", de: "Rätsel nach Minuten" }, minutes) : []),
      ...(ratings.length > 0 ? this.histogram({ en: "Puzzles by ER", de: "Rätsel nach ER" }, ratings) : []),
    ];
  }

  private record(result: Rated): string[] {
    const { lang } = this.display;
    const level = LEVEL_NAMES[result.level][lang];
    this.byLevel.set(result.level, (this.byLevel.get(result.level) ?? 0) + 1);
    const last = Object.keys(result.techniques ?? {}).at(-1) as Technique | undefined;
    const hardest = last ? nameOfTechnique(last, lang) : "";
    if (!("se" in result)) return [level, hardest];
    const { extrapolated, se, sl, atLeast } = result;
    this.byRating[Math.floor(se.er)] = (this.byRating[Math.floor(se.er)] ?? 0) + 1;
    const span = MINUTES_FROM.findLastIndex((from) => result.minutes >= from);
    this.byMinutes[span] = (this.byMinutes[span] ?? 0) + 1;
    if (extrapolated) this.footnotes.add(EXTRAPOLATED);
    if (atLeast) this.footnotes.add(AT_LEAST);
    return [
      level,
      minutesOf(result),
      `${atLeast ? "≥" : ""}${se.er.toFixed(1)}`,
      se.ep.toFixed(1),
      se.ed.toFixed(1),
      `${sl.value}`,
      hardest,
    ];
  }

  private row(fields: readonly string[]): string {
    const { lang, columns } = this.display;
    const widths = this.shown.map((column) => WIDTHS[lang][column]);
    const padded = fields.map((field, index) =>
      widths[index] < 0 ? field.padEnd(-widths[index]) : field.padStart(widths[index]),
    );
    const line = padded.join("  ").trimEnd();
    return line.length > columns ? `${line.slice(0, columns - 1)}…` : line;
  }

  private histogram(title: Translated, bars: readonly Bar[]): string[] {
    const { lang, columns } = this.display;
    const most = Math.max(...bars.map(([, count]) => count));
    const countWidth = formatNumber(this.rows, lang).length;
    const room = Math.max(1, Math.min(50, columns - 15 - countWidth));
    const lines = bars.map(([label, count]) => {
      const bar = "█".repeat(Math.ceil((count / most) * Math.min(room, most * 5)));
      return `${label.padEnd(11)}  ${formatNumber(count, lang).padStart(countWidth)} ${bar && this.colors.cyan(bar)}`.trimEnd();
    });
    return ["", this.colors.bold(title[lang]), ...lines];
  }
}

function spanOfMinutes(span: number): string {
  const [from, to] = MINUTES_FROM.slice(span);
  return to ? `${from}–${to}` : `${from}+`;
}

function minutesOf({ minutes, extrapolated, atLeast }: Rating): string {
  if (!extrapolated) return `${Math.round(minutes) || Math.ceil(minutes)}`;
  const { min, max } = minutesRange(minutes);
  return max && !atLeast ? `${min}–${max}` : `>${min}`;
}
