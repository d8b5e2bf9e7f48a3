/** The four stages of a hint. Each tells and shows a little more, and none gives away the next. */

import type { Technique } from "../../core/catalogue.ts";
import { cellOf, digitOf } from "../../core/constraints.ts";
import { BOXES, bitOf, boxOf, CELLS, type House } from "../../core/geometry.ts";
import type { Language, Translated } from "../../core/language.ts";
import type { Jottings } from "../../core/marks.ts";
import type { Picture } from "../../core/picture.ts";
import { draftOf, type Lesson } from "../../explain/teach.ts";
import { TEACHINGS } from "../../techniques/lessons.ts";
import { tellAside } from "../../wording/aside.ts";
import { the } from "../../wording/mentions.ts";
import { pictureOf } from "../../wording/painting.ts";
import type { SceneDraft } from "../../wording/scene.ts";
import { inWords, joined, phrase, sentences, type Wording } from "../../wording/wording.ts";
import { tellSingleVeiled } from "../paper/lessons.ts";
import { asPlayed, headingOf, houseTold, isPaperTechnique, moveOf, type PaperMove, type Told } from "../paper/move.ts";
import type { Causes } from "../paper/reasons.ts";
import { groundworkOf, recallPencilled } from "./groundwork.ts";
import { isSingle, paintForced, paintVeiled } from "./pictures.ts";

/** A step of a hint, checked and worded. */
export interface HintPart extends Told {
  lesson: Lesson;
}

export interface HintPlan {
  /** The last one places the digit. */
  steps: HintPart[];
  causes: Causes;
  /** Whether every step is a paper move. */
  onPaper: boolean;
  /** What the player has noted, and so is not asked to note. */
  jottings: Jottings;
  /** Whether nets are told whole. */
  whole: boolean;
}

export function digitScenes(plan: HintPlan): SceneDraft[] {
  const last = plan.steps[plan.steps.length - 1];
  const house = isSingle(last) ? houseTold(last) : BOXES[boxOf(cellOf(last.deduction.placements[0]))];
  return [whereScene(plan, house), whatScene(plan, last, house), ...stepScenes(plan), answerScene(plan, last)];
}

function whereScene({ steps }: HintPlan, house: House): SceneDraft {
  const ahead = steps.length - 1;
  const start = ahead > 0 ? houseTold(steps[0]) : house;
  const preparation =
    ahead === 1
      ? {
          en: "You can find a digit there after one step of preparation.",
          de: "Dort lässt sich nach einem Schritt Vorarbeit eine Ziffer finden.",
        }
      : {
          en: phrase`You can find a digit there after ${inWords(ahead)} steps of preparation.`,
          de: phrase`Dort lässt sich nach ${inWords(ahead)} Schritten Vorarbeit eine Ziffer finden.`,
        };
  const text = sentences(
    { en: phrase`Look at ${the.located(house)}.`, de: phrase`Sehen Sie sich ${the.located(house)} an.` },
    ahead > 0 ? preparation : { en: "You can find a digit there.", de: "Dort lässt sich eine Ziffer finden." },
    start === house
      ? undefined
      : { en: phrase`Start in ${the.located(start)}.`, de: phrase`Beginnen Sie in ${the.located(start)}.` },
  );
  const houses: Picture["houses"] = [{ house, role: "base" }];
  if (start !== house) houses.push({ house: start, role: "cover" });
  return { stage: 1, title: { en: "Where to look", de: "Wo Sie suchen sollten" }, text, picture: { houses } };
}

const HOW: Record<Exclude<PaperMove, "group">, Translated> = {
  scan: {
    en: "Scan for it: cross out the places where it cannot go.",
    de: "Sie finden sie durch Scannen: Schließen Sie die Felder aus, in denen sie nicht stehen kann.",
  },
  complete: {
    en: "Find it by completing: list the digits that are still missing there, and see which fits where.",
    de: "Sie finden sie durch Ergänzen: Zählen Sie die Ziffern auf, die dort noch fehlen, und prüfen Sie, welche wohin passt.",
  },
  test: {
    en: "Find it by testing the empty cells: in one of them no other digit fits.",
    de: "Sie finden sie durch Testen der freien Felder: In eines davon passt keine andere Ziffer.",
  },
};

/** It names no move, since the course sets whole puzzles before it teaches completing. */
const ONLY_ONE_MISSING: Translated = {
  en: "It is the last digit missing there.",
  de: "Sie fehlt dort als letzte.",
};

function whatScene({ steps, onPaper }: HintPlan, last: Told, house: House): SceneDraft {
  const digit = digitOf(last.deduction.placements[0]);
  // The single at the end is no news, and the course never calls it by its technique's name.
  const named = steps.filter((step) => !isSingle(step));
  const names = (lang: Language): string => [...new Set(named.map(({ lesson }) => lesson.title[lang]))].join("; ");
  const isLastCell = last.deduction.technique === "full-house";
  const method = onPaper
    ? [isLastCell ? ONLY_ONE_MISSING : HOW[moveOf(last) as keyof typeof HOW], paperPreparation(steps.slice(0, -1))]
    : [{ en: `What you need: ${names("en")}.`, de: `Dazu brauchen Sie: ${names("de")}.` }];
  const text = sentences({ en: `The digit is the ${digit}.`, de: `Es geht um die ${digit}.` }, ...method);
  const cells = CELLS.filter((cell) => !isLastCell && last.before.digits[cell] === digit).map((cell) => ({
    cell,
    role: "other" as const,
  }));
  const title = { en: "Which digit, and how", de: "Welche Ziffer und wie" };
  return { stage: 2, title, text, picture: { houses: [{ house, role: "base" }], cells } };
}

const PAIR = {
  en: "two digits that share two cells (a pair)",
  de: "nach zwei Ziffern, die sich zwei Felder teilen (Zwilling)",
};
const TRIPLE = {
  en: "three digits that share three cells (a triple)",
  de: "nach drei Ziffern, die sich drei Felder teilen (Drilling)",
};

const SOUGHT: Partial<Record<Technique, Translated>> = {
  pointing: {
    en: "a digit that fits in only one row or column of a box",
    de: "nach einer Ziffer, die in einem Block nur in eine Zeile oder Spalte passt",
  },
  claiming: {
    en: "a digit that fits in only one box of a row or column",
    de: "nach einer Ziffer, die in einer Zeile oder Spalte nur in einen Block passt",
  },
  "naked-pair": PAIR,
  "hidden-pair": PAIR,
  "naked-triple": TRIPLE,
  "hidden-triple": TRIPLE,
};

function paperPreparation(steps: readonly Told[]): Wording {
  if (steps.length === 0) return undefined;
  const sought = [...new Set(steps.map(({ deduction }) => SOUGHT[deduction.technique]))];
  return {
    en: phrase`Before that, look for ${joined(sought, ", and for ")}.`,
    de: phrase`Suchen Sie vorher ${joined(sought, ", und ")}.`,
  };
}

function stepScenes(plan: HintPlan): SceneDraft[] {
  const noted = plan.jottings.slice();
  return plan.steps.map((part, index): SceneDraft => {
    const isLast = index === plan.steps.length - 1;
    const picture = isLast ? paintVeiled(part) : paintForced(part);
    const { text, details } = isLast
      ? { text: tellVeiled(part, plan.causes), details: undefined }
      : draftOf(part.lesson, plan.whole);
    const groundwork = groundworkOf(part, picture, noted);
    for (const candidate of groundwork?.notes ?? []) noted[cellOf(candidate)] |= bitOf(digitOf(candidate));
    const title = stepTitle(plan, part, index);
    const asksForNotes = groundwork !== undefined;
    const told = sentences(recallPencilled(part, plan.causes), groundwork?.text, text);
    return { stage: 3, title, text: told, asksForNotes, details, picture, ...marksFor(part) };
  });
}

/** A technique that places a digit cannot be argued without naming it, so this stage gives its start or its idea. */
function tellVeiled(told: HintPart, causes: Causes): Wording {
  if (isSingle(told)) return tellSingleVeiled(told, causes);
  const [digit, aside] = [digitOf(told.deduction.placements[0]), tellAside(told.deduction, told.aside)];
  if (told.lesson.start) return sentences(aside, told.lesson.start);
  return sentences(aside, TEACHINGS[told.deduction.technique].summary, {
    en: `Here that forces the ${digit} into one cell.`,
    de: `Hier zwingt das die ${digit} in ein bestimmtes Feld.`,
  });
}

function marksFor(told: Told): Pick<SceneDraft, "marks"> {
  return isPaperTechnique(told.deduction.technique) ? {} : { marks: asPlayed(told).marks() };
}

function stepTitle({ steps, onPaper }: HintPlan, part: HintPart, index: number): Wording {
  if (steps.length === 1) return { en: "Why", de: "Warum" };
  // The heading of a test would name its cell, so only the task is taken.
  const name = onPaper || isSingle(part) ? headingOf(part).task : part.lesson.title;
  return phrase`${{ en: "Step", de: "Schritt" }} ${index + 1}: ${name}`;
}

function answerScene({ whole }: HintPlan, last: HintPart): SceneDraft {
  const { deduction } = last;
  const [cell, digit] = [cellOf(deduction.placements[0]), digitOf(deduction.placements[0])];
  const answer = {
    en: phrase`Write the ${digit} in ${the.place(cell)}.`,
    de: phrase`Tragen Sie die ${digit} in ${the.place(cell)} ein.`,
  };
  const title = { en: "The answer", de: "Die Antwort" };
  // Only a hidden single can be argued in full without naming its cell, so the others finish their argument here.
  if (isSingle(last) && deduction.technique !== "naked-single")
    return { stage: 4, title, text: answer, picture: pictureOf(deduction) };
  const { text, details } = draftOf({ ...last.lesson, conclusion: undefined }, whole);
  return { stage: 4, title, text: sentences(text, answer), details, picture: paintForced(last), ...marksFor(last) };
}
