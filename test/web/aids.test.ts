/** Digit first, the keys' counts, the bookmark, the pause, the screen's staying awake, and reading aloud. */

import { expect, test } from "vitest";
import {
  askForHint,
  board,
  button,
  cell,
  key,
  message,
  says,
  shows,
  spoken,
  tapIn,
  withSettings,
} from "./support/app.ts";
import { eventually, inBrowser, PHONE } from "./support/browser.ts";
import { barriers } from "./support/layout.ts";
import { EASY, EASY_SOLUTION, EXPERT, stuck, withDigit } from "./support/puzzles.ts";
import { tapAgain, touch } from "./support/taps.ts";

const fromMenu = async (page, name) => {
  await button(page, "Menu").tap();
  await page.getByRole("dialog").getByRole("button", { name }).tap();
};

/** A headless browser has no voices, so these stand in, and note what they are to say. */
const withVoices = (voices) => (context) =>
  context.addInitScript((all) => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    Object.assign(speechSynthesis, {
      getVoices: () => all,
      speak: ({ text, voice }) => window.said.push([voice.name, text]),
      cancel: () => (window.said = []),
    });
  }, voices);

const REMOTE = { name: "remote", lang: "de-DE", localService: false, default: true };
const ENGLISH = { name: "english", lang: "en-GB", localService: true };
const GERMAN = { name: "german", lang: "de-DE", localService: true };

inBrowser("what players expect", (open) => {
  test("with the digit first, a whole game is played, tapping fast", async () => {
    const page = await open(`#p=${EASY}`, PHONE);
    await fromMenu(page, "Settings");
    await page.getByRole("switch", { name: /^Digit first/ }).tap();
    await button(page, "Close").tap();
    await says(page, /Choose a key/);
    const points = [];
    for (const digit of "123456789") {
      points.push(await key(page, digit).middle());
      for (const [index, sign] of [...EASY_SOLUTION].entries()) {
        if (sign === digit && EASY[index] === ".") points.push(await cell(page, index).middle());
      }
    }
    await touch(page, points, 90);
    await says(page, /Well done/);
  });

  test("the digit in hand also notes and erases, survives a second tap, and is put down for a hint", async () => {
    const page = await open(`#p=${EASY}`, { ...PHONE, prepare: withSettings({ digitFirst: true }) });
    await button(page, "Notes").tap();
    await tapAgain(button(page, "7"), 2, 600);
    await tapAgain(cell(page, 0), 2, 150);
    await cell(page, 1).tap();
    expect([await spoken(page, 0), await spoken(page, 1)].join()).toMatch(/notes 7,.*notes 7$/);
    await button(page, "Erase").tap();
    await cell(page, 0).tap();
    await eventually(() => spoken(page, 0)).toMatch(/empty$/);

    await button(page, "Notes").tap();
    await button(page, "7").tap();
    await askForHint(page);
    await cell(page, 2).tap();
    expect(await board(page)).toBe(EASY);
  });

  test("each key shows how many of its digit are missing", async () => {
    const page = await open(`#p=${EASY}`, PHONE);
    const counts = () =>
      page.$$eval(".key", (keys) => keys.map((key) => Number(getComputedStyle(key, "::after").content.slice(1, -1))));
    const missing = (grid) => [..."123456789"].map((digit) => 10 - grid.split(digit).length);
    await eventually(counts).toEqual(missing(EASY));
    await tapIn(page, 0, 2);
    await eventually(counts).toEqual(missing(withDigit(EASY, 0, 2)));
    expect(await button(page, "2").getAttribute("aria-description")).toBe("5 missing");
  });

  test("one tap returns to a bookmark, also after a reload, and it goes with the moves that led to it", async () => {
    const page = await open(`#p=${EASY}`, PHONE);
    await tapIn(page, 0, 2);
    await fromMenu(page, "Set a bookmark");
    await tapIn(page, 1, 7);
    await tapIn(page, 2, 6);
    await page.reload();
    await askForHint(page);
    await tapAgain(button(page, "Close"), 2, 600);
    await shows(page, `276${EASY.slice(3)}`);
    expect(await barriers(page)).toEqual([]);
    await tapAgain(button(page, "Back to the bookmark"), 2, 600);
    await shows(page, withDigit(EASY, 0, 2));

    await button(page, "Undo").tap();
    await tapIn(page, 1, 6);
    await eventually(() => message(page)).not.toMatch(/bookmark/);
  });

  test("a pause hides the board, stops the clock and the keys, and lets the screen sleep", async () => {
    const prepare = (context) =>
      context.addInitScript(() => {
        window.locks = new Set();
        if (!navigator.wakeLock) return;
        navigator.wakeLock.request = async () => {
          const lock = { release: async () => window.locks.delete(lock) };
          window.locks.add(lock);
          return lock;
        };
      });
    const page = await open(`#p=${EASY}`, { ...PHONE, prepare });
    const locks = () => page.evaluate(() => window.locks.size);
    await tapIn(page, 0, 2);
    await eventually(locks).toBe(1);
    await tapAgain(button(page, "Pause"), 2, 600);
    await eventually(locks).toBe(0);
    await page.reload();
    await page.getByText("The game is paused").waitFor();
    const time = await page.getByRole("timer").textContent();
    await page.keyboard.press("7");
    expect(await barriers(page)).toEqual([]);
    await page.waitForTimeout(1200);
    expect([await page.locator(".drawing").count(), await page.getByRole("timer").textContent()]).toEqual([0, time]);

    await button(page, "Carry on").tap();
    await shows(page, withDigit(EASY, 0, 2));
    await eventually(locks).toBe(1);
    await eventually(() => page.getByRole("timer").textContent()).not.toBe(time);
    await page.goto("#/");
    await eventually(locks).toBe(0);
  });

  test("a hint is read by the device's own voice, with its cells in words, until it is closed", async () => {
    const page = await open(stuck(EXPERT), {
      ...PHONE,
      locale: "de-DE",
      prepare: withVoices([REMOTE, ENGLISH, GERMAN]),
    });
    const said = () => page.evaluate(() => window.said);
    await askForHint(page);
    expect(await said()).toEqual([]);
    await button(page, "Hinweise vorlesen").tap();
    while (!/Z\dS\d.*Z\dS\d/.test(await message(page))) await page.keyboard.press("h");
    const [, row, column] = /.*Z(\d)S(\d)/.exec(await message(page));
    await eventually(async () => (await said()).join()).toContain(`Zeile ${row}, Spalte ${column}`);
    expect((await said()).filter(([voice, text]) => voice !== "german" || /Z\dS\d/.test(text))).toEqual([]);
    await button(page, "Schließen").tap();
    await eventually(said).toEqual([]);
  });

  test("without a voice of the device's own, nothing is spoken, and the settings say why", async () => {
    const prepare = (context) =>
      Promise.all([withVoices([REMOTE, ENGLISH])(context), withSettings({ readAloud: true })(context)]);
    const page = await open(`#p=${EASY}`, { ...PHONE, locale: "de-DE", prepare });
    await askForHint(page);
    await button(page, "Menü").tap();
    await button(page, "Einstellungen").tap();
    await page.getByText(/keine eigene deutsche Stimme/).waitFor();
    expect(await page.evaluate(() => window.said)).toEqual([]);
  });
});
