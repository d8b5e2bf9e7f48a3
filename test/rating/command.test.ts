import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { showRating } from "../../src/cli/views/rating.ts";
import { RatingTable } from "../../src/cli/views/rating-table.ts";
import { techniquesNeeded } from "../../src/index.ts";
import { rate, rateLevel } from "../../src/rating/index.ts";
import { kandidat } from "../support/cli.ts";
import { puzzlesOf } from "../support/puzzles.ts";
import { FIXTURES, puzzleRated, WORKED_EXAMPLE } from "./fixtures.ts";

const OPEN = ".".repeat(81);
const MIXED = `${WORKED_EXAMPLE}\n${OPEN}\n${WORKED_EXAMPLE.slice(1)}\n${puzzleRated(4.2)}\n`;

describe("kandidat rate", () => {
  test("writes the library's result, the same on any number of threads", () => {
    const puzzles = FIXTURES.slice(0, 30).map(({ puzzle }) => puzzle);
    const [one, two] = [1, 2].map((jobs) =>
      kandidat(["rate", "--json", "--path", "--jobs", jobs], { input: puzzles.join("\n") }),
    );
    expect(one.records()).toEqual(puzzles.map((puzzle) => rate(puzzle, { path: true })));
    expect(two).toMatchObject({ status: 0, stdout: one.stdout });
  });

  test("writes a line a puzzle into a pipe", () => {
    const { lines, status } = kandidat(["rate"], { input: MIXED });
    const { level, minutes, se, hardest } = rate(WORKED_EXAMPLE);
    expect(lines[0]).toBe(`${WORKED_EXAMPLE} ${level} ${se.er.toFixed(1)}/1.2/1.2 ${minutes.toFixed(1)} 27 ${hardest}`);
    expect([lines.length, lines[1], lines[2], status]).toEqual([4, "multiple", "unreadable", 2]);
  });

  test.each([
    ["en", ",", "4.2"],
    ["de", ";", "4,2"],
  ])("writes CSV for a spreadsheet in %s", (lang, delimiter, er) => {
    const { stdout } = kandidat(["rate", "--csv", "--lang", lang], { input: MIXED });
    const { data, errors } = Papa.parse(stdout.trimEnd(), { header: true, delimiter });
    expect(errors).toEqual([]);
    expect(data.map((row) => row.status)).toEqual(["unique", "multiple", "unreadable", "unique"]);
    expect(data[1]).toMatchObject({ puzzle: OPEN, level: "", er: "" });
    expect(data[3]).toMatchObject({ level: "expert", er, hardest: "xy-wing", extrapolated: "true" });
  });

  test("adds the techniques of explain on request", () => {
    const { techniques } = techniquesNeeded(WORKED_EXAMPLE);
    const run = (...flags) => kandidat(["rate", WORKED_EXAMPLE, "--techniques", ...flags]);
    expect(run("--json").records()).toEqual([{ ...rate(WORKED_EXAMPLE), techniques }]);
    expect(Papa.parse(run("--csv").stdout, { header: true }).data[0].techniques).toBe(
      Object.keys(techniques).join(" "),
    );
  });

  test.each(["en", "de"])("keeps a name as text in the last column, in %s", (lang) => {
    const names = ['Sonntag; "Nr. 7", früh', "=1+1", "@home", "7.2"];
    const input = names.map((name) => `${JSON.stringify({ puzzle: WORKED_EXAMPLE, name })}\n`).join("");
    const { stdout } = kandidat(["rate", "--csv", "--lang", lang], { input });
    const rows = Papa.parse(stdout.trimEnd(), { delimiter: lang === "de" ? ";" : "," }).data;
    expect(rows.map((row) => row.at(-1))).toEqual(["name", names[0], "'=1+1", "'@home", "'7.2"]);
  });

  test("leaves the CSV header out of a resumed run", () => {
    const { lines } = kandidat(["rate", "--csv", "--level-only", "--skip", 3], { input: MIXED });
    expect(lines).toEqual([`${puzzleRated(4.2)},unique,expert,`]);
  });

  test("passes --canonical on, and marks a rating that ran out of time", () => {
    const puzzle = puzzleRated(7.2);
    expect(kandidat(["rate", puzzle, "--canonical", "--json", "--path"]).records()).toEqual([
      rate(puzzle, { canonical: true, path: true }),
    ]);
    expect(kandidat(["rate", FIXTURES.at(-1).puzzle, "--time-limit", "0.000001"]).stdout).toMatch(/ at-least\n$/);
  });

  test.each([
    [["--csv", "--json"], /--csv does not go with --json/],
    [["--path"], /--path needs --json/],
    [["--time-limit", "0"], /seconds above 0/],
  ])("refuses %j", (flags, message) => {
    const { status, stderr } = kandidat(["rate", WORKED_EXAMPLE, ...flags]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});

describe("on a terminal", () => {
  const setting = (lang) => ({ lang, json: false, terminal: true, color: false, columns: 80 });

  test.each([
    ["en", ["extreme", "extrapolation", "step by step"]],
    ["de", ["extrem", "hochgerechnet", "Schritt für Schritt"]],
  ])("one puzzle is told in %s within the width", (lang, words) => {
    const lines = showRating(rate(puzzleRated(7.7), { path: true }), setting(lang));
    for (const word of [...words, "7.7/", "█"]) expect(lines.join(" ")).toContain(word);
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
  });

  test("people are shown the techniques of explain, not those of Sudoku Explainer", () => {
    const [puzzle] = puzzlesOf({ technique: "skyscraper", seed: 2 });
    const result = { ...rate(puzzle), techniques: techniquesNeeded(puzzle).techniques };
    expect(result.hardest).not.toBe("skyscraper");
    expect(showRating(result, setting("en")).join("\n")).toMatch(/^Skyscraper +\d+$/m);
    expect(new RatingTable({}, setting("en")).add(0, result)[1]).toMatch(/Skyscraper$/);
  });

  test("a bound is told as one", () => {
    const text = showRating(rate(puzzleRated(9.0), { path: true, maxWork: 3000 }), setting("en")).join("\n");
    expect(text).toMatch(/SE +at least/);
    expect(text).toContain("may be harder");
  });

  test("the level alone gets no other figure", () => {
    expect(showRating(rateLevel(puzzleRated(3.2)), setting("en")).at(-1)).toMatch(/^Level +hard\./);
  });

  test("many puzzles get a table and histograms", () => {
    const table = new RatingTable({}, setting("en"));
    const rows = [puzzleRated(7.1), puzzleRated(7.2), OPEN, puzzleRated(1.2)].flatMap((puzzle, index) =>
      table.add(index, rate(puzzle)),
    );
    expect(rows).toHaveLength(5);
    expect(rows[2]).toMatch(/^ +2 +extreme +(\d+–|>)\d+ +7\.2 /);
    expect(rows[3]).toMatch(/3 +several solutions$/);
    const summary = table.summary().join("\n");
    for (const bar of [/^extreme +2 █{10}$/m, /^not rated +1 █{5}$/m, /^7\.0–7\.9 +2 █/m, /^hard +0$/m])
      expect(summary).toMatch(bar);
  });
});
