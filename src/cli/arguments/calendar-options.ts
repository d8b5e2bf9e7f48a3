/** The options that make `generate` a calendar. */

import { daysBetween, isDate } from "../../core/date.ts";
import { wrongOption } from "../../core/errors.ts";
import type { Level } from "../../core/level.ts";
import { DEFAULT_WEEK, requireWeek } from "../../generate/week.ts";
import { option } from "./command.ts";
import { LEVEL_LIST } from "./puzzle-options.ts";

export interface Dates {
  first: string;
  count: number;
}

export const DATES = option("--dates <first..last>", parseDates, {
  en: "make one puzzle a day, named by its date: 2027-02-01..2027-02-28, or one date",
  de: "ein Rätsel pro Tag erzeugen, nach seinem Datum benannt: 2027-02-01..2027-02-28 oder ein einzelnes Datum",
});

export const WEEK = option("--week <levels>", parseWeek, {
  en: `with --dates: the levels from Monday to Sunday (default: ${DEFAULT_WEEK})`,
  de: `mit --dates: die Stufen von Montag bis Sonntag (Standard: ${DEFAULT_WEEK})`,
});

function parseDates(text: string, flag: string): Dates {
  const [first, last = first, ...rest] = text.split("..").map((date) => date.trim());
  if (isDate(first) && isDate(last) && first <= last && rest.length === 0) {
    return { first, count: daysBetween(first, last) + 1 };
  }
  throw wrongOption(flag, text, {
    en: "a day that exists, such as 2027-02-01, or a rising range such as 2027-02-01..2027-02-28",
    de: "ein gültiges Datum wie 2027-02-01 oder ein aufsteigender Bereich wie 2027-02-01..2027-02-28",
  });
}

function parseWeek(text: string, flag: string): Level[] {
  return requireWeek(LEVEL_LIST.parse?.(text, flag), flag);
}
