import { expect, test } from "vitest";
import { generate } from "../../src/index.ts";
import { kandidat } from "../support/cli.ts";

test("the command writes the library's series, on any number of threads", () => {
  const expected = [...generate({ seed: 7, skip: 5, count: 40, level: "medium", clues: { min: 30 } })];
  const args = ["generate", "--seed", 7, "--skip", 5, "--count", 40, "--level", "medium", "--clues", "30-"];
  expect(kandidat([...args, "--json", "--jobs", 1]).records()).toEqual(expected);
  expect(kandidat([...args, "--jobs", 2])).toMatchObject({ lines: expected.map(({ puzzle }) => puzzle), stderr: "" });
});

test("the announced seed repeats the run", () => {
  const { stdout, stderr } = kandidat(["generate", "--count", 2]);
  expect(kandidat(["generate", "--count", 2, "--seed", /--seed (\d+)/.exec(stderr)[1]]).stdout).toBe(stdout);
});

test("an impossible order is refused, and a hopeless one ends at the time limit", () => {
  const impossible = kandidat(["generate", "--clues", "10-12", "--lang", "de"]);
  expect(impossible).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("weniger als 17") });
  expect(impossible.stderr).not.toContain("--seed");
  const hopeless = kandidat(["generate", "--clues", 17, "--count", 9, "--seed", 1, "--time-limit", 0.2]);
  expect(hopeless).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("Found: 0 of 9") });
});
