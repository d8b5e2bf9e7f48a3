import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { generateOne, rateLevel, solve } from "../../src/index.ts";
import { askForHint, board, button, cell, message, says, shows, spoken, tapIn, typeIn } from "../web/support/app.ts";
import { DESKTOP, eventually, inBrowser, PHONE } from "../web/support/browser.ts";
import { AXE } from "../web/support/layout.ts";
import { EASY, EASY_SOLUTION, HARD, NEWSPAPER, withDigit } from "../web/support/puzzles.ts";
import { HOSTILE, startSite } from "./support.ts";

const tag = (attributes) => `<kandidat-sudoku ${attributes}></kandidat-sudoku>`;
const ALMOST = withDigit(EASY_SOLUTION, 0, ".");
const progresses = (page) => page.$$eval("kandidat-sudoku", (all) => all.map((one) => one.progress));
const set = (page, properties) =>
  page.$eval("kandidat-sudoku", (one, values) => void Object.assign(one, values), properties);

test("at most 60 kB of gzipped script load before a given puzzle shows", () => {
  const script = readFileSync("dist/element/kandidat.js");
  expect(gzipSync(script).length).toBeLessThanOrEqual(60_000);
  expect(String(script)).not.toMatch(/(^|[;}])import ?[{"\w*]/m);
});

inBrowser("the element", (openAddress) => {
  let site: Awaited<ReturnType<typeof startSite>>;
  beforeAll(async () => {
    site = await startSite();
  });
  afterAll(() => site.stop());
  const open = (body, device = DESKTOP, more = {}) => openAddress(site.page({ body, ...more }), device);

  test("is played by finger with notes and undo, keeps the game, and tells the page", async () => {
    const page = await open(tag(`puzzle="${EASY}"`), PHONE);
    await shows(page, EASY);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
    await page.evaluate(() => {
      window.heard = [];
      for (const type of ["move", "hint", "solved"]) {
        document.addEventListener(`kandidat-${type}`, ({ detail }) => heard.push([type, detail.progress.slice(0, 2)]));
      }
    });
    await tapIn(page, 0, 2);
    await tapIn(page, 1, 7);
    await button(page, "Undo").tap();
    await button(page, "Notes").tap();
    await tapIn(page, 1, 6);
    await askForHint(page);
    expect(await page.evaluate(() => heard.join(" "))).toBe("move,2. move,27 move,2. move,2. hint,2.");
    await page.reload();
    await eventually(() => progresses(page)).toEqual([withDigit(EASY, 0, 2)]);
    expect(await spoken(page, 1)).toMatch(/notes 6/);
    expect(await page.evaluate(() => JSON.parse(Object.values(localStorage)[0]).version)).toBeGreaterThan(1);
  });

  test("fetches its coach on first use, whose hints lead to the solved puzzle", async () => {
    const page = await open(tag(`puzzle="${ALMOST}"`));
    await shows(page, ALMOST);
    const scripts = () =>
      page.evaluate(() =>
        performance.getEntriesByType("resource").flatMap(({ name }) => /\/(\w+)[\w-]*\.js/.exec(name)?.[1] ?? []),
      );
    expect([await scripts(), page.workers()]).toEqual([["kandidat"], []]);
    await page.evaluate(() => addEventListener("kandidat-solved", ({ detail }) => (window.solved = detail)));
    await askForHint(page);
    await eventually(() => page.keyboard.press("h").then(() => board(page))).toBe(EASY_SOLUTION);
    await says(page, /Solved/);
    expect(await page.evaluate(() => solved)).toEqual({ puzzle: ALMOST, progress: EASY_SOLUTION });
    expect(await scripts()).toEqual(["kandidat", "coach"]);
  });

  test("shows the calendar's puzzle of the reader's own day, and turns with it", async () => {
    const week = ["hard", "hard", "hard", "easy", "easy", "easy", "easy"];
    const prepare = (context) => context.clock.setFixedTime("2027-02-03T23:30Z");
    const body = [
      'daily="7"',
      `daily="7" date="2027-02-01" week="${week}"`,
      'daily="7" level="expert" date="2027-02-01"',
    ];
    const page = await open(body.map(tag).join(""), { ...DESKTOP, timezoneId: "Europe/Berlin", prepare });
    const [today, ...others] = [{ date: "2027-02-04" }, { week }, { level: "expert" }].map(
      (order) => generateOne({ seed: 7, date: "2027-02-01", ...order }).puzzle,
    );
    await eventually(() => progresses(page)).toEqual([today, ...others]);
    await page.clock.setFixedTime("2027-02-05T08:00Z");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await eventually(() => progresses(page)).toEqual([generateOne({ seed: 7, date: "2027-02-05" }).puzzle, ...others]);
  });

  test("makes each element a puzzle of its level, which stays until it is solved", async () => {
    const prepare = (context) =>
      context.addInitScript(() => {
        let count = 0;
        Math.random = () => ++count / 100;
      });
    const page = await open(tag('level="easy"').repeat(2), { ...DESKTOP, prepare });
    await eventually(() => progresses(page)).toEqual([expect.any(String), expect.any(String)]);
    const [first, second] = await progresses(page);
    expect([rateLevel(first).level, first === second]).toEqual(["easy", false]);
    const empty = first.indexOf(".");
    await typeIn(page, empty, 5);
    await page.reload();
    await eventually(() => progresses(page)).toEqual([withDigit(first, empty, 5), expect.any(String)]);
    await cell(page, 0).click();
    for (const [index, digit] of [...solve(first).solution].entries()) {
      if (first[index] === ".") await page.keyboard.press(digit);
      await page.keyboard.press("ArrowRight");
      if (index % 9 === 8) await page.keyboard.press("ArrowDown");
    }
    await button(page, "New puzzle").click();
    await eventually(async () => (await progresses(page))[0]).toContain(".");
    expect((await progresses(page))[0]).not.toBe(first);
  });

  test("takes keys only while it has the focus, and leaves the page's history and styles alone", async () => {
    const page = await open(
      `<input aria-label="Search">${tag(`puzzle="${EASY}"`)}${tag(`puzzle="${HARD}" hints="off"`)}`,
    );
    await eventually(() => progresses(page)).toEqual([EASY, HARD]);
    const traces = () =>
      page.evaluate(() => [
        history.length,
        location.href,
        document.styleSheets.length,
        document.adoptedStyleSheets.length,
      ]);
    const before = await traces();
    await typeIn(page, 0, 2);
    await page.locator("input").click();
    await page.keyboard.type("3h");
    await page.locator("h1").click();
    await page.keyboard.type("4h");
    await typeIn(page, 81, 9);
    await page.keyboard.press("h");
    expect(await progresses(page)).toEqual([withDigit(EASY, 0, 2), withDigit(HARD, 0, 9)]);
    expect(await page.locator("input").inputValue()).toBe("3h");
    expect([await page.locator(".scene, .working").count(), await button(page, "Hint").count()]).toEqual([0, 1]);
    expect(await traces()).toEqual(before);
  });

  test("keeps its keys from the page's short cuts, but for an Escape that it has no use for", async () => {
    const page = await open(tag(`puzzle="${EASY}"`));
    await page.evaluate(() => addEventListener("keydown", ({ key }) => (document.title += ` ${key}`)));
    await typeIn(page, 0, 2);
    for (const key of ["n", "q", "Escape", "Escape"]) await page.keyboard.press(key);
    expect(await page.title()).toBe("News q Escape");
  });

  test("answers why not by keyboard, though each button leaves with the focus", async () => {
    const page = await open(tag(`puzzle="${EASY}"`));
    await askForHint(page);
    await button(page, "Close").press("Enter");
    await page.keyboard.press("h");
    await page.locator(".scene").waitFor();
    await cell(page, 0).click();
    await button(page, "Why not…?").press("Enter");
    await says(page, /Which digit/);
    await page.keyboard.press("5");
    await says(page, /Why not 5\?/);
    expect(await progresses(page)).toEqual([EASY]);
  });

  test("says in place what is wrong with a value, as text, and recovers", async () => {
    const page = await open(tag('lang="de-AT"'));
    const blank = { puzzle: null, daily: null, date: null, week: null, level: null, hints: null };
    for (const [properties, fault] of [
      [{}, "eines der Attribute"],
      [{ puzzle: "123" }, "81 Zeichen"],
      [{ puzzle: NEWSPAPER.replace("6..8", "6..9") }, "mehrere Lösungen"],
      [{ puzzle: withDigit(EASY, 0, 5) }, "keine Lösung"],
      [{ puzzle: EASY, level: "easy" }, "verträgt sich"],
      [{ daily: "a", date: "2027-02-30" }, "Kalendertag"],
      [{ daily: "a", week: "easy,hard" }, "sieben Stufen"],
      [{ level: "<b>x</b>" }, "„<b>x</b>“"],
      [{ level: "easy", hints: "false" }, "on oder off"],
    ]) {
      await set(page, { ...blank, ...properties });
      expect(await page.getByRole("alert").textContent()).toContain(fault);
      expect(await progresses(page)).toEqual([undefined]);
    }
    await set(page, { ...blank, puzzle: EASY.replace(/.{9}/g, "$&\n") });
    expect(await progresses(page)).toEqual([EASY]);
  });

  test.each([
    ["worker-src blob:", (policy) => policy.replace("worker-src blob:", "worker-src 'self'")],
    ["'wasm-unsafe-eval'", (policy) => policy.replace("'wasm-unsafe-eval'", "")],
  ])("names a policy that lacks %s", async (lacking, policy) => {
    const page = await open(tag('level="easy"'), DESKTOP, { policy });
    await eventually(() => page.getByRole("alert").textContent()).toContain(lacking);
  });

  test("plays on without storage, and says so", async () => {
    const prepare = (context) =>
      context.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") }));
    const page = await open(tag(`puzzle="${EASY}"`), { ...DESKTOP, prepare });
    await typeIn(page, 0, 2);
    await shows(page, withDigit(EASY, 0, 2));
    expect(await message(page)).toMatch(/cannot save/);
  });

  test.each([280, 420, 680, 1200])(
    "fits %i px, keeps its height, and looks the same on a hostile page",
    async (width) => {
      const frame = `kandidat-sudoku { position: absolute; top: 0; left: 0; width: ${width}px; background: white; }`;
      const pictures = [];
      const page = await open("", { viewport: { width: 1300, height: 900 } });
      for (const css of [frame, frame + HOSTILE]) {
        await page.evaluate(() => localStorage.clear());
        await page.goto(site.page({ body: tag(`puzzle="${EASY}" lang="de"`), css }));
        const element = page.locator("kandidat-sudoku");
        await shows(page, EASY);
        const box = await element.boundingBox();
        await typeIn(page, 0, 3);
        await askForHint(page);
        await page.keyboard.type("hh");
        await page.locator(".way-back").waitFor();
        expect(await element.boundingBox()).toEqual(box);
        const strays = await page
          .locator(".board, .button, .message")
          .evaluateAll(
            (parts, most) =>
              parts
                .filter((part) => part.getBoundingClientRect().right > most || part.scrollWidth > part.clientWidth + 1)
                .map((part) => part.outerHTML.slice(0, 200)),
            width,
          );
        expect(strays).toEqual([]);
        pictures.push(await element.screenshot());
      }
      expect(pictures[0].equals(pictures[1])).toBe(true);
    },
  );

  test.each([
    ["--kandidat-board: white", ["light", "light"]],
    ["--kandidat-pen: navy", ["light", "light"]],
    ["--kandidat-background: oklch(0.2 0 0)", ["dark", "dark"]],
    ["--kandidat-background: transparent", ["light", "dark"]],
    ["--kandidat-pen: light-dark(#00694b, #7fe0bd)", ["light", "dark"]],
  ])("stays readable with nothing but %s", async (colour, themes) => {
    const page = await open(tag(`puzzle="${EASY}"`), DESKTOP, { css: `main { ${colour}; }` });
    const theme = () =>
      page.locator(".game").evaluate((game) => (getComputedStyle(game).color === "rgb(32, 29, 25)" ? "light" : "dark"));
    for (const [index, colorScheme] of ["light", "dark"].entries()) {
      await page.emulateMedia({ colorScheme });
      await page.evaluate(() => new Promise(requestAnimationFrame));
      expect(await theme()).toBe(themes[index]);
    }
  });

  test("follows light and dark without a barrier, and takes a page's colours", async () => {
    const page = await open(tag(`puzzle="${EASY}"`), DESKTOP, {
      css: ".ours { --kandidat-background: rgb(1, 2, 3); }",
    });
    const ground = () => page.locator(".game").evaluate((game) => getComputedStyle(game).backgroundColor);
    await askForHint(page);
    await page.evaluate(AXE);
    const grounds = [];
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      grounds.push(await ground());
      expect(
        await page.evaluate(async () => (await window.axe.run("kandidat-sudoku")).violations.map(({ id }) => id)),
      ).toEqual([]);
    }
    expect(grounds[0]).not.toBe(grounds[1]);
    await set(page, { theme: "light" });
    expect(await ground()).toBe(grounds[0]);
    await page.$eval("main", (main) => main.classList.add("ours"));
    expect(await ground()).toBe("rgb(1, 2, 3)");
  });
});
