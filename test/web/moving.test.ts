/** Games on their way out of the app and into it. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { shuffle } from "../../src/index.ts";
import { kandidat, scratchFolder } from "../support/cli.ts";
import { button, cell, link, shows, spoken, typeGrid, typeIn, withSettings } from "./support/app.ts";
import { DESKTOP, eventually, findProgram, inBrowser, PHONE } from "./support/browser.ts";
import { EASY, EASY_SOLUTION, EXPERT, HARD, withDigit } from "./support/puzzles.ts";

const BEGUN = withDigit(EASY, 0, 2);
const SHARED = `#p=${EASY}&v=1&e=${"2".padEnd(81, "0")}`;
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const dialogSays = (page, pattern) => eventually(() => page.getByRole("dialog").textContent()).toMatch(pattern);
const choose = (page, text) =>
  page.locator("input[type=file]").setInputFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(text) });

inBrowser("games move along", (open) => {
  test("one file carries everything to another device, overwrites nothing, and the command line reads it", async () => {
    const page = await open(`#p=${EASY}`, { ...DESKTOP, prepare: withSettings({ theme: "dark" }) });
    await typeIn(page, 0, 2);
    await page.goto("#/new");
    await cell(page, 0).waitFor();
    await typeGrid(page, HARD);
    await page.goto("#/games");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save everything to a file").click(),
    ]);
    const file = await download.path();
    const { status, stdout: converted } = kandidat(["convert", "--to", "link", file]);
    expect(status).toBe(0);
    expect(converted.replaceAll("0", ".")).toBe(
      `${SHARED.replaceAll("0", ".").replace("v=1", "v=2")}&end=1\n#p=${HARD}\n`,
    );

    const empty = await open("#/open");
    await choose(empty, readFileSync(file));
    await dialogSays(empty, /2 games were added/);
    const parsed = (all) => Object.entries(all).map(([key, text]) => [key, JSON.parse(text)]);
    const { "kandidat.settings.main": _, ...games } = await stored(page);
    expect(Object.fromEntries(parsed(await stored(empty)))).toMatchObject(Object.fromEntries(parsed(games)));
    expect(await empty.getAttribute("html", "data-theme")).toBe("dark");

    const used = await open(`#p=${EASY}`, { ...DESKTOP, prepare: withSettings({ theme: "light" }) });
    await typeIn(used, 1, 6);
    await used.goto("#/games");
    await link(used, "to go").waitFor();
    const before = await stored(used);
    await choose(used, readFileSync(file));
    await dialogSays(used, /2 games were added.*Those of this device were kept/);
    expect(await stored(used)).toMatchObject(before);
    await button(used, "Close").click();
    await choose(used, readFileSync(file));
    await dialogSays(used, /No game was added. 2 games were here already/);
    await button(used, "Close").click();
    await choose(used, readFileSync(file).subarray(0, 300));
    await dialogSays(used, /damaged or cut short/);
  });

  test("the browser is asked to keep the storage once there is something to lose", async () => {
    const prepare = (context) =>
      context.addInitScript(() => {
        window.asked = 0;
        if (navigator.storage) navigator.storage.persist = async () => ++window.asked > 0;
      });
    const page = await open(`#p=${EASY}`, { ...DESKTOP, prepare });
    await shows(page, EASY);
    expect(await page.evaluate(() => window.asked)).toBe(0);
    await typeIn(page, 0, 2);
    await page.goto("#/games");
    await page.getByText("has agreed to keep your games").waitFor();
  });

  test("the question before deleting says which game, and a deleted one comes back whole", async () => {
    const page = await open(`#p=${HARD}`, PHONE);
    await shows(page, HARD);
    await page.goto(`#p=${EASY}`);
    await shows(page, EASY);
    await typeIn(page, 0, 2);
    await page.goto("#/games");
    await page.getByRole("button", { name: /^Delete: .*begins 5 8 4 9/ }).tap();
    await dialogSays(page, /\d:\d\d.*begins\s5\s8\s4\s9/);
    await button(page, "Delete").tap();
    await eventually(() => link(page, "to go").count()).toBe(1);
    await page.reload();
    await page.getByRole("button", { name: /^Bring back/ }).tap();
    await link(page, /begins\s5\s8/).tap();
    await shows(page, BEGUN);
    await button(page, "Undo").tap();
    await shows(page, EASY);
  });
});

inBrowser("sharing and opening", (open) => {
  test("a link and its QR code carry both kinds of notes and the colours", async () => {
    const page = await open(`#p=${EASY}`, { ...DESKTOP, prepare: withSettings({ expert: true, theme: "dark" }) });
    await typeIn(page, 0, 2);
    await cell(page, 1).click();
    for (const key of ["Shift+Digit3", "Control+6", "Control+7", "c", "4", "k", "7", "1"])
      await page.keyboard.press(key);
    const written = "Row 1, column 2: empty, notes 3, candidates 6 7, green, 7 red";
    await eventually(() => spoken(page, 1)).toBe(written);
    await button(page, "Menu").click();
    await button(page, "Share").click();
    await page.getByRole("radio", { name: "With my digits" }).check();
    await eventually(() => page.getByRole("textbox").inputValue()).toMatch(/&v=2&/);
    const address = await page.getByRole("textbox").inputValue();

    if (findProgram("zbarimg") || process.env.REQUIRE_PROGRAMS) {
      const path = join(scratchFolder(), "code.png");
      await page.getByRole("img", { name: /QR code/ }).screenshot({ path });
      expect(String(execFileSync("zbarimg", ["--raw", "--quiet", "--nodbus", path])).trim()).toBe(address);
    }
    const other = await open(address, { ...DESKTOP, prepare: withSettings({ expert: true }) });
    await shows(other, BEGUN);
    expect(await spoken(other, 1)).toBe(written);

    await page.getByRole("combobox").selectOption("hodoku");
    await dialogSays(page, /Only the link to this app keeps colours/);
  });

  test("a link opened again offers its own board and the later one", async () => {
    const page = await open(SHARED);
    await typeIn(page, 1, EASY_SOLUTION[1]);
    await page.goto(SHARED);
    await page.getByRole("button", { name: /^Carry on with my game/ }).click();
    await shows(page, withDigit(BEGUN, 1, 6));
    await page.goto(SHARED);
    await page.getByRole("button", { name: /^Open it as it was shared/ }).click();
    await shows(page, BEGUN);
    await page.goto("#/games");
    await eventually(() => link(page, "to go").count()).toBe(2);
  });

  test("a link is read however often it was escaped, and one cut short offers its puzzle", async () => {
    const escaped = encodeURIComponent(SHARED.slice(1));
    for (const address of [`#${escaped}`, `%23${escaped}`, `#${encodeURIComponent(escaped)}`, `${SHARED}%20`]) {
      await shows(await open(address), BEGUN);
    }
    const page = await open(SHARED.slice(0, 120));
    await page.getByText(/cut short/).waitFor();
    await link(page, "Open just the puzzle").click();
    await shows(page, EASY);
  });

  test("every puzzle of a collection can be reached, and Back returns to the same place", async () => {
    const puzzles = [...shuffle(EXPERT, { seed: "pages", count: 250 })].map(({ puzzle }) => puzzle);
    const page = await open("#/open", PHONE);
    await choose(page, puzzles.join("\n"));
    await button(page, "More puzzles").first().tap();
    const entry = page.getByRole("button", { name: /^Puzzle 160 / });
    await entry.scrollIntoViewIfNeeded();
    const { y } = await entry.boundingBox();
    for (const goBack of [() => page.goBack(), () => link(page, "Back").tap()]) {
      await entry.tap();
      await shows(page, puzzles[159]);
      await page.reload();
      await goBack();
      await eventually(async () => (await entry.boundingBox()).y).toBe(y);
    }
    await page.getByRole("spinbutton").fill("999");
    await button(page, "Show").tap();
    await page.getByRole("button", { name: /^Puzzle 250 / }).tap();
    await shows(page, puzzles[249]);
  });

  test("Back finds a collection in the format that was chosen for it", async () => {
    const page = await open("#/open");
    await choose(page, `${EASY}\n${HARD.replaceAll(".", " ").trimEnd()}\n`);
    await page.getByRole("combobox").selectOption("line");
    const entry = page.getByRole("button", { name: /^Puzzle 2 / });
    await entry.click();
    await shows(page, HARD);
    await page.goBack();
    await entry.waitFor();
    expect(await page.getByRole("combobox").inputValue()).toBe("line");
  });

  test.each(["en-GB", "de-DE"])("no message names a flag or shows a raw error (%s)", async (locale) => {
    const page = await open("#/open", { ...DESKTOP, locale });
    for (const text of [
      `# ${EASY}`,
      `Killer Sudoku\n${EASY.match(/.{9}/g).join("\n")}`,
      HARD.replaceAll(".", " ").trimEnd(),
    ]) {
      await page.reload();
      await choose(page, text);
      await page.locator(".problem").waitFor();
      expect(await page.locator("main").textContent()).not.toMatch(/--\w/);
    }
    await page.goto("#/print");
    await page.locator("select:has([value=own])").selectOption("own");
    await page.locator("textarea").fill(HARD.replaceAll(".", " ").trimEnd());
    await page.locator("[type=submit]").click();
    await eventually(() => page.locator(".outcome .problem").textContent()).toMatch(/format .line|Format .line/);
    await page.context().route("**/make-*.js", (route) => route.abort());
    await page.goto("#/");
    await page.locator(".level").first().click();
    await dialogSays(page, /(reload the page|die Seite neu)\.$/);
  });
});
