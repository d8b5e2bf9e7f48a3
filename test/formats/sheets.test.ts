import { describe, expect, test } from "vitest";
import { read, write } from "../../src/formats/index.ts";

const puzzle = ".67....2......7.85....296...8..7.54......31..6.2......7..5....185...1..9.963.....";
const solution = "967815324213647985548329617381972546475263198629158473734596281852431769196384752";
const readAs = (lines) => read(`${lines.join("\n")}\n`).map((result) => result.puzzle ?? result.message);

describe("what came with a puzzle", () => {
  const [answered] = read(`puzzle,solution\n${puzzle},${solution}\n`);

  test.each(["table", "json"])("a solution survives %s, and none appears", (to) => {
    const { text, lost } = write([answered, puzzle, { puzzle, solution: '=1,"2' }], { to });
    expect([lost, read(text).map((result) => result.solution)]).toEqual([[], [solution, undefined, '=1,"2']]);
  });

  test("is reported where it is left out", () => {
    expect(write(answered, { to: "sdk" }).lost).toEqual(["solutions"]);
    expect(write(read(`id,puzzle,rating\n7,${puzzle},2.0\n`), { to: "json" }).lost).toEqual(["columns"]);
    expect(write(read(`id,puzzle,\n7,${puzzle},\n`), { to: "json" }).lost).toEqual([]);
  });
});

describe("a sheet that is cut by a comment or a blank line", () => {
  const rows = puzzle.match(/.{9}/g).map((row) => [...row].join().replaceAll(".", ""));
  const margins = [[], [",,,,,,,,"], [",,,,,,,,", ",,,,,,,,"]];

  test.each([1, 2, 3, 4, 5, 6, 7, 8])("after row %i is whole, whatever its margins", (cut) => {
    for (const between of ["# note", ""]) {
      const grid = rows.toSpliced(cut, 0, between);
      for (const above of margins)
        for (const below of margins) expect(readAs([...above, ...grid, ...below])).toEqual([puzzle]);
    }
  });
});

describe("triples", () => {
  const triples = [...puzzle].flatMap((digit, cell) =>
    digit === "." ? [] : [[Math.floor(cell / 9) + 1, (cell % 9) + 1, digit]],
  );
  const quoted = (fields) => fields.map((field) => `"${field}"`);

  test.each([
    ['"row","col","value"', quoted],
    [",row,col,value", (triple, index) => [index, ...triple]],
    ['"","row","col","value"', (triple, index) => [`"${index + 1}"`, ...triple]],
    ["col,row,id,digit", ([row, col, digit]) => [col, row, 17, digit]],
  ])("are read under %s", (header, line) => {
    expect(readAs([header, ...triples.map((triple, index) => line(triple, index).join())])).toEqual([puzzle]);
  });

  test("are refused with a column that may say which are givens", () => {
    const lines = triples.map((triple, index) => [...triple, index % 2].join());
    expect(readAs(["row,col,value,given", ...lines])).toEqual([expect.stringContaining('the column "given"')]);
  });
});

test.each([
  [2, 'has version "2",'],
  ["2", "is damaged"],
])("a backup of version %j says so", (version, words) => {
  expect(read(JSON.stringify({ format: "kandidat-backup", version, puzzles: [] }))[0].message).toContain(words);
});
