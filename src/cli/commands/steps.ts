import type { Translated } from "../../core/language.ts";
import type { Step } from "../../core/step.ts";
import type { Taught } from "../../explain/explain.ts";
import { type AvailableSteps, type StepLesson, teachSteps } from "../../explain/steps.ts";
import { colorsFor, wrap } from "../../render/terminal.ts";
import { conclusionCode } from "../../techniques/shared/notation.ts";
import { type Command, type FlagsOf, PUZZLES } from "../arguments/command.ts";
import { STREAMING, TIME_LIMIT, WHOLE_NETS } from "../arguments/shared-options.ts";
import { TECHNIQUE_CHOICE } from "../arguments/technique-options.ts";
import { watchClock } from "../streaming/clock.ts";
import { block, type CreateJob, type JobDisplay, jsonLine } from "../streaming/job.ts";
import { paragraph } from "../views/labelled.ts";
import { showStep } from "../views/step.ts";
import { refusal } from "../views/verdict.ts";

const OPTIONS = [
  ...TECHNIQUE_CHOICE,
  {
    ...WHOLE_NETS,
    help: { en: "tell and draw each step whole", de: "jeden Schritt vollständig erklären und zeichnen" },
  },
  TIME_LIMIT,
  ...STREAMING,
];

type Flags = FlagsOf<typeof OPTIONS>;

export const command: Command<Flags> = {
  input: PUZZLES,
  options: OPTIONS,
  examples: [
    "kandidat steps sudoku.dat --technique pointing,claiming",
    "kandidat steps game.sdk --technique fish --json",
  ],
};

export const createJob: CreateJob<Flags> = ({ technique, uniqueness, details, timeLimit }, display) => {
  const options = { techniques: technique, uniqueness, details, lang: display.lang };
  return {
    run(reading) {
      const { result, lessons } = teachSteps(reading, { ...options, shouldStop: watchClock(display, timeLimit) });
      if (result.status !== undefined) return refusal(result, display);
      return {
        text: display.json ? jsonLine(result) : showSteps({ result, lessons }, details === true, display),
        status: result.stopped ? 1 : 0,
      };
    },
  };
};

function showSteps(
  { result, lessons }: Taught<AvailableSteps, StepLesson>,
  whole: boolean,
  display: JobDisplay,
): string {
  const listed = mostUsefulFirst(lessons);
  // A step keeps its number among all, by which `draw --result` finds it.
  const lines = listed.flatMap((index) =>
    whole
      ? showStep(index + 1, lessons[index], true, display)
      : showLine(index + 1, lessons[index], result.steps[index], display),
  );
  const count = tellCount(result, listed.length)[display.lang];
  return block([...lines, ...paragraph(count, display)], display);
}

/** The index of one step a conclusion, the simplest. Those come first that leave the least to do. */
function mostUsefulFirst(lessons: readonly StepLesson[]): number[] {
  const byConclusion = new Map<string, number>();
  lessons.forEach(({ deduction }, index) => {
    const key = conclusionCode(deduction);
    if (!byConclusion.has(key)) byConclusion.set(key, index);
  });
  const left = ({ finishedBy, candidatesLeft }: StepLesson): number => (finishedBy === "singles" ? -1 : candidatesLeft);
  return [...byConclusion.values()].sort((a, b) => left(lessons[a]) - left(lessons[b]));
}

const FINISHES: Record<"singles" | "basics", Translated> = {
  singles: { en: "singles finish", de: "danach nur Singles" },
  basics: { en: "basics finish", de: "danach nur Grundtechniken" },
};

function showLine(number: number, lesson: StepLesson, { notation }: Step, display: JobDisplay): string[] {
  const { lang, terminal, columns } = display;
  const { finishedBy } = lesson;
  const colors = colorsFor(display.color);
  const mark = finishedBy ? `; ${colors.green(FINISHES[finishedBy][lang])}` : "";
  const line = `${number}. ${colors.bold(lesson.title[lang])}: ${notation ?? conclusionCode(lesson.deduction)}${mark}`;
  return terminal ? wrap(line, columns, 4) : [line];
}

function tellCount({ stopped, steps: { length } }: AvailableSteps, conclusions: number): Translated {
  if (stopped)
    return {
      en: `The search reached a limit, so there may be more. Steps found: ${length}.`,
      de: `Die Suche ist an eine Grenze gestoßen, es kann also mehr geben. Gefundene Schritte: ${length}.`,
    };
  if (length > 0) {
    return {
      en: `Steps in this position: ${length}. Different conclusions: ${conclusions}.`,
      de: `Schritte in dieser Stellung: ${length}. Verschiedene Folgerungen: ${conclusions}.`,
    };
  }
  return {
    en: "These techniques can do nothing in this position.",
    de: "Diese Techniken bewirken in dieser Stellung nichts.",
  };
}
