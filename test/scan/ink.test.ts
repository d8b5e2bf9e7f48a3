import { expect, test } from "vitest";
import { range } from "../../src/core/bits.ts";
import { byCloseUp } from "../../src/scan/digits/close-up.ts";
import { byUniformity } from "../../src/scan/digits/ink.ts";
import { likeliest } from "../../src/scan/digits/mend.ts";
import { WORKED_EXAMPLE, WORKED_SOLUTION } from "../support/puzzles.ts";

const PRINT = { hue: [0, 0], depth: 0, peak: 1, height: 14, centre: [0.5, 0.5] };
const [RED, BLUE] = [
  [-1.2, 0.5],
  [0.7, 0.3],
];
const FIRST = Number(WORKED_SOLUTION[0]);

const oddsOf = (shares) => range(19).map((label) => shares[label] ?? 1e-9);

/** The worked example, filled in with `pen`. Its first cell is no given. */
function filled(pen, firstShares, firstInk) {
  const isGiven = (cell) => WORKED_EXAMPLE[cell] !== ".";
  const labels = range(81).map((cell) => oddsOf({ [Number(WORKED_SOLUTION[cell]) + (isGiven(cell) ? 0 : 9)]: 1 }));
  const inks = range(81).map((cell) => ({ ...PRINT, ...(!isGiven(cell) && pen) }));
  return [labels.with(0, oddsOf(firstShares)), inks.with(0, { ...PRINT, ...firstInk })];
}

test("a neat digit of the print's height is written if it has the pen's colour", () => {
  const readIn = (hue) => likeliest(byUniformity(...filled({ hue: RED }, { [FIRST]: 1 }, { hue }))[0]);
  expect([readIn(RED), readIn(PRINT.hue)]).toEqual([FIRST + 9, FIRST]);
});

test("a small figure off the middle is a note, unless the hand is as small with another pen", () => {
  const cells = { isDrawn: false, closeUp: () => new Float32Array(32 * 32) };
  const figure = { hue: BLUE, height: 8, centre: [0.7, 0.65] };
  const emptyBeside = (height) => byCloseUp(...filled({ hue: RED, height }, { 0: 0.4, 10: 0.6 }, figure), cells)[0][0];
  expect(emptyBeside(16)).toBeGreaterThan(0.9);
  expect(emptyBeside(8)).toBeLessThan(0.5);
});

test("a note in a corner does not become a digit for looking like the print", () => {
  const one = Float32Array.from(range(32 * 32), (at) =>
    Number(Math.abs((at % 32) - 15.5) < 1 && Math.abs(at - 512) < 256),
  );
  const cells = { isDrawn: false, closeUp: () => one };
  const emptyAt = (centre) =>
    byCloseUp(...filled({ height: 20 }, { 0: 0.99, 10: 0.01 }, { height: 13, centre }), cells)[0][0];
  expect(emptyAt([0.2, 0.3])).toBeGreaterThan(0.9);
  expect(emptyAt([0.5, 0.5])).toBeLessThan(0.5);
});
