/** Orders that no puzzle can meet, and why. */

import { range } from "../core/bits.ts";
import { type Bounds, isWithin } from "../core/bounds.ts";
import { ON_REQUEST, RARE_PATTERNS, rankOf, type Technique } from "../core/catalogue.ts";
import { refuseOrder } from "../core/errors.ts";
import { listAny, type Translated } from "../core/language.ts";
import { LEVELS, type Level } from "../core/level.ts";
import type { Symmetry } from "../equivalence/symmetry.ts";
import { isPossibleEr } from "../rating/er.ts";
import { levelFor, TOP_TENTHS } from "../rating/level.ts";
import { TYPICAL_MINUTES } from "../rating/typical.ts";

/** What an order asks of a puzzle, apart from the number of its givens. */
export interface Requirements {
  level?: Level;
  technique?: Technique;
  method?: "classroom";
  /** In tenths, and within the level. */
  er?: Bounds;
  minutes?: Bounds;
  symmetry: Symmetry;
  minimal: boolean;
  /** The puzzles near a given one are few, so none may be passed over just because it looks too easy. */
  isNear?: boolean;
}

/** McGuire, Tugemann and Civario showed in 2012 that 16 givens never suffice. */
export const FEWEST_GIVENS = 17;

const FULL_HOUSE_TENTHS = 10;
const SINGLE_IN_A_LINE_TENTHS = 15;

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

/**
 * No puzzle is known beyond these. The most are well above what the search reaches and what puzzles of 17 givens take.
 * The least are what the minutes assume for the one step that sets the level.
 */
const MINUTES_AT: Readonly<Record<Level, Bounds>> = {
  easy: { max: 11 },
  medium: { max: 30 },
  hard: { max: 40 },
  expert: { min: 3 },
  extreme: { min: 6 },
};

interface GivensBound extends Bounds {
  reason: Translated;
}

export function needsMoreThanSingles({ level, technique, er }: Requirements): boolean {
  if ((er?.min ?? 0) > TOP_TENTHS.medium) return true;
  return rankOf(technique ?? HARDEST_AT[level ?? "easy"][0]) > rankOf("naked-single");
}

export function refuseTechnique({ level, technique, er }: Requirements): void {
  if (technique === undefined) return;
  if (ON_REQUEST.includes(technique)) {
    refuseOrder({
      en: `explain uses ${technique} only when asked for it by name, so it is never a puzzle's hardest technique.`,
      de: `explain verwendet ${technique} nur auf ausdrücklichen Wunsch, also ist das nie die schwerste Technik eines Rätsels.`,
    });
  }
  if (RARE_PATTERNS.includes(technique)) {
    refuseOrder({
      en: `Puzzles that need ${technique} are too rare to be generated. "kandidat filter --technique ${technique}" finds them in a collection.`,
      de: `Rätsel, die ${technique} brauchen, sind zu selten, um sie zu erzeugen. „kandidat filter --technique ${technique}“ findet sie in einer Sammlung.`,
    });
  }
  const rank = rankOf(technique);
  const levels = LEVELS.filter((name) => rankOf(HARDEST_AT[name][0]) <= rank && rank <= rankOf(HARDEST_AT[name][1]));
  if (er && !ratingsWithin(er).some((tenths) => levels.includes(levelFor(tenths)))) {
    refuseOrder({
      en: `A puzzle whose hardest technique is ${technique} has the level ${listAny(levels, "en")}, and this range of ER lies outside of that.`,
      de: `Ein Rätsel, dessen schwerste Technik ${technique} ist, hat die Stufe ${listAny(levels, "de")}, und dieser ER-Bereich liegt außerhalb davon.`,
    });
  }
  if (level === undefined || levels.includes(level)) return;
  refuseOrder({
    en: `A puzzle whose hardest technique is ${technique} has the level ${listAny(levels, "en")}, never ${level}.`,
    de: `Ein Rätsel, dessen schwerste Technik ${technique} ist, hat die Stufe ${listAny(levels, "de")}, nie ${level}.`,
  });
}

export function refuseMethod(requirements: Requirements): void {
  const { method, technique, er } = requirements;
  const isHarder =
    needsMoreThanSingles(requirements) || technique === "naked-single" || (er?.min ?? 0) > SINGLE_IN_A_LINE_TENTHS;
  if (method === undefined || !isHarder) return;
  refuseOrder({
    en: "The classroom solver finds only hidden singles, so a puzzle that it finishes is easy or medium, with an ER of at most 1.5.",
    de: "Der Löser der Übungsaufgabe findet nur versteckte Kandidaten. Ein Rätsel, das er löst, hat also die Stufe easy oder medium und höchstens ER 1.5.",
  });
}

/** Minutes come in tenths, from 0.1 up. */
export function minutesAllowedBy(minutes: Bounds): Bounds {
  const least = Math.max(Math.ceil((minutes.min ?? 0) * 10 - 1e-6), 1) / 10;
  if (isWithin(least, { max: minutes.max })) return { ...minutes, min: least };
  return refuseOrder({
    en: "No puzzle has its minutes in this range: they come in tenths, from 0.1 up.",
    de: "Kein Rätsel hat Minuten in diesem Bereich: Sie werden in Zehnteln angegeben, ab 0,1.",
  });
}

export function refuseMinutes({ level, minutes: { min = 0, max = Infinity } = {} }: Requirements): void {
  if (level === undefined) return;
  const { min: least = 0, max: most = Infinity } = MINUTES_AT[level];
  if (min <= most && max >= least) return;
  const beyond =
    min > most
      ? { en: `more than ${most}`, de: `mehr als ${most}` }
      : { en: `less than ${least}`, de: `weniger als ${least}` };
  refuseOrder({
    en: `No puzzle of the level ${level} is known to take ${beyond.en} minutes; most take about ${TYPICAL_MINUTES[level]}.`,
    de: `Es ist kein Rätsel der Stufe ${level} bekannt, das ${beyond.de} Minuten dauert; die meisten dauern etwa ${TYPICAL_MINUTES[level]}.`,
  });
}

/** The part of the bounds that lies within the level. Throws if no puzzle is rated there. */
export function erAllowedBy(er: Bounds, level?: Level): Bounds {
  const possible = ratingsWithin(er);
  if (possible.length === 0) {
    const all = ratingsWithin({});
    const nearest = [
      all.findLast((tenths) => tenths < (er.min ?? 0)),
      all.find((tenths) => tenths > (er.max ?? Infinity)),
    ];
    const values = nearest.flatMap((tenths) => (tenths ? (tenths / 10).toFixed(1) : []));
    refuseOrder({
      en: `No puzzle is known with an ER in this range. Try ${listAny(values, "en")}.`,
      de: `Es ist kein Rätsel mit einem ER in diesem Bereich bekannt. Versuchen Sie es mit ${listAny(values, "de")}.`,
    });
  }
  const allowed = possible.filter((tenths) => level === undefined || levelFor(tenths) === level);
  if (allowed.length === 0) {
    const levels = [...new Set(possible.map(levelFor))];
    refuseOrder({
      en: `A puzzle with an ER in this range has the level ${listAny(levels, "en")}, never ${level}.`,
      de: `Ein Rätsel mit einem ER in diesem Bereich hat die Stufe ${listAny(levels, "de")}, nie ${level}.`,
    });
  }
  const isOpen = er.max === undefined && (level ?? "extreme") === "extreme";
  return { min: allowed[0], max: isOpen ? undefined : allowed.at(-1) };
}

function ratingsWithin(er: Bounds): number[] {
  return range(200).filter((tenths) => isPossibleEr(tenths) && isWithin(tenths, er));
}

/** The numbers of givens from `min` to `max` that the other requirements leave. Throws if there is none. */
export function givensAllowedBy(requirements: Requirements, min: number, max: number): number[] {
  let counts = range(max + 1).slice(min);
  for (const bound of boundsOf(requirements)) {
    counts = counts.filter((count) => isWithin(count, bound));
    if (counts.length === 0) refuseOrder(bound.reason);
  }
  if (requirements.symmetry !== "rotate90" && requirements.symmetry !== "full") return counts;
  const symmetric = counts.filter((count) => count % 4 < 2);
  if (symmetric.length > 0) return symmetric;
  return refuseOrder({
    en: `With the symmetry ${requirements.symmetry}, givens come in fours, plus perhaps the centre. That cannot make ${listAny(counts, "en")}.`,
    de: `Bei der Symmetrie ${requirements.symmetry} kommen die Vorgaben zu viert, dazu allenfalls die Mitte. Das ergibt nie ${listAny(counts, "de")}.`,
  });
}

function* boundsOf(requirements: Requirements): Iterable<GivensBound> {
  const { level, technique, er, minimal } = requirements;
  yield {
    min: FEWEST_GIVENS,
    reason: {
      en: "No puzzle with fewer than 17 givens has exactly one solution.",
      de: "Kein Rätsel mit weniger als 17 Vorgaben hat genau eine Lösung.",
    },
  };
  if (technique === "full-house" || er?.max === FULL_HOUSE_TENTHS) {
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
  if (needsMoreThanSingles(requirements)) yield tooFull(74);
  // Up to three empty cells always leave one alone in some house.
  else if (level === "medium" || (er?.min ?? 0) > FULL_HOUSE_TENTHS || (technique && technique !== "full-house"))
    yield tooFull(77);
  else if (level || technique || er) yield tooFull(80);
}

function tooFull(max: number): GivensBound {
  return {
    max,
    reason: {
      en: `With more than ${max} givens, too little is left to solve for this difficulty.`,
      de: `Bei mehr als ${max} Vorgaben bleibt für diese Schwierigkeit zu wenig zu lösen.`,
    },
  };
}
