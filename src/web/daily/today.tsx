import type { JSX } from "preact";
import { addDays, range, weekdayOf } from "../../core/index.ts";
import { LinkButton } from "../controls/buttons.tsx";
import { Icon } from "../controls/icon.tsx";
import { useToday } from "../controls/today.ts";
import { levelName, words } from "../messages/index.ts";
import { site, siteFault } from "../site.ts";
import { Days, Making } from "./day-buttons.tsx";
import { stateOfDay, useDayOpener } from "./days.ts";
import "./daily.css";

/** For the start page: today's puzzle, and the days of the last week. */
export function Today(): JSX.Element {
  const { daily } = words();
  const today = useToday();
  const { job, open } = useDayOpener();
  const fault = siteFault.value;
  return (
    <section class="today">
      <div class="section-head">
        <h2>{daily.title}</h2>
        <LinkButton look="quiet" href="#/days">
          {daily.calendar}
        </LinkButton>
      </div>
      {fault !== undefined && <p class="problem">{fault ? daily.wrongField(fault) : daily.wrongFile}</p>}
      <button type="button" class="entry" onClick={() => open(today)}>
        <Icon name="calendar" />
        <span class="entry-text">
          <strong>{daily.today}</strong>{" "}
          <span>
            {levelName(site.value.week[weekdayOf(today)])} · {daily.states[stateOfDay(today)]}
          </span>
        </span>
        <Icon name="next" />
      </button>
      <Days dates={range(7).map((day) => addDays(today, day - 6))} today={today} onOpen={open} />
      <Making job={job} />
    </section>
  );
}
