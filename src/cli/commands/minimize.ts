import { type Minimized, minimize } from "../../collection/minimize.ts";
import { countFilled, toGrid } from "../../core/grid.ts";
import type { Seed } from "../../equivalence/seed.ts";
import { SYMMETRIES } from "../../equivalence/symmetry.ts";
import { asText, colorsFor, drawGrid, wrap } from "../../render/terminal.ts";
import { type Command, type FlagsOf, oneOf, option, PUZZLES } from "../arguments/command.ts";
import { announceSeed, SEED } from "../arguments/seed-option.ts";
import { STREAMING } from "../arguments/shared-options.ts";
import type { Display } from "../display.ts";
import { streamPuzzles } from "../io/puzzles.ts";
import { type CreateJob, jsonLine } from "../streaming/job.ts";
import { titleOf } from "../views/labelled.ts";
import { refusal } from "../views/verdict.ts";

const OPTIONS = [
  SEED,
  option("--symmetry <name>", oneOf(SYMMETRIES), {
    en: `keep this symmetry: ${SYMMETRIES.join(", ")} (default: none)`,
    de: `diese Symmetrie erhalten: ${SYMMETRIES.join(", ")} (Standard: none)`,
  }),
  ...STREAMING,
];

type Flags = FlagsOf<typeof OPTIONS>;

export const command: Command<Flags> = {
  input: PUZZLES,
  options: OPTIONS,
  examples: [
    "kandidat minimize sudoku.dat --seed 1",
    "kandidat solve puzzles.sdm | kandidat minimize --symmetry rotate180",
  ],
  async run(inputs, flags, session) {
    await streamPuzzles(session, inputs, {
      createJob,
      options: { ...flags, seed: flags.seed ?? announceSeed(session) },
    });
  },
};

export const createJob: CreateJob<Flags & { seed: Seed }> = ({ seed, symmetry }, display) => {
  const { lang, json, terminal } = display;
  return {
    run(reading) {
      const result = minimize(reading, { seed, symmetry, lang });
      if (result.status !== "minimized") return refusal(result, display);
      return { text: json ? jsonLine(result) : terminal ? drawResult(result, display) : `${result.puzzle}\n` };
    },
  };
};

/** The board, and below it the line to copy into another command. */
function drawResult(result: Minimized, display: Display): string {
  const { puzzle, source, givens } = result;
  const colors = colorsFor(display.color);
  const grid = toGrid(puzzle);
  const before = countFilled(toGrid(source));
  const caption =
    before === givens
      ? { en: `None of the ${givens} givens can go.`, de: `Keine der ${givens} Vorgaben kann entfallen.` }
      : { en: `${givens} of ${before} givens are left.`, de: `Von ${before} Vorgaben bleiben ${givens}.` };
  const board = drawGrid(grid, grid, colors);
  return asText([
    ...titleOf(result, display),
    ...board,
    ...wrap(caption[display.lang], display.columns),
    colors.dim(puzzle),
    "",
  ]);
}
