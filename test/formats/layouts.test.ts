import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LAYOUTS, NINE_ROWS, ONE_LINE } from "./layouts.ts";
import { brief, gameOf, games } from "./samples.ts";

const utf16 = (text) => Buffer.from(text, "utf16le");

const SAVED_AS = {
  "Windows line ends and a byte order mark": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "old Mac line ends": (text) => text.replaceAll("\n", "\r"),
  "no line end at the end": (text) => text.replace(/\n$/, ""),
  "empty lines around": (text) => `\n\n${text}\n \n`,
  "the end mark of DOS": (text) => `${text}\x1a`,
  "UTF-16": (text) => utf16(`\ufeff${text.replaceAll("\n", "\r\n")}`),
  "UTF-16, big-endian": (text) => utf16(`\ufeff${text}`).swap16(),
  "UTF-16 without a mark": (text) => utf16(`Sudoku\n${text}`),
};

describe.each(Object.entries(LAYOUTS))("%s", (_, write) => {
  test("reads alone, in a row with others, and under titles", () => {
    const property = fc.property(fc.array(games, { minLength: 1, maxLength: 3 }), fc.boolean(), (list, titled) => {
      const texts = list.map(({ puzzle, solution }, at) => (titled ? `Rätsel ${at}\n` : "") + write(puzzle, solution));
      expect(brief(texts.join(titled ? "" : "\n"))).toEqual(list.map(({ puzzle }) => puzzle));
    });
    fc.assert(property, { numRuns: 10 });
  });

  test("reads however it is saved", () => {
    const { puzzle, solution } = gameOf(1);
    for (const [name, save] of Object.entries(SAVED_AS))
      expect(brief(save(write(puzzle, solution))), name).toEqual([puzzle]);
  });
});

test("Windows-1252 is read, with its dots, dashes and no-break spaces", () => {
  const { puzzle } = gameOf(2);
  const text = `R\xe4tsel\n${NINE_ROWS.frame(puzzle).replaceAll(".", "\x95").replaceAll("-", "\x96").replaceAll(" ", "\xa0")}`;
  expect(brief(Buffer.from(text, "latin1"))).toEqual([puzzle]);
});

test("grids that follow each other without a gap are read, beyond the rows that are held at once", () => {
  const puzzles = Array.from({ length: 1100 }, (_, at) => gameOf(at % 20).puzzle);
  for (const name of ['rows with "0"', "CSV", "frame"]) {
    expect(brief(puzzles.map((puzzle) => NINE_ROWS[name](puzzle)).join("")), name).toEqual(puzzles);
  }
});

test("a row that is missing from such a run shifts no grid", () => {
  const text = Array.from({ length: 1100 }, (_, at) => NINE_ROWS['rows with "0"'](gameOf(at % 20).puzzle)).join("");
  const [refused, ...others] = brief(text.slice(10));
  const rescued = others.filter((result) => !result.includes(": "));
  expect(refused).toMatch(/^1: These 8910 rows/);
  expect(rescued.length).toBeGreaterThan(100);
  expect(rescued).toEqual(Array.from({ length: 1100 }, (_, at) => gameOf(at % 20).puzzle).slice(-rescued.length));
});

describe("a fault in one puzzle is reported, and shifts neither it nor its neighbours", () => {
  const FAULTS = {
    "a lost digit": (text, at) => text.slice(0, at) + text.slice(at + 1),
    "a digit too many": (text, at) => `${text.slice(0, at)}10${text.slice(at + 1)}`,
    "a letter": (text, at) => `${text.slice(0, at)}l${text.slice(at + 1)}`,
    "a lost line": (text, at) => text.slice(0, text.lastIndexOf("\n", at) + 1) + text.slice(text.indexOf("\n", at) + 1),
  };
  const names = ['blank "0"', "rated", "with its solution", "rows between spaces", 'rows with "."', 'rows with "-"'];

  test.each([...names, 'spaced with "0"', "QQWing", "frame", "Simple Sudoku"])("%s", (name) => {
    const isLine = name in ONE_LINE;
    const faults = Object.values(FAULTS).slice(0, isLine ? 3 : 4);
    const property = fc.property(games, games, games, fc.constantFrom(...faults), fc.nat(16), (a, b, c, fault, nth) => {
      const [first, second, third] = [a, b, c].map(({ puzzle, solution }) => LAYOUTS[name](puzzle, solution));
      const place = [...second.matchAll(/[1-9]/g)][nth].index;
      const results = brief([first, fault(second, place), third].join(isLine ? "" : "\n"));
      expect(results).toEqual([a.puzzle, expect.stringMatching(/^\d+: /), c.puzzle]);
    });
    fc.assert(property, { numRuns: 60 });
  });
});
