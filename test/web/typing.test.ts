import { expect, test } from "vitest";
import { board, button, cell, link, message, says, shows, spoken, tapIn, typeGrid, typeIn } from "./support/app.ts";
import { DESKTOP, eventually, inBrowser, PHONE } from "./support/browser.ts";
import { EASY, EASY_SOLUTION, EXPERT, HARD, NEWSPAPER, withDigit } from "./support/puzzles.ts";

const upTo = (grid, cells) => grid.slice(0, cells).padEnd(81, ".");

const paste = (page, text) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

inBrowser("typing in", (open) => {
  const typed = async (keys, device) => {
    const page = await open("#/new", device);
    await cell(page, 0).waitFor();
    await typeGrid(page, keys);
    return page;
  };

  test("a draft that is taken up in another tab goes on where it had got to", async () => {
    const first = await typed(EXPERT.slice(0, 30));
    const page = await first.context().newPage();
    await page.goto("#/");
    await link(page, "Being typed in").click();
    await shows(page, upTo(EXPERT, 30));
    await typeGrid(page, EXPERT.slice(30));
    await shows(page, EXPERT);
  });

  test("undo takes back this tab's key, and not what another tab has typed since", async () => {
    const first = await typed("42");
    const second = await first.context().newPage();
    await second.goto(first.url());
    await shows(second, upTo("42", 2));
    await second.keyboard.type(".1");
    await shows(first, upTo("42.1", 4));
    await button(first, "Undo").click();
    await shows(second, upTo("4..1", 4));
  });

  test("a correction that was left lying keeps the moves made since", async () => {
    const page = await open(`#p=${EASY}`);
    const correct = async () => {
      await button(page, "Menu").click();
      await button(page, "Correct the printed digits").click();
      await says(page, /exactly one solution/);
    };
    await correct();
    await link(page, "Back").click();
    await button(page, "Hint").waitFor();
    await typeIn(page, 1, 6);
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toMatch(/draft/);

    await correct();
    await typeIn(page, 0, 2);
    await link(page, "Back").click();
    await button(page, "Hint").waitFor();
    await typeIn(page, 2, 3);
    await page.goto("#/games");
    await link(page, "Being corrected").click();
    await button(page, "Play").click();
    await button(page, "Hint").waitFor();
    await shows(page, EASY_SOLUTION.slice(0, 3) + EASY.slice(3));
    expect(await spoken(page, 0)).toMatch(/given/);
  });

  test("a key on a printed digit under My own says why it stays, and offers to mend it", async () => {
    const page = await typed(withDigit(EASY, 5, 7), PHONE);
    await button(page, "My own").tap();
    await tapIn(page, 5, 5);
    await says(page, /The 7 in row 1, column 6 is printed/);
    await button(page, "Change the printed 7 to 5").tap();
    await shows(page, EASY);
    expect(await spoken(page, 5)).toMatch(/given/);
  });

  test("a slip that leaves several solutions is named in words", async () => {
    const page = await typed(withDigit(NEWSPAPER, 39, 9));
    await button(page, "Play").click();
    await says(page, /several solutions.*row 5, column 4/);
    expect(await message(page)).not.toMatch(/r\dc\d/);
    expect(await spoken(page, 39)).toMatch(/marked/);
  });

  test("where nothing points to a cell, it says so and leads through the rows", async () => {
    const page = await typed(withDigit(withDigit(withDigit(HARD, 1, "."), 2, "."), 9, "."), PHONE);
    await button(page, "Play").tap();
    await says(page, /nothing points to one cell/);
    expect(await page.getByRole("gridcell", { name: /marked/ }).count()).toBe(0);
    await button(page, "Compare row by row").tap();
    await says(page, /Row 1 of 9/);
    await tapIn(page, 1, 6);
    await button(page, "1").tap();
    await button(page, "Next row").tap();
    await page.reload();
    await says(page, /Row 2 of 9|exactly one solution/);
    await tapIn(page, 9, 7);
    await says(page, /exactly one solution/);
    await shows(page, HARD);
  });

  test.each([
    ["a blank too many", `${EXPERT.slice(0, 20)}.${EXPERT.slice(20)}`, "Move them into place"],
    ["a digit tapped twice", `${EXPERT.slice(0, 12)}8${EXPERT.slice(12)}`, "Remove the second one"],
  ])("after %s, the repair keeps the last digit or asks for it", async (_name, keys, repair) => {
    const page = await typed(keys);
    await button(page, repair).click();
    await shows(page, EXPERT);
    await says(page, /exactly one solution/);

    const stopped = await typed(keys.slice(0, 81));
    await button(stopped, repair).click();
    await says(stopped, /row 9, column 9\?/);
    await stopped.reload();
    await says(stopped, /row 9, column 9\?/);
    await stopped.keyboard.type(EXPERT[80]);
    await shows(stopped, EXPERT);
    await says(stopped, /exactly one solution/);
  });

  test("a digit tapped twice is mended in the midst of typing", async () => {
    const page = await typed("422.1");
    await says(page, /2 in row 1, column 3 seems to have been typed twice/);
    await page.waitForFunction(() => document.querySelector(".message button"));
    await button(page, "Remove the second one").click();
    await typeGrid(page, EXPERT.slice(4));
    await shows(page, EXPERT);
  });

  test("after a key too many, Play names the fault", async () => {
    const page = await typed(withDigit(EASY, 9, 8), PHONE);
    await button(page, "Blank").tap();
    await button(page, "Play").tap();
    await says(page, /no solution/);
  });

  test("where the digits may have slipped in several places, each is offered in turn", async () => {
    const puzzle = "....14.....29....578...5...6...8..31.39.5.......46.9...98....74.6.2.7.1827......3";
    const page = await typed(`${puzzle.slice(0, 50)}${puzzle.slice(51)}`, PHONE);
    await button(page, "Play").tap();
    await says(page, /Move them only if/);
    const first = await page.locator(".scene").textContent();
    await button(page, "That is not it").tap();
    await eventually(() => page.locator(".scene").textContent()).not.toBe(first);
    await button(page, "Move them into place").tap();
    await shows(page, puzzle);
  });

  test("a row or a puzzle can be pasted, and anything else is explained", async () => {
    const page = await typed("", DESKTOP);
    await paste(page, HARD.slice(0, 9));
    await shows(page, upTo(HARD, 9));
    await paste(page, EASY.slice(1));
    await says(page, /81 cells.*Nothing was pasted/);
    await paste(page, EASY.match(/.{9}/g).join("\n"));
    await shows(page, EASY);
    await button(page, "Undo").click();
    expect(await board(page)).toBe(upTo(HARD, 9));
  });
});
