import { checkStepScenes } from "../../coach/questions/check-step.ts";
import { readChain } from "../../coach/questions/eureka.ts";
import { capitalize, type Language, type Translated } from "../../core/language.ts";
import { formatNumber } from "../../core/numbers.ts";
import type { Reading } from "../../formats/internal.ts";
import { asText } from "../../render/terminal.ts";
import { textOf } from "../../wording/sentence.ts";
import { anyText, type Command, type FlagsOf, option, PUZZLES } from "../arguments/command.ts";
import { type Played, PROGRESS, readPlayed, withPlayed } from "../arguments/progress.ts";
import { STREAMING } from "../arguments/shared-options.ts";
import { streamPuzzles } from "../io/puzzles.ts";
import { createMarkJob, MARKS, type Mark } from "../jobs/mark.ts";
import { watchClock } from "../streaming/clock.ts";
import { type CreateJob, jsonLine } from "../streaming/job.ts";
import { showHint } from "../views/hint.ts";
import { refusal } from "../views/verdict.ts";

const OPTIONS = [
  option("--step <text>", anyText, {
    en: "check this chain, written in Eureka notation, instead of the digits",
    de: "statt der Ziffern diese Kette prüfen, geschrieben in Eureka-Notation",
  }),
  PROGRESS,
  ...STREAMING,
];

type Flags = FlagsOf<typeof OPTIONS>;

export const command: Command<Flags> = {
  input: PUZZLES,
  options: OPTIONS,
  examples: [
    "kandidat check homework.csv",
    "kandidat check sudoku.dat --progress mine.txt",
    'kandidat check game.sdk --step "(5=3)r1c2 - (3)r1c8 = (3)r5c8 - (3=5)r5c4"',
  ],
  async run(inputs, { progress, ...flags }, session) {
    // A chain that cannot be read is refused before any input is.
    if (flags.step !== undefined) readChain(flags.step);
    const options = { ...flags, played: await readPlayed(progress, session) };
    const counts = new Map(Object.keys(MARKS).map((mark) => [mark as Mark, 0]));
    const collect = (mark: Mark): undefined => void counts.set(mark, (counts.get(mark) ?? 0) + 1);
    const count = await streamPuzzles(session, inputs, { createJob, options, collect });
    if (flags.step === undefined && count > 1) session.say(tellCounts(count, counts, session.display.lang));
  },
};

export const createJob: CreateJob<Flags & { played?: Played }, Reading, Mark> = ({ step, played }, display) => {
  if (step === undefined) return createMarkJob({ answer: played?.progress }, display);
  const { lang, json, terminal } = display;
  return {
    run(reading) {
      const options = { lang, shouldStop: watchClock(display, undefined) };
      const { result, scenes } = checkStepScenes(withPlayed(reading, played), step, options);
      if (!("steps" in result)) return refusal(result, display);
      const status = result.status === "right" ? 0 : 1;
      if (json) return { text: jsonLine(result), status };
      if (terminal) return { text: asText(showHint(result, scenes, display)), status };
      return { text: `${result.status} ${scenes.map(({ sentences }) => textOf(sentences)).join(" ")}\n`, status };
    },
  };
};

function tellCounts(all: number, counts: ReadonlyMap<Mark, number>, lang: Language): string {
  const tell = (label: Translated, count: number): string =>
    `${capitalize(label[lang])}: ${formatNumber(count, lang)}.`;
  const found = [...counts].filter(([mark, count]) => count > 0 || mark === "solved");
  return [tell({ en: "in all", de: "insgesamt" }, all), ...found.map(([mark, count]) => tell(MARKS[mark], count))].join(
    " ",
  );
}
