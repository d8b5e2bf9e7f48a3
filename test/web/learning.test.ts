import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { askForHint, button, holdBack, link, mainButton, says, shows, tapIn, withFixedSeeds } from "./support/app.ts";
import { eventually, inBrowser, PHONE } from "./support/browser.ts";
import { EASY, EASY_SOLUTION, EXTREME } from "./support/puzzles.ts";

async function openSolution(page) {
  await button(page, "Menu").click();
  await link(page, "The solution, step by step").click();
  await page.locator(".scene").waitFor();
}

inBrowser("learning and printing", (open) => {
  test("a solution is stepped through back and forth, and leaves the game as it was", async () => {
    const page = await open(`#p=${EASY}`, PHONE);
    await openSolution(page);
    await says(page, /^(Scan \d|Complete): /);
    await page.keyboard.press("End");
    await shows(page, EASY_SOLUTION);
    await button(page, "Back").tap();
    await page.getByText("Step 53 of 53").waitFor();
    await button(page, "All techniques").tap();
    await says(page, /^Hidden single/);
    await link(page, "Back").tap();
    await button(page, "Hint").waitFor();
    await shows(page, EASY);
  });

  test("chains get arrows, and the paper method says when it has no move", async () => {
    const page = await open(`#p=${EXTREME}`);
    await openSolution(page);
    const arrows = page.locator(".drawing .strong");
    for (let step = 0; step < 60 && (await arrows.count()) === 0; step++)
      await button(page, "To the next harder step").click();
    expect(await arrows.count()).toBeGreaterThan(0);
    await button(page, "With a pen").click();
    await page.getByRole("option", { name: "No further move" }).click();
    await says(page, /has no move/);
  });

  test("the guide leads to practice, which knows the technique's own conclusion", async () => {
    const page = await open("#/guide", { ...PHONE, prepare: withFixedSeeds });
    await link(page, "Naked pair").tap();
    await link(page, "Practise this").tap();
    await askForHint(page);
    const struck = page.getByRole("gridcell", { name: /struck/ }).first();
    while ((await struck.count()) === 0) await mainButton(page).tap();
    const [, row, column, digit] = /Row (\d), column (\d).*?(\d) struck/.exec(await struck.getAttribute("aria-label"));
    await button(page, "Close").tap();
    await tapIn(page, (row - 1) * 9 + (column - 1), digit);
    await says(page, /^Right!/);
  });

  test("a booklet is made from the form, and long work can be cancelled", async () => {
    const page = await open("#/print", { ...PHONE, locale: "de-DE", prepare: withFixedSeeds });
    await page.getByLabel("Anzahl der Rätsel").fill("200");
    await page.getByLabel("Stufe").selectOption("extreme");
    const work = await holdBack(page, "booklet");
    await button(page, "PDF erstellen").tap();
    await work.asked;
    await button(page, "Abbrechen").tap();
    await eventually(() => page.workers().length).toBe(0);
    await work.letGo();

    await page.getByLabel("Anzahl der Rätsel").fill("6");
    await page.getByLabel("Stufe").selectOption("easy");
    await page.getByLabel("Titel", { exact: true }).fill("数独");
    await button(page, "PDF erstellen").tap();
    await page.getByText(/Zeichen 1 des Titels/).waitFor();

    await page.getByLabel("Titel", { exact: true }).fill("Für Oma");
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "PDF erstellen").tap()]);
    const pdf = readFileSync(await download.path(), "latin1");
    expect(download.suggestedFilename()).toBe("Für Oma.pdf");
    expect(pdf).toMatch(/^%PDF-/);
    // Three pages of two puzzles, and one of solutions.
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(4);
  });
});
