/**
 * How long the built app keeps a player waiting on a slow phone. docs/speed.md describes its use.
 *
 *     npx tsx bench/phone.ts PUZZLES COUNT PHOTO…
 *
 * Each line of the file is a grid and its ER. It takes COUNT puzzles up to ER 8.9, evenly spread.
 */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, type Page } from "playwright-core";
import { max, quantile } from "simple-statistics";
import { KANDIDAT } from "./programs.ts";
import { pastBasics, ratedPuzzles, spread } from "./puzzles.ts";

const SLOWDOWN = 4;
const TURN_MILLISECONDS = 5;
/** How long a player looks at the board before asking. */
const LOOKING_MILLISECONDS = 5000;

const [file, count, ...photos] = process.argv.slice(2);
const server = spawn(process.execPath, [KANDIDAT, "serve", "--port", "0"]);
const address = String((await once(server.stdout, "data"))[0]).trim();
const launched = await chromium.launchServer({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const browser = await chromium.connect(launched.wsEndpoint());

/** Chromium's own throttle spares workers, where the searches run. So all its processes are stopped three turns in four. */
async function slowly(work: () => Promise<unknown>): Promise<number> {
  const group = -(launched.process().pid as number);
  const start = performance.now();
  let [seconds, running] = [0, 0];
  const finished = work().finally(() => (seconds = (performance.now() - start) / 1000));
  while (seconds === 0) {
    const turn = performance.now();
    await sleep(TURN_MILLISECONDS);
    process.kill(group, "SIGSTOP");
    running += performance.now() - turn;
    await sleep(Math.max(start + SLOWDOWN * running - performance.now(), 0));
    process.kill(group, "SIGCONT");
  }
  await finished;
  return seconds;
}

/** Each case gets a fresh page, so nothing is compiled yet. The time runs from the tap until `shown` is on the page. */
async function waitOf(
  path: string,
  prepare: (page: Page) => Promise<() => Promise<unknown>>,
  shown: string,
): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, locale: "en", serviceWorkers: "block" });
  await page.goto(address + path);
  const tap = await prepare(page);
  // The watch must stand before the tap, or it misses a result that was worked out ahead.
  await page.evaluate(
    `void (window.appears = new Promise((resolve) => new MutationObserver(() => document.querySelector("${shown}") && resolve()).observe(document.body, { subtree: true, childList: true })))`,
  );
  const seconds = await slowly(() => Promise.all([tap(), page.evaluate("window.appears")]));
  await page.close();
  return seconds;
}

/** Playwright's own click waits for several frames, which would count too. */
async function tapOn(page: Page, selector: string): Promise<() => Promise<unknown>> {
  const element = await page.waitForSelector(selector);
  return () => element.evaluate((target: HTMLElement) => target.click());
}

function hintWait(puzzle: string, looking: number, meanwhile?: (page: Page) => Promise<void>): Promise<number> {
  const progress = pastBasics(puzzle);
  const entries = [...progress].map((digit, cell) => (digit === puzzle[cell] ? "0" : digit)).join("");
  // A puzzle that the basics finish is asked about at its start.
  const link = progress.includes(".") ? `&v=1&e=${entries}` : "";
  const prepare = async (page: Page): Promise<() => Promise<unknown>> => {
    const tap = await tapOn(page, ".controls .primary");
    await slowly(() => sleep(looking));
    await meanwhile?.(page);
    return tap;
  };
  return waitOf(`#p=${puzzle}${link}`, prepare, ".scene");
}

/** A move and its undoing leave the position as hard as it was, but void the hint that the app has worked out ahead. */
async function moveAndUndo(page: Page, puzzle: string): Promise<void> {
  const progress = pastBasics(puzzle);
  await page
    .getByRole("gridcell")
    .nth((progress.includes(".") ? progress : puzzle).indexOf("."))
    .click();
  await page.keyboard.press("1");
  await page.keyboard.press("Control+z");
}

function shortPathWait(puzzle: string): Promise<number> {
  const openMenu = async (page: Page): Promise<() => Promise<unknown>> => {
    await page.getByRole("button", { name: "Menu" }).click();
    return tapOn(page, "a:has-text('The solution, step by step')");
  };
  return waitOf(`#p=${puzzle}`, openMenu, ".scene");
}

function photoWait(photo: string): Promise<number> {
  const choose = async (page: Page): Promise<() => Promise<unknown>> => {
    const input = await page.waitForSelector("input[type=file]", { state: "attached" });
    return () => input.setInputFiles(photo);
  };
  return waitOf("#/scan", choose, ".board canvas");
}

async function row<Case>(work: string, cases: Case[], wait: (each: Case) => Promise<number>): Promise<object> {
  const seconds: number[] = [];
  for (const each of cases) seconds.push(await wait(each));
  const figures = { median: quantile(seconds, 0.5), "nine in ten": quantile(seconds, 0.9), most: max(seconds) };
  return {
    work,
    cases: cases.length,
    ...Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, `${value.toFixed(2)} s`])),
  };
}

try {
  const rated = ratedPuzzles(file)
    .filter(({ er }) => er <= 8.9)
    .sort((a, b) => a.er - b.er);
  const puzzlesFrom = (least: number, many: number): string[] =>
    spread(
      rated.filter(({ er }) => er >= least),
      many,
    ).map(({ puzzle }) => puzzle);
  console.table([
    await row("Hint, after a look", puzzlesFrom(0, Number(count)), (puzzle) => hintWait(puzzle, LOOKING_MILLISECONDS)),
    await row("Hint, right after a move", puzzlesFrom(0, Number(count)), (puzzle) =>
      hintWait(puzzle, LOOKING_MILLISECONDS, (page) => moveAndUndo(page, puzzle)),
    ),
    await row("Hint, as the page loads", puzzlesFrom(0, Number(count)), (puzzle) => hintWait(puzzle, 0)),
    await row("Short path, ER 7 to 8.9", puzzlesFrom(7, Math.ceil(Number(count) / 4)), shortPathWait),
    ...(photos.length > 0 ? [await row("Photo", photos, photoWait)] : []),
  ]);
} finally {
  await launched.kill();
  server.kill("SIGINT");
}
