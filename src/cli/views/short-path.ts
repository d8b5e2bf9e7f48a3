/** A short path: its summary, each key step in full, and the basics between them folded. */

import type { Translated } from "../../core/language.ts";
import type { Explanation, Taught } from "../../explain/explain.ts";
import { foldedDraft, numbersOf, sectionsOf } from "../../explain/short/outline.ts";
import { colorsFor } from "../../render/terminal.ts";
import { drawPlaced } from "../../render/terminal-step.ts";
import { sceneOf } from "../../wording/scene.ts";
import { textOf } from "../../wording/sentence.ts";
import type { Display } from "../display.ts";
import { paragraph } from "./labelled.ts";
import { positionOf, showPath, showStart, tellEnd } from "./path.ts";
import { showStep } from "./step.ts";

export function showShortPath(
  { result, lessons }: Taught<Explanation>,
  everyStep: boolean,
  display: Display,
): string[] {
  const { lang, terminal } = display;
  const colors = colorsFor(display.color);
  const wrapped = (text: string): string[] => paragraph(text, display);
  const summary = [
    ...wrapped(result.summary ?? ""),
    ...(result.stopped && result.status === "solved" ? wrapped(MAY_BE_SHORTER[lang]) : []),
    ...(terminal ? [""] : []),
  ];
  if (everyStep) return [...summary, ...showPath({ result, lessons }, true, display)];

  const position = positionOf(result);
  const start = showStart(result, position, display);
  const sections = sectionsOf(lessons).flatMap((section) => {
    const deductions = section.lessons.map(({ deduction }) => deduction);
    for (const deduction of deductions) position.apply(deduction);
    if (section.isKey) return showStep(section.number, section.lessons[0], false, display);
    const { title, sentences } = sceneOf(foldedDraft(section, { listsAll: !terminal }), lang);
    const heading = `${numbersOf(section)}. ${title}`;
    if (!terminal) return [`${heading}: ${textOf(sentences)}`];
    const placed = deductions.flatMap(({ placements }) => placements);
    const board = placed.length > 0 ? drawPlaced(position, placed, colors) : [];
    return [colors.bold(heading), ...wrapped(textOf(sentences)), ...board, ""];
  });
  return [...summary, ...start, ...sections, ...wrapped(tellEnd(result, position.emptyCells)[lang])];
}

const MAY_BE_SHORTER: Translated = {
  en: "The time limit ended the search, so there may be a shorter path.",
  de: "Die Zeit war um, bevor die Suche zu Ende war. Es kann also einen kürzeren Weg geben.",
};
