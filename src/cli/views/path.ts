/** A whole solution path. On a terminal, singles are told once each and then listed, so that the rest stands out. */

import { FAMILY_OF, type Technique } from "../../core/catalogue.ts";
import { constraintHouse } from "../../core/constraints.ts";
import { type PuzzleState, type Sheet, toSheet } from "../../core/input.ts";
import type { Translated } from "../../core/language.ts";
import { Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import type { Explanation, Taught } from "../../explain/explain.ts";
import { colorsFor, drawGrid, wrap } from "../../render/terminal.ts";
import { drawPlaced } from "../../render/terminal-step.ts";
import { the } from "../../wording/mentions.ts";
import { countOf } from "../../wording/painting.ts";
import { phrase, plainText, type Wording } from "../../wording/wording.ts";
import type { Display } from "../display.ts";
import { paragraph } from "./labelled.ts";
import { showStep } from "./step.ts";

interface Numbered {
  number: number;
  deduction: Deduction;
}

export const CELL_KEY: Translated = {
  en: "r3c7 means row 3, column 7. Boxes count from 1 at the top left to 9 at the bottom right.",
  de: "Z3S7 heißt Zeile 3, Spalte 7. Die Blöcke zählen von 1 links oben bis 9 rechts unten.",
};

/** The position that a result of the library starts from. */
export function positionOf(result: PuzzleState): Position {
  return Position.of(toSheet(result, "en") as Sheet);
}

export function showPath({ result, lessons }: Taught<Explanation>, everyStep: boolean, display: Display): string[] {
  const position = positionOf(result);
  const start = showStart(result, position, display);
  const told = new Set<Technique>();
  const blocks: string[][] = [];
  let run: Numbered[] = [];
  const endRun = (): void => {
    if (run.length > 0) blocks.push(showSingles(run, position, display));
    run = [];
  };
  lessons.forEach((lesson, index) => {
    const { deduction } = lesson;
    if (
      display.terminal &&
      !everyStep &&
      FAMILY_OF[deduction.technique] === "single" &&
      told.has(deduction.technique)
    ) {
      run.push({ number: index + 1, deduction });
    } else {
      endRun();
      told.add(deduction.technique);
      blocks.push(showStep(index + 1, lesson, everyStep, display));
    }
    position.apply(deduction);
  });
  endRun();
  const closing = tellEnd(result, position.emptyCells)[display.lang];
  return [...start, ...blocks.flat(), ...paragraph(closing, display)];
}

export function showStart(result: PuzzleState, { givens, digits }: Position, display: Display): string[] {
  const { lang, color, columns, terminal } = display;
  if (!terminal) return [result.progress ?? result.puzzle];
  const colors = colorsFor(color);
  return [...drawGrid(givens, digits, colors), ...wrap(CELL_KEY[lang], columns).map(colors.dim), ""];
}

/** `position` is the one after the run. */
function showSingles(run: Numbered[], position: Position, { lang, color, columns }: Display): string[] {
  const placements = run.map(({ deduction }) => deduction.placements[0]);
  const entries = run.map(
    ({ number, deduction }, index) =>
      `${String(number).padStart(3)}. ${plainText([the.candidate(placements[index]), ": ", shortReason(deduction)], lang)}`,
  );
  const width = Math.max(...entries.map((entry) => entry.length)) + 1;
  const height = Math.ceil(entries.length / Math.max(1, Math.floor(columns / width)));
  const list = entries.slice(0, height).map((_, row) =>
    entries
      .filter((_, index) => index % height === row)
      .map((entry) => entry.padEnd(width))
      .join("")
      .trimEnd(),
  );
  return [...list, ...drawPlaced(position, placements, colorsFor(color)), ""];
}

function shortReason(deduction: Deduction): Wording {
  if (deduction.technique === "naked-single") return { en: "no other digit fits", de: "keine andere passt" };
  const house = constraintHouse(countOf(deduction).truths[0]);
  return deduction.technique === "full-house"
    ? { en: phrase`completes ${the.house(house)}`, de: phrase`füllt ${the.house(house)}` }
    : { en: phrase`only place in ${the.house(house)}`, de: phrase`sonst nirgends in ${the.house(house)}` };
}

export function tellEnd({ status, stopped, steps: { length } }: Explanation, empty: number): Translated {
  const steps = {
    en: length === 1 ? "1 step" : `${length} steps`,
    de: length === 1 ? "einem Schritt" : `${length} Schritten`,
  };
  if (status === "solved") return { en: `Solved in ${steps.en}.`, de: `Gelöst in ${steps.de}.` };
  const left = { en: `Empty cells: ${empty}.`, de: `Freie Felder: ${empty}.` };
  return stopped
    ? {
        en: `The time limit was reached after ${steps.en}. ${left.en}`,
        de: `Nach ${steps.de} war die Zeit um. ${left.de}`,
      }
    : {
        en: `The allowed techniques go no further after ${steps.en}. ${left.en}`,
        de: `Nach ${steps.de} führen die zugelassenen Techniken nicht weiter. ${left.de}`,
      };
}
