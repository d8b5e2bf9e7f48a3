import { isatty } from "node:tty";
import { gridText } from "../../core/grid.ts";
import { isUnreadable, type Unreadable } from "../../core/input.ts";
import type { Translated } from "../../core/language.ts";
import { formatNumber } from "../../core/numbers.ts";
import { Classes } from "../../equivalence/dedupe.ts";
import { givensOf } from "../../equivalence/givens.ts";
import { minlexOf } from "../../equivalence/minlex.ts";
import { quotedName, type Reading } from "../../formats/internal.ts";
import { type Command, type FlagsOf, flag, PUZZLES } from "../arguments/command.ts";
import { STREAMING } from "../arguments/shared-options.ts";
import { printable } from "../io/printable.ts";
import { streamPuzzles } from "../io/puzzles.ts";
import { type CreateJob, jsonLine } from "../streaming/job.ts";
import { recordOf, TableHeaders } from "../views/record.ts";

const OPTIONS = [
  flag("--list", {
    en: "write the duplicates instead, each with its number and that of the first of its class",
    de: "stattdessen die Dubletten ausgeben, jede mit ihrer Nummer und der des ersten gleichwertigen Rätsels",
  }),
  ...STREAMING,
];

type Flags = FlagsOf<typeof OPTIONS>;

export const command: Command<Flags> = {
  input: PUZZLES,
  options: OPTIONS,
  examples: ["kandidat dedupe old.sdm new.sdm > all.sdm", "kandidat dedupe collection.sdm --list"],
  async run(inputs, { list, ...options }, session) {
    const { skip = 0 } = options;
    const { json, lang, terminal } = session.display;
    const classes = new Classes();
    const counts = { first: 0, duplicate: 0 };
    const headers = new TableHeaders(session.display);
    const collect = ([number, minlex, puzzle, record = puzzle, header, name]: Sighting): string | undefined => {
      const result = classes.enter(puzzle, minlex, number);
      if (number > skip) counts[result.status]++;
      if (list && result.status === "first") return undefined;
      if (json) return jsonLine({ ...result, name });
      if (list) return `${puzzle} #${number} = #${result.first}${quotedName(name)}\n`;
      return result.status === "first"
        ? `${headers.before(header)}${terminal ? printable(record) : record}\n`
        : undefined;
    };
    // Skipped puzzles are read all the same, since later ones may repeat them.
    await streamPuzzles(session, inputs, { createJob, options, collect, replays: true });
    if (isatty(2)) session.say(summary(counts.first, counts.duplicate)[lang]);
  },
};

/** What the main thread needs to tell whether it has seen the puzzle's class. It pays for each field name and string sent. */
type Sighting = [number: number, minlex: string, puzzle: string, record?: string, header?: string, name?: string];

export const createJob: CreateJob<object, Reading, Sighting> = (_flags, { json, lang }) => {
  // The plain output is a collection of puzzles, where a word would do harm.
  const unreadable = (problem: Unreadable): { text: string } => ({ text: json ? jsonLine(problem) : "" });
  return {
    unreadable,
    run(reading, index) {
      const { puzzle, header, line, name } = reading;
      const givens = givensOf(reading, lang);
      if (isUnreadable(givens)) return { ...unreadable({ ...givens, line }), message: givens.message, status: 2 };
      const minlex = gridText(minlexOf(givens).grid);
      const record = recordOf(reading);
      return { note: [index + 1, minlex, puzzle, record === puzzle ? undefined : record, header, name] };
    },
  };
};

function summary(classes: number, duplicates: number): Translated {
  return {
    en: `Different puzzles: ${formatNumber(classes, "en")}. Duplicates: ${formatNumber(duplicates, "en")}.`,
    de: `Verschiedene Rätsel: ${formatNumber(classes, "de")}. Dubletten: ${formatNumber(duplicates, "de")}.`,
  };
}
