/** A paper solution: steps under the headings that one would note, and now and then the page as it stands. */

import type { PaperNotes } from "../../coach/paper/notes.ts";
import { tellMargin } from "../../coach/paper/notes.ts";
import type { PaperExplanation, PaperLesson, PaperStep } from "../../coach/paper/paper.ts";
import type { Cell } from "../../core/geometry.ts";
import { toCandidate, toCell } from "../../core/grid.ts";
import type { Language, Translated } from "../../core/language.ts";
import type { Position } from "../../core/position.ts";
import type { Taught } from "../../explain/explain.ts";
import { colorsFor, wrap } from "../../render/terminal.ts";
import { drawPlaced } from "../../render/terminal-step.ts";
import { plainText } from "../../wording/wording.ts";
import type { Display } from "../display.ts";
import { paragraph } from "./labelled.ts";
import { positionOf, showStart, tellEnd } from "./path.ts";

/** The page is drawn again after this many new digits, and after every note. */
const DIGITS_A_DRAWING = 6;

const SMALL_FIGURES = "⁰¹²³⁴⁵⁶⁷⁸⁹";

const KEY = {
  digits: { en: "[ ] new digit", de: "[ ] neue Ziffer" },
  notes: { en: "small figures: notes", de: "kleine Ziffern: Notizen" },
} as const;

export function showPaper(
  { result, lessons }: Taught<PaperExplanation, PaperLesson>,
  everyStep: boolean,
  display: Display,
): string[] {
  const { lang, terminal, columns } = display;
  const colors = colorsFor(display.color);
  const position = positionOf(result);
  const lines = showStart(result, position, display);
  let number = 0;
  let fresh: PaperStep[] = [];
  for (const run of everyStep ? lessons.map((lesson) => [lesson]) : runsOf(lessons, lang)) {
    if (terminal) lines.push(colors.bold(headingOf(run, lang)));
    for (const { deduction } of run) {
      const step = result.steps[number++];
      if (terminal) lines.push(...wrap(`${String(number).padStart(3)}. ${step.text}`, columns, 5));
      else lines.push(`${number}. ${step.heading}. ${step.text}`);
      position.apply(deduction);
      fresh.push(step);
    }
    const isDue = everyStep || fresh.length >= DIGITS_A_DRAWING || isNote(run[0]) || number === result.steps.length;
    if (terminal && isDue) {
      lines.push(...drawPage(position, fresh, display), "");
      fresh = [];
    }
  }
  const closing = result.message ? [result.message, GO_FURTHER[lang]] : [tellEnd(result, position.emptyCells)[lang]];
  return [...lines, ...closing.flatMap((text) => paragraph(text, display))];
}

const GO_FURTHER: Translated = {
  en: '"kandidat explain" without --method goes further.',
  de: "„kandidat explain“ ohne --method kommt weiter.",
};

function isNote({ deduction }: PaperLesson): boolean {
  return deduction.placements.length === 0;
}

/** Digits in a row that come from scanning one digit, or from completing one house. */
function runsOf(steps: readonly PaperLesson[], lang: Language): PaperLesson[][] {
  const taskOf = ({ move, task, place }: PaperLesson): string =>
    plainText([task, move === "scan" ? undefined : place], lang);
  const runs: PaperLesson[][] = [];
  steps.forEach((step, index) => {
    const previous = steps[index - 1];
    if (previous && !isNote(previous) && !isNote(step) && taskOf(previous) === taskOf(step)) runs.at(-1)?.push(step);
    else runs.push([step]);
  });
  return runs;
}

/** "Scan 8: Box 1, Box 4". */
function headingOf(run: readonly PaperLesson[], lang: Language): string {
  return `${run[0].task[lang]}: ${[...new Set(run.map(({ place }) => plainText(place, lang)))].join(", ")}`;
}

/** `fresh` are the steps since the last drawing, and `position` is the one after them. */
function drawPage(position: Position, fresh: readonly PaperStep[], display: Display): string[] {
  const colors = colorsFor(display.color);
  const { notes } = fresh[fresh.length - 1];
  const placed = fresh.flatMap(({ placements }) => placements.map(toCandidate));
  const marked = new Map<Cell, string>();
  for (const note of notes.cells) {
    marked.set(toCell(note), colors.cyan(note.digits.map((digit) => SMALL_FIGURES[digit]).join("")));
  }
  const key = [...(placed.length > 0 ? [KEY.digits] : []), ...(notes.cells.length > 0 ? [KEY.notes] : [])];
  return [
    ...withMargin(drawPlaced(position, placed, colors, marked), notes.margin, display),
    ...(key.length > 0 ? [colors.dim(`  ${key.map((entry) => entry[display.lang]).join("   ")}`)] : []),
  ];
}

/** A note stands to the right of its row or box, or below the board for a column or where that line is taken. */
function withMargin(board: string[], margin: PaperNotes["margin"], { lang, color }: Display): string[] {
  const { cyan } = colorsFor(color);
  const lines = [...board];
  for (const note of margin) {
    const firstRow = note.house === "box" ? note.number - ((note.number - 1) % 3) : note.number;
    const rows = { row: [firstRow], box: [firstRow, firstRow + 1, firstRow + 2], col: [] }[note.house];
    // Above row 1 stand the labels and a rule, and one more rule precedes each band.
    const free = rows.map((row) => row + Math.ceil(row / 3)).find((index) => lines[index] === board[index]);
    if (free === undefined) lines.push(`  ${cyan(tellMargin(note, lang))}`);
    else lines[free] += ` ${cyan(tellMargin(note, lang))}`;
  }
  return lines;
}
