import { isatty } from "node:tty";
import { hintScenes } from "../../coach/hint/hint.ts";
import { readCell } from "../../coach/questions/claim.ts";
import { KandidatError, wrongOption } from "../../core/errors.ts";
import { type RowCol, toRowCol } from "../../core/grid.ts";
import { isUnreadable, type Unreadable } from "../../core/input.ts";
import type { Translated } from "../../core/language.ts";
import type { Reading } from "../../formats/internal.ts";
import { asText } from "../../render/terminal.ts";
import { STAGES } from "../../wording/scene.ts";
import { type Command, type FlagsOf, flag, oneOf, option, PUZZLES } from "../arguments/command.ts";
import { type Played, PROGRESS, playedIn, withPlayed } from "../arguments/progress.ts";
import { STREAMING, TIME_LIMIT, WHOLE_NETS } from "../arguments/shared-options.ts";
import { NO_UNIQUENESS } from "../arguments/technique-options.ts";
import { writeOnEnter } from "../io/paced.ts";
import { readPuzzles, streamPuzzles } from "../io/puzzles.ts";
import type { Session } from "../session.ts";
import { watchClock } from "../streaming/clock.ts";
import { block, type CreateJob, jsonLine, type Outcome } from "../streaming/job.ts";
import { showHint, showStages } from "../views/hint.ts";
import { asRead, isPicture } from "../views/scan.ts";
import { refusal } from "../views/verdict.ts";

const OPTIONS = [
  PROGRESS,
  option("--cell <r3c7>", parseCell, {
    en: "help with this cell, in place of the easiest one",
    de: "bei diesem Feld helfen statt beim leichtesten, etwa Z3S7",
  }),
  option("--reveal <1-4>", oneOf(STAGES), {
    en: "1 where to look, 2 which digit and how, 3 the reasoning, 4 the answer (default: all, on a terminal one by one)",
    de: "1 wo suchen, 2 welche Ziffer und wie, 3 die Begründung, 4 die Antwort (Standard: alle, im Terminal nacheinander)",
  }),
  flag("--next", {
    en: "only the first step, even if it just strikes candidates",
    de: "nur der erste Schritt, auch wenn er bloß Kandidaten streicht",
  }),
  flag("--jottings", {
    en: "your pencil marks are only reminders, so a digit that they lack is not ruled out",
    de: "Ihre Notizen sind nur Merkhilfen; eine Ziffer, die darin fehlt, ist also nicht ausgeschlossen",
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
  examples: ["kandidat hint sudoku.dat --progress mine.txt --reveal 1", "kandidat hint game.sdk --lang de"],
  async run(inputs, { progress, ...flags }, session) {
    const played = progress === undefined ? undefined : await readProgress(progress, session);
    if (played && isUnreadable(played)) {
      if (session.display.json) await session.write(jsonLine(played));
      return;
    }
    const options = {
      ...flags,
      played: played && playedIn(played),
      isPlayedScanned: played && isPicture(played),
      isPaced: isatty(0) && flags.reveal === undefined,
    };
    const later: string[] = [];
    const collect = (stages: string[]): undefined => void later.push(...stages);
    await streamPuzzles(session, inputs, { createJob, options, collect });
    if (later.length > 0) await writeOnEnter(later, session);
  },
};

interface HintFlags extends Flags {
  played?: Played;
  /** Set if that came from a picture. */
  isPlayedScanned?: boolean;
  /** Whether someone can press Enter for each further stage. Those are then the outcome's note. */
  isPaced?: boolean;
}

const SEARCHING: Translated = { en: "Looking for the easiest digit", de: "Suche die leichteste Ziffer" };

/** Someone who is stuck is likely to type in the grid as it stands on the page. */
const OWN_DIGITS: Translated = {
  en: "Are some of these digits your own? Then give only the printed ones as the puzzle, and all of them after --progress.",
  de: "Stammen einige dieser Ziffern von Ihnen? Dann geben Sie nur die gedruckten als Rätsel an und alle zusammen hinter --progress.",
};

const ONLY_JOTTINGS: Translated = {
  en: "Are your pencil marks only reminders? Then add --jottings.",
  de: "Sind Ihre Notizen nur Merkhilfen? Dann ergänzen Sie --jottings.",
};

export const createJob: CreateJob<HintFlags, Reading, string[]> = (flags, display) => {
  const { played, isPlayedScanned, reveal, details, next, cell, uniqueness, timeLimit, isPaced } = flags;
  const { lang, json, terminal, alone } = display;
  return {
    run(reading) {
      const shouldStop = watchClock(display, timeLimit, () => SEARCHING);
      const isScanned = played ? isPlayedScanned : isPicture(reading);
      const options = { reveal, details, next, cell, uniqueness, lang, shouldStop };
      const state = withPlayed(reading, played);
      const found = hintScenes(flags.jottings ? { ...state, marksAre: "jottings" } : state, options);
      const { result, scenes } = isScanned ? asRead(found, lang) : found;
      if (!("stages" in result)) {
        const outcome = refusal(result, display);
        const mayHoldEntries =
          !played && !isScanned && reading.progress === reading.puzzle && "suspects" in result && !json;
        return mayHoldEntries ? withAdvice(outcome, OWN_DIGITS[lang]) : outcome;
      }
      const status = result.status === "stuck" ? 1 : 0;
      if (json) return { text: jsonLine(result), status };
      const blamesMarks = result.status === "mistake" && result.wrongMarks.length > 0 && !state.marksAre;
      const message = terminal && blamesMarks ? ONLY_JOTTINGS[lang] : undefined;
      if (isPaced && alone) {
        const [text, ...note] = showStages(result, scenes, display).map(asText);
        return { text, note, message, status };
      }
      return { text: block(terminal ? showHint(result, scenes, display) : result.stages, display), message, status };
    },
  };
};

function withAdvice(outcome: Outcome, advice: string): Outcome {
  return { ...outcome, message: outcome.message ? `${outcome.message} ${advice}` : advice };
}

function parseCell(text: string, option: string): RowCol {
  const cell = readCell(text);
  if (cell !== undefined) return toRowCol(cell);
  throw wrongOption(option, text, { en: "a cell such as r3c7", de: "ein Feld wie Z3S7" });
}

async function readProgress(argument: string, session: Session): Promise<Reading | Unreadable | undefined> {
  let only: Reading | undefined;
  for await (const { reading } of readPuzzles(session, [argument], undefined, "--progress")) {
    if (isUnreadable(reading)) return reading;
    if (only) {
      throw new KandidatError("invalid-option", {
        en: "--progress must be one grid, but it holds several.",
        de: "--progress muss ein einzelnes Gitter sein, enthält aber mehrere.",
      });
    }
    only = reading;
  }
  return only;
}
