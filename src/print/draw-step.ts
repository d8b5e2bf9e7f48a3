/** One step as an SVG picture. This imports neither a font nor the PDF library. */

import { TECHNIQUES } from "../core/catalogue.ts";
import { KandidatError, requireChoice, requireInteger } from "../core/errors.ts";
import { CELLS } from "../core/geometry.ts";
import type { PuzzleState } from "../core/input.ts";
import type { Language, LanguageOptions } from "../core/language.ts";
import { aBoolean, aChoice, readOptions } from "../core/options.ts";
import { Position } from "../core/position.ts";
import type { Step } from "../core/step.ts";
import { recognize } from "../explain/recognize.ts";
import { draftOf } from "../explain/teach.ts";
import { type CheckedResult, checkResult, notOfTechnique } from "../explain/verify.ts";
import { stepDrawing } from "../render/step-drawing.ts";
import { toSvg } from "../render/svg.ts";
import { sceneOf } from "../wording/scene.ts";
import { textOf } from "../wording/sentence.ts";

export const CANDIDATE_CHOICES = ["all", "needed"] as const;

export interface DrawOptions extends LanguageOptions {
  /** `"needed"` leaves out the candidates that play no part in the step. Default: `"all"`. */
  candidates?: (typeof CANDIDATE_CHOICES)[number];
  /** Writes the technique's name, the whole reasoning and any notation under the board. */
  caption?: boolean;
}

/** A result of `explain`, `hint` or `steps`. */
export interface Drawable extends PuzzleState {
  status?: string;
  steps: readonly Step[];
}

/**
 * Draws `result.steps[index]` in the position before it. Words and marks both come from the checked proof.
 * A result without that step, such as a verdict, throws.
 */
export function drawStep(result: Drawable | { status: string }, index: number, given: DrawOptions = {}): string {
  const options = readOptions(given, { candidates: aChoice(CANDIDATE_CHOICES), caption: aBoolean });
  const { lang, candidates = "all", caption = false } = options;
  requireInteger("index", index, 0);
  const { start, steps, inSequence } = requireProved(result, lang);
  requireStep(index, steps.length);

  const position = Position.of(start);
  if (inSequence) for (const step of steps.slice(0, index)) position.apply(step);
  const technique = requireChoice("technique", (result as Drawable).steps[index].technique, TECHNIQUES);
  const lesson = recognize(steps[index], technique, position);
  if (!lesson) throw new KandidatError("wrong-technique", notOfTechnique(technique));
  const { title, sentences, notation, picture, details = [] } = sceneOf(draftOf(lesson, caption), lang);
  const paragraphs = [
    ...[textOf(sentences), ...(notation ? [notation] : [])].map((text) => ({ text, depth: 0 })),
    ...details.map((line) => ({ text: textOf(line.sentences), depth: line.depth + 1 })),
  ];
  const isShown = (cell: number): boolean => candidates === "all" || picture.cells.some((mark) => mark.cell === cell);
  const shown = CELLS.map((cell) => (isShown(cell) ? position.open[cell] : 0));
  const board = { givens: position.givens, digits: position.digits, shown };
  return toSvg(stepDrawing(picture, board, { title, paragraphs }, caption));
}

function requireProved(result: unknown, lang: Language): CheckedResult {
  const checked = checkResult(result, lang);
  if (!("step" in checked)) return checked;
  const { step, messages } = checked;
  throw new KandidatError("unproved-step", {
    en: step === 0 ? messages.en : `Step ${step} is not proved, so nothing is drawn. ${messages.en}`,
    de: step === 0 ? messages.de : `Schritt ${step} ist nicht bewiesen, deshalb wird nichts gezeichnet. ${messages.de}`,
  });
}

function requireStep(index: number, count: number): void {
  if (index < count) return;
  const none = { en: "This result has no step to draw.", de: "Dieses Ergebnis enthält keinen Schritt zum Zeichnen." };
  const past = {
    en: `There is no step at index ${index}: the indexes run from 0 to ${count - 1}.`,
    de: `Am Index ${index} steht kein Schritt: Die Indizes reichen von 0 bis ${count - 1}.`,
  };
  throw new KandidatError("no-such-step", count === 0 ? none : past);
}
