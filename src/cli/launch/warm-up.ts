/** Run once by the build: takes the common commands through a puzzle, so that their bytecode is stored. */

import { bundle, storeBytecode } from "./load-bundle.ts";

const COMMANDS = [
  "solve examples/puzzles.sdm --jobs 2",
  "solve examples/sudoku.dat --json",
  "explain examples/sudoku.dat",
  "hint examples/sudoku.dat",
  "rate examples/sudoku.dat",
  "generate --seed 1 --level hard",
  "normalize examples/sudoku.dat --form minlex",
];

async function warmUp(): Promise<void> {
  for (const command of COMMANDS) {
    const status = await bundle.runProgram(command.split(" "));
    if (status !== 0) throw new Error(`"kandidat ${command}" ended with status ${status}.`);
  }
  storeBytecode();
}

warmUp();
