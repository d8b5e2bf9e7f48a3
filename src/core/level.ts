import type { Translated } from "./language.ts";

export const LEVELS = ["easy", "medium", "hard", "expert", "extreme"] as const;

export type Level = (typeof LEVELS)[number];

export const LEVEL_NAMES: Readonly<Record<Level, Translated>> = {
  easy: { en: "easy", de: "leicht" },
  medium: { en: "medium", de: "mittel" },
  hard: { en: "hard", de: "schwer" },
  expert: { en: "expert", de: "sehr schwer" },
  extreme: { en: "extreme", de: "extrem" },
};
