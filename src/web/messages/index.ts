import { computed } from "@preact/signals";
import { capitalize, LEVEL_NAMES, type Level, type Translated } from "../../core/index.ts";
import { GAME_WORDS } from "../host.ts";
import { settings } from "../storage/index.ts";
import * as games from "./games.ts";
import { firstSpoken } from "./language.ts";
import * as learning from "./learning.ts";
import * as printing from "./printing.ts";
import * as scan from "./scan.ts";
import * as screens from "./screens.ts";
import * as sharing from "./sharing.ts";
import * as typing from "./typing.ts";

const en = { ...games.en, ...learning.en, ...printing.en, ...scan.en, ...screens.en, ...sharing.en, ...typing.en };
const de = { ...games.de, ...learning.de, ...printing.de, ...scan.de, ...screens.de, ...sharing.de, ...typing.de };

/** The setting, or else the first of the browser's languages that the app speaks. */
export const language = computed(() => firstSpoken([settings.value.language, ...navigator.languages]));

/** A component that calls the returned function is drawn again when the language changes. */
export function inLanguage<Words>(translated: Translated<Words>): () => Words {
  return () => translated[language.value];
}

export const words = inLanguage({ en: { ...GAME_WORDS.en, ...en }, de: { ...GAME_WORDS.de, ...de } });

export function levelName(level: Level): string {
  return capitalize(LEVEL_NAMES[level][language.value]);
}

/** In the browser's own region, if that speaks the chosen language: "25 December" in Britain, "Jänner" in Austria. */
export function dateText(date: Date, options: Intl.DateTimeFormatOptions): string {
  const regional = navigator.languages.find((tag) => /^[a-z]{2}-[A-Z]{2}$/.test(tag) && tag.startsWith(language.value));
  return date.toLocaleDateString(regional ?? language.value, options);
}
