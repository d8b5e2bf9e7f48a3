import { expect, test } from "vitest";
import { normalize, shuffle } from "../../src/index.ts";
import { kandidat } from "../support/cli.ts";
import { EMPTY, EXAMPLE, withDigits } from "./support.ts";

const copies = [...shuffle(EXAMPLE, { seed: 3, count: 100 })];
const COLLECTION = `${EXAMPLE} from the paper\n${EMPTY}\n${copies[0].puzzle}\n${EXAMPLE.slice(1)}\n${withDigits({ 0: 1 })}\n`;

test("shuffle writes the library's equivalents, and says when they run out", () => {
  expect(kandidat(["shuffle", EXAMPLE, "--seed", 3, "--count", 100, "--json"]).records()).toEqual(copies);
  const { lines, status, stderr } = kandidat(["shuffle", withDigits({ 40: 1 }), EXAMPLE, "--seed", 3, "--count", 10]);
  expect(lines.slice(9)).toEqual(copies.slice(0, 10).map(({ puzzle }) => puzzle));
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining("only 9 different") });
});

test("normalize gives one line a puzzle, even for an improper one", () => {
  expect(kandidat(["normalize", EXAMPLE, EMPTY])).toMatchObject({
    status: 1,
    lines: [normalize(EXAMPLE).grid, "multiple"],
  });
});

test("dedupe keeps first lines as they came, and reports what it cannot read", () => {
  expect(kandidat(["dedupe"], { input: COLLECTION })).toMatchObject({
    lines: [`${EXAMPLE} from the paper`, EMPTY, withDigits({ 0: 1 })],
    stderr: expect.stringContaining("line 4"),
    status: 2,
  });
  expect(kandidat(["dedupe", "--list"], { input: COLLECTION }).lines).toEqual([`${copies[0].puzzle} #3 = #1`]);
});

test("a resumed dedupe still knows the puzzles that it skips", () => {
  expect(kandidat(["dedupe", "--skip", 2, "--jobs", 2], { input: COLLECTION }).lines).toEqual([withDigits({ 0: 1 })]);
});
