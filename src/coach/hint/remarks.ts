/** What a hint says about the player's marks: how it read them where that matters, and which cannot be right. */

import { cellOf } from "../../core/constraints.ts";
import type { Cell } from "../../core/geometry.ts";
import { type RowCol, toRowCol } from "../../core/grid.ts";
import type { Translated } from "../../core/language.ts";
import type { Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import { needsOf } from "../../explain/needs.ts";
import { type MarksRead, type MistakeResult, marksReadOf, type ProperSheet } from "../../explain/start.ts";
import { the } from "../../wording/mentions.ts";
import type { SceneDraft } from "../../wording/scene.ts";
import { phrase, sentences, type Wording } from "../../wording/wording.ts";
import { type HintStart, isNarrowed, isNoted } from "./start.ts";

const BY_CANDIDATES: Translated = { en: "I go by your candidates.", de: "Ich gehe von Ihren Kandidaten aus." };
const BY_SUKAKU: Translated = {
  en: "I go by the candidates that belong to the puzzle.",
  de: "Ich gehe von den Kandidaten aus, die zum Rätsel gehören.",
};
const ON_JOTTINGS: Translated = { en: "I build on your notes.", de: "Ich baue auf Ihren Notizen auf." };
const ON_STRIKES: Translated = {
  en: "I build on what is struck already.",
  de: "Ich baue auf dem auf, was schon gestrichen ist.",
};
const AS_JOTTINGS: Translated = {
  en: "I take your notes as reminders, so a digit that is not noted may still fit.",
  de: "Ich lese Ihre Notizen als Merkhilfen: Eine Ziffer, die nicht notiert ist, kann also noch passen.",
};
const AS_COMPLETE: Translated = {
  en: "I take your marks as complete lists of candidates. If they are only reminders, a missing digit is no mistake.",
  de: "Ich lese Ihre Notizen als vollständige Listen der Kandidaten. Sind es nur Merkhilfen, so ist eine fehlende Ziffer kein Fehler.",
};

/** What the remarks say, as fields of a result. */
export function marksRemarkedOn(sheet: ProperSheet): MarksRead & { wrongJottings?: RowCol[] } {
  const { wrongJottings } = sheet;
  return { ...marksReadOf(sheet), ...(wrongJottings.length > 0 && { wrongJottings: wrongJottings.map(toRowCol) }) };
}

/** Where a mistake is one only as we read the marks. */
export function tellWhyBlamed({ isInferred, marksReadAs }: ProperSheet, { wrongMarks }: MistakeResult): Wording {
  return isInferred && marksReadAs === "candidates" && wrongMarks.length > 0 ? AS_COMPLETE : undefined;
}

export function tellReading(
  sheet: ProperSheet,
  { position, causes }: HintStart,
  steps: readonly { deduction: Deduction; before: Position }[],
): Wording {
  const { marksReadAs, isInferred, jottings } = sheet;
  if (marksReadAs === "sukaku" && isNarrowed(position)) return BY_SUKAKU;
  if (marksReadAs === "candidates" && isNarrowed(position)) return BY_CANDIDATES;
  const needed = steps
    .flatMap(({ deduction, before }) => needsOf(deduction, before))
    .flatMap((candidate) => causes.get(candidate) ?? []);
  if (needed.length > 0) return needed.every((cause) => cause === "struck") ? ON_STRIKES : ON_JOTTINGS;
  const strikesUnnoted = steps
    .flatMap(({ deduction }) => deduction.eliminations)
    .some((candidate) => jottings[cellOf(candidate)] !== 0 && !isNoted(candidate, jottings));
  return isInferred && strikesUnnoted ? AS_JOTTINGS : undefined;
}

/** A list that is one short holds its writer up only where the board gives no digit at once. */
export function tellDoubts({ wrongJottings, shortLists }: ProperSheet, isStuck: boolean): Wording {
  const [wrong, short] = [wrongJottings, shortLists].map(inCells);
  return sentences(
    wrongJottings.length === 0
      ? undefined
      : {
          en: phrase`By the way, your notes in ${wrong} cannot be right as they stand. This hint does without them.`,
          de: phrase`Übrigens können Ihre Notizen in ${wrong} so nicht stimmen. Dieser Hinweis kommt ohne sie aus.`,
        },
    shortLists.length === 0 || !isStuck
      ? undefined
      : {
          en: phrase`If your notes in ${short} are meant to be complete, a digit is missing there.`,
          de: phrase`Falls Ihre Notizen in ${short} vollständig sein sollen, fehlt dort eine Ziffer.`,
        },
  );
}

function inCells(cells: readonly Cell[]): Wording {
  return cells.length === 1 ? the.place(cells[0], "special") : the.cells(cells, "special");
}

/** The first stage goes on with the remarks. */
export function withRemarks([first, ...rest]: readonly SceneDraft[], ...remarks: Wording[]): SceneDraft[] {
  return [{ ...first, text: sentences(first.text, ...remarks) }, ...rest];
}
