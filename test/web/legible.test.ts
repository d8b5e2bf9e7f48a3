import { expect, test } from "vitest";
import { askForHint, cell, mainButton, message, shows, typeGrid, typeIn, withSettings } from "./support/app.ts";
import { DESKTOP, inBrowser, PHONE } from "./support/browser.ts";
import { clippedParts, SMALL_SCREENS } from "./support/layout.ts";
import { EASY, EASY_SOLUTION, EXPERT, HARD, NEWSPAPER, stuck, withDigit } from "./support/puzzles.ts";

/** The font sizes of the board's texts as they show, in CSS pixels. */
const sizesOf = (page, selector) =>
  page.$$eval(selector, (texts) =>
    texts.map((text) => Number.parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM?.().a ?? 1)),
  );

inBrowser("legible", (open) => {
  test("in large print a hint's marks are larger than other candidates, and its pages end with a sentence", async () => {
    const page = await open(stuck(EXPERT), { ...PHONE, prepare: withSettings({ largePrint: true }) });
    await askForHint(page);
    const [marked, unmarked] = [[], []];
    while (await page.locator(".scene").isVisible()) {
      const sizes = [await sizesOf(page, ".drawing .marked"), await sizesOf(page, ".drawing .candidate")];
      expect(Math.min(...sizes[0])).toBeGreaterThan(Math.max(...sizes[1], 11));
      expect(await page.locator(".scene").textContent()).toMatch(/[.?!]$/);
      marked.push(...sizes[0]);
      unmarked.push(...sizes[1]);
      await page.keyboard.press("h");
    }
    expect(Math.min(marked.length, unmarked.length)).toBeGreaterThan(0);
    expect(Math.min(...(await sizesOf(page, ".labels span")))).toBeGreaterThanOrEqual(16);
  });

  test.each([false, true])(
    "sideways, the way back after eight mistakes stays in sight (large: %s)",
    async (largePrint) => {
      const viewport = { width: 640, height: 360 };
      const page = await open(`#p=${EASY}`, {
        ...PHONE,
        viewport,
        locale: "de-DE",
        prepare: withSettings({ largePrint }),
      });
      for (const index of [0, 1, 2, 3, 4, 6, 7, 13]) await typeIn(page, index, (Number(EASY_SOLUTION[index]) % 9) + 1);
      await askForHint(page);
      expect(await message(page)).toMatch(/Acht Ihrer Ziffern/);
      while (await page.locator(".scene").isVisible()) {
        const isInSight = await page.getByRole("button", { name: /letzten richtigen Stand/ }).evaluate((button) => {
          const { left, top, bottom, width } = button.getBoundingClientRect();
          return [top + 2, bottom - 2].every((y) => button.contains(document.elementFromPoint(left + width / 2, y)));
        });
        expect(isInSight, await mainButton(page).textContent()).toBe(true);
        await page.keyboard.press("h");
      }
    },
  );

  test.each(SMALL_SCREENS)("no button is cut off and no word broken %s", async (_name, device) => {
    const page = await open(stuck(EXPERT), device);
    const look = async () => expect.soft(await clippedParts(page), await message(page)).toEqual([]);
    const walkHint = async () => {
      await askForHint(page);
      while (await page.locator(".scene").isVisible()) {
        await look();
        await page.keyboard.press("h");
      }
    };
    await page.getByRole("heading", { name: /Sehr schwer|Expert/ }).waitFor();
    await look();
    await walkHint();
    await typeIn(page, 2, 4);
    await walkHint();
    await page.getByRole("switch").tap();
    await page.keyboard.press("c");
    await look();

    for (const slip of [
      withDigit(NEWSPAPER, 39, 9),
      HARD.replace("61", ".."),
      `${EXPERT.slice(0, 20)}.${EXPERT.slice(20, 80)}`,
    ]) {
      await page.goto("#/new");
      await shows(page, ".".repeat(81));
      await typeGrid(page, slip);
      await mainButton(page).tap();
      await page.locator(".message button").first().waitFor();
      await look();
      await page.locator(".message button").first().tap();
      await look();
    }
  });

  test("full corner and centre notes do not overprint, and the filter uses none of the player's colours", async () => {
    const page = await open(`#p=${EASY}`, { ...DESKTOP, prepare: withSettings({ expert: true, largePrint: true }) });
    await cell(page, 0).click();
    for (const digit of "123456789")
      for (const key of ["Shift+Digit", "Control+"]) await page.keyboard.press(key + digit);
    await page.keyboard.press("Alt+7");
    await page.locator(".lit-cell").first().waitFor({ state: "attached" });
    const places = await page.$$eval(".drawing .note", (notes) =>
      notes.map((note) => ({ x: note.x.baseVal[0].value, y: note.y.baseVal[0].value, width: note.getBBox().width })),
    );
    expect(places.length).toBe(18);
    const touches = (a, b) =>
      a !== b && Math.abs(a.x - b.x) < (a.width + b.width) / 2 - 0.5 && Math.abs(a.y - b.y) < 12;
    expect(places.filter((one) => places.some((other) => touches(one, other)))).toEqual([]);
    expect(
      await page
        .locator(".lit-cell")
        .first()
        .evaluate((frame) => getComputedStyle(frame).fill),
    ).toBe("none");
  });
});
