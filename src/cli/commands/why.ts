import { readClaim } from "../../coach/questions/claim.ts";
import { whyScenes } from "../../coach/questions/why.ts";
import { KandidatError } from "../../core/errors.ts";
import { STAGES } from "../../wording/scene.ts";
import { anyText, type Command, type FlagsOf, oneOf, option, PUZZLES } from "../arguments/command.ts";
import { type Played, PROGRESS, readPlayed, withPlayed } from "../arguments/progress.ts";
import { STREAMING, TIME_LIMIT, WHOLE_NETS } from "../arguments/shared-options.ts";
import { NO_UNIQUENESS } from "../arguments/technique-options.ts";
import { streamPuzzles } from "../io/puzzles.ts";
import { watchClock } from "../streaming/clock.ts";
import { block, type CreateJob, jsonLine } from "../streaming/job.ts";
import { showHint } from "../views/hint.ts";
import { refusal } from "../views/verdict.ts";

const OPTIONS = [
  option("--claim <text>", anyText, {
    en: "such as r3c7=5 or r3c7<>5 (in quotes), or a line of another program's solution",
    de: "etwa Z3S7=5 oder Z3S7<>5 (in Anführungszeichen), oder eine Zeile aus der Lösung eines anderen Programms",
  }),
  PROGRESS,
  option("--reveal <1-4>", oneOf(STAGES), {
    en: "1 the verdict, 2 what it takes, 3 the reasoning, 4 what follows (default)",
    de: "1 das Urteil, 2 was es dazu braucht, 3 die Begründung, 4 was daraus folgt (Standard)",
  }),
  WHOLE_NETS,
  NO_UNIQUENESS,
  TIME_LIMIT,
  ...STREAMING,
];

type Flags = FlagsOf<typeof OPTIONS>;

export const command: Command<Flags> = {
  input: PUZZLES,
  options: OPTIONS,
  examples: ["kandidat why sudoku.dat --claim r3c7=5", 'kandidat why game.sdk --claim "r78c9,r9c6<>3" --details'],
  async run(inputs, { progress, ...flags }, session) {
    if (flags.claim === undefined) {
      throw new KandidatError("invalid-option", {
        en: "Say what to judge, for example --claim r3c7=5.",
        de: "Geben Sie an, was beurteilt werden soll, zum Beispiel --claim Z3S7=5.",
      });
    }
    // A claim that cannot be read is refused before any input is.
    readClaim(flags.claim);
    const options = { ...flags, claim: flags.claim, played: await readPlayed(progress, session) };
    await streamPuzzles(session, inputs, { createJob, options });
  },
};

export const createJob: CreateJob<Flags & { claim: string; played?: Played }> = (flags, display) => {
  const { claim, played, reveal, details, uniqueness, timeLimit } = flags;
  const { lang, json, terminal } = display;
  return {
    run(reading) {
      const options = { reveal, details, uniqueness, lang, shouldStop: watchClock(display, timeLimit) };
      const { result, scenes } = whyScenes(withPlayed(reading, played), claim, options);
      if (!("stages" in result)) return refusal(result, display);
      // As with a hint, an answer is a success whatever it says.
      const status = result.status === "right" || result.status === "wrong" ? 0 : 1;
      if (json) return { text: jsonLine(result), status };
      return { text: block(terminal ? showHint(result, scenes, display) : result.stages, display), status };
    },
  };
};
