import type { JSX } from "preact";
import { addDays, range, weekdayOf } from "../../core/index.ts";
import { Item, SectionHead } from "../controls/items.tsx";
import { Making } from "../controls/stand-ins.tsx";
import { useToday } from "../controls/today.ts";
import { levelName, words } from "../messages/index.ts";
import { site, siteFault } from "../site.ts";
import { Days } from "./day-buttons.tsx";
import { stateOfDay, useDayOpener } from "./days.ts";
import "./daily.css";

/** For the start page: today's puzzle, and the days of the last week. */
export function Today(): JSX.Element {
  const { daily } = words();
  const today = useToday();
  const { job, open } = useDayOpener();
  const fault = siteFault.value;
  const state = `${levelName(site.value.week[weekdayOf(today)])} · ${daily.states[stateOfDay(today)]}`;
  return (
    <section class="column today">
      <SectionHead title={daily.title} more={{ href: "#/days", label: daily.calendar }} />
      {fault !== undefined && <p class="problem">{fault ? daily.wrongField(fault) : daily.wrongFile}</p>}
      <ul class="items">
        <Item icon="calendar" title={daily.today} text={state} onClick={() => open(today)} />
      </ul>
      <Days dates={range(7).map((day) => addDays(today, day - 6))} today={today} onOpen={open} />
      <Making title={daily.title} job={job} />
    </section>
  );
}
