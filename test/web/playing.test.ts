import { describe, expect, test } from "vitest";
import { solve } from "../../src/index.ts";
import {
  askForHint,
  board,
  button,
  cell,
  link,
  mainButton,
  message,
  says,
  shows,
  spoken,
  tapIn,
  typeGrid,
  typeIn,
  withFixedSeeds,
  withSettings,
} from "./support/app.ts";
import { DESKTOP, eventually, inBrowser, PHONE } from "./support/browser.ts";
import { EASY, EASY_SOLUTION, EXPERT, HARD, withDigit } from "./support/puzzles.ts";

inBrowser("playing", (open) => {
  test("a hint is worked out before it is asked for, and never shown for an earlier board", async () => {
    const prepare = (context) =>
      context.addInitScript(() => {
        const post = Worker.prototype.postMessage;
        window.hints = 0;
        Worker.prototype.postMessage = function (request) {
          if (request.task === "hint") window.hints++;
          post.call(this, request);
        };
      });
    const page = await open(`#p=${EASY}`, { ...PHONE, prepare });
    const hints = () => page.evaluate(() => window.hints);
    await eventually(hints).toBe(1);
    await askForHint(page);
    expect(await hints()).toBe(1);

    await page.keyboard.press("Escape");
    await askForHint(page);
    expect(await hints()).toBe(1);

    await page.keyboard.press("Escape");
    await tapIn(page, 0, 7);
    await eventually(hints).toBe(2);
    await askForHint(page);
    expect(await hints()).toBe(2);
    await says(page, /wrong/i);
  });

  test("a puzzle is typed in, its typing mistakes are located, and own digits stay apart", async () => {
    const page = await open("", { ...PHONE, locale: "de-DE" });
    await link(page, "Rätsel eintippen").tap();
    await cell(page, 0).waitFor();
    await typeGrid(page, withDigit(EASY, 9, "9"));
    await says(page, /doppelt.*Zeile 2, Spalte 1/);

    await cell(page, 9).tap();
    await button(page, "Leer").tap();
    await tapIn(page, 9, 4);
    await says(page, /genau eine Lösung/);
    await page.reload();
    await shows(page, EASY);

    await button(page, "Eigene").tap();
    await tapIn(page, 0, EASY_SOLUTION[0]);
    await button(page, "Spielen").tap();
    await button(page, "Hinweis").waitFor();
    expect(await spoken(page, 0)).toBe(`Zeile 1, Spalte 1: ${EASY_SOLUTION[0]}`);
    expect(await spoken(page, 9)).toBe("Zeile 2, Spalte 1: 4, Vorgabe");
  });

  test("typing goes on after a reload, stops at the end, and a slip by one cell is put right", async () => {
    const page = await open("#/new");
    await cell(page, 0).waitFor();
    const slipped = `${EASY.slice(0, 27)}${EASY.slice(28)}.`;
    await typeGrid(page, slipped.slice(0, 40));
    await page.reload();
    await shows(page, slipped.slice(0, 40).padEnd(81, "."));
    await typeGrid(page, `${slipped.slice(40)}7`);
    await says(page, /From row 4, column 8 on/);
    await button(page, "Move them into place").click();
    await shows(page, EASY);

    await button(page, "My own").click();
    await page.reload();
    await shows(page, EASY);
    await page.keyboard.type(EASY_SOLUTION[0]);
    await page.keyboard.press("Enter");
    await button(page, "Hint").waitFor();
    expect(await spoken(page, 0)).toBe(`Row 1, column 1: ${EASY_SOLUTION[0]}`);
  });

  test("correcting the givens keeps the notes, and the game itself if none changes", async () => {
    const page = await open(`#p=${EASY}`);
    await cell(page, 1).click();
    await page.keyboard.press("Shift+6");
    const game = page.url();
    for (const digit of ["", EASY_SOLUTION[0]]) {
      await button(page, "Menu").click();
      await page.getByRole("button", { name: /^Correct/ }).click();
      await says(page, /exactly one solution/);
      await cell(page, 0).click();
      await page.keyboard.type(digit);
      await button(page, "Play").click();
      await button(page, "Hint").waitFor();
      expect([page.url() === game, await spoken(page, 1)]).toEqual([!digit, "Row 1, column 2: empty, notes 6"]);
    }
  });

  describe("in a hint with automatic candidates", () => {
    const position = "28.9147.3734526.9..1987324.9472......2.649..7...7..92417236548949.187.323.8492.7.";
    const start = () => open(`#p=${position}`, { ...PHONE, prepare: withSettings({ expert: true, automatic: true }) });

    /** Returns the name of the cell, and the digit. */
    async function walkToStruck(page) {
      await askForHint(page);
      const struck = page.getByRole("gridcell", { name: /struck/ }).first();
      while ((await struck.count()) === 0) await mainButton(page).tap();
      return /^(.*?):.*(\d) struck/.exec(await struck.getAttribute("aria-label")).slice(1);
    }

    test("the key of a struck candidate strikes it and writes no digit", async () => {
      const page = await start();
      const [name, digit] = await walkToStruck(page);
      const place = page.getByRole("gridcell", { name });
      await place.tap();
      await button(page, digit).tap();
      await button(page, "Close").tap();
      await eventually(() => place.getAttribute("aria-label")).toMatch(new RegExp(`: empty, candidates [^${digit}]+$`));
    });

    test("a corner note strikes a struck candidate, and no other marked one", async () => {
      const page = await start();
      const [place, digit] = await walkToStruck(page);
      const labelOf = (name) => page.getByRole("gridcell", { name }).first().getAttribute("aria-label");
      const [, kept, noted] = /^(.*?):.*(\d) in a/.exec(await labelOf(/in a (ring|square)/));
      for (const [name, key] of [
        [place, digit],
        [kept, noted],
      ]) {
        await page.getByRole("gridcell", { name }).tap();
        await page.keyboard.press(`Shift+Digit${key}`);
      }
      await button(page, "Close").tap();
      await eventually(() => labelOf(place)).toMatch(new RegExp(`: empty, candidates [^${digit}]+$`));
      expect(await labelOf(kept)).toMatch(new RegExp(`: empty.*candidates.*${noted}`));
    });

    test("the key of a wrongly struck candidate brings it back", async () => {
      const page = await start();
      const right = solve(position).solution[2];
      await cell(page, 2).tap();
      const before = await spoken(page, 2);
      await page.keyboard.press(`Control+${right}`);
      await eventually(() => spoken(page, 2)).not.toBe(before);
      await askForHint(page);
      while ((await page.getByText("What to do").count()) === 0) await mainButton(page).tap();
      await cell(page, 2).tap();
      await button(page, right).tap();
      await eventually(() => spoken(page, 2)).toBe(before);
    });
  });

  test("a link with a given left out opens for correction, and points to the gap", async () => {
    const page = await open(`#p=${withDigit(EASY, 5, ".")}`);
    await says(page, /several solutions.*row 1, column 6/);
  });

  test("a mistyped given that clashes with nothing is among the marked ones", async () => {
    const page = await open(`#p=${withDigit(EASY, 9, 8)}`);
    await says(page, /no solution.*row 2, column 1|no solution.*marked/);
    expect(await spoken(page, 9)).toMatch(/marked/);
  });

  test("a wrong digit comes first, with a way back to the last right position", async () => {
    const page = await open(`#p=${EASY}`, PHONE);
    await tapIn(page, 2, EASY_SOLUTION[2]);
    await tapIn(page, 0, 7);
    await tapIn(page, 3, EASY_SOLUTION[3]);
    await askForHint(page);
    expect(await message(page)).toMatch(/One of your digits is wrong/);
    expect(await spoken(page, 0)).not.toMatch(/marked/);
    await mainButton(page).tap();
    await says(page, /7 in row 1, column 1/);
    expect(await spoken(page, 0)).toMatch(/marked/);

    await page.getByRole("button", { name: /last right position \(2 moves/ }).tap();
    await shows(page, withDigit(EASY, 2, EASY_SOLUTION[2]));
  });

  test("one button walks a hint's stages, draws the scanning, and writes the right digit", async () => {
    const page = await open(`#p=${EASY}`, PHONE);
    await askForHint(page);
    for (const label of ["Which digit?", "Show me why"]) await button(page, label).tap();
    await page.locator(".drawing .ray").first().waitFor({ state: "attached" });
    expect(await page.locator(".drawing .mark-place").count()).toBe(0);
    for (const label of ["Show the answer", "Write it in"]) await button(page, label).tap();

    await eventually(() => board(page)).not.toBe(EASY);
    const written = [...(await board(page))].flatMap((digit, index) => (digit === EASY[index] ? [] : [[index, digit]]));
    expect(written).toEqual([[written[0][0], EASY_SOLUTION[written[0][0]]]]);
  });

  test("a whole game is played from the keyboard", async () => {
    const page = await open(`#p=${EASY}`);
    await cell(page, 0).click();
    for (const [index, digit] of [...EASY_SOLUTION].entries()) {
      if (EASY[index] === ".") await page.keyboard.press(digit);
      await page.keyboard.press("ArrowRight");
      if (index % 9 === 8) await page.keyboard.press("ArrowDown");
    }
    await says(page, /Well done/);
    await page.keyboard.press("Control+z");
    await shows(page, withDigit(EASY_SOLUTION, 80, "."));
    await page.keyboard.press("Control+y");
    await link(page, "New puzzle").click();
    await link(page, "All games").click();
    await link(page, "Solved in").waitFor();
  });

  test("the expert tools: notes, candidates that stay editable, colours and the filter", async () => {
    const page = await open(`#p=${EXPERT}`);
    await page.getByRole("switch", { name: "Tools" }).click();
    await cell(page, 2).click();
    // As a German keyboard sends it.
    await cell(page, 2).dispatchEvent("keydown", { key: "§", code: "Digit3", shiftKey: true });
    await page.keyboard.press("Control+5");
    await eventually(() => spoken(page, 2)).toBe("Row 1, column 3: empty, notes 3, candidates 5");

    for (const key of ["a", "Control+9", "c", "4", "Alt+5"]) await page.keyboard.press(key);
    await eventually(() => spoken(page, 2)).toBe("Row 1, column 3: empty, notes 3, candidates 3 5, green, 5 fits");
    expect(await spoken(page, 31)).not.toMatch(/fits/);
  });

  test("a clash is marked on both digits", async () => {
    const page = await open(`#p=${EASY}`);
    await typeIn(page, 0, 4);
    await eventually(() => page.locator("[aria-invalid=true]").count()).toBe(2);
  });

  test("a new puzzle has the level that was asked for", async () => {
    const prepare = (context) => Promise.all([withSettings({ timer: false })(context), withFixedSeeds(context)]);
    const page = await open("", { ...DESKTOP, prepare });
    await page.getByRole("button", { name: /^Hard .*\d minutes/ }).click();
    await page.getByRole("heading", { name: "Hard" }).waitFor();
    expect(await page.getByRole("timer").count()).toBe(0);
    const puzzle = await board(page);
    const { estimate } = await import("../../src/index.ts");
    expect(estimate(puzzle).level).toBe("hard");
  });

  test("a pasted grid opens, and a file of several offers a choice", async () => {
    const page = await open("#/open");
    await page.getByRole("textbox").fill(HARD.match(/.{9}/g).join("\n"));
    await button(page, "Open").click();
    await shows(page, HARD);

    await page.goBack();
    const buffer = Buffer.from(`${EASY}\n${EASY.slice(1)}\n${`${EXPERT}\n`.repeat(20_000)}`);
    await page.locator("input[type=file]").setInputFiles({ name: "many.txt", mimeType: "text/plain", buffer });
    await page.getByText(/^Line 2: .*80/).waitFor();
    await page.getByRole("button", { name: /^Puzzle 3 / }).click();
    await shows(page, EXPERT);
    await page.goBack();
    await page.getByRole("button", { name: /^Puzzle 1 / }).click();
    await shows(page, EASY);
  });
});
