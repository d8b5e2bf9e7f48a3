import { addDays, dateInWords } from "../../core/date.ts";
import type { Translated } from "../../core/language.ts";
import { formatNumber } from "../../core/numbers.ts";
import { type CalendarOptions, type DayPlan, puzzleOn } from "../../generate/calendar.ts";
import { describeTime } from "../../rating/index.ts";
import { type SearchFlags, watchSearch } from "../streaming/clock.ts";
import { type CreateJob, jsonLine } from "../streaming/job.ts";
import { drawGenerated } from "../views/generated.ts";

export interface CalendarFlags extends Omit<CalendarOptions, "lang" | "exclude">, SearchFlags {
  first: string;
  plan: DayPlan[];
  excluded: Set<string>;
}

export const createCalendarJob: CreateJob<CalendarFlags, number> = (flags, display) => {
  const { lang, json, terminal } = display;
  return {
    run(index) {
      const date = addDays(flags.first, index);
      const limits = { shouldStop: watchSearch(index, flags, display) };
      const result = puzzleOn(date, { ...flags, lang }, flags.plan, flags.excluded, limits);
      if (result.status === "stopped") {
        const text = json ? jsonLine({ name: date, ...result, index }) : "";
        return { text, message: tellStop(index, flags)[lang], status: 1, last: true };
      }
      if (json) return { text: jsonLine(result) };
      if (!terminal) return { text: `${result.puzzle} ${date}\n` };
      return { text: drawGenerated(result, dateInWords(date, lang), display, describeTime(result, { lang })) };
    },
  };
};

/** The option that asks for the days from this one on. */
export function datesFrom(index: number, { first, count }: Pick<CalendarFlags, "first" | "count">): string {
  return `--dates ${addDays(first, index)}..${addDays(first, count - 1)}`;
}

function tellStop(index: number, flags: CalendarFlags): Translated {
  const { first, timeLimit } = flags;
  const [date, resume] = [
    addDays(first, index),
    `--time-limit ${Math.ceil(timeLimit * 10)} ${datesFrom(index, flags)}`,
  ];
  return {
    en: `Gave up after ${timeLimit} s without a puzzle for ${date}.\nLoosen the order, or search for longer with ${resume}.`,
    de: `Nach ${formatNumber(timeLimit, "de", 6)} s ohne ein Rätsel für ${date} wurde die Suche beendet.\nLockern Sie den Auftrag, oder suchen Sie länger mit ${resume}.`,
  };
}
