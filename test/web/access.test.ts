import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import {
  askForHint,
  button,
  cell,
  holdBack,
  link,
  mainButton,
  typeIn,
  withFixedSeeds,
  withSettings,
} from "./support/app.ts";
import { DESKTOP, inBrowser, PHONE } from "./support/browser.ts";
import { barriers, hiddenParts } from "./support/layout.ts";
import { EASY, EXPERT, EXTREME, HARD, stuck, withDigit } from "./support/puzzles.ts";

/** Visits every screen and dialog, by what does not depend on the language. */
async function tour(page, look) {
  const visit = async (name, act, ready) => {
    await act();
    await page.locator(ready).first().waitFor();
    await look(name);
  };
  const go = (address, ready) => visit(address, () => page.goto(address), ready);
  const fromMenu = async (place) => {
    await page.keyboard.press("Escape");
    await page.locator(".bar > button.button").last().click();
    await page.locator("dialog .list > *").nth(place).click();
  };
  const work = await holdBack(page, "make");
  await visit(
    "making",
    () =>
      page
        .locator(".level")
        .first()
        .click()
        .then(() => work.asked),
    "dialog progress",
  );
  await page.keyboard.press("Escape");
  await work.letGo();
  await go("#/games", ".page > .primary");
  await go("#/new", "[role=grid]");
  await go(`#p=${withDigit(EASY, 0, 4)}`, ".scene");
  await go(`#p=${EASY}`, ".bar .switch");
  await visit("hint", () => askForHint(page).then(() => mainButton(page).click()), ".drawing .mark-other");
  await visit("menu", () => page.locator(".bar > button.button").last().click(), "dialog");
  await visit("share", () => fromMenu(1), "dialog textarea");
  await visit("keys", () => fromMenu(5), "dialog dl");
  await visit("settings", () => fromMenu(6), "dialog .segments");
  await page.locator("dialog .switch").last().click();
  await page.keyboard.press("Escape");
  await visit("tools", () => page.keyboard.type("aac"), ".keypad-colour");
  await visit("solution", () => fromMenu(0), ".scene");
  await go("#/guide", ".chapters a");
  await go("#/guide/nested-forcing", ".chapter");
  await visit("every case", () => page.locator(".chapter button").click(), "dialog .cases");
  await go("#/practice/pointing", ".keypad");
  await visit("terms", () => page.locator(".bar > button.button").click(), "dialog .terms");
  await go("#/lesson/scanning", ".slides");
  await go("#/lesson/scanning.5.tour", ".slides");
  await visit("lesson puzzle", () => mainButton(page).click(), ".keypad");
  await visit("about", () => page.goto(page.url().replace("/play/", "/about/")), ".items");
  await go("#/course", ".lesson-number");
  await go("#/classroom", ".diagram");
  await go("#/print", "form");
  await page.goto("#/open");
  await page.locator("textarea").fill(`${EASY}\n${EASY.slice(1)}\n${HARD}`);
  await visit("open", () => page.locator(".primary").click(), ".items");
  await go("#p=123", ".problem");
  await go("#/play/elsewhere", ".lead:not(.problem)");
  await go("#/games", ".items a");
  await visit("delete", () => page.locator(".items button").first().click(), "dialog");
  await visit("deleted", () => page.locator("dialog .primary").click(), ".deleted");
  await go(`#p=${HARD}&v=1&e=${"3".padEnd(81, "0")}`, ".keypad");
  await typeIn(page, 3, 7);
  await go(`#p=${HARD}`, "button.item");
  await go("#/", ".recent");
}

inBrowser("for everyone", (open) => {
  test.each([
    ["a phone, in German, dark", { ...PHONE, locale: "de-AT", colorScheme: "dark" }, "de"],
    ["a desktop, in English, light", { ...DESKTOP, locale: "fr-FR" }, "en"],
  ])("no screen has a barrier on %s", async (_name, device, lang) => {
    const page = await open("", { ...device, prepare: withFixedSeeds });
    await tour(page, async (screen) => expect.soft(await barriers(page), screen).toEqual([]));
    expect(await page.getAttribute("html", "lang")).toBe(lang);
  });

  test("nor has the sign of a long wait", async () => {
    const prepare = (context) => context.route("**/check-*.js", () => {});
    const page = await open("#/new", { ...DESKTOP, prepare });
    await cell(page, 0).waitFor();
    await page.locator("body > .overdue").waitFor();
    expect(await barriers(page)).toEqual([]);
  });

  test("board, keypad and the hint's sentence are visible together at every size", async () => {
    const page = await open(stuck(EXPERT), { ...DESKTOP, locale: "de-DE", prepare: withSettings({ expert: true }) });
    for (const [width, height] of [
      [360, 640],
      [412, 915],
      [768, 1024],
      [640, 360],
      [1024, 600],
      [1366, 768],
      [2560, 1440],
    ]) {
      await page.setViewportSize({ width, height });
      await page.waitForFunction((wanted) => innerWidth === wanted, width);
      await askForHint(page);
      for (let isLast = false; !isLast; ) {
        expect.soft(await hiddenParts(page)).toEqual([]);
        isLast = ["Eintragen", "Notieren"].includes(await mainButton(page).textContent());
        await page.keyboard.press(isLast ? "Escape" : "h");
      }
    }
  });

  test("so they are in large print on the smallest phone", async () => {
    const page = await open(stuck(HARD), { ...PHONE, locale: "de-DE", prepare: withSettings({ largePrint: true }) });
    await askForHint(page);
    while (await page.locator(".scene").isVisible()) {
      expect.soft(await hiddenParts(page)).toEqual([]);
      await page.keyboard.press("h");
    }
  });

  test.each([
    ["the smallest phone", PHONE],
    ["a laptop", DESKTOP],
  ])("on %s, so they are through a whole solution, and in practice", async (_name, device) => {
    const page = await open(`#p=${EXTREME}`, { ...device, locale: "de-DE", prepare: withFixedSeeds });
    await page.getByRole("heading", { name: "Extrem" }).waitFor();
    await button(page, "Menü").click();
    await link(page, "Lösungsweg").click();
    await page.locator(".scene").waitFor();
    const titles = [];
    while (await mainButton(page).isEnabled()) {
      expect.soft(await hiddenParts(page)).toEqual([]);
      titles.push(await page.locator(".scene strong").textContent());
      await page.keyboard.press("ArrowRight");
    }
    expect(titles.join()).toMatch(/\(1\/\d\).*\(2\/\d\)/);

    await page.goto("#/practice/nested-forcing");
    await page.locator(".keypad").waitFor();
    await askForHint(page);
    const struck = page.getByRole("gridcell", { name: /gestrichen/ }).first();
    while ((await struck.count()) === 0) await page.keyboard.press("h");
    const [, digit] = /(\d) gestrichen/.exec(await struck.getAttribute("aria-label"));
    await struck.click();
    await page.keyboard.press(digit);
    await page.getByText(/^Richtig!/).waitFor();
    for (let isLast = false; !isLast; ) {
      expect.soft(await hiddenParts(page)).toEqual([]);
      isLast = await button(page, "Noch eine Übung").isVisible();
      if (!isLast) await page.keyboard.press("h");
    }
  });

  test.each([
    ["upright", PHONE],
    ["on its side", { ...PHONE, viewport: { width: 640, height: 360 } }],
  ])("on the smallest phone %s, so they are through examples and tasks of the course", async (_name, device) => {
    const page = await open("", { ...device, locale: "de-DE" });
    for (const lesson of ["full-house", "completing", "naked-single", "claiming", "aic"]) {
      await page.goto(`#/lesson/${lesson}.1.test`);
      await page.locator(".slides").waitFor();
      for (let isLast = false; !isLast; ) {
        await page.locator(".scene").waitFor();
        expect.soft(await hiddenParts(page)).toEqual([]);
        isLast = await button(page, "Nächste Aufgabe").isVisible();
        if (!isLast) await mainButton(page).tap();
      }
    }
  });

  test("the grid is one tab stop, hints are announced, and a dialog hands the focus back", async () => {
    const page = await open(`#p=${EASY}`);
    await button(page, "Menu").focus();
    await page.keyboard.press("Enter");
    await page.getByRole("dialog", { name: "This puzzle" }).waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    for (const key of ["Tab", "ArrowDown", "End"]) await page.keyboard.press(key);
    expect(await page.locator(":focus").getAttribute("aria-label")).toBe("Row 2, column 9: 7, given");
    expect(await page.locator("[role=grid] > [role=row] > [role=gridcell][tabindex='0']").count()).toBe(1);
    await page.keyboard.press("h");
    await page.locator("[aria-live=polite] .scene").waitFor();
  });

  test("at most 150 kB of compressed script come before the first board, and no PDF code", async () => {
    const scripts = new Set();
    const prepare = (context) =>
      context.route("**/*.js", async (route) => {
        // The board must show without the code for hints and ratings, which is asked for as it shows.
        if (/\/(hint|make)-/.test(route.request().url())) return;
        scripts.add(new URL(route.request().url()).pathname);
        await route.continue();
      });
    const page = await open(`#p=${EASY}`, { ...PHONE, prepare });
    await cell(page, 80).waitFor();
    const sources = [...scripts].map((path) => readFileSync(`dist/web${path}`));
    expect([...scripts].join()).toMatch(/worker-.*read-/);
    expect(sources.reduce((bytes, source) => bytes + gzipSync(source).length, 0)).toBeLessThan(150_000);
    expect(sources.some((source) => source.includes("%PDF"))).toBe(false);
  });
});
