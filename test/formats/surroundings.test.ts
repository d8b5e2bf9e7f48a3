import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { OUTPUT_FORMATS, read, write } from "../../src/formats/index.ts";
import { readEach } from "../../src/formats/internal.ts";
import { frame, LAYOUTS, table } from "./layouts.ts";
import { brief, gameOf, games } from "./samples.ts";
import { zeros } from "./saves.ts";

const [{ puzzle, solution }, { puzzle: other }] = [1, 0].map(gameOf);

describe("a line about something else is no tenth row", () => {
  const lines = ["640x480:24 JPG", "1600x1200:24 JPG", "1920x1080", "030/1234567", "12:30:45.12", "1.234.567,89"];

  test.each(lines)("%s", (line) => {
    for (const grid of [table(puzzle, "0", " "), table(puzzle, "0", ""), table(puzzle, "", ","), frame(puzzle)]) {
      expect(brief(`phone\n${line}\n${grid}`), grid).toEqual([puzzle]);
      expect(brief(`${grid}${line}\n${grid}${line}\n`), grid).toEqual([puzzle, puzzle]);
    }
  });

  test("but a whole grid in another layout is read, and a doubled row reported", () => {
    expect(brief(`${frame(puzzle)}\n12\n${LAYOUTS["spaces in a frame"](other)}`)).toEqual([puzzle, other]);
    const doubled = table(puzzle, ".", " ").replace(".", "0").replace(/\n.*/, "$&$&");
    expect(brief(doubled)).toEqual([expect.stringMatching(/this one has 10/)]);
  });

  test("but what is left of another grid is reported", () => {
    const rest = table(other, "0", "").slice(0, 20);
    expect(brief(table(puzzle, "0", " ") + rest)).toEqual([expect.stringMatching(/this one has 11/)]);
  });
});

test.each([
  `${"1234567890".repeat(4)},${zeros(puzzle)},7`,
  `${zeros(puzzle)};0.${"142857".repeat(6)};${"9".repeat(162)}`,
  `${puzzle}\t${"12.7.30.".repeat(10)}`,
  `${"12.7.30.".repeat(10)}1,${puzzle}`,
  JSON.stringify({ q: puzzle, stats: `N88.3/P${"2.15.11.".repeat(6)}` }),
  `${puzzle};${"100.200.3000.".repeat(6)}`,
  `17 ${zeros(puzzle)} ${"1 2 3 ".repeat(30)}`,
  `3\t1.2E+70\t${zeros(puzzle)}\t2026-12-25 10:00:00`,
  JSON.stringify({ id: "1234567890".repeat(4), q: zeros(puzzle), times: Array(50).fill(3) }),
])("one field of 81 digits among other numbers is the puzzle (%#)", (text) => {
  expect(brief(text)).toEqual([puzzle]);
});

test("a first row and column from 1 to 9 are cells, even if they clash", () => {
  const grid = [...puzzle].map((cell, at) => (at < 9 ? at + 1 : at % 9 === 0 ? at / 9 + 1 : cell)).join("");
  for (const text of [table(grid, "0", " "), table(grid, "", ","), table(grid, ".", ""), frame(grid)]) {
    expect(brief(text), text).toEqual([grid]);
  }
});

describe("triples of row, column and digit", () => {
  const triplesOf = (grid, first = 1) =>
    [...grid].flatMap((digit, cell) =>
      digit === "." ? [] : [[Math.floor(cell / 9) + first, (cell % 9) + first, +digit]],
    );
  const lines = (triples, between = " ") => triples.map((triple) => `${triple.join(between)}\n`).join("");

  test.each([
    (triples) => lines(triples),
    (triples) => lines(triples, ""),
    (triples) => `row,col,value\n${lines(triples, ",")}`,
    (triples) =>
      `value,col,row\n${lines(
        triples.map((triple) => triple.toReversed()),
        ",",
      )}`,
    (triples) => `Spalte Zeile Ziffer\n${lines(triples.map(([row, col, digit]) => [col, row, digit]))}`,
    (triples) => `${triples.length}\n${lines(triples, "\t")}`,
    (triples) => triples.map((triple) => `(${triple.join(", ")})\n`).join(""),
    (triples) => JSON.stringify(triples),
    (triples) => JSON.stringify(triples.map(([row, col, value]) => ({ row, col, value }))),
  ])("read from 0 or from 1 (%#)", (written) => {
    const grids = games.map((game) => game.puzzle).filter((grid) => /^.{0,8}\d.*\d.{0,8}$/.test(grid));
    const property = fc.property(grids, fc.nat(1), (grid, first) => {
      expect(read(written(triplesOf(grid, first)))).toMatchObject([{ puzzle: grid }]);
    });
    fc.assert(property, { numRuns: 60 });
  });

  test("27 of them are no grid, and a grid of three cells a line is no triples", () => {
    const few = solution.replace(/(.)../g, "$1..");
    expect(brief(`${lines(triplesOf(few))}\n${lines(triplesOf(other))}`)).toEqual([few, other]);
    for (const grid of [puzzle, solution])
      expect(brief(zeros(grid).replace(/(.)(.)(.)/g, "$1 $2 $3\n"))).toEqual([grid]);
  });

  test("a fault is named with its line", () => {
    const text = lines(triplesOf(puzzle));
    expect(brief(`${text}1 1 4\n`)).toEqual([expect.stringMatching(/row 1, column 1 two different digits/)]);
    expect(brief(text.replace("\n", "\n2 10 4\n"))).toEqual([expect.stringMatching(/^2: This list holds triples/)]);
    for (const first of ["n/a,1,3", "about 1,1,3", "1 1 #REF!"]) {
      const spoilt = `row,col,value\n${first}\n${lines(triplesOf(puzzle).slice(1), ",")}`;
      expect(brief(spoilt)).toEqual([expect.stringMatching(/^2: This list holds triples/)]);
    }
  });

  test("without a 0 or a 9, where they start is ambiguous", () => {
    const inner = puzzle
      .slice(0, 72)
      .replace(/(.{8})./g, "$1.")
      .padEnd(81, ".");
    expect(brief(lines(triplesOf(inner)))).toEqual([expect.stringMatching(/--from triples/)]);
    expect(brief(lines(triplesOf(inner)), { from: "triples" })).toEqual([inner]);
  });
});

test.each([
  ["0000200040010003;3412213443211243\n".repeat(10), /4×4/, 10],
  ["1..4..1..1..4..1\n".repeat(9), /4×4/, 9],
  ["1 0 0 4 0 0 1 0 0 1 0 0 4 0 0 1\n".repeat(3), /4×4/, 3],
  [`3x3k:zzzc,${"__aab_a".repeat(14)},9_12a17b4_11`, /variant .*"killer"/, 1],
  [`9j:${LAYOUTS.Solo(puzzle).slice(4, -1)},${"b_aab2a".repeat(9)}`, /variant .*"jigsaw"/, 1],
  [LAYOUTS.Solo(puzzle).replace(":", "xdb:"), /variant .*"diagonal"/, 1],
  ["2x2:a1c4_3c2e", /4×4/, 1],
  ["Notes\nSee https://example.org/about\n", /No Sudoku/, 1],
  ["https://example.org/about\n", /No Sudoku/, 1],
  ["The rules are at https://en.wikipedia.org/wiki/Sudoku\n", /No Sudoku/, 1],
])("the message names the cause (%#)", (text, cause, count) => {
  expect(brief(text)).toEqual(Array(count).fill(expect.stringMatching(cause)));
});

test("for the app, a message names a format and no flag", async () => {
  const { value } = await readEach(`Killer Sudoku\n${puzzle}`, { lang: "de", flags: false }).next();
  expect(value.message).toMatch(/verwenden Sie das Format „line“\.$/);
});

describe("encodings", () => {
  const dots = table(puzzle, "·", " ");

  test("a replacement character spoils nothing else on its line", () => {
    expect(brief(Buffer.from(dots.replace("\n", "   R\ufffdtsel\n")))).toEqual([puzzle]);
    expect(read(Buffer.from(`${puzzle} Größe \ufffd`))[0].name).toBe("Größe \ufffd");
  });

  test.each(["utf8", "latin1"])("%s is told at the first line that is not ASCII, however late", (encoding) => {
    const text = `${`${puzzle} plain\n`.repeat(2000)}${other} Rätsel\n${dots}`;
    expect(read(Buffer.from(text, encoding)).slice(-2)).toMatchObject([{ name: "Rätsel" }, { puzzle }]);
  });

  test("UTF-16 without a mark may start with dots", () => {
    const bytes = Buffer.from(`${".".repeat(9)}${puzzle.slice(9)}\r\n`.repeat(2), "utf16le");
    for (const ordered of [bytes, Buffer.from(bytes).swap16()])
      expect(read(ordered)).toMatchObject([{ line: 1 }, { line: 2, format: "line" }]);
  });

  test("any UTF-8 is read as that", () => {
    const property = fc.property(fc.string({ unit: "grapheme", maxLength: 40 }), (text) => {
      expect(read(Buffer.from(`${puzzle} a${text}`))[0].source).toBe(`${puzzle} a${text}`);
    });
    fc.assert(property, { numRuns: 200 });
  });
});

describe("names", () => {
  test.each([
    [`${puzzle} Sonntagsrätsel – Nr. 7`, "Sonntagsrätsel – Nr. 7"],
    [`${puzzle}\t# =1+1`, "=1+1"],
    [`Nr. 12: ${puzzle}`, "Nr. 12"],
    [`"${puzzle}",${solution},"Der ""Berg"", steil"`, 'Der "Berg", steil'],
    [`${puzzle} \x1b[31mrot\x1b[0m`, "rot"],
    [`id;puzzle;Titel\n4;${puzzle};Montag – „früh“`, "Montag – „früh“"],
    [JSON.stringify({ title: 'ä "\\', board: puzzle }), 'ä "\\'],
    [`${puzzle} Gro\u0308ße`, "Größe"],
    [`name,puzzle\nAda,https://example.org/?grid=${zeros(puzzle)}`, "Ada"],
    [`name,puzzle\n#1,${puzzle}`, "#1"],
    [`${puzzle} hard 2.6/1.2/1.2 6.5 3 hidden-pair`, undefined],
    [`${puzzle} hard 2.6/1.2/1.2 6.5 3 - x-wing,aic at-least # "Montag"`, "Montag"],
    [`${puzzle},${solution}`, undefined],
    [`const puzzle = '${puzzle}';`, undefined],
    [`#Difficulty: hard\n${table(puzzle, ".", "")}`, undefined],
  ])("are read (%#)", (text, name) => {
    expect(read(text).map((reading) => [reading.puzzle, reading.name])).toEqual([[puzzle, name]]);
  });

  test.each(["line", "table", "json", "sdk", "opensudoku"])("survive %s", (to) => {
    const named = ["Rätsel 7", "=1+1", "7.2", 'a <b> & "c", d', undefined].map((name, at) => ({ ...gameOf(at), name }));
    expect(read(write(named, { to, names: true }).text).map(({ name }) => name)).toEqual(named.map(({ name }) => name));
  });

  test.each(["line", "table", "json", "sdk", "opensudoku"])("survive %s whatever they hold", (to) => {
    const odd = [
      other,
      solution,
      "#",
      "# a",
      "//",
      ":123 456",
      "https://a.org/",
      '"',
      "[b]",
      "3x3:a1b2c3d",
      " ",
      ",",
      "hard 2.6/1.2/1.2",
    ];
    const parts = fc.array(fc.oneof(fc.constantFrom(...odd), fc.stringMatching(/^[a-zä\d]{1,9}$/)), {
      minLength: 1,
      maxLength: 4,
    });
    const names = parts.map((list) => list.join("").trim().slice(0, 200).trim()).filter(Boolean);
    const property = fc.property(names, (name) => {
      const { text } = write([{ puzzle, name }, other], { to, names: true });
      expect(read(text).map((one) => [one.puzzle, one.name])).toEqual([
        [puzzle, name],
        [other, undefined],
      ]);
    });
    fc.assert(property, { numRuns: 300 });
  });

  test.each([
    `name,puzzle\nBen,${puzzle.slice(1)}`,
    `${puzzle.slice(1)} Ben`,
    JSON.stringify({ name: "Ben", puzzle: puzzle.slice(1) }),
    JSON.stringify({ status: "unreadable", line: 3, message: "Too short.", name: "Ben" }),
    `#DBen\n${table(puzzle, ".", "").slice(10)}`,
    `<opensudoku><game data="123" note="Ben"/></opensudoku>`,
    `Killer Sudoku\n${puzzle} Ben`,
  ])("stay with a puzzle that is refused (%#)", (text) => {
    expect(read(text)).toMatchObject([{ status: "unreadable", name: "Ben" }]);
  });

  test("are reported as lost where a format cannot hold them", () => {
    const holds = (to) => !write({ puzzle, name: "Montag" }, { to }).lost.includes("names");
    expect(OUTPUT_FORMATS.filter(holds)).toEqual(["table", "json", "sdk", "opensudoku"]);
    expect(write({ puzzle, name: "Montag" }, { names: true }).lost).toEqual([]);
  });

  test("keep their umlauts in a German spreadsheet", () => {
    const { text } = write({ puzzle, name: "Größe" }, { to: "table", lang: "de" });
    expect([text[0], read(text)[0].name]).toEqual(["\ufeff", "Größe"]);
  });

  test("stay text in a spreadsheet, and off a line unless asked for", () => {
    expect(write({ puzzle, name: "=1+1" }, { to: "table" }).text).toContain(`,'=1+1,\n`);
    expect(write({ puzzle, name: "Montag" }).text).toBe(`${puzzle}\n`);
  });
});

describe("line breaks in a quoted cell of a table", () => {
  const named = (text) => read(text).map((result) => [result.puzzle ?? result.message, result.name, result.line]);

  test.each(["\n", "\r\n"])("belong to its row, wherever the column stands (%j)", (end) => {
    const name = `"Monday${end}${end}the ""hard"" one, 2026"`;
    const expected = [
      [puzzle, 'Monday  the "hard" one, 2026', 2],
      [other, "Tuesday", 5],
    ];
    for (const rows of [
      ["name,puzzle", `${name},${puzzle}`, `Tuesday,${other}`],
      ["puzzle;name;solution", `${puzzle};${name};${solution}`, `${other};Tuesday;`],
    ])
      expect(named(rows.join(end))).toEqual(expected);
  });

  test("a stray quote swallows no puzzle", () => {
    const names = fc.array(fc.constantFrom('"open', 'shut"', '5" wide', '"whole"', "plain"), {
      maxLength: 30,
      size: "max",
    });
    fc.assert(
      fc.property(names, fc.boolean(), (each, isFirst) => {
        const rows = ["plain", ...each].map((name) => (isFirst ? `${name},${puzzle}` : `${puzzle},${name}`));
        const text = [isFirst ? "name,puzzle" : "puzzle,name", ...rows, other].join("\n");
        expect(brief(text)).toEqual([...rows.map(() => puzzle), other]);
      }),
      { seed: 1 },
    );
  });
});
