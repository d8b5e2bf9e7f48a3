/** Time limits, and the line that shows a long search to be alive. */

import type { Translated } from "../../core/language.ts";
import { formatNumber } from "../../core/numbers.ts";
import type { JobDisplay } from "./job.ts";

/** Until then, a run of many puzzles keeps the line for its own count. */
const QUIET_SECONDS = 0.5;

const SEARCHING: Translated = { en: "Searching", de: "Die Suche läuft" };

/** A `shouldStop` for --time-limit, counted from now, which also shows what the search is `doing` and for how long. */
export function watchClock(
  { lang, showProgress }: Pick<JobDisplay, "lang" | "showProgress">,
  limit: number | undefined,
  doing = (): Translated => SEARCHING,
): (() => boolean) | undefined {
  if (limit === undefined && !showProgress) return undefined;
  const start = performance.now();
  return () => {
    const seconds = (performance.now() - start) / 1000;
    if (showProgress && seconds >= QUIET_SECONDS) {
      const most = limit && ` ${{ en: "of at most", de: "von höchstens" }[lang]} ${formatNumber(limit, lang, 6)}`;
      showProgress(`${doing()[lang]} · ${Math.round(seconds)}${most ?? ""} s`);
    }
    return seconds >= (limit ?? Infinity);
  };
}

/** Of the commands that search for a series: `generate` and `exercise`. */
export interface SearchFlags {
  skip?: number;
  count: number;
  timeLimit: number;
}

export function watchSearch(index: number, flags: SearchFlags, display: JobDisplay): (() => boolean) | undefined {
  const { skip = 0, count, timeLimit } = flags;
  return watchClock(display, timeLimit, () => ({
    en: `Looking for puzzle ${index - skip + 1} of ${count}`,
    de: `Suche nach Rätsel ${index - skip + 1} von ${count}`,
  }));
}

/** The options that take up a search again at the place where it gave up, with more time. */
export function optionsToResume(index: number, { skip = 0, count, timeLimit }: SearchFlags): string {
  const rest = index === 0 ? "" : ` --skip ${index} --count ${count - (index - skip)}`;
  return `--time-limit ${Math.ceil(timeLimit * 10)}${rest}`;
}
