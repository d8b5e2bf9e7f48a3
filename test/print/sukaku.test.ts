import { expect, test } from "vitest";
import { candidates, generateOne } from "../../src/index.ts";
import { compose } from "../../src/print/booklet.ts";
import { print } from "../../src/print/index.ts";
import { faultsOf, PUZZLES, thrownBy, wordsOf } from "./support.ts";

const { puzzle } = generateOne({ seed: 3, level: "hard" });
const marks = candidates(puzzle).candidates.map((digits, cell) => digits || puzzle[cell]);
const SUKAKU = { puzzle: ".".repeat(81), candidates: marks };

function digitsOn(input) {
  const [page] = compose(input, { labels: "none" }).pages;
  const labels = page.draw().shapes.filter((shape) => /^\d$/.test(shape.text));
  // The last is the page's number.
  return labels
    .slice(0, -1)
    .map(({ text }) => text)
    .join("");
}

test("a booklet shows a Sukaku's marks, and not a player's", () => {
  expect(digitsOn(SUKAKU)).toBe(marks.join(""));
  expect(digitsOn({ puzzle, candidates: marks })).toBe(puzzle.replaceAll(".", ""));
});

test("a Sukaku gets its rule, its hints and room for its longer code", () => {
  const options = { cover: true, hints: true, solutions: true, qr: "https://example.org/" };
  const words = wordsOf([PUZZLES[0], SUKAKU], options).flat().join(" ");
  expect(words).toMatch(/Where a cell has small digits.*Puzzle 2 With about \d+ digits in/);
  expect(faultsOf([PUZZLES[0], SUKAKU], options)).toEqual([]);
});

test("a Sukaku whose marks could not be read is refused", () => {
  expect(thrownBy(() => print(SUKAKU, { paper: "a5", perPage: 6 })).code).toBe("no-room");
});
