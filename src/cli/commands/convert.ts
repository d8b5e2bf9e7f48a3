import { marksOfState, type Sheet, toSheet } from "../../core/input.ts";
import {
  describeLoss,
  type Loss,
  OUTPUT_FORMATS,
  type Reading,
  startOf,
  WRITERS,
  withBlanks,
  writeRecord,
} from "../../formats/internal.ts";
import { anyText, type Command, type FlagsOf, flag, oneOf, option, PUZZLES } from "../arguments/command.ts";
import { STREAMING } from "../arguments/shared-options.ts";
import { streamPuzzles } from "../io/puzzles.ts";
import { type CreateJob, jsonLine } from "../streaming/job.ts";

const OTHERS = OUTPUT_FORMATS.slice(1).join(", ");

const OPTIONS = [
  option("--to <format>", oneOf(OUTPUT_FORMATS), { en: `line (default), ${OTHERS}`, de: `line (Standard), ${OTHERS}` }),
  option("--base <url>", anyText, {
    en: "for --to link: the address of the web app",
    de: "für --to link: die Adresse der Web-App",
  }),
  flag("--zeros", { en: "for line and grid: 0 for an empty cell", de: "für line und grid: 0 für ein leeres Feld" }),
  flag("--names", { en: "for line: the puzzle's name behind it", de: "für line: den Namen des Rätsels dahinter" }),
  ...STREAMING,
];

type Flags = FlagsOf<typeof OPTIONS>;

export const command: Command<Flags> = {
  input: PUZZLES,
  options: OPTIONS,
  examples: [
    "kandidat convert newspaper.csv --to grid",
    "kandidat convert collection.sdm --to opensudoku > collection.opensudoku",
    "kandidat convert workbook.xlsx --zeros > libresudoku.sdm",
    "kandidat convert game.sdk --to sudokuwiki",
    "kandidat convert unknown.dat --json",
  ],
  async run(inputs, options, session) {
    const { json, lang } = session.display;
    const { to = "line" } = options;
    const [start, end] = json ? [] : [startOf(to, lang), WRITERS[to].end];
    const lost = new Set<Loss>();
    const collect = (losses: Loss[]): undefined => {
      for (const loss of losses) lost.add(loss);
    };
    await streamPuzzles(session, inputs, { createJob, options, collect, header: start && `${start}\n` });
    if (end) await session.write(`${end}\n`);
    for (const loss of lost) session.say(describeLoss(loss, to, lang));
  },
};

export const createJob: CreateJob<Flags, Reading, Loss[]> = (flags, { json, lang, terminal }) => {
  const { to = "line", zeros } = flags;
  const gapBefore = (index: number) => (index > 0 && WRITERS[to].multiline ? "\n" : "");
  return {
    run(reading, index) {
      const { format, puzzle, progress, name, solution } = reading;
      const record = { format, puzzle, progress, ...marksOfState(reading), name, solution };
      if (json && !flags.to) return { text: jsonLine(record) };
      const { text, lost } = writeRecord(toSheet(reading, lang) as Sheet, flags, reading);
      if (json) return { text: jsonLine({ ...record, text, lost }) };
      return { text: `${gapBefore(index)}${text}\n`, note: lost.length > 0 ? lost : undefined };
    },
    runLines:
      to === "line" && !json ? (bytes) => ({ bytes: withBlanks(bytes, zeros ? "0" : "."), status: 0 }) : undefined,
    // A list of lines keeps a line for each puzzle. In a file for another program, a word would do harm.
    unreadable(problem) {
      if (json || to === "json") return { text: jsonLine(problem) };
      return { text: terminal || WRITERS[to].multiline || WRITERS[to].start ? "" : "unreadable\n" };
    },
  };
};
