import { test } from "vitest";
import { button, cell, link } from "./support/app.ts";
import { eventually, inBrowser } from "./support/browser.ts";
import { EASY } from "./support/puzzles.ts";

async function expectArrowsToMove(page) {
  await cell(page, 0).focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await eventually(() => page.evaluate(() => document.activeElement.ariaLabel)).toMatch(/^Row 2, column 2:/);
}

inBrowser("a board that only shows can be read with the arrow keys", (open) => {
  test("before a lesson's puzzle", async () => {
    const page = await open("#/lesson/scanning.5.a");
    await cell(page, 0).click();
    await expectArrowsToMove(page);
  });

  test("beside the answer to a question", async () => {
    const page = await open(`#p=${EASY}`);
    await button(page, "Menu").click();
    await link(page, "The solution, step by step").click();
    await page.locator(".scene").waitFor();
    await cell(page, 0).click();
    await button(page, "Why not…?").click();
    await page.locator(".keypad").waitFor();
    await expectArrowsToMove(page);
  });
});
