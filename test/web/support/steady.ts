/**
 * The board, the keypad and the main button never move. Before each press Playwright would watch them for two frames
 * nonetheless, which costs more than the press and all that the app does about it.
 */

import { vi } from "vitest";
import { PATIENCE } from "./browser.ts";

/** A locator whose `tap` and `click` only wait until it is enabled and uncovered. `middle` is where they land. */
export function steady(page, selector, index = undefined) {
  const middle = () => vi.waitFor(() => page.evaluate(aimAt, [selector, index]), { timeout: PATIENCE, interval: 50 });
  const click = async () => {
    const { x, y } = await middle();
    await page.mouse.click(x, y);
  };
  const tap = async () => {
    const { x, y } = await middle();
    await page.touchscreen.tap(x, y);
    // The browser makes a click of a touch only after it has reported the touch as done.
    await page.evaluate(() => finger.nextClick);
  };
  const all = page.locator(selector);
  return Object.assign(index === undefined ? all : all.nth(index), { middle, click, tap });
}

/** In the page. */
function aimAt([selector, index]) {
  const roots = [document, ...[...document.querySelectorAll("kandidat-sudoku")].map((element) => element.shadowRoot)];
  const matches = roots.flatMap((root) => [...(root?.querySelectorAll(selector) ?? [])]);
  if (index === undefined && matches.length > 1) throw new Error(`${selector} is ambiguous.`);
  const control = matches[index ?? 0];
  if (!control || control.ariaDisabled === "true") throw new Error(`${selector} is missing or disabled.`);
  control.scrollIntoViewIfNeeded();
  const box = control.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  if (!control.contains(control.getRootNode().elementFromPoint(x, y))) throw new Error(`${selector} is covered.`);
  finger.nextClick = new Promise((done) => addEventListener("click", () => done(), { capture: true, once: true }));
  return { x, y };
}
