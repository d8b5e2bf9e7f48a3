import fc from "fast-check";
import { expect, test } from "vitest";
import { gridText } from "../../src/core/grid.ts";
import { mend } from "../../src/scan/digits/mend.ts";
import { solutionsOf } from "../support/oracle.ts";
import { WORKED_EXAMPLE, WORKED_SOLUTION, withCell } from "../support/puzzles.ts";

const written = (digit) => 9 + Number(digit);

/** The worked example, clearly seen but for `guesses`: for some cells, the probability of some labels. */
function mended(guesses) {
  const labels = [...WORKED_EXAMPLE].map((given, cell) =>
    Array.from({ length: 19 }, (_, label) => (guesses[cell] ?? { [Number(given) || 0]: 1 })[label] ?? 1e-6),
  );
  const { givens, digits, doubtful, solution } = mend(labels);
  return { puzzle: gridText(givens), progress: gridText(digits), doubtful, isProper: solution !== undefined };
}

test("a misread given and an invented one are mended, and are doubtful", () => {
  const result = mended({ 0: { 1: 0.8, 0: 0.2 }, 1: { 8: 0.97, 6: 0.03 } });
  expect(result).toEqual({ puzzle: WORKED_EXAMPLE, progress: WORKED_EXAMPLE, doubtful: [0, 1], isProper: true });
});

test("where the rules have mended a given, a cell must be surer to go unquestioned", () => {
  const nearlySure = { 0: { 0: 0.95, 1: 0.05 } };
  expect(mended(nearlySure).doubtful).toEqual([]);
  expect(mended({ ...nearlySure, 1: { 8: 0.6, 6: 0.4 } }).doubtful).toEqual([0, 1]);
});

test("a given that the puzzle needs is printed, though it looks written", () => {
  const needed = [...WORKED_EXAMPLE].findIndex(
    (_, cell) => solutionsOf(withCell(WORKED_EXAMPLE, cell, ".")).length > 1,
  );
  const digit = WORKED_EXAMPLE[needed];
  const result = mended({ [needed]: { [written(digit)]: 0.9, [digit]: 0.1 } });
  expect(result).toMatchObject({ puzzle: WORKED_EXAMPLE, doubtful: [needed] });
});

test("a wrong entry that looks printed becomes an entry, and stays wrong", () => {
  const result = mended({ 0: { 1: 0.9, [written(1)]: 0.1 } });
  expect(result).toMatchObject({ puzzle: WORKED_EXAMPLE, progress: withCell(WORKED_EXAMPLE, 0, "1"), doubtful: [0] });
});

test("no entry is mended towards the solution, however close the call", () => {
  const wrongEntries = fc
    .tuple(fc.nat(80), fc.integer({ min: 1, max: 9 }))
    .filter(([cell, digit]) => WORKED_EXAMPLE[cell] === "." && Number(WORKED_SOLUTION[cell]) !== digit);
  fc.assert(
    fc.property(wrongEntries, ([cell, digit]) => {
      const right = WORKED_SOLUTION[cell];
      const result = mended({ [cell]: { [written(digit)]: 0.34, [written(right)]: 0.33, [right]: 0.33 } });
      expect(result).toMatchObject({ progress: withCell(WORKED_EXAMPLE, cell, String(digit)), doubtful: [cell] });
    }),
  );
});
