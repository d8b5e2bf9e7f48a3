import { MOST_JOBS } from "../../batch/threads.ts";
import { FORMATS } from "../../formats/internal.ts";
import { type FlagsOf, flag, integer, oneOf, option, seconds } from "./command.ts";

export const FROM = option("--from <format>", oneOf(FORMATS), {
  en: "read the input as this format instead of detecting it",
  de: "die Eingabe in diesem Format lesen, statt es zu erkennen",
});

export const JOBS = option("--jobs <n>", integer(1, MOST_JOBS), {
  en: "threads to use (default: all cores for big inputs)",
  de: "Zahl der Threads (Standard: alle Kerne bei großen Eingaben)",
});

export const SKIP = option("--skip <k>", integer(0), {
  en: "leave out the first k puzzles, to resume a run",
  de: "die ersten k Rätsel auslassen, um einen Lauf fortzusetzen",
});

export const TIME_LIMIT = option("--time-limit <seconds>", seconds, {
  en: "the most time to spend on one puzzle",
  de: "die Höchstdauer für ein Rätsel",
});

export const WHOLE_NETS = flag("--details", { en: "tell nets whole", de: "Netze vollständig erklären" });

/** For every command that streams puzzles through a job. */
export const STREAMING = [FROM, JOBS, SKIP];

export type StreamingOptions = FlagsOf<typeof STREAMING>;
