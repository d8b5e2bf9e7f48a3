/** A hint is shown a scene at a time: a few sentences and what to mark on the board for them. */

import type { Language, Translated } from "../core/language.ts";
import type { Picture } from "../core/picture.ts";
import { pictureOf } from "./painting.ts";

export const STAGES = [1, 2, 3, 4] as const;

export type Stage = (typeof STAGES)[number];

export interface Scene {
  /** Stage 3 has one scene a step or reason, the others one in all. */
  stage: Stage;
  title: string;
  text: string;
  /** A net told whole, one indented line a conclusion. */
  details?: string[];
  picture: Picture;
  /** Each cell's candidates as a mask, for a step that is best seen with all of them. */
  marks?: number[];
}

export function sceneOf(
  stage: Stage,
  title: Translated,
  text: Translated,
  marked: Partial<Picture>,
  lang: Language,
): Scene {
  const picture = { ...pictureOf({ placements: [], eliminations: [] }), ...marked };
  return { stage, title: title[lang], text: text[lang], picture };
}

/** One text a stage. Where a stage has several scenes, each is a line that starts with its title. */
export function stagesOf(scenes: readonly Scene[]): string[] {
  const linesOf = ({ title, text, details = [] }: Scene, titled: boolean): string[] => [
    titled ? `${title}${title.endsWith("?") ? "" : "."} ${text}` : text,
    ...details.map((line) => `  ${line}`),
  ];
  return STAGES.map((stage) => scenes.filter((scene) => scene.stage === stage))
    .filter((own) => own.length > 0)
    .map((own) => own.flatMap((scene) => linesOf(scene, own.length > 1)).join("\n"));
}

const CLOSINGS = {
  solved: {
    title: { en: "Solved", de: "Gelöst" },
    text: {
      en: "The puzzle is solved, and every digit is right.",
      de: "Das Rätsel ist gelöst, und alle Ziffern stimmen.",
    },
  },
  stopped: {
    title: { en: "No hint yet", de: "Noch kein Tipp" },
    text: {
      en: "Your digits are right so far. The search for the next one was stopped before it got there.",
      de: "Ihre Ziffern stimmen bisher. Die Suche nach der nächsten wurde vorzeitig beendet.",
    },
  },
  stuck: {
    title: { en: "No hint", de: "Kein Tipp" },
    text: {
      en: "Your digits are right so far, but no technique leads to another one.",
      de: "Ihre Ziffern stimmen bisher, doch keine Technik führt zu einer weiteren.",
    },
  },
} as const;

/** The only scene where there is no digit to tell. */
export function closingScene(reason: keyof typeof CLOSINGS, lang: Language): Scene {
  return sceneOf(1, CLOSINGS[reason].title, CLOSINGS[reason].text, {}, lang);
}
