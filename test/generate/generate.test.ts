import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { TECHNIQUES } from "../../src/core/catalogue.ts";
import { LEVELS } from "../../src/core/level.ts";
import { SYMMETRIES } from "../../src/equivalence/index.ts";
import { explain, generate, rate } from "../../src/index.ts";
import { solutionsOf } from "../support/oracle.ts";

const made = (options) => [...generate({ seed: 1, ...options })];
const puzzlesFor = (options) => made(options).map(({ puzzle }) => puzzle);
const givensOf = (puzzle) => puzzle.replaceAll(".", "").length;
const hardestOf = (puzzle) =>
  TECHNIQUES[Math.max(...explain(puzzle).steps.map(({ technique }) => TECHNIQUES.indexOf(technique)))];

/** Where each symmetry sends a row and a column. */
const IMAGES = {
  none: [],
  rotate180: [(row, col) => [8 - row, 8 - col]],
  rotate90: [(row, col) => [col, 8 - row]],
  mirror: [(row, col) => [row, 8 - col]],
  flip: [(row, col) => [8 - row, col]],
  diagonal: [(row, col) => [col, row]],
  antidiagonal: [(row, col) => [8 - col, 8 - row]],
  full: [(row, col) => [col, row], (row, col) => [row, 8 - col]],
};

function expectToMeet(order, { puzzle, solution, givens }) {
  expect(solutionsOf(puzzle)).toEqual([solution]);
  expect(givens).toBe(givensOf(puzzle));
  const given = [...puzzle].flatMap((char, cell) => (char === "." ? [] : [cell]));
  for (const image of IMAGES[order.symmetry ?? "rotate180"]) {
    const moved = given.map((cell) => image(Math.floor(cell / 9), cell % 9)).map(([row, col]) => row * 9 + col);
    expect(moved.sort((a, b) => a - b)).toEqual(given);
  }
  const { min = 17, max = 81 } =
    typeof order.clues === "number" ? { min: order.clues, max: order.clues } : (order.clues ?? {});
  expect(givens).toBeGreaterThanOrEqual(min);
  expect(givens).toBeLessThanOrEqual(max);
  if (order.level) expect(rate(puzzle).level).toBe(order.level);
  if (order.technique) expect(hardestOf(puzzle)).toBe(order.technique);
  if (order.minimal) {
    const spare = given.filter((cell) => solutionsOf(`${puzzle.slice(0, cell)}.${puzzle.slice(cell + 1)}`).length < 2);
    expect(spare).toEqual([]);
  }
}

describe("an order is met", () => {
  test("for any mix of level, symmetry and range", () => {
    const orders = fc.record({
      seed: fc.nat(),
      level: fc.constantFrom(undefined, ...LEVELS),
      symmetry: fc.constantFrom(...SYMMETRIES),
      clues: fc.constantFrom(undefined, { min: 28, max: 33 }, { min: 36 }, { max: 29 }),
    });
    fc.assert(
      fc.property(orders, (order) => expectToMeet(order, made(order)[0])),
      { numRuns: 40, endOnFailure: true },
    );
  });

  test.each([
    { technique: "full-house" },
    { technique: "hidden-single", level: "medium" },
    { technique: "naked-single" },
    { technique: "claiming", level: "hard" },
    { technique: "hidden-pair", symmetry: "mirror" },
    { technique: "x-wing", clues: 36 },
    { technique: "naked-quad", symmetry: "none" },
    { technique: "xy-wing", minimal: true },
    { technique: "unique-rectangle" },
    { technique: "aic", level: "extreme" },
    { technique: "als-xz" },
    { clues: 19, symmetry: "none" },
    { clues: 21 },
    { clues: 81 },
    { clues: 45, level: "hard" },
    { minimal: true, symmetry: "rotate90" },
    { minimal: true, symmetry: "none", clues: 28 },
  ])("%j", (order) => expectToMeet(order, made(order)[0]));

  test("a range with two ends is used whole, and an open one at its end", () => {
    const counts = (clues) => new Set(puzzlesFor({ clues, symmetry: "none", count: 40 }).map(givensOf));
    expect(counts({ min: 34, max: 37 })).toEqual(new Set([34, 35, 36, 37]));
    expect(counts({ min: 40 })).toEqual(new Set([40]));
  });
});

describe("a series", () => {
  // Users rely on these. If one changes, so has every series of its kind.
  test("is the same in every version", () => {
    const orders = [
      {},
      { seed: "word", skip: 1e12, symmetry: "none" },
      { symmetry: "full", clues: 24 },
      { clues: 21, symmetry: "none" },
      { clues: { min: 34, max: 36 }, level: "easy" },
      { minimal: true },
      ...LEVELS.map((level) => ({ level })),
      { technique: "hidden-triple" },
    ];
    expect(orders.flatMap(puzzlesFor)).toMatchInlineSnapshot(`
      [
        ".4.8....1.1......2..79...535...6.....763.128.....9...436...47..7......1.1....3.4.",
        "...9.4...3..1......8..274..135........7...6.....2..8.1........4...87..5..1...3.2.",
        "..8.7.5.....3.8...1.......9.7..6..1.9..1.5..8.4..8..2.7.......4...7.6.....3.5.1..",
        "6..97..3...........8..5...13.1..........4..65..9..6..........86.9.72.........43..",
        ".4.8...71.1......2..79...535..46...7.763.128.8...97..436...47..7......1.12...3.4.",
        "..9...2.7.8.3..1..3......8......86..2..519..4..54......9......1..1..6.9.5.2...4..",
        "...4..63.67........9.82...7.567.34.............29.478.4...68.5........72.38..5...",
        ".4.8....1.1......2..79...535...6.....763.128.....9...436...47..7......1.1....3.4.",
        "86.1...5.1..2......3..7...23..71.....4.....3.....63..95...2..1......9..5.7...1.48",
        "..23.....5.4.....3.8.14.26.2....38.6.3.....9.6.52....7.57.62.8.8.....7.4.....76..",
        "..1..5..8..96.4.5.....1...9.4..7.9..69.....47..2.4..3.3...2.....5.3.96..9..4..5..",
        "6..1.7....42...9...8......2..89...5.3.......8.7...52..4......2...6...17....4.8..3",
      ]
    `);
  });

  test("can be entered anywhere, and other series in between do not disturb it", () => {
    const order = { level: "hard", clues: { max: 24 } };
    const whole = puzzlesFor({ ...order, count: 4 });
    made({ seed: 2, clues: 22, maxWork: 3000 });
    expect(puzzlesFor({ ...order, skip: 2, count: 2 })).toEqual(whole.slice(2));
    expect(new Set(whole).size).toBe(4);
  });

  test("is lazy, and a number is the same seed as its text", () => {
    const [first] = generate({ seed: "1", count: Infinity });
    expect(first.puzzle).toBe(made({})[0].puzzle);
  });

  test("ends with the nearest miss when a limit is reached", () => {
    const results = made({ clues: 17, count: 5, skip: 3, maxWork: 20_000, lang: "de" });
    expect(results).toMatchObject([{ status: "stopped", index: 3, message: expect.stringContaining("Suche") }]);
    expect(solutionsOf(results[0].nearest)).toHaveLength(1);
    expect(made({ shouldStop: () => true })).toMatchObject([{ status: "stopped", index: 0 }]);
  });
});

test.each([
  [{ clues: { min: 10, max: 16 } }, /fewer than 17/],
  [{ clues: { min: 26, max: 27 }, symmetry: "rotate90" }, /cannot make 26 or 27/],
  [{ clues: 60, minimal: true }, /more than 40/],
  [{ technique: "full-house", minimal: true }, /more than 40/],
  [{ technique: "full-house", clues: { max: 59 } }, /at least 60/],
  [{ level: "hard", clues: 75 }, /more than 74/],
  [{ level: "medium", clues: 78 }, /more than 77/],
  [{ level: "easy", technique: "x-wing" }, /level hard, never easy/],
  [{ level: "extreme", technique: "pointing" }, /medium or hard, never extreme/],
  [{ level: "easy", minutes: { min: 20 } }, /more than 11 minutes; most take about 5/],
  [{ level: "extreme", minutes: { min: 3, max: 5 } }, /less than 6 minutes/],
  [{ technique: "block-block" }, /only when asked/],
])("%j is refused before any search", (order, reason) => {
  expect(() => generate({ seed: 1, ...order })).toThrow(reason);
  expect(() => generate({ seed: 1, ...order })).toThrow(expect.objectContaining({ code: "impossible-order" }));
});

test.each([
  [{ seed: undefined }, /seed/],
  [{ technique: "fish" }, /is a family of techniques. Name one of them: x-wing/],
  [{ clues: { min: 30, max: 25 } }, /backwards/],
  [{ clues: [24, 28] }, /whole number/],
  [{ clues: 82 }, /0 to 81/],
  [{ symmetry: "spiral" }, /rotate180/],
  [{ count: 1.5 }, /count/],
  [{ skip: Number.MAX_SAFE_INTEGER }, /skip/],
])("%j is a wrong option", (options, message) => {
  expect(() => generate({ seed: 1, ...options })).toThrow(message);
});
