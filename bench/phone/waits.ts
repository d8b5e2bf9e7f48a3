/** What a player does, up to the moment at which they have to wait. `app` is the address of a build. */

import type { Page } from "playwright-core";
import { cellOf, digitOf } from "../../src/core/constraints.ts";
import { toGrid } from "../../src/core/grid.ts";
import { Position } from "../../src/core/position.ts";
import { findSolutions } from "../../src/solver/index.ts";
import { pastBasics } from "../puzzles.ts";
import { pause, type Tap, tapOn, waitAfterOpening, waitAfterTap } from "./slow-browser.ts";

const HINT_BUTTON = ".controls .primary";
const BOARD = "[role=gridcell]";
const SCENE = ".scene";
const FILE_INPUT = "input[type=file]";
const READING = ".board canvas";

/** In seconds. A person is hardly quicker. */
export const PAUSES = { look: 5, doubtMove: 2, readMenu: 2, readHint: 2, framePhoto: 5 };

/** The position in which the basics have run out, or the start if they finish the puzzle. */
function stuckAt(puzzle: string): string {
  const progress = pastBasics(puzzle);
  return progress.includes(".") ? progress : puzzle;
}

function linkTo(puzzle: string, progress = stuckAt(puzzle)): string {
  const entries = [...progress].map((digit, cell) => (digit === puzzle[cell] ? "0" : digit)).join("");
  return `#p=${puzzle}${progress === puzzle ? "" : `&v=1&e=${entries}`}`;
}

export function firstBoard(app: string, puzzle: string): Promise<number> {
  return waitAfterOpening(app + linkTo(puzzle), BOARD);
}

/** The whole of it is slowed and timed, so work that moves ahead of the board still counts. */
export function linkToHint(app: string, puzzle: string): Promise<number> {
  return waitAfterOpening(app + linkTo(puzzle), SCENE, HINT_BUTTON);
}

export function elementBoard(page: string, attributes: Record<string, string>): Promise<number> {
  return waitAfterOpening(`${page}?${new URLSearchParams(attributes)}`, BOARD);
}

export function hint(app: string, puzzle: string, looking: number, { moves = false } = {}): Promise<number> {
  const prepare = async (page: Page): Promise<Tap> => {
    const tap = await tapOn(page, HINT_BUTTON);
    await pause(looking);
    if (!moves) return tap;
    // A move and its undoing leave the position as hard as it was, but void the hint that the app has worked out ahead.
    await page.locator(BOARD).nth(stuckAt(puzzle).indexOf(".")).click();
    await page.keyboard.press("1");
    await pause(PAUSES.doubtMove);
    await page.keyboard.press("Control+z");
    return tap;
  };
  return waitAfterTap(app + linkTo(puzzle), prepare, SCENE);
}

/** Asks about the first wrong candidate. */
export function whyNot(app: string, puzzle: string): Promise<number> {
  const [solution] = findSolutions(toGrid(puzzle), 1);
  const candidates = Position.fromGivens(toGrid(stuckAt(puzzle))).candidates();
  const [wrong] = candidates.filter((candidate) => solution[cellOf(candidate)] !== digitOf(candidate));
  const prepare = async (page: Page): Promise<Tap> => {
    await page.locator(BOARD).nth(cellOf(wrong)).click();
    await page.click(HINT_BUTTON);
    await page.getByRole("button", { name: "Why not" }).click();
    await pause(PAUSES.readHint);
    return tapOn(page, `.keypad button >> nth=${digitOf(wrong) - 1}`);
  };
  return waitAfterTap(app + linkTo(puzzle), prepare, SCENE);
}

export function shortPath(app: string, puzzle: string, reading: number): Promise<number> {
  const openMenu = async (page: Page): Promise<Tap> => {
    await page.getByRole("button", { name: "Menu" }).click();
    const tap = await tapOn(page, "a:has-text('The solution, step by step')");
    await pause(reading);
    return tap;
  };
  return waitAfterTap(app + linkTo(puzzle, puzzle), openMenu, SCENE);
}

/** Playwright takes a while to hand over a file, which counts here but for no player. */
export function photoAtOnce(app: string, file: string): Promise<number> {
  const choose = async (page: Page): Promise<Tap> => {
    const input = await page.waitForSelector(FILE_INPUT, { state: "attached" });
    return () => input.setInputFiles(file);
  };
  return waitAfterTap(`${app}#/scan`, choose, READING);
}

/** The file is handed over beforehand, and the page hears of it at the tap. */
export function photoAfterFraming(app: string, file: string): Promise<number> {
  const frame = async (page: Page): Promise<Tap> => {
    const input = await page.waitForSelector(FILE_INPUT, { state: "attached" });
    await pause(PAUSES.framePhoto);
    await page.evaluate(`for (const type of ["input", "change"])
      addEventListener(type, (event) => event.stopPropagation(), { capture: true, once: true })`);
    await input.setInputFiles(file);
    return () => input.evaluate((target) => target.dispatchEvent(new Event("change", { bubbles: true })));
  };
  return waitAfterTap(`${app}#/scan`, frame, READING);
}
