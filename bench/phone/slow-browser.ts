/** A Chromium that runs as slowly as a cheap phone, and a stopwatch for what it shows. */

import { setTimeout as sleep } from "node:timers/promises";
import { chromium, type Page } from "playwright-core";

const SLOWDOWN = 4;
const TURN_MILLISECONDS = 5;

const launched = await chromium.launchServer({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const browser = await chromium.connect(launched.wsEndpoint());

export type Tap = () => Promise<unknown>;

export function closeBrowser(): Promise<void> {
  return launched.kill();
}

/** Chromium's own throttle spares workers, where the searches run. So all its processes are stopped three turns in four. */
async function slowly(work: () => Promise<unknown>): Promise<number> {
  const group = -(launched.process().pid as number);
  const start = performance.now();
  let [seconds, running] = [0, 0];
  const finished = work().finally(() => (seconds = (performance.now() - start) / 1000));
  // A failure is met below, once the browser runs again.
  finished.catch(() => {});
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

/** The player looks or thinks. What the app does meanwhile is slowed too. */
export async function pause(seconds: number): Promise<void> {
  if (seconds > 0) await slowly(() => sleep(1000 * seconds));
}

/** Each case gets a fresh page with empty caches, so nothing is fetched or compiled yet. */
async function onFreshPage(measure: (page: Page) => Promise<number>): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, locale: "en", serviceWorkers: "block" });
  try {
    return await measure(page);
  } finally {
    await page.close();
  }
}

/** The seconds from a tap until `shown` is on the page with a new text. The page itself loads at full speed. */
export function waitAfterTap(address: string, prepare: (page: Page) => Promise<Tap>, shown: string): Promise<number> {
  return onFreshPage(async (page) => {
    await page.goto(address);
    const tap = await prepare(page);
    // The watch must stand before the tap, or it misses a result that was worked out ahead.
    await page.evaluate(`{
      const text = () => document.querySelector("${shown}")?.textContent;
      const before = text();
      window.appears = new Promise((resolve, reject) => {
        new MutationObserver(() => text() !== undefined && text() !== before && resolve())
          .observe(document.body, { subtree: true, childList: true, characterData: true });
        setTimeout(reject, 60000, "Nothing was shown.");
      });
    } 0`);
    return slowly(() => Promise.all([tap(), page.evaluate("window.appears")]));
  });
}

/** The seconds from opening an address until a frame has `shown`. On the way, `tapped` is tapped as soon as it is there. */
export function waitAfterOpening(address: string, shown: string, tapped?: string): Promise<number> {
  return onFreshPage(async (page) => {
    await page.addInitScript(`window.appears = (async () => {
      const root = () => document.querySelector("kandidat-sudoku")?.shadowRoot ?? document;
      const find = async (selector) => {
        while (!root().querySelector(selector)) {
          if (performance.now() > 60000) throw new Error("Nothing was shown.");
          await new Promise(requestAnimationFrame);
        }
        return root().querySelector(selector);
      };
      ${tapped ? `(await find("${tapped}")).click();` : ""}
      await find("${shown}");
    })()`);
    return slowly(async () => {
      await page.goto(address, { waitUntil: "commit" });
      await page.evaluate("window.appears");
    });
  });
}

/** Playwright's own click waits for several frames, which would count too. */
export async function tapOn(page: Page, selector: string): Promise<Tap> {
  const element = await page.waitForSelector(selector);
  return () => element.evaluate((target: HTMLElement) => target.click());
}
