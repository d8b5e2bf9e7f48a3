import { FORMS, normalize } from "../../equivalence/normalize.ts";
import { type Command, type FlagsOf, oneOf, option, PUZZLES } from "../arguments/command.ts";
import { STREAMING } from "../arguments/shared-options.ts";
import { type CreateJob, jsonLine } from "../streaming/job.ts";
import { refusal } from "../views/verdict.ts";

const OPTIONS = [
  option("--form <form>", oneOf(FORMS), {
    en: "normal (default): the solution starts with 123456789; minlex: the least of all equivalent grids",
    de: "normal (Standard): die Lösung beginnt mit 123456789; minlex: das kleinste aller gleichwertigen Gitter",
  }),
  ...STREAMING,
];

type Flags = FlagsOf<typeof OPTIONS>;

export const command: Command<Flags> = {
  input: PUZZLES,
  options: OPTIONS,
  examples: ["kandidat normalize --form minlex puzzles.sdm", "kandidat normalize sudoku.dat --json"],
};

export const createJob: CreateJob<Flags> = ({ form }, display) => ({
  run(reading) {
    const result = normalize(reading, { form, lang: display.lang });
    if (result.status !== "normalized") return refusal(result, display);
    return { text: display.json ? jsonLine(result) : `${result.grid}\n` };
  },
});
