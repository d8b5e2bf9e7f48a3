import { KandidatError } from "../core/errors.ts";

/** A number and its text are the same seed. */
export type Seed = number | string;

export function requireSeed(seed: unknown, option = "seed"): Seed {
  if (Number.isFinite(seed) || (typeof seed === "string" && seed !== "")) return seed as Seed;
  throw new KandidatError("invalid-option", {
    en: `${option} must be a number or a text that is not empty.`,
    de: `${option} muss eine Zahl oder ein nicht leerer Text sein.`,
  });
}
