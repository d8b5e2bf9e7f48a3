import { expect, test } from "vitest";
import { hint } from "../../src/index.ts";
import { askForHint, board, button, link, mainButton, message, says } from "./support/app.ts";
import { eventually, inBrowser, PHONE } from "./support/browser.ts";
import { EXTREME, linkTo } from "./support/puzzles.ts";

/** The next digit takes a kite, locked candidates and two chains. */
const FAR_FROM_A_DIGIT = {
  puzzle: "2......35......96...16.5.....4..9..73.8...2........61...5.48.....32..........682.",
  progress: "2.69...35..7..296...16.54.2..4.293.73.8.6.2....2..361..25.48.....329.5....9..682.",
};

const NEEDS_A_NET = {
  puzzle: "...9...6.....4..81..48..5...2..1...8..83.92..5...6..7...9..58..84..9.....7...3...",
  progress: ".8.95..6..5..4..81..483.5...2.514..84.83792..5..268.7...9.258..84..9.....7..83...",
};

inBrowser("long lessons", (open) => {
  test("the solution opens on the short path, whose runs of basics can be gone through", async () => {
    const page = await open(`#p=${EXTREME}`, PHONE);
    await button(page, "Menu").tap();
    await link(page, "The solution, step by step").tap();
    await says(page, /^The short path.* key/);
    const walk = button(page, "Go through it step by step");
    while ((await walk.count()) === 0) await mainButton(page).tap();
    const before = await board(page);
    await walk.tap();
    await says(page, /^Basics.\(1\//);
    while ((await board(page)) === before) await mainButton(page).tap();

    await button(page, "To the next harder step").tap();
    await page.getByText(/^Step \d+ of/).waitFor();
    const key = await message(page);
    await button(page, "Short path").tap();
    expect(await message(page)).toBe(key);
    await button(page, "Back").tap();
    await walk.waitFor();

    await button(page, "With a pen").tap();
    await page.getByText(/^Step 1 of/).waitFor();
    await page.keyboard.press("End");
    const further = button(page, "Go on with all techniques");
    while ((await further.count()) === 0) await mainButton(page).tap();
    await further.tap();
    await says(page, /^The short path/);
  });

  test("a reload keeps the line of a hint's details", async () => {
    const page = await open(linkTo(NEEDS_A_NET), PHONE);
    await askForHint(page);
    const walk = button(page, "Go through it step by step");
    while ((await walk.count()) === 0) await page.keyboard.press("h");
    await walk.tap();
    await mainButton(page).tap();
    const line = await message(page);
    await page.reload();
    await eventually(() => message(page)).toBe(line);
  });

  test("a long hint comes one step at a time, and each leaves its result in the notes", async () => {
    expect(hint(FAR_FROM_A_DIGIT).steps.length).toBeGreaterThan(3);
    const [{ row, col, digit }] = hint(FAR_FROM_A_DIGIT, { next: true }).steps[0].eliminations;
    const page = await open(linkTo(FAR_FROM_A_DIGIT), PHONE);
    await askForHint(page);
    await says(page, /No digit can be written yet/);
    while ((await button(page, "Note it").count()) === 0) {
      await mainButton(page).tap();
    }
    const first = await message(page);
    await mainButton(page).tap();
    const spoken = await page
      .getByRole("gridcell")
      .nth((row - 1) * 9 + col - 1)
      .getAttribute("aria-label");
    expect(spoken).toMatch(/: .*\d/);
    expect(spoken.split(": ")[1]).not.toContain(String(digit));
    await askForHint(page);
    while ((await button(page, "Note it").count()) === 0) await page.keyboard.press("h");
    expect(await message(page)).not.toBe(first);
  });
});
