import { type ExerciseOptions, exerciseAt, toExerciseSeries } from "../../coach/exercise/series.ts";
import { KandidatError } from "../../core/errors.ts";
import { type Sheet, toSheet } from "../../core/input.ts";
import type { Translated } from "../../core/language.ts";
import { formatNumber } from "../../core/numbers.ts";
import { writeRecord } from "../../formats/internal.ts";
import { asText, colorsFor } from "../../render/terminal.ts";
import { TEACHINGS } from "../../techniques/lessons.ts";
import { type Command, type FlagsOf, integer, option } from "../arguments/command.ts";
import { announceSeed, SEED } from "../arguments/seed-option.ts";
import { JOBS, SKIP, TIME_LIMIT } from "../arguments/shared-options.ts";
import { techniqueList } from "../arguments/technique-options.ts";
import { optionsToResume, type SearchFlags, watchSearch } from "../streaming/clock.ts";
import { type CreateJob, jsonLine } from "../streaming/job.ts";
import { streamSeries } from "../streaming/stream.ts";

const DEFAULT_SECONDS = 60;

const OPTIONS = [
  option("--technique <a,b>", techniqueList, {
    en: "the simplest next step; several techniques, or a family, get equal shares",
    de: "der einfachste nächste Schritt; mehrere Techniken oder eine Familie ergeben gleiche Anteile",
  }),
  option("--count <n>", integer(0), {
    en: "how many positions (default: 1 for each technique)",
    de: "die Zahl der Stellungen (Standard: 1 pro Technik)",
  }),
  SEED,
  {
    ...TIME_LIMIT,
    help: {
      en: `give up when one position takes longer (default: ${DEFAULT_SECONDS})`,
      de: `aufgeben, wenn eine Stellung länger dauert (Standard: ${DEFAULT_SECONDS})`,
    },
  },
  JOBS,
  SKIP,
];

type Flags = FlagsOf<typeof OPTIONS>;

export const command: Command<Flags> = {
  options: OPTIONS,
  examples: [
    "kandidat exercise --technique x-wing --count 4 | kandidat print --worksheet --solutions --output sheet.pdf",
    "kandidat exercise --technique hidden-pair --seed 7 | kandidat draw --caption > answer.svg",
  ],
  async run(_inputs, flags, session) {
    const { technique } = flags;
    if (!technique) {
      throw new KandidatError("invalid-option", {
        en: 'Name a technique, as in --technique x-wing. "kandidat techniques" lists them.',
        de: "Nennen Sie eine Technik, etwa mit --technique x-wing. „kandidat techniques“ zählt sie auf.",
      });
    }
    // An impossible order is refused before a seed is announced or a thread is started.
    const { count } = toExerciseSeries({ seed: 0, ...flags, technique });
    const { timeLimit = DEFAULT_SECONDS, seed = announceSeed(session) } = flags;
    await streamSeries(session, count, { createJob, options: { ...flags, technique, count, timeLimit, seed } });
  },
};

export const createJob: CreateJob<ExerciseOptions & SearchFlags, number> = (flags, display) => {
  const { lang, json, terminal } = display;
  const series = toExerciseSeries({ ...flags, lang });
  const colors = colorsFor(display.color);
  return {
    run(index) {
      const result = exerciseAt(series, index, { maxWork: Infinity, shouldStop: watchSearch(index, flags, display) });
      if (result.status === "stopped") {
        return { text: json ? jsonLine(result) : "", message: tellStop(index, flags)[lang], status: 1, last: true };
      }
      if (json) return { text: jsonLine(result) };
      const sheet = toSheet(result, lang) as Sheet;
      // This format holds entries and candidates on one line.
      const line = writeRecord(sheet, { to: "hodoku" }).text;
      if (!terminal) return { text: `${line}\n` };
      const caption = `${{ en: "No.", de: "Nr." }[lang]} ${index + 1} · ${TEACHINGS[result.technique].name[lang]}`;
      const board = writeRecord(sheet, { to: "pencilmarks" }).text;
      return { text: asText([caption, board, colors.dim(line), ""]) };
    },
  };
};

function tellStop(index: number, flags: SearchFlags): Translated {
  const { skip = 0, count, timeLimit } = flags;
  const found = index - skip;
  const longer = optionsToResume(index, flags);
  return {
    en: `Gave up after ${timeLimit} s, since this technique is rare. Found: ${found} of ${count}. Search for longer with ${longer}.`,
    de: `Nach ${formatNumber(timeLimit, "de", 6)} s wurde die Suche beendet, denn diese Technik ist selten. Gefunden: ${found} von ${count}. Länger suchen Sie mit ${longer}.`,
  };
}
