import { expect, test } from "vitest";
import {
  askForHint,
  board,
  button,
  cell,
  holdBack,
  key,
  link,
  mainButton,
  message,
  says,
  shows,
  spoken,
  tapIn,
  typeGrid,
  withSettings,
} from "./support/app.ts";
import { eventually, inBrowser, PHONE } from "./support/browser.ts";
import { EASY, EASY_SOLUTION, EXPERT, HARD, linkTo, stuck, withDigit } from "./support/puzzles.ts";
import { tapAgain, touch } from "./support/taps.ts";

const QUICK = 150;
/** Too late for any filter, so only the layout can make it harmless. */
const LATE = 600;

const once = (target) => tapAgain(target, 1, QUICK);
const twice = (target, gap = QUICK) => tapAgain(target, 2, gap);

/** Whatever a tap set off has reached the screen by then. */
const settle = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

const EMPTY_CELLS = [...EASY].flatMap((sign, index) => (sign === "." ? [index] : []));
const withFirst = (count) =>
  EMPTY_CELLS.slice(0, count).reduce((grid, index) => withDigit(grid, index, EASY_SOLUTION[index]), EASY);

/** Writes the first right digits, a cell and a key at a time. */
async function playQuickly(page, count) {
  const [points, keys] = [[], {}];
  for (const index of EMPTY_CELLS.slice(0, count)) {
    keys[EASY_SOLUTION[index]] ??= await key(page, EASY_SOLUTION[index]).middle();
    points.push(await cell(page, index).middle(), keys[EASY_SOLUTION[index]]);
  }
  await touch(page, points, 90);
}

inBrowser("every tap counts", (open) => {
  test("a whole game is played on a phone, tapping fast", async () => {
    const page = await open(`#p=${EASY}`, PHONE);
    await playQuickly(page, EMPTY_CELLS.length);
    await says(page, /Well done/);
    await shows(page, EASY_SOLUTION);
  });

  test("ten steady taps on Undo, Redo or a hint's Back move ten steps", async () => {
    const page = await open(`#p=${EASY}`, PHONE);
    await playQuickly(page, 11);
    await tapAgain(button(page, "Undo"), 10, 300);
    await shows(page, withFirst(1));
    await tapAgain(button(page, "Redo"), 10, 470);
    await shows(page, withFirst(11));

    const long = await open(stuck(EXPERT), { ...PHONE, prepare: withSettings({ largePrint: true }) });
    await askForHint(long);
    const pages = [];
    while (!/Write it in|Note it/.test(await mainButton(long).textContent())) {
      pages.push(await message(long));
      await long.keyboard.press("h");
    }
    const steps = Math.min(pages.length, 10);
    expect(steps).toBeGreaterThan(4);
    await tapAgain(button(long, "Back"), steps, 380);
    await eventually(() => message(long)).toBe(pages.at(-steps));
  });

  test("two near keys in quick succession both count, and so do two near cells", async () => {
    const page = await open(`#p=${EASY}`, PHONE);
    await button(page, "Notes").tap();
    const edges = async (left) => {
      const { x, y, width } = await left.boundingBox();
      return [x + width - 3, x + width + 9].map((across) => ({ x: across, y: y + 15 }));
    };
    await touch(page, [...(await edges(cell(page, 0))), ...(await edges(button(page, "2")))], 100);
    await eventually(() => spoken(page, 1)).toMatch(/notes 2 3$/);
  });
});

inBrowser("a late second tap is harmless", (open) => {
  test("on Close, it neither undoes nor redoes a digit", async () => {
    const page = await open(`#p=${EASY}`, PHONE);
    await playQuickly(page, 2);
    await button(page, "Undo").tap();
    await askForHint(page);
    await twice(button(page, "Close"), LATE);
    expect([await board(page), await mainButton(page).textContent()]).toEqual([withFirst(1), "Hint"]);
  });

  test("on the last Write, it stays in the solved game", async () => {
    const page = await open(linkTo({ puzzle: EASY, progress: withFirst(EMPTY_CELLS.length - 1) }), PHONE);
    await askForHint(page);
    while ((await button(page, "Write it in").count()) === 0) await page.keyboard.press("h");
    await twice(button(page, "Write it in"), LATE);
    await says(page, /Well done/);
    await link(page, "New puzzle").waitFor();
  });

  test("on the way back from a mistake, it changes nothing more", async () => {
    const page = await open(`#p=${EASY}`, PHONE);
    await playQuickly(page, 1);
    await tapIn(page, 1, 7);
    await askForHint(page);
    await twice(page.getByRole("button", { name: /last right position/ }), LATE);
    expect([await board(page), await mainButton(page).textContent()]).toEqual([withFirst(1), "Hint"]);
  });

  test("on Close in practice, it skips no exercise", async () => {
    const page = await open("#/practice/full-house", PHONE);
    await page.locator(".keypad").waitFor();
    const address = page.url();
    await mainButton(page).tap();
    await twice(button(page, "Close"), LATE);
    expect([page.url(), await mainButton(page).textContent()]).toEqual([address, "Hint"]);
  });
});

inBrowser("a quick second tap", (open) => {
  test("a whole game is played on a phone, tapping everything twice", async () => {
    const page = await open("#/open", PHONE);
    await page.getByRole("textbox").fill(EASY);
    await twice(button(page, "Open"));
    await shows(page, EASY);

    await twice(button(page, "Notes"));
    await twice(cell(page, 0));
    await twice(button(page, "7"));
    expect(await spoken(page, 0)).toMatch(/notes 7$/);
    await twice(button(page, "Notes"));
    await twice(button(page, "2"));
    await twice(cell(page, 1));
    await twice(button(page, "6"));
    await twice(button(page, "Undo"));
    await shows(page, EASY);
    await once(button(page, "Redo"));
    await shows(page, withDigit(EASY, 0, 2));
    await twice(button(page, "Hint"));
    await twice(button(page, "Close"));
    await shows(page, withDigit(EASY, 0, 2));
    await twice(cell(page, 0));
    await twice(button(page, "Erase"));
    expect(await spoken(page, 0)).toMatch(/empty, notes 7$/);

    for (const [index, digit] of [...EASY_SOLUTION.slice(0, 80)].entries()) {
      if (EASY[index] !== ".") continue;
      await twice(cell(page, index));
      await twice(key(page, digit));
    }
    await shows(page, withDigit(EASY_SOLUTION, 80, "."));
    while (!/Well done/.test(await message(page))) {
      const before = (await message(page)) + (await board(page));
      await twice(mainButton(page));
      await eventually(async () => (await message(page)) + (await board(page))).not.toBe(before);
    }
    await settle(page);
    await shows(page, EASY_SOLUTION);
    await twice(link(page, "New puzzle"));
    await page.getByRole("heading", { name: "Kandidat" }).waitFor();
  });

  test("skips no stage of a hint", async () => {
    const page = await open(`#p=${EASY}`, PHONE);
    await twice(button(page, "Hint"));
    for (const label of ["Which digit?", "Show me why", "Show the answer"]) await twice(button(page, label));
    await button(page, "Write it in").waitFor();
    await shows(page, EASY);
  });

  test("does not move on to the next cell if the finger slips over the line", async () => {
    const page = await open(`#p=${EASY}`, PHONE);
    const { x, y, width } = await cell(page, 0).boundingBox();
    await touch(
      page,
      [-1, 2].map((over) => ({ x: x + width + over, y: y + 20 })),
      QUICK,
    );
    await once(button(page, "2"));
    await shows(page, withDigit(EASY, 0, 2));
  });

  test("hits nothing that has taken the place of a button, however far along it the finger strays", async () => {
    const page = await open(`#p=${EASY}`, PHONE);
    await once(button(page, "Menu"));
    const { x, y } = await button(page, "Share").boundingBox();
    await touch(
      page,
      [8, 200].map((along) => ({ x: x + along, y: y + 20 })),
      QUICK,
    );
    expect(await page.getByRole("radio", { name: "The puzzle" }).isChecked()).toBe(true);
  });

  test("closes no dialog that the first one opened, and presses nothing in it", async () => {
    const page = await open(`#p=${HARD}`, PHONE);
    await twice(button(page, "Menu"));
    await twice(button(page, "Close"));
    expect(await page.getByRole("dialog").count()).toBe(0);
    await page.goto("#/games");
    await twice(page.getByRole("button", { name: /^Delete: / }));
    await page.getByRole("dialog", { name: "Delete this game?" }).waitFor();

    await page.goto("#/");
    await page.reload();
    const making = await holdBack(page, "make");
    await twice(page.getByRole("button", { name: /^Extreme / }));
    await making.asked;
    expect(await page.getByRole("dialog").count()).toBe(1);
    await making.letGo();
  });

  test("types no digit twice and asks for no hint, while Blank and Undo count", async () => {
    const page = await open("#/new", PHONE);
    await tapAgain(button(page, "Blank"), 5, QUICK);
    await twice(button(page, "5"));
    await shows(page, EASY.slice(0, 6).padEnd(81, "."));
    await typeGrid(page, `${EASY.slice(6, 80)}9`);
    await page.keyboard.press("Backspace");
    await says(page, /exactly one solution/);
    await twice(button(page, "Play"));
    await button(page, "Hint").waitFor();
    await settle(page);
    expect(await page.locator(".scene, .working").count()).toBe(0);

    await once(cell(page, 0));
    for (const digit of EASY_SOLUTION.slice(0, 5)) {
      await page.keyboard.press(digit);
      await page.keyboard.press("ArrowRight");
    }
    await tapAgain(button(page, "Undo"), 3, QUICK);
    await shows(page, EASY_SOLUTION.slice(0, 2) + EASY.slice(2));
  });

  test("zooms nowhere", async () => {
    const page = await open("#/", PHONE);
    await page.getByRole("heading", { name: "Kandidat" }).waitFor();
    const zooming = await page.$$eval("body *", (all) =>
      all.filter((one) => getComputedStyle(one).touchAction === "auto").map((one) => one.tagName),
    );
    expect(zooming).toEqual([]);
  });

  test("takes back no right answer in practice", async () => {
    const page = await open("#/practice/full-house", PHONE);
    await page.locator(".keypad").waitFor();
    while ((await page.getByRole("gridcell", { name: /goes here/ }).count()) === 0) await page.keyboard.press("h");
    const label = await page.getByRole("gridcell", { name: /goes here/ }).getAttribute("aria-label");
    const [, place, digit] = /^(.*?):.*(\d) goes here/.exec(label);
    await twice(button(page, "Close"));
    await twice(page.getByRole("gridcell", { name: place }));
    await twice(key(page, digit));
    await says(page, /Right!/);
    await once(key(page, (digit % 9) + 1));
    await says(page, /Right!/);
  });
});
