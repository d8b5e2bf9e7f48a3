import { expect, test } from "vitest";
import { explain, generate, minimize, rate, techniquesNeeded } from "../../src/index.ts";
import { WORKED_SOLUTION } from "../support/puzzles.ts";
import { puzzleRated } from "./fixtures.ts";

/** Between them, these use all scratch space of the rater and the generator. */
const INNER = [
  () => rate(puzzleRated(5.7)),
  () => rate(puzzleRated(7.7), { canonical: true }),
  () => explain(puzzleRated(7.1)),
  () => [...generate({ seed: 3, clues: 23 })],
  () => minimize(WORKED_SOLUTION, { seed: 1 }),
];

test.each([
  ["rate", (options) => rate(puzzleRated(9.0), { ...options, path: true })],
  ["techniquesNeeded", (options) => techniquesNeeded(puzzleRated(9.7), options)],
  ["generate by givens", (options) => [...generate({ seed: 1, clues: 22, ...options })]],
  ["generate by ER", (options) => [...generate({ seed: 1, er: { min: 8.9 }, ...options })]],
  ["generate by technique", (options) => [...generate({ seed: 1, technique: "als-xz", ...options })]],
  ["generate near", (options) => [...generate({ seed: 1, near: puzzleRated(7.2), er: 7.3, count: 3, ...options })]],
])("%s is not disturbed by calls inside shouldStop, and does not disturb them", (_, outer) => {
  const alone = INNER.map((inner) => inner());
  let calls = 0;
  const shouldStop = () => {
    const index = calls++ % INNER.length;
    if (calls < 40) expect(INNER[index]()).toEqual(alone[index]);
    return false;
  };
  expect(outer({ shouldStop })).toEqual(outer({}));
  expect(calls).toBeGreaterThan(INNER.length);
});
