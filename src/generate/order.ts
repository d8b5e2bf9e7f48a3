/** What a caller can ask for, checked and completed. */

import { type NumberRange, requireClues, requireMinutes, requireTenths } from "../core/bounds.ts";
import type { Technique } from "../core/catalogue.ts";
import { KandidatError, requireChoice, requireInteger } from "../core/errors.ts";
import type { Cell } from "../core/geometry.ts";
import { listAny } from "../core/language.ts";
import { LEVELS, type Level } from "../core/level.ts";
import { orbitsOf, SYMMETRIES, type Symmetry } from "../equivalence/symmetry.ts";
import { type TechniqueName, techniquesNamed } from "../techniques/names/lookup.ts";
import {
  erAllowedBy,
  FEWEST_GIVENS,
  givensAllowedBy,
  minutesAllowedBy,
  needsMoreThanSingles,
  type Requirements,
  refuseMethod,
  refuseMinutes,
  refuseTechnique,
} from "./feasibility.ts";

export interface OrderOptions {
  /** The level that `rate` gives. */
  level?: Level;
  /** The hardest technique that `explain` uses. */
  technique?: Technique;
  /** `"classroom"`: the classroom solver finishes it. */
  method?: "classroom";
  /** Sudoku Explainer's rating: exact, or a range that may be open at one end. */
  er?: NumberRange;
  /** The minutes that `rate` gives, as a range that may be open at one end. */
  minutes?: NumberRange;
  /** The number of givens: exact, or a range that may be open at one end. */
  clues?: NumberRange;
  /** The symmetry of the pattern of givens. Default: `"rotate180"`, and with `near`, `"none"`. */
  symmetry?: Symmetry;
  /** Every single given is needed: without it there would be several solutions. */
  minimal?: boolean;
}

export const METHODS = ["classroom"] as const;

/** Cells that the symmetry ties together. */
export type Orbit = readonly Cell[];

export interface Order extends Requirements {
  orbits: readonly Orbit[];
  /** The numbers of givens that would do, ascending. */
  counts: readonly number[];
  /** Where digging a fresh puzzle stops: at one of these numbers of givens, or when none can be spared. */
  targets: readonly number[];
}

/** Throws if the options are wrong, or if no puzzle can meet them. */
export function toOrder(options: OrderOptions): Order {
  const { level, technique, symmetry = "rotate180", minimal = false } = options;
  const requirements: Requirements = {
    level: level === undefined ? undefined : requireChoice("level", level, LEVELS),
    technique: technique === undefined ? undefined : requireTechnique(technique),
    symmetry: requireChoice("symmetry", symmetry, SYMMETRIES),
    minimal,
  };
  if (options.method !== undefined) requirements.method = requireChoice("method", options.method, METHODS);
  if (options.er !== undefined) requirements.er = erAllowedBy(requireTenths(options.er), requirements.level);
  if (options.minutes !== undefined) requirements.minutes = minutesAllowedBy(requireMinutes(options.minutes));
  const { min, max } = requireClues(options.clues);
  refuseTechnique(requirements);
  refuseMethod(requirements);
  refuseMinutes(requirements);
  const counts = givensAllowedBy(requirements, min ?? 0, max ?? 81);
  // Puzzles spread over a range with two ends. Hard and minimal ones are easier to come by from below.
  const spreads = min !== undefined && max !== undefined && counts.length > 1;
  const soft = spreads ? counts.filter((count) => count < 81) : [counts[0]];
  const targets = requirements.minimal || needsMoreThanSingles(requirements) ? [FEWEST_GIVENS] : soft;
  return { ...requirements, orbits: orbitsOf(symmetry), counts, targets };
}

/** The bound leaves room to count on exactly. */
export function requireSkip(skip = 0): number {
  return requireInteger("skip", skip, 0, 1e15);
}

function requireTechnique(name: TechniqueName): Technique {
  const techniques = techniquesNamed(name);
  if (techniques.length === 1) return techniques[0];
  throw new KandidatError("unknown-technique", {
    en: `"${name}" is a family of techniques. Name one of them: ${listAny(techniques, "en")}.`,
    de: `„${name}“ ist eine Familie von Techniken. Nennen Sie eine davon: ${listAny(techniques, "de")}.`,
  });
}
