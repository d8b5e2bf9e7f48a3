/** The look back at a solved game. */

import { count } from "./count.ts";
import { inLanguage } from "./index.ts";

const en = {
  title: "Looking back",
  yourGame: "Your game",
  unsolved: "The look back would give digits away, so it waits until the puzzle is solved.",
  toGame: "To the game",
  time: (time: string): string => `You took ${time}.`,
  ordinary: (time: string): string => `An ordinary player takes ${time}.`,
  unrecorded: "The moves of this game were not timed, so there is no more to tell.",
  smooth: "You never stalled, asked for no hint, and left no wrong digit standing.",
  held: (list: string): string => `Along the way you had ${list}.`,
  kinds: {
    stall: (times: number): string => count(times, "long pause", "long pauses"),
    hint: (times: number): string => count(times, "hint", "hints"),
    error: (times: number): string => count(times, "wrong digit", "wrong digits"),
  },
  costliest: (moments: number): string => `Here are the ${moments} moments that cost the most time.`,
  moment: (number: number, moments: number): string => `Moment ${number} of ${moments}`,
  lesson: (name: string): string => `The lesson for this: ${name}`,
  guide: (name: string): string => `In the guide: ${name}`,
  done: "Done",
};

const de: typeof en = {
  title: "Rückblick",
  yourGame: "Ihr Spiel",
  unsolved: "Der Rückblick würde Ziffern verraten. Er wartet deshalb, bis das Rätsel gelöst ist.",
  toGame: "Zum Spiel",
  time: (time) => `Ihre Zeit: ${time}.`,
  ordinary: (time) => `Übliche Zeit: ${time}.`,
  unrecorded: "Die Züge dieses Spiels haben keine Zeitangaben, deshalb lässt sich nicht mehr sagen.",
  smooth: "Sie sind nie ins Stocken geraten, haben keinen Hinweis gebraucht und keine falsche Ziffer stehen lassen.",
  held: (list) => `Unterwegs gab es ${list}.`,
  kinds: {
    stall: (times) => (times === 1 ? "eine lange Pause" : `${times} lange Pausen`),
    hint: (times) => (times === 1 ? "einen Hinweis" : `${times} Hinweise`),
    error: (times) => (times === 1 ? "eine falsche Ziffer" : `${times} falsche Ziffern`),
  },
  costliest: (moments) => `Es folgen die ${moments} Momente, die am meisten Zeit gekostet haben.`,
  moment: (number, moments) => `Moment ${number} von ${moments}`,
  lesson: (name) => `Die Lektion dazu: ${name}`,
  guide: (name) => `Die Technik dazu: ${name}`,
  done: "Fertig",
};

export const lookBackWords = inLanguage({ en, de });
