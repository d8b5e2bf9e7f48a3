import { expect, test } from "vitest";
import { readAll } from "../../src/batch/index.ts";
import { read, write } from "../../src/formats/index.ts";
import { explain, generate, hint, normalize, rate, solve, steps } from "../../src/index.ts";
import { WORKED_EXAMPLE } from "../support/puzzles.ts";

test.each([solve, explain, steps, hint, rate, normalize])("$name passes on what could not be read", (work) => {
  const [, unreadable] = read(`${WORKED_EXAMPLE}\n${WORKED_EXAMPLE.slice(1)}`);
  expect(work(unreadable)).toEqual({ status: "unreadable", line: 2, message: expect.stringContaining("has 80") });
});

test("write takes a series", () => {
  const order = { seed: 1, count: 2 };
  expect(write(generate(order)).text).toBe([...generate(order)].map(({ puzzle }) => `${puzzle}\n`).join(""));
});

test("readAll takes a whole file at once", async () => {
  const results = [];
  for await (const result of readAll(Buffer.from(WORKED_EXAMPLE))) results.push(result);
  expect(results).toEqual(read(WORKED_EXAMPLE));
});

test.each([
  [hint, { progress: WORKED_EXAMPLE }, "hint({ puzzle, progress })"],
  [explain, { method: "paper" }, "explainOnPaper()"],
  [explain, { technique: "naked-single" }, "techniques"],
  [steps, { techniques: "naked-single" }, "a list"],
])("a flag of the command line is not ignored as an option (%#)", (work, options, advice) => {
  expect(() => work(WORKED_EXAMPLE, options)).toThrow(advice);
});
