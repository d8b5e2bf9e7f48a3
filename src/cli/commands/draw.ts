import { type Command, PUZZLES } from "../arguments/command.ts";
import { drawBoards } from "../printing/boards.ts";
import { DRAW_OPTIONS, type DrawFlags } from "../printing/draw-options.ts";
import { drawOneStep } from "../printing/step.ts";

export const command: Command<DrawFlags> = {
  input: PUZZLES,
  options: DRAW_OPTIONS,
  examples: [
    'kandidat draw puzzles.sdm --board puzzle --size 80 --output "puzzle-{n}.pdf"',
    "kandidat draw sudoku.dat --step 12 --caption --output step.png",
    "kandidat draw sudoku.dat --technique chain > chain.svg",
    "kandidat hint game.sdk --json | kandidat draw --result --candidates needed > hint.svg",
  ],
  needs: { size: "board" },
  conflicts: { board: ["step", "technique", "result", "caption"] },
  run: (inputs, flags, session) => (flags.board ? drawBoards : drawOneStep)(inputs, flags, session),
};
