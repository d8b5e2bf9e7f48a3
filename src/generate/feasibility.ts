/** Orders that no puzzle can meet, and why. */

import { range } from "../core/bits.ts";
import { ON_REQUEST, TECHNIQUES, type Technique } from "../core/catalogue.ts";
import { KandidatError } from "../core/errors.ts";
import { listAny, type Translated } from "../core/language.ts";
import { LEVELS, type Level } from "../core/level.ts";
import type { Symmetry } from "../equivalence/symmetry.ts";

export interface Wishes {
  level?: Level;
  technique?: Technique;
  symmetry: Symmetry;
  minimal: boolean;
}

/** McGuire, Tugemann and Civario showed in 2012 that 16 givens never suffice. */
export const FEWEST_GIVENS = 17;

/** What can be the hardest technique of a puzzle at each level: the first and the last, in teaching order. */
const HARDEST_AT: Readonly<Record<Level, readonly [Technique, Technique]>> = {
  easy: ["full-house", "hidden-single"],
  // The rating counts an intersection or a hidden subset as medium if it places a digit directly.
  medium: ["hidden-single", "hidden-triple"],
  hard: ["pointing", "swordfish"],
  expert: ["naked-quad", "death-blossom"],
  // The first technique that the rating may have to replace by a chain of 7.0 or more.
  extreme: ["empty-rectangle", "nested-forcing"],
};

interface Bound {
  min?: number;
  max?: number;
  reason: Translated;
}

export function rankOf(technique: Technique): number {
  return TECHNIQUES.indexOf(technique);
}

export function needsMoreThanSingles({ level, technique }: Wishes): boolean {
  return rankOf(technique ?? HARDEST_AT[level ?? "easy"][0]) > rankOf("naked-single");
}

export function refuseTechnique({ level, technique }: Wishes): void {
  if (technique === undefined) return;
  if (ON_REQUEST.includes(technique)) {
    refuse({
      en: `explain uses ${technique} only when asked for it by name, so it is never a puzzle's hardest technique.`,
      de: `explain verwendet ${technique} nur auf ausdrücklichen Wunsch, also ist das nie die schwerste Technik eines Rätsels.`,
    });
  }
  const rank = rankOf(technique);
  const levels = LEVELS.filter((name) => rankOf(HARDEST_AT[name][0]) <= rank && rank <= rankOf(HARDEST_AT[name][1]));
  if (level === undefined || levels.includes(level)) return;
  refuse({
    en: `A puzzle whose hardest technique is ${technique} has the level ${listAny(levels, "en")}, never ${level}.`,
    de: `Ein Rätsel, dessen schwerste Technik ${technique} ist, hat die Stufe ${listAny(levels, "de")}, nie ${level}.`,
  });
}

/** The numbers of givens from `min` to `max` that the other wishes leave. Throws if there is none. */
export function givensAllowedBy(wishes: Wishes, min: number, max: number): number[] {
  let counts = range(max + 1).slice(min);
  for (const bound of boundsOf(wishes)) {
    counts = counts.filter((count) => count >= (bound.min ?? 0) && count <= (bound.max ?? 81));
    if (counts.length === 0) refuse(bound.reason);
  }
  if (wishes.symmetry !== "rotate90" && wishes.symmetry !== "full") return counts;
  const symmetric = counts.filter((count) => count % 4 < 2);
  if (symmetric.length > 0) return symmetric;
  return refuse({
    en: `With the symmetry ${wishes.symmetry}, givens come in fours, plus perhaps the centre. That cannot make ${listAny(counts, "en")}.`,
    de: `Bei der Symmetrie ${wishes.symmetry} kommen die Vorgaben zu viert, dazu allenfalls die Mitte. Das ergibt nie ${listAny(counts, "de")}.`,
  });
}

function* boundsOf(wishes: Wishes): Iterable<Bound> {
  const { level, technique, minimal } = wishes;
  yield {
    min: FEWEST_GIVENS,
    reason: {
      en: "No puzzle with fewer than 17 givens has exactly one solution.",
      de: "Kein Rätsel mit weniger als 17 Vorgaben hat genau eine Lösung.",
    },
  };
  if (technique === "full-house") {
    // Each step completes a house, and only 21 of the 27 houses are independent of the others.
    yield {
      min: 60,
      reason: {
        en: "Full houses alone fill at most 21 cells, so such a puzzle has at least 60 givens.",
        de: "Das Vervollständigen von Einheiten füllt höchstens 21 Felder, also hat ein solches Rätsel mindestens 60 Vorgaben.",
      },
    };
  }
  if (minimal) {
    yield {
      max: 40,
      reason: {
        en: "No minimal puzzle with more than 40 givens is known, and this order needs more.",
        de: "Es ist kein minimales Rätsel mit mehr als 40 Vorgaben bekannt, doch dieser Auftrag braucht mehr.",
      },
    };
  }
  // Without a single, up to six empty cells would all have two candidates, and swapping them gives a second solution.
  if (needsMoreThanSingles(wishes)) yield tooFull(74);
  // Up to three empty cells always leave one alone in some house.
  else if (level === "medium" || (technique && technique !== "full-house")) yield tooFull(77);
  else if (level || technique) yield tooFull(80);
}

function tooFull(max: number): Bound {
  return {
    max,
    reason: {
      en: `With more than ${max} givens, too little is left to solve for this level or technique.`,
      de: `Bei mehr als ${max} Vorgaben bleibt für diese Stufe oder Technik zu wenig zu lösen.`,
    },
  };
}

function refuse(reason: Translated): never {
  throw new KandidatError("impossible-order", reason);
}
