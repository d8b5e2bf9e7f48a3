import { FAULTS } from "../../collection/spoil.ts";
import type { Technique } from "../../core/catalogue.ts";
import { KandidatError } from "../../core/errors.ts";
import { toGrid } from "../../core/grid.ts";
import { isUnreadable } from "../../core/input.ts";
import { SYMMETRIES } from "../../equivalence/symmetry.ts";
import { planWeek } from "../../generate/calendar.ts";
import { classOf } from "../../generate/exclusion.ts";
import { toSeries } from "../../generate/generate.ts";
import { DEFAULT_DISTANCE, MOST_DISTANCE } from "../../generate/near.ts";
import { METHODS } from "../../generate/order.ts";
import { SHAPE_NAMES } from "../../generate/pattern/shapes.ts";
import { DATES, type Dates, WEEK } from "../arguments/calendar-options.ts";
import {
  anyText,
  type Command,
  type FlagsOf,
  integer,
  listOf,
  oneOf,
  option,
  type Parse,
} from "../arguments/command.ts";
import { CLUES, ER, LEVEL_LIST, MINIMAL, MINUTES } from "../arguments/puzzle-options.ts";
import { announceSeed, SEED } from "../arguments/seed-option.ts";
import { JOBS, SKIP, TIME_LIMIT } from "../arguments/shared-options.ts";
import { techniqueName } from "../arguments/technique-options.ts";
import { readPattern } from "../io/pattern.ts";
import { readOnePuzzle, readPuzzles } from "../io/puzzles.ts";
import { type CalendarFlags, createCalendarJob, datesFrom } from "../jobs/calendar.ts";
import { createSeriesJob, type GenerateFlags } from "../jobs/generate.ts";
import type { Session } from "../session.ts";
import { watchClock } from "../streaming/clock.ts";
import type { CreateJob } from "../streaming/job.ts";
import { streamSeries } from "../streaming/stream.ts";

const DEFAULT_SECONDS = 60;

const LEVEL = {
  ...LEVEL_LIST,
  help: {
    en: `${LEVEL_LIST.help.en}; several get equal shares, in that order`,
    de: `${LEVEL_LIST.help.de}; mehrere ergeben gleiche Anteile in dieser Reihenfolge`,
  },
};

const OPTIONS = [
  option("--count <n>", integer(0), {
    en: "how many puzzles (default: 1 of each level)",
    de: "die Zahl der Rätsel (Standard: 1 pro Stufe)",
  }),
  SEED,
  LEVEL,
  DATES,
  WEEK,
  option("--exclude <file>", anyText, {
    en: "replace any puzzle that is equivalent to one in this file",
    de: "jedes Rätsel ersetzen, das zu einem in dieser Datei gleichwertig ist",
  }),
  option("--technique <name>", techniqueName as Parse<Technique>, {
    en: "explain uses this technique, and nothing harder",
    de: "explain verwendet diese Technik und keine schwerere",
  }),
  option("--method <name>", oneOf(METHODS), {
    en: "classroom: the classroom solver finishes it",
    de: "classroom: Der Löser der Übungsaufgabe schafft es",
  }),
  MINUTES,
  ER,
  CLUES,
  option("--symmetry <name>", oneOf(SYMMETRIES), {
    en: `${SYMMETRIES.join(", ")} (default: rotate180)`,
    de: `${SYMMETRIES.join(", ")} (Standard: rotate180)`,
  }),
  MINIMAL,
  option("--pattern <mask>", anyText, {
    en: `where the givens stand: ${SHAPE_NAMES.join(", ")}, or 81 characters or a file with x for a given, . for an empty cell and digits to keep`,
    de: `wo die Vorgaben stehen: ${SHAPE_NAMES.join(", ")}, oder 81 Zeichen oder eine Datei mit x für eine Vorgabe, . für ein leeres Feld und Ziffern, die bleiben sollen`,
  }),
  option("--near <puzzle>", anyText, {
    en: "make puzzles that are a few givens away from this grid or file; the symmetry is then none by default",
    de: "Rätsel erzeugen, die nur in wenigen Vorgaben von diesem Gitter oder dieser Datei abweichen; die Symmetrie ist dann standardmäßig none",
  }),
  option("--distance <n>", integer(1, MOST_DISTANCE), {
    en: `with --near: the most givens to take out, and to put in (default: ${DEFAULT_DISTANCE})`,
    de: `mit --near: höchstens so viele Vorgaben entfernen und ebenso viele hinzufügen (Standard: ${DEFAULT_DISTANCE})`,
  }),
  option("--verdict <a,b>", listOf(oneOf(["unique", ...FAULTS])), {
    en: "make test cases for a solver, in turn: unique, none (no solution), multiple, conflict (clashing givens)",
    de: "Testfälle für einen Löser erzeugen, reihum: unique, none (keine Lösung), multiple, conflict (Vorgaben im Widerspruch)",
  }),
  {
    ...TIME_LIMIT,
    help: {
      en: `give up when one puzzle takes longer (default: ${DEFAULT_SECONDS})`,
      de: `aufgeben, wenn ein Rätsel länger dauert (Standard: ${DEFAULT_SECONDS})`,
    },
  },
  JOBS,
  SKIP,
];

type Flags = FlagsOf<typeof OPTIONS>;

export const command: Command<Flags> = {
  options: OPTIONS,
  examples: [
    "kandidat generate --count 24 --level medium | kandidat print --output booklet.pdf --solutions",
    "kandidat generate --dates 2027-02-01..2027-02-28 --seed courier --exclude 2026.sdm",
    "kandidat generate --verdict unique,none,multiple,conflict --count 20 --json",
    "kandidat generate --technique x-wing --symmetry diagonal",
    "kandidat generate --pattern heart --level easy,medium,hard --count 6",
    "kandidat generate --near hard.txt --er 9.0- --count 10",
    "kandidat generate --seed 2027 --skip 1000 --count 1000 --clues 22-24 --minimal --json",
  ],
  needs: { week: "dates" },
  conflicts: { dates: ["count", "skip", "near", "verdict"], exclude: ["near"] },
  async run(_inputs, { dates, week, exclude, ...given }, session) {
    if (dates && (given.level?.length ?? 0) > 1) {
      throw new KandidatError("invalid-option", {
        en: "With --dates, --level takes one level. For a level for each weekday, use --week.",
        de: "Mit --dates nimmt --level nur eine Stufe an. Eine Stufe für jeden Wochentag wählen Sie mit --week.",
      });
    }
    const near = given.near === undefined ? undefined : await readOnePuzzle(session, given.near, "--near");
    const pattern = given.pattern === undefined ? undefined : await readPattern(given.pattern, session.display.lang);
    // With --near, each puzzle depends on those before it.
    const flags = {
      ...(given.verdict && { count: given.verdict.length * [given.level].flat().length }),
      ...given,
      pattern,
      ...(near && { near: near.puzzle, jobs: 1 }),
    };
    // An impossible order is refused before a seed is announced or a thread is started.
    const { count } = toSeries({ seed: 0, ...flags, lang: session.display.lang });
    const excluded = exclude === undefined ? new Set<string>() : await readClasses(session, exclude);
    if (dates) return runCalendar({ ...flags, week, excluded, ...dates }, session);
    const { timeLimit = DEFAULT_SECONDS, seed = announceSeed(session) } = flags;
    const options: GenerateFlags = { ...flags, count, timeLimit, seed, excluded };
    await streamSeries(session, count, { createJob, options });
  },
};

export const createJob: CreateJob<GenerateFlags | CalendarFlags, number> = (flags, display) =>
  "plan" in flags ? createCalendarJob(flags, display) : createSeriesJob(flags, display);

/** A puzzle that cannot be read could come again unnoticed, so it ends the run. */
async function readClasses(session: Session, file: string): Promise<Set<string>> {
  const classes = new Set<string>();
  for await (const { reading } of readPuzzles(session, [file])) {
    if (isUnreadable(reading)) {
      throw new KandidatError("invalid-option", {
        en: "--exclude: not every puzzle could be read, so none was made.",
        de: "--exclude: Nicht alle Rätsel waren lesbar, daher wurde keines erzeugt.",
      });
    }
    classes.add(classOf(toGrid(reading.puzzle)));
    session.showCount(classes.size);
  }
  return classes;
}

async function runCalendar(
  flags: Omit<Flags, "exclude"> & Dates & Pick<CalendarFlags, "excluded">,
  session: Session,
): Promise<void> {
  const { timeLimit = DEFAULT_SECONDS } = flags;
  const order = { ...flags, level: [flags.level].flat()[0] };
  const limits = { shouldStop: watchClock(session.watcher, timeLimit) };
  const plan = planWeek({ ...order, seed: 0, lang: session.display.lang }, limits);
  const seed = flags.seed ?? announceSeed(session);
  const options: CalendarFlags = { ...order, seed, timeLimit, plan };
  await streamSeries(session, flags.count, { createJob, options, resumeWith: (next) => datesFrom(next, flags) });
}
