import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { Random } from "../../src/core/random.ts";
import { oriented } from "../../src/scan/decode/orientation.ts";
import { scan, scanAll } from "../../src/scan/index.ts";
import { lacks } from "../support/programs.ts";
import { cellOf, puzzlesOf, WORKED_EXAMPLE, WORKED_SOLUTION, withCell } from "../support/puzzles.ts";
import {
  bookletPage,
  cellAt,
  crop,
  jpeg,
  MARGIN,
  paint,
  photograph,
  png,
  printed,
  recolour,
  webp,
  write,
} from "./pictures.ts";
import { ENTRIES, progressWith, WRONG_ENTRY } from "./position.ts";

const UNTOUCHED = { puzzle: WORKED_EXAMPLE, progress: WORKED_EXAMPLE, proper: true };
const BEGUN = { puzzle: WORKED_EXAMPLE, progress: progressWith(ENTRIES) };
const causeOf = async (picture, options?) => (await scan(picture, options)).cause;

describe.skipIf(lacks("pdftoppm"))("a booklet's grid", () => {
  let grid: ReturnType<typeof printed>;
  beforeAll(() => {
    grid = printed(WORKED_EXAMPLE);
  });
  const expectCorners = (corners, order) => {
    const [near, far] = [MARGIN, grid.width - MARGIN];
    const square = [
      [near, near],
      [far, near],
      [far, far],
      [near, far],
    ];
    const errors = order.flatMap((corner, at) =>
      [0, 1].map((axis) => Math.abs(corners[at][axis] - square[corner][axis])),
    );
    expect(Math.max(...errors)).toBeLessThan(4);
  };

  test("is read from pixels, bytes and blobs, with its corners and no doubt", async () => {
    const result = await scan(grid);
    expect(result).toMatchObject({ status: "scanned", ...UNTOUCHED, doubtful: [], otherGrids: 0 });
    expectCorners(result.corners, [0, 1, 2, 3]);
    const file = await png(grid);
    for (const picture of [file, new Uint8Array(file).buffer, new Blob([file])])
      expect(await scan(picture)).toEqual(result);
  });

  test("is read at any angle, bent and in shadow", async () => {
    const written = write(grid, ENTRIES);
    const views = fc.record({ degrees: fc.nat(359), slant: fc.constantFrom(0, 0.1, 0.2), seed: fc.nat() });
    const isRead = async (view) => void expect(await scan(await jpeg(photograph(written, view)))).toMatchObject(BEGUN);
    await fc.assert(fc.asyncProperty(fc.noShrink(views), isRead), { numRuns: 5 });
  });

  test("has its corners in the picture as its EXIF turns it, from that of row 1, column 1 on", async () => {
    const quarterTurn = "ffe10022457869660000" + "4d4d002a00000008" + "0001011200030000000100060000" + "00000000";
    const file = await jpeg(grid);
    const result = await scan(Buffer.concat([file.subarray(0, 2), Buffer.from(quarterTurn, "hex"), file.subarray(2)]));
    expect(result).toMatchObject(UNTOUCHED);
    expectCorners(result.corners, [1, 2, 3, 0]);
  });

  test.each([
    ["black", [25, 25, 25]],
    ["red", [200, 40, 40]],
    ["green", [30, 130, 60]],
    ["pencil", [120, 120, 120]],
  ])("tells %s handwriting from print", async (_, colour) => {
    expect(await scan(photograph(write(grid, ENTRIES, { colour })))).toMatchObject(BEGUN);
  });

  test("keeps a wrong entry as it is written, and asks about it", async () => {
    const result = await scan(photograph(write(grid, [...ENTRIES, WRONG_ENTRY])));
    expect(result.progress).toBe(progressWith([...ENTRIES, WRONG_ENTRY]));
    expect(result.doubtful.map(cellOf)).toContain(WRONG_ENTRY[0]);
  });

  test("reads a small hand", async () => {
    expect(await scan(photograph(write(grid, ENTRIES, { size: 0.32 })))).toMatchObject(BEGUN);
  });

  test("keeps notes apart from entries of the same pen", async () => {
    const notes = ENTRIES.filter((_, index) => index % 2 === 0);
    const entries = ENTRIES.filter((_, index) => index % 2 === 1);
    const result = await scan(photograph(write(write(grid, entries), notes, { size: 0.25 })));
    expect(result.progress).toBe(progressWith(entries));
  });

  test("reads two figures side by side as notes", async () => {
    const [lefts, rights] = ["2", "7"].map((digit) => ENTRIES.map(([cell]) => [cell, digit]));
    const noted = write(write(grid, lefts, { size: 0.4, at: [0.3, 0.33] }), rights, { size: 0.4, at: [0.68, 0.33] });
    const result = await scan(photograph(noted));
    expect(result).toMatchObject(UNTOUCHED);
    const read = result.candidates.filter(Boolean);
    expect(new Set(read)).toEqual(new Set(["27"]));
    expect(read.length).toBeGreaterThan(0.7 * ENTRIES.length);
  });

  test("takes neither notes nor the back of the page for digits", async () => {
    const back = printed(puzzlesOf({ count: 1 })[0]);
    const behind = (x, y) => back.data[4 * (y * back.width + back.width - 1 - x)] / 255;
    const thin = recolour(grid, (colour, x, y) => colour.map((light) => light * (0.88 + 0.12 * behind(x, y))));
    expect(await scan(photograph(write(thin, ENTRIES, { size: 0.25 })))).toMatchObject(UNTOUCHED);
  });

  test("is read in a dark theme, with coloured cells, and on a transparent ground", async () => {
    const dark = recolour(grid, (colour) => colour.map((light) => 240 - 0.85 * light));
    const tint = (x, y) =>
      [
        [1, 1, 1],
        [1, 0.9, 0.4],
        [0.7, 0.7, 0.7],
        [0.7, 0.85, 1],
      ].at(cellAt(grid, x, y) % 4);
    const coloured = recolour(grid, (colour, x, y) => colour.map((light, channel) => light * tint(x, y)[channel]));
    const clear = { ...grid, data: grid.data.map((_, at) => (at % 4 === 3 ? 255 - grid.data[at - 1] : 0)) };
    for (const picture of [dark, coloured, clear]) expect(await scan(picture)).toMatchObject(UNTOUCHED);
  });

  test("in a screenshot has entries in type, but in blue", async () => {
    const isEntry = (x, y) => ENTRIES.some(([cell]) => cell === cellAt(grid, x, y));
    const typeset = printed(BEGUN.progress);
    const blue = recolour(typeset, ([red, green, blue], x, y) => [red, green, isEntry(x, y) ? 170 + blue / 3 : blue]);
    expect(await scan(blue)).toMatchObject(BEGUN);
    expect((await scan(typeset)).puzzle).toBe(BEGUN.progress);
  });

  test("among others is read with a word about them, all are read in turn, and corners choose any", async () => {
    const puzzles = puzzlesOf({ count: 4 });
    const page = bookletPage(puzzles, "--per-page", "4");
    const first = await scan(page);
    expect(puzzles).toContain(first.puzzle);
    expect(first.otherGrids).toBe(3);
    expect((await scanAll(page)).map(({ puzzle }) => puzzle)).toEqual(puzzles);
    expect((await scanAll(photograph(page, { degrees: 2, bend: 0 }))).map(({ puzzle }) => puzzle)).toEqual(puzzles);
    const mirrored = first.corners.map(([x, y]) => [page.width - x + 4, y - 5]);
    expect((await scan(page, { corners: mirrored })).puzzle).toBe(puzzles[puzzles.indexOf(first.puzzle) ^ 1]);
  });

  test("with a misprint is not mended into another puzzle", async () => {
    const pitch = Math.round((grid.width - 2 * MARGIN) / 9);
    const copied = (x, y) => grid.data.subarray(4 * (y * grid.width + x + pitch)).subarray(0, 3);
    const result = await scan(recolour(grid, (colour, x, y) => (cellAt(grid, x, y) === 0 ? copied(x, y) : colour)));
    expect(result).toMatchObject({ puzzle: withCell(WORKED_EXAMPLE, 0, "6"), proper: false });
    expect(result.doubtful.map(cellOf)).toEqual(expect.arrayContaining([0, 1]));
  });

  test("is refused if the picture cuts it", async () => {
    expect(await causeOf(crop(grid, 0, 0, Math.round(0.8 * grid.width), grid.height))).toBe("cutOff");
  });

  test("is refused if its file is cut short", async () => {
    for (const file of [await jpeg(grid), await png(grid), await webp(grid)]) {
      for (const length of [file[0] === 0x52 ? 12 : 5, 400, file.length >> 1])
        expect(await causeOf(file.subarray(0, length))).toBe("damaged");
      expect(await scan(file)).toMatchObject(UNTOUCHED);
    }
  });
});

test("each EXIF orientation puts the first pixels where the standard says", () => {
  const stored = paint(3, 2, (x, y) => [3 * y + x + 1, 0, 0]);
  const shown = [1, 2, 3, 4, 5, 6, 7, 8].map((orientation) =>
    oriented(stored, orientation)
      .pixels.data.filter((_, at) => at % 4 === 0)
      .join(""),
  );
  expect(shown).toEqual(["123456", "321654", "654321", "456123", "142536", "415263", "635241", "362514"]);
});

test("no puzzle is invented", async () => {
  const random = new Random(1);
  const grey = (shade) => paint(500, 500, (x, y) => Array(3).fill(shade(x, y)));
  const ruled = (pitch, cells) =>
    grey((x, y) =>
      Math.max(x, y) < 22 + pitch * cells && Math.min(x, y) >= 20 && Math.min((x - 20) % pitch, (y - 20) % pitch) < 2
        ? 0
        : 255,
    );
  expect(await causeOf(grey(() => 255))).toBe("noGrid");
  expect(await causeOf(ruled(50, 9))).toBe("noDigits");
  const others = [
    grey(() => random.below(256)),
    grey((x, y) => (((x / 50) ^ (y / 50)) & 1 ? 255 : 0)),
    ruled(20, 23),
    ruled(70, 6),
  ];
  for (const picture of others) expect((await scan(picture)).status).toBe("unreadable");
});

test("a picture beyond the limits is refused by its header", async () => {
  const file = await png(paint(8, 8, () => [0, 0, 0]));
  expect(await causeOf(file)).toBe("tooSmall");
  expect(await causeOf(Buffer.concat([file, Buffer.alloc(100_000_000)]))).toBe("tooLarge");
  for (const at of [16, 20]) file.writeUInt32BE(20_000, at);
  expect(await causeOf(file)).toBe("tooLarge");
});

test("what is no picture is told in either language, and a wrong call throws", async () => {
  const text = new TextEncoder().encode(WORKED_SOLUTION);
  expect(await scan(text, { lang: "de" })).toMatchObject({
    cause: "unknownType",
    message: expect.stringMatching(/kein Bild/),
  });
  await expect(scan("photo.jpg")).rejects.toThrow(/picture must be the contents of a file/);
  await expect(
    scan(text, {
      corners: [
        [0, 0],
        [50, 50],
        [100, 100],
        [150, 150],
      ],
    }),
  ).rejects.toThrow(/corners must be/);
});
