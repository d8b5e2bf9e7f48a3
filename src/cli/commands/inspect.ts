import { inspect } from "../../collection/inspect.ts";
import { type Command, PUZZLES } from "../arguments/command.ts";
import { STREAMING, type StreamingOptions } from "../arguments/shared-options.ts";
import { block, type CreateJob, jsonLine } from "../streaming/job.ts";
import { inspectionLine, showInspection } from "../views/inspection.ts";
import { refusal } from "../views/verdict.ts";

export const command: Command<StreamingOptions> = {
  input: PUZZLES,
  options: STREAMING,
  examples: ["kandidat inspect sudoku.dat", "kandidat inspect collection.sdm --json"],
};

export const createJob: CreateJob<object> = (_flags, display) => ({
  run(reading) {
    const result = inspect(reading, { lang: display.lang });
    if (result.status !== "inspected") return refusal(result, display);
    if (display.json) return { text: jsonLine(result) };
    if (!display.terminal) return { text: inspectionLine(result) };
    return { text: block(showInspection(result, display), display) };
  },
});
