/** The element in any engine: from another origin, under the documented policy, on a hostile page. */

import { expect, onTestFinished } from "vitest";
import { generateOne } from "../../src/index.ts";
import { eventually } from "../web/support/browser.ts";
import { withDigit } from "../web/support/puzzles.ts";
import { HOSTILE, startSite } from "./support.ts";

/** `browser` has the interface of web/support/engines.ts. */
export async function playTheElement(browser) {
  const site = await startSite();
  onTestFinished(site.stop);
  const { puzzle, solution } = generateOne({ seed: "engines", date: "2027-02-05" });
  const body = '<kandidat-sudoku daily="engines" date="2027-02-05"></kandidat-sudoku>';
  await browser.goto(site.page({ body, css: `${HOSTILE} h1 { display: none; }`, isApart: true }));
  const progress = () => browser.run(() => document.querySelector("kandidat-sudoku").progress);
  const part = (selector) =>
    browser.run((wanted) => {
      const found = document.querySelector("kandidat-sudoku").shadowRoot.querySelector(wanted);
      const { x, y, width, height } = found?.getBoundingClientRect() ?? {};
      return found && { x, y, width, height, text: found.textContent, size: getComputedStyle(found).fontSize };
    }, selector);
  const click = async (selector) => {
    const { x, y, width, height } = await part(selector);
    await browser.click(Math.round(x + width / 2), Math.round(y + height / 2), 1);
  };
  await eventually(progress).toBe(puzzle);
  const grid = await part("[role=grid]");
  expect(grid.width).toBeGreaterThan(350);
  expect(grid.height).toBeCloseTo(grid.width, 0);

  const empty = puzzle.indexOf(".");
  await click(`[role=row]:first-child > :nth-child(${empty + 1})`);
  await browser.type(solution[empty]);
  const played = withDigit(puzzle, empty, solution[empty]);
  await eventually(progress).toBe(played);
  await browser.type("h");
  await eventually(() => part(".scene")).toMatchObject({
    text: expect.stringMatching(/box|row|column/i),
    size: "16px",
  });
  await browser.reload();
  await eventually(progress).toBe(played);
}
