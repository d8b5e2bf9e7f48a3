import { teachOnPaper } from "../../coach/paper/paper.ts";
import { KandidatError } from "../../core/errors.ts";
import type { Translated } from "../../core/language.ts";
import { type ExplainOptions, type Explanation, teachPath } from "../../explain/explain.ts";
import { type Command, type FlagsOf, flag, oneOf, option, PUZZLES } from "../arguments/command.ts";
import { STREAMING, TIME_LIMIT } from "../arguments/shared-options.ts";
import { TECHNIQUE_CHOICE } from "../arguments/technique-options.ts";
import { watchClock } from "../streaming/clock.ts";
import { block, type CreateJob, type JobDisplay, jsonLine, type Outcome } from "../streaming/job.ts";
import { showPaper } from "../views/paper.ts";
import { showPath } from "../views/path.ts";
import { showShortPath } from "../views/short-path.ts";
import { refusal } from "../views/verdict.ts";

const OPTIONS = [
  option("--method <full|paper>", oneOf(["full", "paper"]), {
    en: "paper solves as with a pen, without full pencil marks (default: full)",
    de: "paper löst wie mit dem Stift, ohne vollständige Notizen (Standard: full)",
  }),
  flag("--short", {
    en: "search for the path with the fewest and smallest advanced steps",
    de: "den Weg mit den wenigsten und kleinsten fortgeschrittenen Schritten suchen",
  }),
  ...TECHNIQUE_CHOICE,
  flag("--details", {
    en: "draw every single too, and tell nets whole",
    de: "auch jeden einfachen Schritt zeichnen und Netze vollständig erklären",
  }),
  TIME_LIMIT,
  ...STREAMING,
];

type Flags = FlagsOf<typeof OPTIONS>;

export const command: Command<Flags> = {
  input: PUZZLES,
  options: OPTIONS,
  examples: [
    "kandidat explain sudoku.dat --lang de",
    "kandidat explain sudoku.dat --short",
    "kandidat explain sudoku.dat --method paper",
    "kandidat explain puzzles.sdm --json | kandidat verify",
  ],
};

export const createJob: CreateJob<Flags> = (flags, display) => {
  const { method, short, technique: techniques, uniqueness, details = false } = flags;
  requireFittingFlags(flags);
  const outcomeOf = (path: Explanation, show: () => string[]): Outcome => ({
    text: display.json ? jsonLine(path) : block(show(), display),
    status: path.status === "solved" ? 0 : 1,
  });
  return {
    run(reading) {
      const { onShorter, ...options } = { lang: display.lang, ...watchPath(flags, display) };
      if (method === "paper") {
        const { result, lessons } = teachOnPaper(reading, options);
        return "steps" in result
          ? outcomeOf(result, () => showPaper({ result, lessons }, details, display))
          : refusal(result, display);
      }
      const choice = { techniques, uniqueness, details, short, onShorter };
      const { result, lessons } = teachPath(reading, { ...options, ...choice }, !display.json);
      const show = short ? showShortPath : showPath;
      return "steps" in result
        ? outcomeOf(result, () => show({ result, lessons }, details, display))
        : refusal(result, display);
    },
  };
};

/** Before any input is read. */
function requireFittingFlags({ method, technique, short }: Flags): void {
  if (method !== "paper" || (technique === undefined && !short)) return;
  const flag = short ? "--short" : "--technique";
  throw new KandidatError("invalid-option", {
    en: `--method paper has moves of its own, so it does not go with ${flag}.`,
    de: `--method paper hat eigene Züge und lässt sich daher nicht mit ${flag} verbinden.`,
  });
}

/** The callbacks that keep the time limit, and say how far the path has come. */
function watchPath(
  { short, timeLimit }: Flags,
  display: JobDisplay,
): Pick<ExplainOptions, "onStep" | "onShorter" | "shouldStop"> {
  let found = 0;
  let doing: Translated = short
    ? { en: "Looking for a short path", de: "Suche einen kurzen Weg" }
    : { en: "Looking for the first step", de: "Suche den ersten Schritt" };
  return {
    onStep(_step, empty) {
      found++;
      doing = { en: `Step ${found}, empty cells: ${empty}`, de: `Schritt ${found}, freie Felder: ${empty}` };
    },
    onShorter(keySteps) {
      doing = {
        en: `Looking for a shorter path. Key steps so far: ${keySteps}`,
        de: `Suche einen kürzeren Weg. Schlüsselschritte bisher: ${keySteps}`,
      };
    },
    shouldStop: watchClock(display, timeLimit, () => doing),
  };
}
