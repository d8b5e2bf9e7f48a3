import { expect, test } from "vitest";
import { hint } from "../../src/index.ts";
import { obeying, PUZZLES, STYLES } from "../coach/players.ts";
import { allMarks, WORKED, WORKED_SOLUTION, withDigit } from "../coach/support.ts";
import { kandidat } from "../support/cli.ts";

test("the command line gives each player the library's hint, whether the kind of notes is said or not", () => {
  const said = STYLES.flatMap((style) =>
    [...obeying(PUZZLES[0], style)]
      .filter(([, { steps }], turn) => steps.length > 1 || turn % 10 === 0)
      .map(([state]) => state),
  );
  const states = [...said, ...said.map(({ marksAre: _, ...state }) => state)];
  const input = states.map((state) => JSON.stringify(state)).join("\n");
  expect(kandidat(["hint", "--json", "--jobs", 1], { input }).records()).toEqual(states.map((state) => hint(state)));
});

test("--progress keeps the marks of a Sukaku", () => {
  const input = JSON.stringify({ puzzle: ".".repeat(81), candidates: allMarks(WORKED) });
  const results = [WORKED, withDigit(WORKED, 0, 1)].flatMap((progress) =>
    kandidat(["hint", "--json", "--progress", progress], { input }).records(),
  );
  expect(results).toMatchObject([{ status: "hint" }, { mistakes: [{ row: 1, col: 1, digit: 1 }] }]);
});

test("draw takes a Sukaku for the proper puzzle that it is", () => {
  const input = JSON.stringify({ puzzle: ".".repeat(81), candidates: allMarks(WORKED) });
  const { status, stdout, stderr } = kandidat(["draw", "--board", "solution"], { input });
  expect([status, stderr, stdout.includes("<svg")]).toEqual([0, "", true]);
});

test("--jottings gets past dense notes that look like candidates with a wrong strike", () => {
  const marks = allMarks(WORKED);
  const crowded = marks.findIndex((digits) => digits.length > 2);
  const candidates = marks.with(crowded, marks[crowded].replace(WORKED_SOLUTION[crowded], ""));
  const input = JSON.stringify({ puzzle: WORKED, candidates });
  const results = [[], ["--jottings"]].flatMap((flag) => kandidat(["hint", "--json", ...flag], { input }).records());
  expect(results).toMatchObject([{ status: "mistake" }, { status: "hint", marksReadAs: "jottings" }]);
});
