import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { read, readEach } from "../../src/formats/index.ts";
import { looksLikeLiteral } from "../../src/formats/internal.ts";
import { frame, simpleSudoku } from "./layouts.ts";
import { allowed, brief, gameOf, games } from "./samples.ts";
import * as saves from "./saves.ts";

const { cellsOf, coachCode, coachState, inHodokuFrame, maskOf, sheetOf, soloSave, workbook, zeros } = saves;
const [game, other] = [1, 0].map(gameOf);
const { puzzle, progress, candidates, solution } = game;

async function all(data, options?) {
  const results = [];
  for await (const result of readEach(data, options)) results.push(result);
  return results;
}
const messages = async (data) => (await all(data)).map(({ message }) => message);

function struckLine(state) {
  const open = allowed(state.progress);
  const cells = cellsOf(state);
  const struck = cells.flatMap(({ cell, row, column, digit, marks }) =>
    [...(digit ? "" : open[cell])]
      .filter((mark) => !marks.includes(mark))
      .map((mark) => `${mark}${row + 1}${column + 1}`),
  );
  return `${cells.map(({ given, digit }) => (given ? digit : digit ? `+${digit}` : ".")).join("")}:${struck.join(" ")}`;
}

test.each([
  ["grid", (g) => [g.puzzle, g.progress, g.candidates].map(inHodokuFrame).join("\n\n")],
  ["ss", (g) => [simpleSudoku(g.puzzle), simpleSudoku(g.progress), frame(g.candidates)].join("\n\n")],
  ["hodoku", struckLine],
  ["hsol", (g) => saves.hsol(g, other)],
  ["gnome", saves.gnomeSave],
  ["libresudoku", saves.libreSudoku],
  ["solo", (g) => soloSave(g.puzzle, saves.soloMoves(g))],
  ["sudokucoach", (g) => coachCode(coachState(g))],
  ["sudokucoach", (g) => `Stuck here: https://sudoku.coach/de/play/${coachCode(coachState(g))}.`],
  ["sudokucoach", (g) => coachCode({ i: 1, a: [other, g].map((one) => JSON.stringify(coachState(one))) }).slice(5)],
  ["sudokucoach", (g) => JSON.stringify(coachState(g))],
  ["json", (g) => JSON.stringify({ currentBoard: g.progress, initialBoard: g.puzzle, candidates: g.candidates })],
])("a game saved as %s is one position (%#)", async (format, save) => {
  const property = fc.asyncProperty(games, async ({ solution: _, ...state }) => {
    expect(await all(save(state))).toMatchObject([{ format, ...state }]);
  });
  await fc.assert(property, { numRuns: 20 });
});

describe.each([inHodokuFrame, simpleSudoku])("grids in a program's frame (%#)", (framed) => {
  const text = (...grids) => grids.map((grid) => (Array.isArray(grid) ? frame(grid) : framed(grid))).join("\n\n");

  test("are one game also without entries, or once it is solved", () => {
    const open = allowed(puzzle);
    expect(read(text(puzzle, puzzle, open))).toMatchObject([{ puzzle, progress: puzzle, candidates: open }]);
    expect(read(text(puzzle, solution, solution))).toMatchObject([{ puzzle, progress: solution }]);
    expect(read(text(puzzle, progress))).toMatchObject([{ puzzle, progress }]);
  });

  test("stay apart if they are other puzzles, or the same twice", () => {
    expect(brief(text(puzzle, puzzle, other.puzzle))).toEqual([puzzle, puzzle, other.puzzle]);
    expect(brief(text(puzzle, progress, candidates, other.puzzle))).toEqual([puzzle, other.puzzle]);
  });
});

test("one number behind a grid is its name, and strikes a candidate only as HoDoKu's", () => {
  for (const name of ["111", "112"]) {
    expect(read(`${puzzle}:${name}`).map((one) => [one.format, one.name, one.candidates])).toEqual([
      ["line", name, undefined],
    ]);
  }
  expect(read(`${puzzle}:112`, { from: "hodoku" })[0].candidates[1]).toBe(allowed(puzzle)[1].replace("1", ""));
});

describe("sudoku.coach", () => {
  test("keeps the name, and takes notes by box for the places of a digit", () => {
    const corner = candidates.map((_, cell) => (cell === 1 ? 2 << 1 : 0)).join("-");
    const code = coachCode({ givenDigits: zeros(puzzle), userBoxCandidates: corner, meta: { puzzleName: "Größe" } });
    const [reading] = read(code);
    expect([reading.name, reading.candidates[1].includes("2")]).toEqual(["Größe", true]);
  });

  test("is a literal argument, and may have the usual boxes and decoration", () => {
    const regions = [...puzzle].map((_, cell) => 8 - 3 * Math.floor(cell / 27) - Math.floor((cell % 9) / 3));
    const code = coachCode({ ...coachState(game), regions, givenConstraints: [{ type: "cosmeticLine" }] });
    expect([looksLikeLiteral(code), ...brief(code)]).toEqual([true, puzzle]);
  });
});

test("Solo's undone moves do not count, a restart clears the board, and solving fills it", () => {
  const progressOf = (...args) => read(soloSave(puzzle, ...args))[0].progress;
  expect(progressOf(["R1,0,2", "R1,0,4"], { undone: 1 })[1]).toBe("2");
  expect(progressOf(["R1,0,2", ["RESTART", "a1"]])).toBe(puzzle);
  expect(progressOf([["SOLVE", `S${[...solution]}`]])).toBe(solution);
  expect(brief(`${soloSave(puzzle, [])}${other.puzzle}`)).toEqual([puzzle, other.puzzle]);
});

test("SudokuWiki's 162 characters hold givens, entries and candidates", () => {
  const marks = candidates.map((digits, cell) =>
    progress[cell] === "." && digits.length === 1 ? "123456789" : digits,
  );
  const packed = marks.map((digits, cell) => (2 * maskOf(digits) + Number(puzzle[cell] !== ".")).toString(32));
  const board = packed.map((pair) => pair.padStart(2, "0")).join("");
  for (const text of [board, `https://www.sudokuwiki.org/sudoku.htm?bd=${board}`]) {
    expect(read(text)).toMatchObject([{ format: "sudokuwiki", puzzle, progress, candidates: marks }]);
  }
});

test.each([
  ["gnome", saves.gnomeCode],
  ["sudokupad", (grid) => `https://sudokupad.app/scf${saves.sudokuPadCode(grid)}`],
  ["sudokupad", (grid) => `https://sudokupad.app/?puzzleid=scf${saves.sudokuPadCode(grid)}*tNo.%201*aKim`],
  ["sudokupad", (grid) => `https://app.crackingthecryptic.com/sudoku/classic${saves.sudokuPadCode(grid)}`],
  [
    "sudokupad",
    (grid) =>
      `https://sudokupad.app/classic${grid.replace(/\.{1,25}/g, (run) => String.fromCharCode(65 + run.length))}`,
  ],
])("a code of %s gives its givens (%#)", (format, code) => {
  // GNOME's own code cannot count to nine.
  const grids = games.map((one) => one.puzzle).filter((grid) => !/(\d)(?:.*\1){8}/.test(grid));
  const property = fc.property(
    grids,
    (grid) => void expect(read(code(grid))).toMatchObject([{ format, puzzle: grid }]),
  );
  fc.assert(property, { numRuns: 200 });
});

test("of LibreSudoku's boards, each gets its own result", () => {
  const boards = ["Killer9x9", "Default6x6", "Default9x9"].map((type, uid) => ({
    uid,
    type,
    initialBoard: other.puzzle,
  }));
  expect(brief(saves.libreSudoku(game, boards))).toEqual([
    expect.stringMatching(/killer/),
    expect.stringMatching(/6×6/),
    other.puzzle,
    puzzle,
  ]);
});

describe("the app's backup", () => {
  const backup = (fields) => JSON.stringify({ format: "kandidat-backup", version: 1, ...fields });

  test("gives each game once, however many moves it keeps", () => {
    const records = { "game.a": { puzzle, moves: Array(2_000_001).fill(0) } };
    const puzzles = [{ puzzle, progress, candidates }, { puzzle: other.puzzle }];
    expect(read(backup({ puzzles, records }))).toMatchObject(puzzles);
  });

  test("says if it is empty or newer", () => {
    expect(brief(backup({ puzzles: [] }))).toEqual([expect.stringMatching(/no game/)]);
    expect(brief(backup({ version: 2 }))).toEqual([expect.stringMatching(/update Kandidat/)]);
  });
});

test.each([
  [soloSave(puzzle, [], { params: "3x3x" }), /variant .*"diagonal"/],
  [soloSave(puzzle, [], { game: "Keen" }), /saved game of "Keen"/],
  [soloSave(puzzle, ["R1,0,2"]).slice(0, -3), /cut short/],
  [saves.gnomeSave(game).replace('"value": 3', '"value": 30'), /damaged/],
  [`https://sudokupad.app/scf${saves.sudokuPadCode(puzzle)}*x`, /variant .*"diagonal"/],
  [`https://sudokupad.app/scf${saves.sudokuPadCode(puzzle)}w`, /variant .*"windoku"/],
  [`https://sudokupad.app/scf${saves.sudokuPadCode(puzzle).slice(0, -3)}`, /cut short/],
  ["https://sudokupad.app/classic-of-the-week-12", /only its server/],
  [coachCode(coachState(game)).slice(0, -30), /sudoku.coach puzzle is damaged or cut short/],
  [coachCode({ ...coachState(game), userCellCandidates: "2-4" }), /damaged/],
  [coachCode({ ...coachState(game), givenConstraints: [{ type: "thermometer" }] }), /variant .*"thermometer"/],
  [coachCode({ ...coachState(game), regions: [...puzzle].map((_, cell) => cell % 9) }), /variant .*"jigsaw"/],
  [coachCode({ gridSize: 6 }), /6×6/],
  [coachCode({ meta: " ".repeat(2 << 20) }), /too large/],
  [saves.sharedWorkbook({ length: 32_000, rows: 2000 }), /32 MiB unpacked/],
  [saves.sharedWorkbook({ length: 1_000_000, columns: 1000 }), /32 MiB unpacked/],
  [saves.sharedWorkbook({ length: 32_000, rows: 100, sheets: Array(20).fill("r1") }), /32 MiB unpacked/],
  [saves.sharedWorkbook({ length: 1, sheets: ["r1", "r2"] }), /damaged/],
  [saves.zip({ "word/document.xml": "<a/>" }), /neither an .xlsx workbook/],
  [workbook(sheetOf(puzzle)).slice(0, 600), /damaged or cut short/],
  [workbook([["Nothing here"]]), /No Sudoku/],
  [workbook(sheetOf(puzzle).with(1, sheetOf(puzzle)[1].with(1, "#REF!"))), /Row 2, column 2 holds "#REF/],
  [workbook([["puzzle"], [6.7e79]]), /rounded/],
  [workbook([], sheetOf(puzzle).with(0, [10, ...sheetOf(puzzle)[0].slice(1)])), /^Sheet "Blatt 2": Row 1, column 1/],
  [workbook('<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>'), /2,000,000 cells/],
  [saves.zip({ SudokuData: " ".repeat(33 << 20) }), /32 MiB unpacked/],
])("a save that cannot be read says why (%#)", async (data, reason) => {
  expect(await messages(data)).toEqual([expect.stringMatching(reason)]);
});

describe("a workbook", () => {
  test("holds a grid anywhere on a sheet, or says that its edge is unclear", async () => {
    const property = fc.asyncProperty(games, fc.nat(4), fc.nat(4), async ({ puzzle: grid }, top, left) => {
      const sheet = [...Array(top).fill([]), ...sheetOf(grid).map((row) => [...Array(left).fill(""), ...row])];
      const edges = [grid.slice(0, 9), grid.slice(72), grid.replace(/(.).{8}/g, "$1"), grid.replace(/.{8}(.)/g, "$1")];
      const results = await all(workbook(sheet));
      if (results[0].message && edges.includes(".........")) expect(results[0].message).toMatch(/ambiguous where/);
      else expect(results).toMatchObject([{ format: "xlsx", puzzle: grid }]);
    });
    await fc.assert(property, { numRuns: 100 });
  });

  test("keeps a row that a comment has cut off from its grid", async () => {
    expect(await all(workbook(sheetOf(puzzle).toSpliced(1, 0, ["% note"])))).toMatchObject([{ puzzle }]);
  });

  test("holds lists with names, on several sheets, and may come as a Blob", async () => {
    const list = [
      ["Name", "Rätsel"],
      ["Erstes", zeros(puzzle)],
    ];
    const file = new Blob([workbook(list, [["Notizen"]], [["Sonntag"], ...sheetOf(other.puzzle)])]);
    expect(await all(file, { from: "xlsx" })).toMatchObject([{ puzzle, name: "Erstes" }, { puzzle: other.puzzle }]);
  });
});
