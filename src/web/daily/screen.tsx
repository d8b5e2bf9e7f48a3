import type { JSX } from "preact";
import { addDays, dateInWords, isDate, range, weekdayOf } from "../../core/index.ts";
import { Turning } from "../controls/buttons.tsx";
import { Page } from "../controls/frames.tsx";
import { Making } from "../controls/stand-ins.tsx";
import { useToday } from "../controls/today.ts";
import { useKeptSignal } from "../kept.ts";
import { language, words } from "../messages/index.ts";
import { Days } from "./day-buttons.tsx";
import { stateOfDay, useDayOpener } from "./days.ts";

const firstOfMonth = (date: string): string => `${date.slice(0, -2)}01`;

/** A month of puzzles, with the days that are solved. */
export function Calendar(): JSX.Element {
  const lang = language.value;
  const { daily } = words();
  const today = useToday();
  const first = useKeptSignal("month", firstOfMonth(today), isDate);
  const { job, open } = useDayOpener();
  const dates = range(31)
    .map((day) => addDays(first.value, day))
    .filter((date) => firstOfMonth(date) === first.value);
  const past = dates.filter((date) => date <= today);
  const turn = (by: number): void => {
    first.value = firstOfMonth(addDays(first.value, by < 0 ? -1 : 31));
  };
  return (
    <Page title={daily.title}>
      <Turning labels={daily} isFirst={false} isLast={first.value >= firstOfMonth(today)} repeats onTurn={turn}>
        <p aria-live="polite">
          <strong>{dateInWords(first.value, lang, { month: "long", year: "numeric" })}</strong>
          <br />
          {daily.solvedOf(past.filter((date) => stateOfDay(date) === "solved").length, past.length)}
        </p>
      </Turning>
      <Days dates={dates} indent={weekdayOf(first.value)} today={today} onOpen={open} />
      <p class="aside">{daily.about}</p>
      <Making title={daily.title} job={job} />
    </Page>
  );
}
