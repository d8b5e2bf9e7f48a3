import { expect, test } from "vitest";
import { OUTPUT_FORMATS, read, write } from "../../src/formats/index.ts";
import { kandidat } from "../support/cli.ts";
import { WORKED_EXAMPLE } from "../support/puzzles.ts";
import { fpuzzlesLink, table } from "./layouts.ts";
import { gameOf } from "./samples.ts";
import { sheetOf, workbook, zeros } from "./saves.ts";

const games = [0, 1, 2].map(gameOf);
const [{ puzzle, progress, candidates }] = games;
const input = write(games, { to: "json" }).text;

test.each(["line", "grid", "table", "opensudoku"])("--to %s writes what the library writes", (to) => {
  const { text, message = "" } = write(games, { to });
  const { status, stdout, stderr } = kandidat(["convert", "--to", to], { input });
  expect([status, stdout, stderr.trim().replaceAll("\n", " ")]).toEqual([0, text, message]);
});

test("--json names the format that was found, and keeps givens, entries and marks apart", () => {
  const { records } = kandidat(["convert", "--json"], { input: write(games[0], { to: "sdk" }).text });
  expect(records()).toEqual([{ format: "sdk", puzzle, progress, candidates }]);
});

test("a bad line keeps its place among bare lines", () => {
  const zeros = `${puzzle.replaceAll(".", "0")}\n`;
  const { status, lines, stderr } = kandidat(["convert", "--lang", "de"], {
    input: zeros + zeros + zeros.slice(1) + zeros,
  });
  expect([status, lines]).toEqual([2, [puzzle, puzzle, "unreadable", puzzle]]);
  expect(stderr).toBe("Eingabezeile 3: Ein Gitter hat 81 Felder, dieses aber hat 80.\n");
});

test("the command reads CSV, XML and compressed links", () => {
  const documents = table(puzzle, '""', ",") + write(puzzle, { to: "opensudoku" }).text;
  expect(kandidat(["convert", fpuzzlesLink(puzzle), "-"], { input: documents }).lines).toEqual([
    puzzle,
    puzzle,
    puzzle,
  ]);
});

test("what other commands write reads back", () => {
  const made = kandidat(["generate", "--seed", 1, "--count", 2, "--level", "easy", "--json"]);
  const puzzles = made.records().map((record) => record.puzzle);
  const commands = ["rate --json", "rate --csv", "rate --csv --lang de", "solve --json", "explain --json"];
  const written = commands.map((command) => kandidat(command.split(" "), { input: made.stdout }).stdout);
  expect(kandidat(["convert"], { input: written.join("") }).lines).toEqual(commands.flatMap(() => puzzles));
});

test("an unknown format is refused with the choices", () => {
  const { status, stderr } = kandidat(["convert", puzzle, "--to", "pdf"]);
  expect(status).toBe(2);
  for (const format of OUTPUT_FORMATS) expect(stderr).toContain(format);
});

test("--zeros writes bare lines and others with zeros", () => {
  const { lines } = kandidat(["convert", "--zeros"], { input: `${puzzle}\n${puzzle}\n${table(puzzle, "", ",")}` });
  expect(lines).toEqual(Array(3).fill(zeros(puzzle)));
});

test("the command unpacks a workbook, and reads Windows-1252", () => {
  expect(kandidat(["convert"], { input: workbook(sheetOf(puzzle)) }).lines).toEqual([puzzle]);
  const named = `${puzzle} Rätsel`;
  expect(kandidat(["convert", "--names"], { input: Buffer.from(named, "latin1") }).lines).toEqual([named]);
});

test("an OpenSudoku collection reads back, also beyond the limit of other documents", () => {
  const game = { puzzle, progress, name: "n".repeat(200) };
  const lines = write(game, { to: "opensudoku" }).text.split("\n");
  // White space makes it large, but leaves it quick to read.
  const text = lines
    .map((line) => (line.includes("<game") ? `${line}${" ".repeat(1e4)}\n`.repeat(1700) : line))
    .join("\n");
  expect(text.length).toBeGreaterThan(16 * 2 ** 20);
  const results = read(text);
  expect([results.length, results.at(-1)]).toMatchObject([1700, { ...game, line: 1703 }]);
});

test.each(["rate", "rate --level-only", "rate --techniques", "inspect"])("names survive the line of %s", (command) => {
  const named = [{ puzzle: WORKED_EXAMPLE, name: "Montag – früh" }, { puzzle: WORKED_EXAMPLE }];
  const { stdout } = kandidat(command.split(" "), { input: write(named, { to: "json" }).text });
  // A bare level cannot be told from a name.
  expect(read(stdout).map(({ name }) => name)).toEqual([
    "Montag – früh",
    command.endsWith("only") ? "medium" : undefined,
  ]);
});

test("CSV for a German spreadsheet starts with a byte order mark, once", () => {
  const marks = (...args) =>
    kandidat(args, { input: `${WORKED_EXAMPLE}\n`.repeat(2) }).stdout.split("\ufeff").length - 1;
  for (const args of [
    ["rate", "--csv"],
    ["convert", "--to", "table"],
  ]) {
    expect([marks(...args, "--lang", "de"), marks(...args), marks(...args, "--lang", "de", "--skip", 1)]).toEqual([
      1, 0, 0,
    ]);
  }
});
