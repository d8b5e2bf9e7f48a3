/** The app as a player meets it. */

import { eventually } from "./browser.ts";
import { steady } from "./steady.ts";
import { protocolOf } from "./taps.ts";

export const cell = (page, index) => steady(page, "[role=gridcell]", index);
export const key = (page, digit) => steady(page, `.keypad [aria-label="${digit}"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name });
export const mainButton = (page) => steady(page, ".controls .primary");
export const message = (page) => page.locator(".message").textContent();
export const spoken = (page, index) => cell(page, index).getAttribute("aria-label");

/** The 81 digits that a screen reader would hear. */
export function board(page) {
  // A selector would have Playwright load its own engine into the page once more.
  return page.evaluate(() =>
    [document, ...[...document.querySelectorAll("kandidat-sudoku")].map((element) => element.shadowRoot)]
      .flatMap((root) => [...(root?.querySelectorAll("[role=gridcell]") ?? [])])
      .map((one) => /: (\d)/.exec(one.ariaLabel)?.[1] ?? ".")
      .join(""),
  );
}

export const shows = (page, grid) => eventually(() => board(page)).toBe(grid);
export const says = (page, pattern) => eventually(() => message(page)).toMatch(pattern);

/** By finger, on the keypad. */
export async function tapIn(page, index, digit) {
  await cell(page, index).tap();
  await key(page, digit).tap();
}

/** By mouse and keyboard. */
export async function typeIn(page, index, digit) {
  await cell(page, index).click();
  await page.keyboard.press(String(digit));
}

/** Digits and dots on the keyboard. No key waits for the one before, or is let go, so the page need not be drawn after each. */
export async function typeGrid(page, signs) {
  const protocol = await protocolOf(page);
  const strokes = [...signs].map((sign) => ({
    type: "keyDown",
    key: sign,
    code: sign === "." ? "Period" : `Digit${sign}`,
    text: sign,
  }));
  await Promise.all(strokes.map((stroke) => protocol.send("Input.dispatchKeyEvent", stroke)));
}

export async function askForHint(page) {
  await mainButton(page).click();
  await page.locator(".scene").waitFor();
}

/** Makes the app's seeds the same in every run. Not for a test that reloads, since its names would repeat too. */
export function withFixedSeeds(context) {
  return context.addInitScript(() => {
    let count = 0;
    crypto.getRandomValues = (numbers) => numbers.fill(++count);
  });
}

/** Keeps a task's code from its worker, so that the work is under way on any machine until it is let go. */
export async function holdBack(page, task) {
  const context = page.context();
  let arrive: () => void;
  const asked = new Promise((resolve) => (arrive = resolve));
  await context.route(`**/${task}-*.js`, () => arrive(), { times: 1 });
  return { asked, letGo: () => context.unrouteAll({ behavior: "ignoreErrors" }) };
}

export function withSettings(settings) {
  const defaults = {
    version: 1,
    language: "auto",
    theme: "auto",
    largePrint: false,
    timer: true,
    expert: false,
    automatic: false,
  };
  return (context) =>
    context.addInitScript(
      (text) => {
        if (location.protocol === "http:") localStorage["kandidat.settings.main"] ??= text;
      },
      JSON.stringify({ ...defaults, ...settings }),
    );
}

/** What the browser has stored before the app first starts. */
export function withRecords(records) {
  return (context) =>
    context.addInitScript((texts) => {
      if (location.protocol === "http:" && localStorage.length === 0) Object.assign(localStorage, texts);
    }, records);
}
