import { expect, test } from "vitest";
import { explain, solve, steps } from "../../src/index.ts";
import { drawStep } from "../../src/print/draw-step.ts";
import { FIXTURES, stateOf } from "../techniques/support.ts";
import { elementsOf, PUZZLES, textsOf, thrownBy } from "./support.ts";

const path = explain(PUZZLES[0], { techniques: ["single", "intersection", "subset"] });
const onBoard = (svg, size) =>
  textsOf(svg).filter(({ x, y, ...text }) => x > 0 && y > 0 && y < 540 && text["font-size"] === size);
const cellAt = ({ x, y }) => Math.floor(y / 60) * 9 + Math.floor(x / 60);

function digitsOn(svg) {
  const cells = Array(81).fill(".");
  for (const text of onBoard(svg, "34")) cells[cellAt(text)] = text.text;
  return cells.join("");
}

test("each step of a path is drawn in the position that the earlier ones leave", () => {
  const cells = [...PUZZLES[0]];
  expect(path.steps.length).toBeGreaterThan(3);
  path.steps.forEach((step, index) => {
    const svg = drawStep(path, index);
    expect(digitsOn(svg)).toBe(cells.join(""));
    expect(elementsOf(svg).find(({ name }) => name === "desc").text).toBe(step.text);
    const placed = onBoard(svg, "14").filter(({ fill }) => fill === "#fff");
    expect(placed.map((text) => [cellAt(text), Number(text.text)])).toEqual(
      step.placements.map(({ row, col, digit }) => [row * 9 + col - 10, digit]),
    );
    for (const { row, col, digit } of step.placements) cells[row * 9 + col - 10] = digit;
  });
});

test("the steps of `steps` all stand in its one position, with its candidates", () => {
  const result = steps(PUZZLES[0], { techniques: ["single", "intersection"] });
  const svg = drawStep(result, result.steps.length - 1);
  expect(digitsOn(svg)).toBe(PUZZLES[0]);
  const shown = [...PUZZLES[0]].map((given) => (given === "." ? [] : [given]));
  for (const text of onBoard(svg, "14")) shown[cellAt(text)].push(text.text);
  expect(shown.map((digits) => digits.sort().join(""))).toEqual(result.candidates);
});

test("a hidden single needs no candidates: its digit is written full size", () => {
  const result = steps(
    PUZZLES.find((puzzle) => steps(puzzle, { techniques: ["hidden-single"] }).steps[0]),
    { techniques: ["hidden-single"] },
  );
  const svg = drawStep(result, 0, { candidates: "needed" });
  const [{ row, col, digit }] = result.steps[0].placements;
  expect(onBoard(svg, "14")).toEqual([]);
  expect(digitsOn(svg)[row * 9 + col - 10]).toBe(String(digit));
});

test("a caption tells the proof in the chosen language, whatever the step's own text claims", () => {
  const forged = { ...path, steps: [{ ...path.steps[0], text: "<script>" }] };
  const lines = textsOf(drawStep(forged, 0, { caption: true, lang: "de" })).filter(({ y }) => y > 540);
  const german = explain(PUZZLES[0], { lang: "de", techniques: ["single", "intersection", "subset"] }).steps[0];
  expect(
    lines
      .slice(1)
      .map(({ text }) => text)
      .join(" "),
  ).toBe(german.text);
});

test("what is not there, or not proved, is not drawn", () => {
  const [first] = path.steps;
  const withStep = (change) => ({ ...path, steps: [{ ...first, ...change }] });
  const codeOf = (...call) => thrownBy(() => drawStep(...call)).code;
  expect(codeOf(path, path.steps.length)).toBe("no-such-step");
  expect(codeOf(solve(".".repeat(81)), 0)).toBe("no-such-step");
  expect(codeOf(path, -1)).toBe("invalid-option");
  expect(codeOf(path, 0, { candidates: "some" })).toBe("invalid-option");
  expect(codeOf(null, 0)).toBe("unproved-step");
  expect(codeOf(withStep({ proof: { rule: "count", truths: [], links: [] } }), 0)).toBe("unproved-step");
  expect(codeOf(withStep({ technique: "constructor" }), 0)).toBe("invalid-option");
});

test("a caption tells a net whole, each line indented under its supposition", () => {
  const { position } = FIXTURES.find(({ technique }) => technique === "dynamic-forcing");
  const result = steps(stateOf(position), { techniques: ["dynamic-forcing"], details: true });
  const [{ text, details }] = result.steps;
  const lines = textsOf(drawStep(result, 0, { caption: true })).filter(({ y }) => y > 540);
  const told = lines.slice(1).map((line) => line.text);
  expect(told.join(" ")).toBe([text, ...details.map((line) => line.trim())].join(" "));
  expect(new Set(lines.map(({ x }) => x)).size).toBe(3);
});
