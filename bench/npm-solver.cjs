/**
 * Makes a line filter of an npm solver: `node npm-solver.cjs FOLDER PACKAGE`.
 * It is plain JavaScript, so that no compiler's start-up counts against the solver.
 */

const { readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { join } = require("node:path");

/** Each takes its package and returns a function from 81 digits, with 0 for empty, to 81 digits or nothing. */
const ADAPTERS = {
  sudoku:
    ({ solvepuzzle }) =>
    (digits) =>
      solvepuzzle(digits.map((digit) => (digit ? digit - 1 : null)))?.map((value) => value + 1),
  "@algorithm.ts/sudoku": ({ SudokuSolver }) => {
    const solver = new SudokuSolver({ childMatrixWidth: 3 });
    const solution = new Array(81);
    return (digits) => {
      const puzzle = digits.map((digit) => digit - 1);
      return solver.solve(puzzle, solution) ? solution.map((value) => value + 1) : undefined;
    };
  },
  "sudoku-core":
    ({ solve }) =>
    (digits) =>
      solve(digits.map((digit) => digit || null)).board,
};

const [folder, name] = process.argv.slice(2);
const solve = ADAPTERS[name](createRequire(join(folder, "package.json"))(name));
const puzzles = readFileSync(0, "utf8").trim().split("\n");
const answers = puzzles.map((line) => solve(Array.from(line, (cell) => Number(cell) || 0))?.join("") ?? "unsolved");
console.log(answers.join("\n"));
