import { expect, test } from "vitest";
import { askForHint, button, mainButton, message, says, tapIn, withSettings } from "./support/app.ts";
import { eventually, inBrowser, PHONE } from "./support/browser.ts";
import { EASY } from "./support/puzzles.ts";

/** Here the next digit is more than three steps away. */
const LONG_WAY = "2.69...35..7..296...16.54.2..4.293.73.8.6.2....2..361..25.48.....329.5....9..682.";

inBrowser("obeying a hint by hand", (open) => {
  const isClosed = (page) => eventually(() => mainButton(page).textContent()).toBe("Hint");

  test("the keys strike what the page says, which closes the hint as its button would", async () => {
    const page = await open(`#p=${LONG_WAY}`, PHONE);
    await askForHint(page);
    while (!/So strike/.test(await message(page))) await mainButton(page).click();
    const told = /So strike (.*?)\./.exec((await message(page)).replace(/ \(row.*?\)/, ""))[1];
    expect(told).toMatch(/\d from r\dc\d/);
    for (const [digits, cells] of told.split("; ").map((group) => group.split(" from "))) {
      for (const [, row, col] of cells.matchAll(/r(\d)c(\d)/g)) {
        for (const digit of digits.match(/\d/g)) await tapIn(page, row * 9 + Number(col) - 10, digit);
      }
    }
    await isClosed(page);
  });

  test("a hint about a wrong strike closes when the candidate is back", async () => {
    const page = await open(`#p=${EASY}`, { ...PHONE, prepare: withSettings({ expert: true, automatic: true }) });
    await button(page, "Centre").tap();
    await tapIn(page, 0, 2);
    await askForHint(page);
    await says(page, /lack the digit/);
    await tapIn(page, 0, 2);
    await isClosed(page);
  });
});
