import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { addDays, dateInWords, isDate, range, weekdayOf } from "../../core/index.ts";
import { Button } from "../controls/buttons.tsx";
import { Page } from "../controls/frames.tsx";
import { useToday } from "../controls/today.ts";
import { useKept } from "../kept.ts";
import { language, words } from "../messages/index.ts";
import { Days, Making } from "./day-buttons.tsx";
import { stateOfDay, useDayOpener } from "./days.ts";

const firstOfMonth = (date: string): string => `${date.slice(0, -2)}01`;

/** A month of puzzles, with the days that are solved. */
export function Calendar(): JSX.Element {
  const lang = language.value;
  const { daily } = words();
  const today = useToday();
  const first = useSignal(firstOfMonth(today));
  useKept("month", first, isDate);
  const { job, open } = useDayOpener();
  const dates = range(31)
    .map((day) => addDays(first.value, day))
    .filter((date) => firstOfMonth(date) === first.value);
  const past = dates.filter((date) => date <= today);
  const turn = (days: number): void => {
    first.value = firstOfMonth(addDays(first.value, days));
  };
  return (
    <Page title={daily.title}>
      <div class="turning">
        <Button icon="back" label={daily.earlier} repeats onClick={() => turn(-1)} />
        <p aria-live="polite">
          <strong>{dateInWords(first.value, lang, { month: "long", year: "numeric" })}</strong>
          <br />
          {daily.solvedOf(past.filter((date) => stateOfDay(date) === "solved").length, past.length)}
        </p>
        <Button
          icon="next"
          label={daily.later}
          repeats
          disabled={first.value >= firstOfMonth(today)}
          onClick={() => turn(31)}
        />
      </div>
      <Days dates={dates} indent={weekdayOf(first.value)} today={today} onOpen={open} />
      <p class="aside">{daily.about}</p>
      <Making job={job} />
    </Page>
  );
}
