/** Which techniques a hint may use, and which digit it stays with. */

import { expect, test } from "vitest";
import { lessonPuzzle } from "../../src/coach/course/parts.ts";
import { LESSONS } from "../../src/coach/course/syllabus.ts";
import { draftHint, hint } from "../../src/coach/hint/hint.ts";
import { hintInGame } from "../../src/coach/hint/in-game.ts";
import { FAMILY_OF, rankOf } from "../../src/core/catalogue.ts";
import { cellOf, digitOf } from "../../src/core/constraints.ts";
import { explain } from "../../src/explain/explain.ts";
import { steps } from "../../src/explain/steps.ts";
import { generate } from "../../src/generate/index.ts";
import { cellAt, hintsThrough, puzzlesOf, WORKED_SOLUTION, withDigit } from "./support.ts";

const seed = process.env.SEED ?? 1;
const techniquesIn = (results) => results.flatMap((result) => result.steps).map(({ technique }) => technique);

const scansIn = (state) =>
  steps(state, { techniques: ["hidden-single"] })
    .steps.filter(({ proof }) => /b/.test(proof.truths[0]))
    .map(({ placements }) => placements[0]);

test("no general chain or set comes where X- and XY-chains finish the puzzle", () => {
  for (const { puzzle } of generate({ technique: "xy-chain", seed, count: 6 })) {
    expect(Math.max(...techniquesIn([explain(puzzle)]).map(rankOf))).toBe(rankOf("xy-chain"));
    expect(Math.max(...techniquesIn([...hintsThrough(puzzle)]).map(rankOf))).toBe(rankOf("xy-chain"));
  }
});

test("no net comes where a few chains reach a digit", () => {
  for (const { puzzle } of generate({ technique: "aic", seed: 1, count: 4 })) {
    expect(techniquesIn([...hintsThrough(puzzle)]).map((technique) => FAMILY_OF[technique])).not.toContain("forcing");
  }
});

test.each([
  [
    "9.7.4..6....7..2...1...8.5.....36.........4...5....136.8.....2..4.6.7..95.1..36..",
    "9.7.4..6.8.57..2...1...8.5.....36.........4...5....136.8.....2..4.6.7.195.1..36..",
  ],
  [
    "..4...5.........891....34......328..6..7....4....6..2..56.7..1...32..75..8...9..3",
    "..4...531.......891....34......328..6..7...94....6..2..5637.91...32..75..8...9.43",
  ],
])("no net comes where plain chains finish the puzzle, however much shorter it is", (puzzle, progress) => {
  const families = techniquesIn([hint({ puzzle, progress })]).map((technique) => FAMILY_OF[technique]);
  expect(families).toContain("chain");
  expect(families).not.toContain("forcing");
});

test("a game's hint stays with the digit written last, whichever that was", () => {
  const chances = puzzlesOf("easy", 3).flatMap(({ puzzle }) =>
    scansIn({ puzzle }).flatMap((written) => {
      const state = { puzzle, progress: withDigit(puzzle, cellAt(written), written.digit) };
      return scansIn(state).some(({ digit }) => digit === written.digit) ? { written, state } : [];
    }),
  );
  expect(new Set(chances.map(({ written }) => written.digit)).size).toBeGreaterThan(1);
  for (const { written, state } of chances) {
    const writtenAt = Array(81).fill(-1).with(cellAt(written), 0);
    const [placed] = hintInGame({ state, lang: "en", writtenAt }).conclusion.placements;
    expect(digitOf(placed)).toBe(written.digit);
    expect(cellOf(placed)).not.toBe(cellAt(written));
  }
});

test("without a game, hints in a row stay with their digit all the same", () => {
  const chances = puzzlesOf("easy", 4).flatMap(({ puzzle }) =>
    [...hintsThrough(puzzle)].flatMap((result, index, all) => {
      const last = all[index - 1]?.steps.at(-1).placements[0].digit;
      const canStay = scansIn({ puzzle, progress: result.progress }).some(({ digit }) => digit === last);
      return canStay ? result.steps[0].placements[0].digit === last : [];
    }),
  );
  expect(chances.length).toBeGreaterThan(50);
  expect(chances).not.toContain(false);
});

test("a puzzle that full houses finish is never scanned", () => {
  const puzzle = [0, 1, 9, 13, 40, 44, 80].reduce((grid, cell) => withDigit(grid, cell, "."), WORKED_SOLUTION);
  expect(new Set(techniquesIn([...hintsThrough(puzzle)]))).toEqual(new Set(["full-house"]));
  expect(hint(puzzle).steps[0].move).toBe("complete");
});

test.each(["naked-pair", "pointing", "naked-triple"])("the puzzle of the lesson %s needs no later lesson", (lesson) => {
  const learnt = LESSONS.slice(0, LESSONS.indexOf(lesson) + 1);
  const { puzzle } = lessonPuzzle({ lesson, seed: "s1", lang: "en" });
  const hints = [...hintsThrough(puzzle)].map(({ progress }) => draftHint({ puzzle, progress }, {}, { learnt }).result);
  const patterns = techniquesIn(hints).filter((technique) => FAMILY_OF[technique] !== "single");
  expect(patterns).toContain(lesson);
  expect(patterns.filter((technique) => !learnt.includes(technique))).toEqual([]);
});

test("the single at the end of a hint is called by its move, as in the course", () => {
  const [{ puzzle }] = generate({ technique: "x-wing", seed: 1, count: 1 });
  const { stages } = [...hintsThrough(puzzle)].find((result) => techniquesIn([result]).includes("x-wing"));
  expect(stages[1]).toMatch(/What you need: .*X-Wing/);
  expect(stages[2]).toMatch(/^Step \d: (Scan \d|Complete|Test)\./m);
  expect(stages.join()).not.toMatch(/single/i);
});
