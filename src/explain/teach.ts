/** The one way from a deduction to what a person is told. Nothing passes that the checker has not accepted. */

import { checkInPosition, type Proved } from "../checker/index.ts";
import { writeProof } from "../core/atoms.ts";
import { FAMILY_OF } from "../core/catalogue.ts";
import type { Candidate } from "../core/constraints.ts";
import { gridText, toCellDigit } from "../core/grid.ts";
import type { Language, Translated } from "../core/language.ts";
import type { Picture } from "../core/picture.ts";
import type { Position } from "../core/position.ts";
import { usesUniqueness } from "../core/proof.ts";
import type { Deduction, Step } from "../core/step.ts";
import { countSolutions } from "../solver/index.ts";
import { TEACHINGS } from "../techniques/lessons.ts";
import { patternNotation } from "../techniques/notation.ts";
import { tellAside } from "../wording/aside.ts";
import { conclude } from "../wording/conclusion.ts";
import { type DetailDraft, detailLines, type SceneDraft } from "../wording/scene.ts";
import { plainText, sentences, type Wording } from "../wording/wording.ts";

/** A checked deduction with its words. Steps in results and scenes on a screen are both written from this. */
export interface Lesson {
  deduction: Deduction;
  before: Position;
  /** Candidates that the pattern is told without, since the proof holds either way. */
  aside: readonly Candidate[];
  title: Translated;
  reasoning: Wording;
  /** What to strike or write. A single says that in its reasoning. */
  conclusion: Wording;
  /** What to suppose first, in a chain or net. */
  start?: Wording;
  notation?: string;
  details?: () => DetailDraft[];
  paint(): Picture;
}

const ASSUMES_UNIQUENESS: Translated = {
  en: "This assumes that the puzzle has exactly one solution.",
  de: "Das setzt voraus, dass das Rätsel genau eine Lösung hat.",
};

/** `position` is the one before the step, and may change afterwards. */
export function teach(deduction: Deduction, position: Position, aside: readonly Candidate[] = []): Lesson {
  return teachIn(position.clone(), deduction, aside);
}

/** The lesson holds only for as long as `before` stays as it is. */
export function teachIn(before: Position, deduction: Deduction, aside: readonly Candidate[] = []): Lesson {
  requireProved(deduction, before);
  const told = aside.length === 0 ? before : before.without(aside);
  const teaching = TEACHINGS[deduction.technique];
  const { text, name = teaching.name, start, notation, details } = teaching.tell(deduction, told);
  const reasoning = sentences(tellAside(deduction, aside), text);
  const conclusion = FAMILY_OF[deduction.technique] === "single" ? undefined : conclude(deduction);
  const paint = (): Picture => teaching.paint(deduction, told);
  return { deduction, before, aside, title: name, reasoning, conclusion, start, notation, details, paint };
}

export function objectionTo(step: Proved, position: Position): Translated | undefined {
  return checkInPosition(step, position, () => countSolutions(position.givens, 2) === 1);
}

/** A refusal is a fault of the library, so it is no `KandidatError`. */
export function requireProved(step: Proved, position: Position): void {
  const objection = objectionTo(step, position);
  if (objection)
    throw new Error(`Internal error: the checker refuses a step in ${gridText(position.digits)}. ${objection.en}`);
}

/** With `whole`, a net or a long chain comes with its details. */
export function toStep(lesson: Lesson, lang: Language, whole = false): Step {
  const { deduction, aside, before } = lesson;
  const notation = lesson.notation ?? patternNotation(deduction, aside.length === 0 ? before : before.without(aside));
  const details = whole && detailsOf(lesson);
  return {
    technique: deduction.technique,
    placements: deduction.placements.map(toCellDigit),
    eliminations: deduction.eliminations.map(toCellDigit),
    text: plainText(wordingOf(lesson), lang),
    ...(notation !== undefined && { notation }),
    ...(details && { details: detailLines(details, lang) }),
    ...(aside.length > 0 && { aside: aside.map(toCellDigit) }),
    ...(usesUniqueness(deduction.proof) && { assumesUniqueness: true }),
    proof: writeProof(deduction.proof),
  };
}

/** The step on the board before it, with all candidates. */
export function draftOf(lesson: Lesson, whole = false): SceneDraft & { picture: Picture } {
  const { before, title, notation } = lesson;
  return {
    title,
    text: wordingOf(lesson),
    picture: lesson.paint(),
    progress: gridText(before.digits),
    marks: before.marks(),
    notation,
    details: whole ? detailsOf(lesson) : undefined,
  };
}

function wordingOf({ deduction, reasoning, conclusion }: Lesson): Wording {
  return sentences(reasoning, conclusion, usesUniqueness(deduction.proof) ? ASSUMES_UNIQUENESS : undefined);
}

/** What is left aside stays marked on every line, since the board still shows it. */
function detailsOf({ deduction, aside, details, paint }: Lesson): DetailDraft[] | undefined {
  const lines = details && [...details(), { depth: 0, text: conclude(deduction) }];
  if (!lines || aside.length === 0) return lines;
  const marks = aside.map((candidate) => ({ candidate, role: "special" as const }));
  return [{ depth: 0, text: tellAside(deduction, aside) }, ...lines].map((line: DetailDraft) => ({
    ...line,
    paint() {
      const picture = (line.paint ?? paint)();
      return { ...picture, candidates: [...(picture.candidates ?? []), ...marks] };
    },
  }));
}
