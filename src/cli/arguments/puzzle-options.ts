/** The options that describe puzzles, for `generate` to meet and for `filter` to test. */

import { type Bounds, MOST_MINUTES } from "../../core/bounds.ts";
import { requireChoice, wrongOption } from "../../core/errors.ts";
import type { Translated } from "../../core/language.ts";
import { LEVEL_NAMES, LEVELS, type Level } from "../../core/level.ts";
import { flag, listOf, option, type Parse } from "./command.ts";

/** "26", "24-28", "30-" or "-22". `end` matches one number. */
function rangeOf(end: string, most: number, expected: Translated): Parse<Bounds> {
  return (text, flag) => {
    const [, exact, from = exact, to = exact] =
      new RegExp(`^(?:(${end})|(${end})? *[-–] *(${end})?)$`).exec(text) ?? [];
    const [min, max] = [from, to].map((digits) => (digits ? Number(digits.replace(",", ".")) : undefined));
    if ((from || to) && (min ?? 0) <= (max ?? most) && (max ?? 0) <= most) return { min, max };
    throw wrongOption(flag, text, expected);
  };
}

const clueRange = rangeOf("\\d+", 81, {
  en: "a number up to 81, or a rising range such as 24-28, 30- or -22",
  de: "eine Zahl bis 81 oder ein aufsteigender Bereich wie 24-28, 30- oder -22",
});

export const CLUES = option("--clues <min-max>", clueRange, {
  en: "the number of givens: 26, 24-28, 30- or -22",
  de: "die Zahl der Vorgaben: 26, 24-28, 30- oder -22",
});

const erRange = rangeOf("\\d+(?:[.,]\\d+)?", 20, {
  en: "a rating such as 7.2, or a rising range such as 4.2-6.6, 9.0- or -3.0",
  de: "ein Wert wie 7.2 oder ein aufsteigender Bereich wie 4.2-6.6, 9.0- oder -3.0",
});

export const ER = option("--er <min-max>", erRange, {
  en: "Sudoku Explainer's rating: 7.2, 4.2-6.6, 9.0- or -3.0",
  de: "die Bewertung des Sudoku Explainer: 7.2, 4.2-6.6, 9.0- oder -3.0",
});

const minuteRange = rangeOf("\\d+(?:[.,]\\d+)?", MOST_MINUTES, {
  en: "a rising range such as 9-12, 20- or -5",
  de: "ein aufsteigender Bereich wie 9-12, 20- oder -5",
});

export const MINUTES = option("--minutes <min-max>", minuteRange, {
  en: "the minutes that rate expects: 9-12, 20- or -5",
  de: "die Minuten, die rate erwartet: 9-12, 20- oder -5",
});

export const MINIMAL = flag("--minimal", {
  en: "every single given is needed for the solution to be unique",
  de: "jede einzelne Vorgabe ist nötig, damit die Lösung eindeutig ist",
});

function parseLevel(text: string, flag: string): Level {
  return LEVELS.find((level) => LEVEL_NAMES[level].de === text) ?? requireChoice(flag, text, LEVELS);
}

export const LEVEL_LIST = option("--level <a,b>", listOf(parseLevel), {
  en: LEVELS.join(", "),
  de: LEVELS.map((level) => `${level} (${LEVEL_NAMES[level].de})`).join(", "),
});
