import { isatty } from "node:tty";
import { matcherFor } from "../../collection/filter.ts";
import { Budget } from "../../core/budget.ts";
import { isUnreadable } from "../../core/input.ts";
import type { Translated } from "../../core/language.ts";
import { formatNumber } from "../../core/numbers.ts";
import { SYMMETRIES } from "../../equivalence/symmetry.ts";
import type { Reading } from "../../formats/internal.ts";
import { tellVerdict } from "../../wording/verdict.ts";
import { type Command, type FlagsOf, oneOf, option, PUZZLES } from "../arguments/command.ts";
import { CLUES, ER, LEVEL_LIST, MINIMAL, MINUTES } from "../arguments/puzzle-options.ts";
import { STREAMING } from "../arguments/shared-options.ts";
import { techniqueList } from "../arguments/technique-options.ts";
import { printable } from "../io/printable.ts";
import { streamPuzzles } from "../io/puzzles.ts";
import { watchClock } from "../streaming/clock.ts";
import { type CreateJob, jsonLine } from "../streaming/job.ts";
import { fieldsOf, recordOf, TableHeaders } from "../views/record.ts";

const OPTIONS = [
  LEVEL_LIST,
  MINUTES,
  ER,
  CLUES,
  option("--symmetry <name>", oneOf(SYMMETRIES), {
    en: `the pattern of givens has this symmetry: ${SYMMETRIES.join(", ")}`,
    de: `das Muster der Vorgaben hat diese Symmetrie: ${SYMMETRIES.join(", ")}`,
  }),
  MINIMAL,
  option("--technique <a,b>", techniqueList, {
    en: "explain uses at least one of these techniques or families",
    de: "explain verwendet mindestens eine dieser Techniken oder Familien",
  }),
  option("--without <a,b>", techniqueList, {
    en: "explain uses none of these",
    de: "explain verwendet keine von diesen",
  }),
  ...STREAMING,
];

type Flags = FlagsOf<typeof OPTIONS>;

export const command: Command<Flags> = {
  input: PUZZLES,
  options: OPTIONS,
  examples: [
    "kandidat filter collection.sdm --level hard,expert --symmetry rotate180 > sunday.sdm",
    "kandidat filter collection.sdm --er 9.0- --clues -22 --minimal",
    "kandidat filter collection.sdm --technique skyscraper,x-wing --without chain",
  ],
  async run(inputs, options, session) {
    matcherFor(options);
    let kept = 0;
    const { skip = 0 } = options;
    const headers = new TableHeaders(session.display);
    const collect = ([text, header]: FilterNote): string => {
      if (text) kept++;
      return headers.before(header) + text;
    };
    // Skipped puzzles are read all the same, to learn which header the first run has written.
    const count = await streamPuzzles(session, inputs, { createJob, options, collect, replays: true });
    if (isatty(2)) session.say(summary(kept, Math.max(0, count - skip))[session.display.lang]);
  },
};

/** The record if it matches, or else nothing, and the header of the table that it is a row of. */
type FilterNote = [text: string, header?: string];

export const createJob: CreateJob<Flags, Reading, FilterNote> = (flags, display) => {
  const { lang, json, terminal } = display;
  const matches = matcherFor({ ...flags, lang });
  const shown = (text: string): string => (terminal ? printable(text) : text);
  return {
    // The output is a collection of puzzles, where a word would do harm.
    unreadable: () => ({}),
    run(reading, index) {
      const budget = new Budget({ shouldStop: watchClock(display, undefined) });
      const match = index >= (flags.skip ?? 0) && matches(reading, budget);
      const header = json ? undefined : reading.header;
      if (match === true && json) return { note: [jsonLine({ ...fieldsOf(reading), number: index + 1 })] };
      if (match === true) return { note: [`${shown(recordOf(reading))}\n`, header] };
      const note: FilterNote | undefined = header === undefined ? undefined : ["", header];
      if (match === false) return { note };
      if (isUnreadable(match)) return { note, message: match.message, status: 2 };
      return { note, message: tellVerdict(match)[lang], status: 1 };
    },
  };
};

function summary(kept: number, all: number): Translated {
  return {
    en: `Puzzles kept: ${formatNumber(kept, "en")} of ${formatNumber(all, "en")}.`,
    de: `Passende Rätsel: ${formatNumber(kept, "de")} von ${formatNumber(all, "de")}.`,
  };
}
