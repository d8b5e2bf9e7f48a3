import { expect, test } from "vitest";
import {
  askForHint,
  button,
  cell,
  mainButton,
  message,
  says,
  spoken,
  typeGrid,
  typeIn,
  withSettings,
} from "./support/app.ts";
import { inBrowser, PHONE } from "./support/browser.ts";
import { SMALL_SCREENS } from "./support/layout.ts";
import { EASY, EXPERT, stuck, withDigit } from "./support/puzzles.ts";

const ASKS_FOR_NOTES = ".7..9..1...5.8...2...3.1....4...83.98.......56.92...8....4.7...4...5.7...6..1..4.";

const placeOfBoard = (page) => page.locator("[role=grid]").boundingBox();

inBrowser("the board never moves", (open) => {
  test("on every page of three hints, a tap chooses the cell under the finger", async () => {
    const page = await open(`#p=${ASKS_FOR_NOTES}`, { ...PHONE, locale: "de-DE" });
    const place = await placeOfBoard(page);
    const { x, y, width, height } = await cell(page, 54).boundingBox();
    let askedForNotes = false;
    for (let hint = 0; hint < 3; hint++) {
      await askForHint(page);
      while (await page.locator(".scene").isVisible()) {
        askedForNotes ||= (await button(page, "Notizen").getAttribute("aria-pressed")) === "true";
        await page.touchscreen.tap(x + width / 2, y + height - 3);
        expect(await page.locator("[aria-selected=true]").getAttribute("aria-label")).toBe(await spoken(page, 54));
        expect(await placeOfBoard(page), await message(page)).toEqual(place);
        await page.keyboard.press("h");
      }
    }
    expect(askedForNotes).toBe(true);
  });

  test.each([
    ["upright", { ...PHONE, locale: "de-DE" }],
    ["with the tools", { ...PHONE, prepare: withSettings({ expert: true }) }],
    ...SMALL_SCREENS.slice(0, 2),
  ])("%s, whatever a hint, a mistake or a notice says", async (_name, device) => {
    const page = await open(stuck(EXPERT), device);
    const place = await placeOfBoard(page);
    const walkHint = async () => {
      await askForHint(page);
      while (await page.locator(".scene").isVisible()) {
        expect(await placeOfBoard(page), await message(page)).toEqual(place);
        await page.keyboard.press("h");
      }
    };
    await walkHint();
    await typeIn(page, 2, 4);
    await walkHint();
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("no room", "QuotaExceededError");
      };
    });
    await typeIn(page, 2, 4);
    await page.locator(".notice").waitFor();
    expect(await placeOfBoard(page)).toEqual(place);
  });

  test("nor while a puzzle is typed in, or a solution is gone through", async () => {
    const page = await open("#/new", PHONE);
    const place = await placeOfBoard(page);
    await typeGrid(page, withDigit(EASY, 9, 8));
    await mainButton(page).tap();
    await says(page, /no solution/);
    expect(await placeOfBoard(page)).toEqual(place);

    await page.goto(`#p=${EXPERT}`);
    await button(page, "Hint").waitFor();
    await page.goto(page.url().replace("/play/", "/solution/"));
    await button(page, "Short path").waitFor();
    const inSolution = await placeOfBoard(page);
    await page.locator(".scene").waitFor();
    for (let step = 0; step < 8; step++) {
      expect(await placeOfBoard(page), await message(page)).toEqual(inSolution);
      await page.keyboard.press("ArrowRight");
    }
  });
});
