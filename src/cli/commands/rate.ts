import { isUnreadable } from "../../core/input.ts";
import type { Translated } from "../../core/language.ts";
import { techniquesNeeded } from "../../explain/techniques-needed.ts";
import type { Reading } from "../../formats/internal.ts";
import { type RatedStep, rate, rateLevel } from "../../rating/index.ts";
import { asText } from "../../render/terminal.ts";
import { type Command, type FlagsOf, flag, PUZZLES } from "../arguments/command.ts";
import { STREAMING, TIME_LIMIT } from "../arguments/shared-options.ts";
import { streamPuzzles } from "../io/puzzles.ts";
import { watchClock } from "../streaming/clock.ts";
import { type CreateJob, jsonLine, type Outcome } from "../streaming/job.ts";
import { showRating } from "../views/rating.ts";
import type { RateResult } from "../views/rating-lines.ts";
import { csvHeader, csvLine, plainLine } from "../views/rating-lines.ts";
import { RatingTable } from "../views/rating-table.ts";
import { refusal } from "../views/verdict.ts";

const OPTIONS = [
  flag("--csv", { en: "write a table for spreadsheets", de: "eine Tabelle für die Tabellenkalkulation ausgeben" }),
  flag("--canonical", {
    en: "rate the minlex form, so that equivalent puzzles agree",
    de: "die Minlex-Form bewerten, damit gleichwertige Rätsel gleich abschneiden",
  }),
  flag("--level-only", {
    en: "find only the level, which is much quicker",
    de: "nur die Stufe bestimmen, was viel schneller geht",
  }),
  flag("--path", {
    en: "with --json: list each step's technique and value",
    de: "mit --json: Technik und Wert jedes Schritts angeben",
  }),
  flag("--techniques", {
    en: "also list the techniques that explain needs, as a terminal does anyway",
    de: "auch die Techniken angeben, die explain braucht; im Terminal geschieht das ohnehin",
  }),
  flag("--summary", {
    en: "end with the puzzles by level, minutes and ER, as a terminal does anyway",
    de: "am Ende die Rätsel nach Stufe, Minuten und ER zählen; im Terminal geschieht das ohnehin",
  }),
  TIME_LIMIT,
  ...STREAMING,
];

type Flags = FlagsOf<typeof OPTIONS>;

export const command: Command<Flags> = {
  input: PUZZLES,
  options: OPTIONS,
  examples: [
    "kandidat rate sudoku.dat",
    "kandidat rate puzzles.sdm --csv > ratings.csv",
    "kandidat rate hardest.txt --canonical --time-limit 10 --json",
  ],
  needs: { path: "json" },
  conflicts: { csv: ["json"], path: ["levelOnly"] },
  async run(inputs, options, session) {
    const { json, terminal, lang } = session.display;
    const table = new RatingTable(options, session.display);
    const isForPeople = terminal && !json && !options.csv;
    const collect = ({ index, alone, result }: RateNote): string => {
      if (isForPeople && alone && !result.status) return asText(showRating(result, session.display));
      const rows = table.add(index, result);
      return isForPeople ? asText(rows) : "";
    };
    const header = options.csv ? csvHeader(options, lang) : undefined;
    await streamPuzzles(session, inputs, { createJob, options, header, collect });
    if (isForPeople) await session.write(asText([...table.remarks(), ...table.summary()]));
    // A table or JSON is read by a program, which a summary among its records would break.
    else if (options.summary && (json || options.csv)) session.say(table.summary().join("\n"));
    else if (options.summary) await session.write(asText(table.summary()));
  },
};

/** A result for the terminal, which the main thread draws. */
interface RateNote {
  index: number;
  alone: boolean;
  result: RateResult;
}

export const createJob: CreateJob<Flags, Reading, RateNote> = (flags, display) => {
  const { csv, canonical, levelOnly, path, timeLimit } = flags;
  const { lang, json, terminal, alone } = display;
  const isForPeople = terminal && !json && !csv;
  const rateOne = (reading: Reading): RateResult => {
    let doing: Translated = { en: "Rating", de: "Die Bewertung läuft" };
    const onStep = ({ value }: RatedStep, empty: number): void => {
      const step = value.toFixed(1);
      doing = {
        en: `Last step: ${step}, empty cells: ${empty}`,
        de: `Letzter Schritt: ${step}, freie Felder: ${empty}`,
      };
    };
    const shouldStop = watchClock(display, timeLimit, () => doing);
    const options = { canonical, lang, path: path || alone, onStep: alone ? onStep : undefined, shouldStop };
    const rating = (): RateResult =>
      levelOnly ? rateLevel(reading, { canonical, lang, shouldStop }) : rate(reading, options);
    if (!flags.techniques && (levelOnly || !isForPeople)) return rating();
    // The path is mostly the quicker of the two. It may take half of the time, and the rating gets the rest.
    const isHalfTime = watchClock({ lang }, timeLimit && timeLimit / 2);
    const shouldPathStop = shouldStop && ((): boolean => shouldStop() || isHalfTime?.() === true);
    const needed = techniquesNeeded(reading, { canonical, lang, shouldStop: shouldPathStop });
    if (needed.status) return needed;
    const rated = rating();
    return rated.status ? rated : { ...rated, techniques: needed.techniques, ...(needed.atLeast && { atLeast: true }) };
  };

  const outcomeOf = (result: RateResult, index: number): Outcome<RateNote> => {
    const status = isUnreadable(result) ? 2 : result.status ? 1 : 0;
    if (csv) return { text: csvLine(result, flags, lang, terminal), status };
    if (json) return { text: jsonLine(result), status };
    if (result.status && (alone || !terminal)) return refusal(result, display);
    return terminal || result.status ? { note: { index, alone, result }, status } : { text: plainLine(result) };
  };
  const counted = (result: RateResult, index: number): Outcome<RateNote> | undefined =>
    flags.summary && !isForPeople ? { note: { index, alone, result } } : undefined;

  return {
    run(reading, index) {
      const result = rateOne(reading);
      return { ...outcomeOf(result, index), ...counted(result, index) };
    },
    ...(isForPeople && !alone && { unreadable: (result, index) => ({ note: { index, alone, result } }) }),
    ...(csv && { unreadable: (problem) => ({ text: csvLine(problem, flags, lang, terminal) }) }),
  };
};
