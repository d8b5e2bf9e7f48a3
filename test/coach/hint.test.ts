import { describe, expect, test } from "vitest";
import { readStep } from "../../src/checker/reading.ts";
import { draftHint, hint, hintScenes } from "../../src/coach/hint/hint.ts";
import { FAMILY_OF, isBasic, rankOf } from "../../src/core/catalogue.ts";
import { cellOf } from "../../src/core/constraints.ts";
import { toSheet } from "../../src/core/input.ts";
import { Position } from "../../src/core/position.ts";
import { explain } from "../../src/explain/explain.ts";
import { needsOf } from "../../src/explain/needs.ts";
import { steps } from "../../src/explain/steps.ts";
import { verify } from "../../src/explain/verify.ts";
import { generate } from "../../src/generate/index.ts";
import { textOf } from "../../src/wording/sentence.ts";
import {
  allMarks,
  cellAt,
  EXTREME,
  firstLongHint,
  hintsThrough,
  puzzlesOf,
  WITH_MARGIN,
  WORKED,
  WORKED_SOLUTION,
} from "./support.ts";

const played = [
  ...puzzlesOf("medium", 4),
  WITH_MARGIN,
  ...puzzlesOf("hard", 5),
  ...puzzlesOf("expert", 4),
  ...EXTREME,
].map((made) => ({ ...made, hints: [...hintsThrough(made.puzzle)] }));
const all = played.flatMap(({ hints }) => hints);
const long = all.filter((result) => result.steps.length > 1);
/** One of each kind, since most hints are alike. */
const kinds = [...new Map(all.map((one) => [String(one.steps.map((s) => s.technique + s.move)), one])).values()];

describe("a hint", () => {
  test("ends in one true digit, until the grid is full", () => {
    for (const { puzzle, solution, hints } of played) {
      expect(hints).toHaveLength(puzzle.split(".").length - 1);
      for (const { steps } of hints) {
        expect(steps.map((step) => step.placements.length)).toEqual([...steps.slice(1).map(() => 0), 1]);
        const [placement] = steps.at(-1).placements;
        expect(String(placement.digit)).toBe(solution[cellAt(placement)]);
      }
    }
    expect(hint({ puzzle: WORKED, progress: WORKED_SOLUTION })).toMatchObject({ status: "solved" });
  });

  test("is proved, and needs every step", () => {
    expect(long.length).toBeGreaterThan(10);
    for (const result of [...long, ...kinds]) {
      expect(verify(result).valid).toBe(true);
      for (let index = 0; index < result.steps.length - 1; index++) {
        expect(verify({ ...result, steps: result.steps.toSpliced(index, 1) }).valid).toBe(false);
      }
    }
  });

  test("on paper needs every elimination", () => {
    const onPaper = long.filter(({ steps }) => steps[0].move);
    expect(onPaper.length).toBeGreaterThan(2);
    for (const result of onPaper) {
      for (const [index, step] of result.steps.entries()) {
        for (const spared of step.eliminations) {
          const leaner = { ...step, eliminations: step.eliminations.filter((other) => other !== spared) };
          expect(verify({ ...result, steps: result.steps.with(index, leaner) }).valid).toBe(false);
        }
      }
    }
  });

  test("prepares nothing while a single is on the board, and stays on paper while that leads to a digit", () => {
    const techniques = ["single", "intersection", "naked-pair", "hidden-pair", "naked-triple", "hidden-triple"];
    for (const {
      puzzle,
      progress,
      steps: [first],
    } of long) {
      expect(steps({ puzzle, progress }, { techniques: ["single"] }).steps).toEqual([]);
      const byPen = explain({ puzzle, progress }, { techniques }).steps.some((step) => step.placements.length > 0);
      expect(first.move !== undefined).toBe(byPen);
    }
  });

  test("scans for the most frequent digit, and stays with it", () => {
    // Box 7 has the fewest cells to cross out, for a 1. But the board has more 7s.
    expect(hint(WORKED).steps).toMatchObject([{ move: "scan", placements: [{ row: 8, col: 4, digit: 7 }] }]);
    const chances = played.slice(0, 4).flatMap(({ hints }) =>
      hints.slice(1).flatMap(({ puzzle, progress, steps: [next] }, index) => {
        const { digit } = hints[index].steps.at(-1).placements[0];
        const scans = steps({ puzzle, progress }, { techniques: ["hidden-single"] }).steps;
        const canStay = scans.some(
          ({ placements, proof }) => placements[0].digit === digit && /b/.test(proof.truths[0]),
        );
        return canStay && progress.split(".").length > 20 ? next.placements[0].digit === digit : [];
      }),
    );
    expect(chances.filter(Boolean).length / chances.length).toBeGreaterThan(0.8);
  });

  test("uses no pattern beyond the hardest that its puzzle needs, and no chain where patterns do", () => {
    const hardestIn = (some) => Math.max(...some.map(({ technique }) => rankOf(technique)));
    for (const technique of ["x-wing", "skyscraper", "xy-wing", "w-wing", "unique-rectangle"]) {
      for (const { puzzle } of generate({ technique, seed: process.env.SEED ?? 1, count: 3 })) {
        if (explain(puzzle).steps.some((step) => FAMILY_OF[step.technique] === "chain")) continue;
        const used = [...hintsThrough(puzzle)].flatMap((result) => result.steps);
        expect(used.filter((step) => FAMILY_OF[step.technique] === "chain")).toEqual([]);
        expect(hardestIn(used)).toBeLessThanOrEqual(rankOf(technique));
      }
    }
  });

  test("prefers what the player has learnt", () => {
    const learnt = ["xy-chain"];
    const isFamiliar = ({ steps: told }) =>
      told.every(({ technique }) => isBasic(technique) || learnt.includes(technique));
    const states = [...generate({ technique: "xy-chain", seed: 1, count: 6 })].flatMap(({ puzzle }) =>
      [...hintsThrough(puzzle)].filter((result) => !isFamiliar(result)),
    );
    const preferring = states.map(({ puzzle, progress }) => draftHint({ puzzle, progress }, {}, { learnt }).result);
    expect(preferring.filter(isFamiliar).length).toBeGreaterThan(states.length / 3);
  });

  test("has no step that another form of a later one makes needless", () => {
    const puzzle = "...748.....6.2....47..3.......6...1272......6.8....7.........23.9.2..86.....149..";
    const progress = "...7486....6.2....47..362.....687.1272..9..8668..527....7.6..23.9.27.86..6..149..";
    const { steps: told } = hint({ puzzle, progress });
    // The basics come to the chain by two pointings and a pair in box 9. Another chain needs none of them.
    expect(told.map(({ technique }) => technique)).toEqual(["als-aic"]);
    expect(hint({ puzzle, progress }).stages[2]).toMatch(/Suppose r\dc\d is not \d, and follow what happens\.$/);
  });

  test("can be stopped", () => {
    const { puzzle, progress } = firstLongHint(EXTREME[0].puzzle);
    for (const limit of [{ maxWork: 0 }, { shouldStop: () => true }]) {
      expect(hint({ puzzle, progress }, limit)).toMatchObject({ status: "stuck", stopped: true, steps: [] });
    }
  });

  test("is not given for an improper puzzle, or under a wrong option", () => {
    expect(hint(".".repeat(81))).toMatchObject({ status: "multiple" });
    expect(hint("12")).toMatchObject({ status: "unreadable" });
    expect(() => hint(WORKED, { reveal: 5 })).toThrow(/reveal must be 1, 2, 3 or 4/);
  });
});

test("a step of any technique holds where only its needs are gone", () => {
  const seen = new Set();
  for (const { puzzle } of EXTREME) {
    const position = Position.of(toSheet(puzzle, "en"));
    for (const [index, step] of explain(puzzle).steps.entries()) {
      const state = { puzzle, progress: position.digits.join("") };
      const marksOf = (at) =>
        [...at.open.subarray(0, 81)].map((mask) => [..."123456789"].filter((d) => mask & (1 << (d - 1))).join(""));
      const available =
        step.placements.length === 0 && index % 8 === 0 ? steps({ ...state, candidates: marksOf(position) }).steps : [];
      for (const one of [step, ...new Map(available.map((other) => [other.technique, other])).values()]) {
        const lean = Position.of(toSheet(state, "en"));
        lean.apply({ placements: [], eliminations: needsOf({ ...readStep(one), technique: one.technique }, position) });
        expect(verify({ ...state, candidates: marksOf(lean), steps: [one] })).toMatchObject({ valid: true });
        seen.add(one.proof.rule);
      }
      position.apply(readStep(step));
    }
  }
  expect([...seen].sort()).toEqual(["cases", "chain", "count"]);
});

describe("the stages", () => {
  test("of the worked example", () => {
    expect(hint(WORKED).stages).toEqual([
      "Look at box 8 (the bottom-middle box). You can find a digit there.",
      "The digit is the 7. Scan for it: cross out the places where it cannot go.",
      "Box 8 still lacks the 7. Cross out columns 5 and 6, which already have one. Only one cell is left for the 7.",
      "Write the 7 in row 8, column 4.",
    ]);
    expect(hint(WORKED, { lang: "de" }).stages[2]).toBe(
      "In Block 8 fehlt noch die 7. Die Spalten 5 und 6 scheiden aus, denn dort steht schon eine. Für die 7 bleibt nur ein Feld.",
    );
  });

  test("are cut off by reveal, while the data stays whole", () => {
    const whole = hint(WORKED);
    for (const reveal of [1, 2, 3, 4]) {
      expect(hint(WORKED, { reveal })).toEqual({ ...whole, stages: whole.stages.slice(0, reveal) });
      expect(hintScenes(WORKED, { reveal }).scenes.at(-1).stage).toBe(reveal);
    }
  });

  test.each(["en", "de"])("give nothing away in %s", (lang) => {
    for (const { puzzle, progress, steps } of kinds) {
      const [{ row, col, digit }] = steps.at(-1).placements;
      const target = cellAt({ row, col });
      const scenes = hintScenes({ puzzle, progress }, { lang }).scenes.map((scene) => ({
        ...scene,
        text: textOf(scene.sentences),
      }));
      const spelt = lang === "en" ? `row ${row}, column ${col}` : `Zeile ${row}, Spalte ${col}`;
      const [where, what] = scenes;
      expect(where.text.replace(/(row|column|box|Zeile|Spalte|Block) \d|\d+ (steps|Schritten)/g, "")).not.toMatch(/\d/);
      expect(where.picture).toMatchObject({ cells: [], candidates: [], rays: [], arrows: [] });
      expect(what.text).toContain(` ${digit}.`);
      expect(what.text).not.toMatch(/r\dc\d|Z\dS\d/);
      expect(what.picture).toMatchObject({ candidates: [], rays: [], arrows: [] });
      for (const { text, picture } of scenes.slice(0, -1)) {
        expect(text).not.toContain(spelt);
        expect(text).not.toMatch(/undefined|NaN| {2}/);
        expect(picture.candidates.filter(({ role }) => role === "place")).toEqual([]);
      }
      const { cells, candidates, rays } = scenes.at(-2).picture;
      const marked = [...cells.map(({ cell }) => cell), ...candidates.map(({ candidate }) => cellOf(candidate))];
      // A pattern that places a digit has that cell among those to be noted.
      if (/single|full-house/.test(steps.at(-1).technique))
        expect([...marked, ...rays.flatMap((ray) => ray.cells)]).not.toContain(target);
      expect(scenes.at(-1).sentences.at(-1)).toContainEqual(expect.objectContaining({ cell: target, role: "place" }));
    }
  });

  test("mark the givens that force the digit", () => {
    const { picture } = hintScenes(WORKED, { reveal: 3 }).scenes[2];
    expect(picture.cells.map(({ cell }) => cell)).toEqual([cellAt({ row: 4, col: 5 }), cellAt({ row: 2, col: 6 })]);
  });
});

describe("pencil marks", () => {
  const stuck = firstLongHint(WITH_MARGIN.puzzle);
  const { puzzle, progress } = stuck;
  const { solution } = WITH_MARGIN;
  const proved = (result) => result.steps.map(({ text: _, ...step }) => step);

  test("that are complete spare the player what is struck already", () => {
    const candidates = allMarks(progress);
    expect(proved(hint({ puzzle, progress, candidates }))).toEqual(proved(stuck));
    for (const struck of stuck.steps.flatMap((step) => step.eliminations)) {
      candidates[cellAt(struck)] = candidates[cellAt(struck)].replace(struck.digit, "");
    }
    const result = hint({ puzzle, progress, candidates });
    expect(result).toMatchObject({ status: "hint", candidates, steps: [{ eliminations: [] }] });
    expect(result.steps[0].text).toContain("Your pencil marks rule out");
    expect(verify(result).valid).toBe(true);
  });

  test("that are jottings rule nothing out", () => {
    const onlyTheTruth = [...solution];
    const inSomeCells = allMarks(progress).map((marks, cell) =>
      cell % 3 === 0 ? solution[cell] : cell % 3 === 1 ? marks : "",
    );
    const oneDigit = (digit) => allMarks(progress).map((marks) => (marks.includes(digit) ? digit : ""));
    expect(hint({ puzzle, progress, candidates: Array(81).fill("") })).toEqual(stuck);
    for (const candidates of [onlyTheTruth, inSomeCells]) {
      expect(proved(hint({ puzzle, progress, candidates, marksAre: "jottings" }))).toEqual(proved(stuck));
    }
    for (const candidates of [..."123456789"].map(oneDigit)) {
      expect(proved(hint({ puzzle, progress, candidates }))).toEqual(proved(stuck));
    }
  });
});
