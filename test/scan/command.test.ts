import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { kandidat, scratchFolder } from "../support/cli.ts";
import { lacks } from "../support/programs.ts";
import { puzzlesOf, WORKED_EXAMPLE, WORKED_SOLUTION, withCell } from "../support/puzzles.ts";
import { bookletPage, jpeg, paint, photograph, png, printed, webp, write } from "./pictures.ts";
import { progressWith, WRONG_ENTRY } from "./position.ts";
import { LAYOUTS, screenshot } from "./screens.ts";

describe.skipIf(lacks("pdftoppm"))("pictures on the command line", () => {
  const files = {};
  beforeAll(async () => {
    const grid = printed(WORKED_EXAMPLE);
    files["clean.png"] = await png(grid);
    files["photo.jpg"] = await jpeg(photograph(write(grid, [WRONG_ENTRY])));
    files["white.png"] = await png(paint(200, 200, () => [255, 255, 255]));
  });
  const run = (args, options = {}) => {
    const cwd = scratchFolder();
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(cwd, name), bytes);
    return kandidat(args, { cwd, ...options });
  };

  test("scan answers each picture in turn, also after one that fails", () => {
    const { records, status, stderr } = run(["scan", "white.png", "missing.jpg", "photo.jpg", "--json"]);
    expect(records()).toMatchObject([
      { status: "unreadable", cause: "noGrid" },
      { status: "unreadable" },
      { puzzle: WORKED_EXAMPLE, progress: progressWith([WRONG_ENTRY]), doubtful: [{ row: 1, col: 4 }] },
    ]);
    expect(stderr).toMatch(/^white.png: No grid.*\nmissing.jpg: Cannot read/);
    expect(status).toBe(2);
  });

  test("what scan writes into a pipe keeps entries apart from givens", () => {
    const input = run(["scan", "clean.png", "photo.jpg"]).stdout;
    expect(kandidat(["convert", "--json"], { input }).records()).toMatchObject([
      { puzzle: WORKED_EXAMPLE, progress: WORKED_EXAMPLE },
      { puzzle: WORKED_EXAMPLE, progress: progressWith([WRONG_ENTRY]) },
    ]);
  });

  test("hint names the wrong digit of a photo, and the doubt goes to standard error", () => {
    const { records, stderr } = run(["hint", "photo.jpg", "--json", "--lang", "de"]);
    expect(records()[0].mistakes).toMatchObject([{ row: 1, col: 4, digit: 4 }]);
    expect(stderr).toBe("photo.jpg: Bitte vergleichen Sie mit dem Bild: Zeile 1, Spalte 4 (Ihre eigene 4).\n");
    expect(records()[0].stages[0]).toBe(
      "Ich lese eine 4 in Zeile 1, Spalte 4. Falls Sie das geschrieben haben, ist es falsch.",
    );
  });

  test("a picture may come on standard input, and among other inputs", () => {
    const { lines, stderr } = run(["solve", "-", WORKED_EXAMPLE, "clean.png"], { input: files["clean.png"] });
    expect([lines, stderr]).toEqual([Array(3).fill(WORKED_SOLUTION), ""]);
  });

  test("hint speaks of what was read behind a pipe too", () => {
    const input = run(["scan", "photo.jpg"]).stdout;
    const { lines } = run(["hint", "--reveal", "1"], { input });
    expect(lines[0]).toBe("I read a 4 in row 1, column 4. If you wrote that, it is wrong.");
  });

  test("hint speaks of what was read with --progress too", () => {
    const { lines } = run(["hint", WORKED_EXAMPLE, "--progress", "photo.jpg", "--reveal", "1"]);
    expect(lines[0]).toBe("I read a 4 in row 1, column 4. If you wrote that, it is wrong.");
  });

  test("of two like digits that clash, neither is blamed", async () => {
    const input = await png(screenshot(withCell(WORKED_EXAMPLE, 0, "2")));
    const { stdout, stderr } = run(["hint"], { input });
    expect(stderr).toMatch(/I read a 2 in row 1, column 1 and in row 1, column 8. One of the two is wrong/);
    expect(stdout + stderr).not.toMatch(/erase|remov|--progress/i);
  });

  test("the pencil marks of a WebP go down a pipe, as scanned ones", async () => {
    const cellOf = (cell) => (cell === 0 ? { marks: "159" } : {});
    const input = await webp(screenshot(WORKED_EXAMPLE, { layout: LAYOUTS.keypad, cellOf }));
    const [{ candidates, marksAre }] = run(["scan"], { input }).records();
    expect([candidates[0], marksAre]).toEqual(["159", "scanned"]);
  });

  test("--all gives every grid of a page", async () => {
    const puzzles = puzzlesOf({ count: 2 });
    const input = await png(bookletPage(puzzles, "--per-page", "2"));
    expect(run(["scan", "--all"], { input })).toMatchObject({ lines: puzzles, stderr: "", status: 0 });
  });

  test("--corners takes four points", () => {
    expect(run(["scan", "clean.png", "--corners", "1,2,3"]).stderr).toMatch(
      /--corners must be x and y of four corners/,
    );
    const { corners } = run(["scan", "clean.png", "--json"]).records()[0];
    expect(run(["scan", "clean.png", "--corners", corners.reverse()]).lines).toEqual([WORKED_EXAMPLE]);
  });
});
