import type { JSX } from "preact";
import { addDays, dateInWords, LEVEL_NAMES, range, weekdayOf } from "../../core/index.ts";
import { language, words } from "../messages/index.ts";
import { site } from "../site.ts";
import { stateOfDay } from "./days.ts";

interface DaysProps {
  /** Without a gap. */
  dates: readonly string[];
  /** Places to leave empty before the first. */
  indent?: number;
  today: string;
  onOpen: (date: string) => void;
}

/** Rows of seven days, under the names of their weekdays. */
export function Days({ dates, indent = 0, today, onOpen }: DaysProps): JSX.Element {
  const lang = language.value;
  const spoken = (date: string): string =>
    `${dateInWords(date, lang)}: ${LEVEL_NAMES[site.value.week[weekdayOf(date)]][lang]}, ${words().daily.states[stateOfDay(date)]}`;
  return (
    <div class="days">
      {range(7).map((column) => (
        <span key={column} aria-hidden="true">
          {dateInWords(addDays(dates[0], column - indent), lang, { weekday: "short" })}
        </span>
      ))}
      {range(indent).map((place) => (
        <span key={`empty ${place}`} />
      ))}
      {dates.map((date) => (
        <button
          key={date}
          type="button"
          class={`button day day-${stateOfDay(date)}`}
          aria-label={spoken(date)}
          aria-current={date === today ? "date" : undefined}
          disabled={date > today}
          onClick={() => onOpen(date)}
        >
          {Number(date.slice(-2))}
        </button>
      ))}
    </div>
  );
}
