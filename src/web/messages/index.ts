import { computed } from "@preact/signals";
import { capitalize, LANGUAGES, type Language, type Translated } from "../../core/language.ts";
import { LEVEL_NAMES, type Level } from "../../core/level.ts";
import { settings } from "../storage/index.ts";
import { de } from "./de.ts";
import { en, type Messages } from "./en.ts";

const MESSAGES: Translated<Messages> = { en, de };

/** The setting, or else the first of the browser's languages that the app speaks. */
export const language = computed((): Language => {
  const wishes = [settings.value.language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wishes.find((wish): wish is Language => LANGUAGES.includes(wish as Language)) ?? "en";
});

/** A component that calls this is drawn again when the language changes. */
export function words(): Messages {
  return MESSAGES[language.value];
}

export function levelName(level: Level): string {
  return capitalize(LEVEL_NAMES[level][language.value]);
}
