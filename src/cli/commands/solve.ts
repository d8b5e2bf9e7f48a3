import { toGrid } from "../../core/grid.ts";
import type { Translated } from "../../core/language.ts";
import { formatNumber } from "../../core/numbers.ts";
import { colorsFor, drawGrid } from "../../render/terminal.ts";
import { type SolveResult, solve, solveLines } from "../../solver/index.ts";
import { type Command, type FlagsOf, integer, option, PUZZLES } from "../arguments/command.ts";
import { STREAMING } from "../arguments/shared-options.ts";
import { watchClock } from "../streaming/clock.ts";
import { block, type CreateJob, type Job, type JobDisplay, jsonLine } from "../streaming/job.ts";
import { titleOf } from "../views/labelled.ts";
import { drawVerdict, refusal } from "../views/verdict.ts";

const OPTIONS = [
  option("--count <limit>", integer(1), {
    en: "also count the solutions, up to this many",
    de: "auch die Lösungen zählen, höchstens so viele",
  }),
  ...STREAMING,
];

type Flags = FlagsOf<typeof OPTIONS>;

export const command: Command<Flags> = {
  input: PUZZLES,
  options: OPTIONS,
  examples: ["kandidat solve puzzles.sdm > solutions.txt", "kandidat solve sudoku.dat --count 1000 --json"],
};

export const createJob: CreateJob<Flags> = ({ count }, display) => {
  const { lang, json, terminal } = display;
  const run: Job["run"] = (reading) => {
    const result = solve(reading, { count, lang, shouldStop: watchClock(display, undefined) });
    if (result.status === "unreadable" || result.status === "stopped") return refusal(result, display);
    const text = json ? jsonLine(result) : terminal ? drawResult(result, count, display) : oneLine(result);
    return { text, status: result.status === "unique" ? 0 : 1 };
  };
  const runLines: Job["runLines"] = (lines) => {
    const { bytes, improper } = solveLines(lines);
    return { bytes, status: improper.length > 0 ? 1 : 0 };
  };
  return json || terminal || count !== undefined ? { run } : { run, runLines };
};

function oneLine(result: SolveResult): string {
  const verdict = result.status === "unique" ? result.solution : result.status;
  return result.solutions === undefined ? `${verdict}\n` : `${verdict} ${result.solutions}\n`;
}

function drawResult(result: SolveResult, limit: number | undefined, display: JobDisplay): string {
  const lines =
    result.status === "unique"
      ? [
          ...drawGrid(toGrid(result.puzzle), toGrid(result.solution), colorsFor(display.color)),
          { en: "This is the only solution.", de: "Das ist die einzige Lösung." }[display.lang],
        ]
      : drawVerdict(result, display);
  if (result.status === "multiple" && result.solutions) lines.push(tellCount(result.solutions, limit)[display.lang]);
  lines.unshift(...titleOf(result, display));
  return block(lines, display);
}

function tellCount(solutions: number, limit: number | undefined): Translated {
  const [en, de] = [formatNumber(solutions, "en"), formatNumber(solutions, "de")];
  return solutions === limit
    ? { en: `Counting stopped at the limit of ${en}.`, de: `Das Zählen endete an der Grenze von ${de}.` }
    : { en: `There are ${en} solutions in all.`, de: `Es gibt insgesamt ${de} Lösungen.` };
}
