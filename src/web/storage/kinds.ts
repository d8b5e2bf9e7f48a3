/** What the app stores. A change of layout needs an entry in `upgrades` and in docs/web.md. */

import { ALL_NINE } from "../../core/bits.ts";
import { LANGUAGES, type Language } from "../../core/language.ts";
import { LEVELS, type Level } from "../../core/level.ts";
import type { Draft } from "../game/draft.ts";
import type { Game } from "../game/game.ts";
import { type Fields, isGridText, isTime, isWhole, type Kind } from "./kind.ts";

export const THEMES = ["auto", "light", "dark"] as const;

export interface Settings {
  language: Language | "auto";
  theme: (typeof THEMES)[number];
  largePrint: boolean;
  timer: boolean;
  expert: boolean;
  /** Whether a new game starts with automatic candidates. */
  automatic: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  language: "auto",
  theme: "auto",
  largePrint: false,
  timer: true,
  expert: false,
  automatic: false,
};

export const SETTINGS: Kind<Settings> = {
  name: "settings",
  upgrades: [],
  isValid: (fields): fields is Fields & Settings =>
    ["auto", ...LANGUAGES].includes(fields.language as string) &&
    THEMES.includes(fields.theme as Settings["theme"]) &&
    [fields.largePrint, fields.timer, fields.expert, fields.automatic].every((flag) => typeof flag === "boolean"),
};

export const DRAFT: Kind<Draft> = {
  name: "draft",
  upgrades: [],
  isValid: (fields): fields is Fields & Draft =>
    isGridText(fields.puzzle) && isGridText(fields.entries) && isTime(fields.touched),
};

export const GAME: Kind<Game> = {
  name: "game",
  upgrades: [],
  isValid: (fields): fields is Fields & Game =>
    isGridText(fields.puzzle) &&
    Array.isArray(fields.moves) &&
    fields.moves.every((move) => Array.isArray(move) && move.every((change) => isChange(change, fields.puzzle))) &&
    isWhole(fields.done, 0, fields.moves.length) &&
    isWhole(fields.seconds, 0) &&
    isTime(fields.touched) &&
    typeof fields.automatic === "boolean" &&
    (fields.level === undefined || LEVELS.includes(fields.level as Level)) &&
    (fields.minutes === undefined || typeof fields.minutes === "number"),
};

/** The greatest cell, digit, corner mask, centre mask, struck mask and colour. */
const CHANGE_BOUNDS = [80, 9, ALL_NINE, ALL_NINE, ALL_NINE, 9];

function isChange(change: unknown, puzzle: unknown): boolean {
  if (!Array.isArray(change) || change.length !== CHANGE_BOUNDS.length) return false;
  if (!CHANGE_BOUNDS.every((most, index) => isWhole(change[index], 0, most))) return false;
  const given = (puzzle as string)[change[0]];
  return given === "." || Number(given) === change[1];
}
