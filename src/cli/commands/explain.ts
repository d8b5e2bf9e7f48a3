import { type Command, PUZZLES } from "../command.ts";
import type { ExplainFlags } from "../jobs/explain.ts";
import { streamPuzzles } from "../puzzles.ts";
import { STREAMING, type StreamingOptions, TECHNIQUE_CHOICE, TIME_LIMIT } from "../shared-options.ts";

export const command: Command<ExplainFlags & StreamingOptions> = {
  input: PUZZLES,
  options: [
    ...TECHNIQUE_CHOICE,
    {
      flags: "--details",
      help: {
        en: "draw every single too, and tell nets whole",
        de: "auch jeden einfachen Schritt zeichnen und Netze vollständig ausführen",
      },
    },
    TIME_LIMIT,
    ...STREAMING,
  ],
  examples: [
    "kandidat explain sudoku.dat --lang de",
    "kandidat explain puzzles.sdm --technique single,intersection,subset --json | kandidat verify",
  ],
  async run(inputs, options, session) {
    await streamPuzzles(session, inputs, { job: "explain", options });
  },
};
