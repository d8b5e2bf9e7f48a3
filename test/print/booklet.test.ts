import { describe, expect, test } from "vitest";
import { generate } from "../../src/generate/index.ts";
import { solve } from "../../src/index.ts";
import { print, printPages } from "../../src/print/index.ts";
import { Typeface } from "../../src/print/typeface.ts";
import { estimate } from "../../src/rating/index.ts";
import { elementsOf, HAS_POPPLER, PUZZLES, poppler, TITLE, textsOf, thrownBy } from "./support.ts";

const typeface = new Typeface();
const SHOWABLE = Array.from({ length: 0x3000 }, (_, code) => String.fromCodePoint(code)).filter(
  (character) => !typeface.firstMissing(character),
);

describe.skipIf(!HAS_POPPLER)("a PDF, read by Poppler", () => {
  test.each([
    [{ perPage: 1 }, 14],
    [{ perPage: 2, solutions: true }, 7 + 2],
    [{ perPage: 4, cover: true }, 2 + 4],
    [{ perPage: 6, solutions: true, largePrint: true }, 3 + 3],
    [{ largePrint: true, solutions: true }, 14 + 4],
  ])("%j has %i pages", (options, pages) => {
    const booklet = print(PUZZLES, options);
    expect(booklet).toMatchObject({ status: "printed", format: "pdf", puzzles: 14, pages });
    expect(poppler("pdfinfo", booklet.bytes)).toMatch(new RegExp(`Pages: +${pages}\n`));
  });

  test("has the paper's size, embedded fonts and no images", () => {
    expect(poppler("pdfinfo", print(PUZZLES[0]).bytes)).toContain("(A4)");
    const { bytes } = print(PUZZLES[0], { paper: "letter" });
    expect(poppler("pdfinfo", bytes)).toContain("(letter)");
    const fonts = poppler("pdffonts", bytes).trim().split("\n").slice(2);
    expect(fonts).toEqual([1, 2].map(() => expect.stringMatching(/Atkinson.* yes yes yes /)));
    expect(Buffer.from(bytes).includes("/Subtype /Image")).toBe(false);
  });

  test("gives back the title as typed, and its labels in German", () => {
    const { bytes } = print(PUZZLES, { title: TITLE.normalize("NFD"), lang: "de", solutions: true, firstNumber: 101 });
    const text = poppler("pdftotext", bytes);
    for (const part of [TITLE, "Rätsel 101", "Lösung 114", "Lösungen auf Seite 9"]) expect(text).toContain(part);
    expect(poppler("pdfinfo", bytes)).toContain(TITLE);
  });

  test("gives back every letter, digit and sign that it accepts", () => {
    const visible = SHOWABLE.filter((character) => !/[\p{M}\p{Z}]/u.test(character));
    for (let start = 0; start < visible.length; start += 35) {
      const title = `x${visible.slice(start, start + 35).join("x")}x`;
      expect(poppler("pdftotext", print(PUZZLES[0], { title }).bytes, "-raw")).toContain(title);
    }
  });
});

describe("a page", () => {
  /** The digits in the big type, read by where they stand. */
  function gridOn(svg) {
    const digits = textsOf(svg).filter((text) => /^\d$/.test(text.text) && text["font-size"] > 11);
    const border = elementsOf(svg).findLast(({ d, stroke }) => stroke && d?.endsWith("Z"));
    const [left, top, side] = border.d.match(/[\d.]+/g).map(Number);
    const cells = Array(81).fill(".");
    for (const { x, y, text } of digits)
      cells[Math.floor(((y - top) / side) * 9) * 9 + Math.floor(((x - left) / side) * 9)] = text;
    return cells.join("");
  }

  test("holds the givens in their cells, and the solution in its own", () => {
    const progress = solve(PUZZLES[0]).solution;
    const { files } = printPages({ puzzle: PUZZLES[0], progress }, { format: "svg", solutions: true });
    expect(files.map(gridOn)).toEqual([PUZZLES[0], progress]);
  });

  test("names the level and minutes of the rating", () => {
    const puzzle = PUZZLES.find((one) => estimate(one).minutes < 14);
    const { level, minutes } = estimate(puzzle);
    const texts = textsOf(print(puzzle, { format: "svg" }).bytes).map(({ text }) => text.toLowerCase());
    expect(texts).toContain(`${level} · about ${Math.round(minutes)} min`);
  });

  test("points to the page that has its solutions", () => {
    for (const options of [{ perPage: 1 }, { perPage: 4, cover: true }, { perPage: 6, largePrint: true }]) {
      const { files } = printPages(PUZZLES, { ...options, format: "svg", solutions: true });
      const pages = files.map((file) => textsOf(file).map(({ text }) => text));
      for (let number = 1; number <= PUZZLES.length; number++) {
        const [, target] = pages
          .find((page) => page.includes(`Puzzle ${number}`))
          .join("|")
          .match(/on page (\d+)/);
        expect(pages[target - 1]).toContain(`Solution ${number}`);
        expect(pages[target - 1].at(-1)).toBe(target);
      }
    }
  });
});

describe("an SVG", () => {
  test("keeps any title as text, and defines each glyph that it uses once", () => {
    const title = `</text><script>"&amp;' ]]> ${TITLE}`;
    const elements = elementsOf(print(PUZZLES.slice(0, 3), { format: "svg", title }).bytes);
    expect(elements.filter(({ text }) => text === title).map(({ name }) => name)).toEqual(["title", "text", "text"]);
    const defined = elements.filter(({ name, id }) => name === "path" && id).map(({ id }) => `#${id}`);
    const used = new Set(elements.filter(({ name }) => name === "use").map((use) => use["xlink:href"]));
    expect(defined.toSorted()).toEqual([...used].toSorted());
    expect(elements[0]).toMatchObject({ width: "595.28pt", height: "1683.78pt" });
  });
});

test("the same booklet has the same bytes, whatever was printed in between", () => {
  for (const format of ["pdf", "svg"]) {
    const once = print(PUZZLES.slice(0, 2), { format, title: TITLE }).bytes;
    print(PUZZLES[5], { format, title: "aou" });
    expect(Buffer.from(print(PUZZLES.slice(0, 2), { format, title: TITLE }).bytes).equals(once)).toBe(true);
    expect(Buffer.from(once).includes("CreationDate")).toBe(false);
  }
});

describe("refusals", () => {
  test("name every improper puzzle, and nothing is printed", () => {
    const result = print([PUZZLES[0], `11${".".repeat(79)}`, ".".repeat(81), "12", null], { firstNumber: 10 });
    expect(result.bytes).toBeUndefined();
    expect(result.refusals.map(({ index, result, message }) => [index, result.status, message.split(".")[0]])).toEqual([
      [1, "conflict", "Puzzle 11 cannot be printed"],
      [2, "multiple", "Puzzle 12 cannot be printed"],
      [3, "unreadable", "Puzzle 13 cannot be printed"],
      [4, "unreadable", "Puzzle 14 cannot be printed"],
    ]);
  });

  test.each([
    [{ title: "Sudoku 数独" }, "unprintable-title", 'Character 8 of the title is "数" (U+6570)'],
    [{ title: "Fun 🙂" }, "unprintable-title", '"🙂" (U+1F642)'],
    [{ title: "a\u001b[2Jb" }, "unprintable-title", "is U+001B,"],
    [{ title: "a\rb" }, "unprintable-title", "is U+000D,"],
    [{ title: "a\uffffb" }, "unprintable-title", "is U+FFFF,"],
    [{ title: "x".repeat(201) }, "title-too-long", "201"],
    [{ title: 7 }, "invalid-option", "title"],
    [{ perPage: 3 }, "invalid-option", "1, 2, 4 or 6"],
    [{ paper: "6x9" }, "invalid-option", "with its unit"],
    [{ paper: "6x9mm" }, "invalid-option", "90 to 1200 mm"],
    [{ paper: "a5", perPage: 6, qr: "https://example.org" }, "no-room", "fewer grids"],
    [{ gutter: 200 }, "invalid-option", "5 to 60"],
    [{ labels: ["level", "none"] }, "invalid-option", "none alone"],
    [{ qr: "example.org" }, "invalid-option", "whole address"],
    [{ qr: `https://example.org/${"x".repeat(99)}` }, "invalid-option", "room for 100"],
    [{ solutions: "no" }, "invalid-option", "solutions"],
  ])("%j throws %s", (options, code, words) => {
    expect(thrownBy(() => print(PUZZLES[0], options))).toMatchObject({ code, message: expect.stringContaining(words) });
  });

  test("pass on why the generator gave up", () => {
    const [stopped] = generate({ seed: 1, level: "extreme", maxWork: 1 });
    expect(print([stopped]).refusals[0].message).toBe(`Puzzle 1 cannot be printed. ${stopped.message}`);
  });

  test("no puzzles, and endless ones", () => {
    function* endless() {
      for (;;) yield PUZZLES[0];
    }
    expect(thrownBy(() => print([])).code).toBe("no-puzzles");
    expect(thrownBy(() => print(endless())).code).toBe("too-many-puzzles");
  });
});
