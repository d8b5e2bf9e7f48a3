import { KandidatError } from "../core/errors.ts";

/** A number and its text are the same seed. */
export type Seed = number | string;

export function requireSeed(seed: unknown): Seed {
  if (Number.isFinite(seed) || (typeof seed === "string" && seed !== "")) return seed as Seed;
  throw new KandidatError("invalid-option", {
    en: "seed must be a number or a text that is not empty.",
    de: "seed muss eine Zahl oder ein nicht leerer Text sein.",
  });
}
