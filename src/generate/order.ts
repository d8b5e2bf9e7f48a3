/** What a caller can ask for, checked and completed. */

import { TECHNIQUES, type Technique } from "../core/catalogue.ts";
import { KandidatError, requireChoice, requireInteger } from "../core/errors.ts";
import type { Cell } from "../core/geometry.ts";
import { LEVELS, type Level } from "../core/level.ts";
import { orbitsOf, SYMMETRIES, type Symmetry } from "../equivalence/symmetry.ts";
import { FEWEST_GIVENS, givensAllowedBy, refuseTechnique, type Wishes } from "./feasibility.ts";

export interface OrderOptions {
  /** The level that `rate` gives. */
  level?: Level;
  /** The hardest technique that `explain` uses. */
  technique?: Technique;
  /** The number of givens: exact, or a range that may be open at one end. */
  clues?: number | { min?: number; max?: number };
  /** The symmetry of the pattern of givens. Default: `"rotate180"`. */
  symmetry?: Symmetry;
  /** Every single given is needed: without it there would be several solutions. */
  minimal?: boolean;
}

/** Cells that the symmetry ties together. */
export type Orbit = readonly Cell[];

export interface Order extends Wishes {
  orbits: readonly Orbit[];
  /** The numbers of givens that would do, ascending. */
  counts: readonly number[];
  /** Whether the caller set a least number of givens. If not, puzzles get as few as come easily. */
  hasFloor: boolean;
}

/** Throws if the options are wrong, or if no puzzle can meet them. */
export function toOrder(options: OrderOptions): Order {
  const { level, technique, symmetry = "rotate180", minimal = false } = options;
  const wishes: Wishes = {
    level: level === undefined ? undefined : requireChoice("level", level, LEVELS),
    technique: technique === undefined ? undefined : requireTechnique(technique),
    symmetry: requireChoice("symmetry", symmetry, SYMMETRIES),
    minimal: Boolean(minimal),
  };
  const { min, max } = requireClues(options.clues);
  refuseTechnique(wishes);
  return {
    ...wishes,
    orbits: orbitsOf(symmetry),
    counts: givensAllowedBy(wishes, min, max),
    hasFloor: min > FEWEST_GIVENS,
  };
}

function requireTechnique(technique: Technique): Technique {
  if (TECHNIQUES.includes(technique)) return technique;
  throw new KandidatError("unknown-technique", {
    en: `There is no technique named "${technique}". Name one technique, not a family; "kandidat techniques" lists them.`,
    de: `Es gibt keine Technik namens „${technique}“. Nennen Sie eine einzelne Technik, keine Familie; „kandidat techniques“ zählt sie auf.`,
  });
}

function requireClues(clues: OrderOptions["clues"] = {}): { min: number; max: number } {
  const range =
    typeof clues === "object" && clues !== null && !Array.isArray(clues) ? clues : { min: clues, max: clues };
  const min = requireInteger("clues", range.min === undefined ? 0 : range.min, 0, 81);
  const max = requireInteger("clues", range.max === undefined ? 81 : range.max, 0, 81);
  if (min <= max) return { min, max };
  throw new KandidatError("invalid-option", {
    en: `The range of clues runs backwards, from ${min} to ${max}.`,
    de: `Der Bereich für clues läuft rückwärts, von ${min} bis ${max}.`,
  });
}
