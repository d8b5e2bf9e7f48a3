/** The main ways through the app and the element in Firefox and in Safari's engine. */

import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { playTheElement } from "../element/any-engine.ts";
import { jpeg, photograph, printed, write } from "../scan/pictures.ts";
import { ENTRIES, progressWith } from "../scan/position.ts";
import { lacks } from "../support/programs.ts";
import { WORKED_EXAMPLE } from "../support/puzzles.ts";
import { eventually, PATIENCE, serve, withoutBrowser } from "./support/browser.ts";
import { ENGINES } from "./support/engines.ts";
import { EASY, EASY_SOLUTION, EXPERT, HARD, NEWSPAPER, withDigit } from "./support/puzzles.ts";
import { pauseAndTime, pauseBetweenTaps } from "./support/taps.ts";

for (const { name, program, start, packages } of ENGINES) {
  if (!program) withoutBrowser(`the app in ${name}`, `${name} was not found. On Debian, install ${packages}.`);
  else describe(`the app in ${name}`, () => walk(() => start(program)));
}

/** In the page: the middle of the control whose name starts so, if there is one. */
function aimAt(name) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const control = [...scope.querySelectorAll("a, button, label, [role=gridcell]")].find((one) =>
    (one.getAttribute("aria-label") ?? one.textContent).startsWith(name),
  );
  if (!control) return null;
  window.aim = { control };
  // These drivers cannot stamp a click, and a busy machine would stretch a double one into two.
  finger.longestGap = 100;
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

/** In the page. A control may move between aiming and pressing, as a worker's answer arrives. Such a press does nothing. */
function catchMisses() {
  const check = (event) => {
    aim.hasMissed ??= !aim.control.contains(event.target);
    if (!aim.hasMissed) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of ["pointerdown", "pointerup", "click"]) addEventListener(type, check, true);
}

function walk(start) {
  let browser: Awaited<ReturnType<typeof start>>;
  let server: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    server = await serve();
    browser = await start();
  }, 4 * PATIENCE);
  afterAll(() => Promise.all([browser?.stop(), server?.stop()]), PATIENCE);

  const open = (address) => browser.goto(server.url + address);
  const text = (selector) => browser.run((one) => document.querySelector(one)?.textContent ?? "", selector);
  const says = (pattern, selector = "main") => eventually(() => text(selector)).toMatch(pattern);
  const labels = () =>
    browser.run(() => [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.getAttribute("aria-label")));
  const board = async () => (await labels()).map((label) => /: (\d)/.exec(label)?.[1] ?? ".").join("");
  const shows = (grid) => eventually(board).toBe(grid);
  /** The game before it has the same buttons, and stays until the link is read. */
  const play = async (puzzle) => {
    await open("#/");
    await says(/Photograph your puzzle/);
    await open(`#p=${puzzle}`);
    await shows(puzzle);
  };
  const style = (selector, property) =>
    browser.run((one, name) => getComputedStyle(document.querySelector(one))[name], selector, property);
  const tap = async (label, count = 1) => {
    if (await browser.run(() => !window.finger)) {
      for (const script of [catchMisses, pauseBetweenTaps]) await browser.run(script);
    }
    do {
      await browser.run(pauseAndTime, true);
      const point = await vi.waitUntil(() => browser.run(aimAt, label), { timeout: PATIENCE, interval: 100 });
      await browser.click(...point, count);
    } while (await browser.run(() => aim.hasMissed));
  };
  const dropFile = (base64, type) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "file", { type }));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  };
  const drop = async (bytes, type) => {
    await open("#/");
    await says(/Photograph your puzzle/);
    await browser.run(dropFile, Buffer.from(bytes).toString("base64"), type);
  };

  test("a puzzle is typed in as fast as the keys go, and Play plays it", async () => {
    await open("#/new");
    await shows(".".repeat(81));
    await browser.type(EASY);
    await says(/exactly one solution/);
    await tap("Play", 2);
    await says(/Hint/, ".controls .primary");
    expect(await text(".scene")).toBe("");
  });

  test("a hint is walked with double taps, its words are tied to its rays, and the game survives a reload", async () => {
    await play(EASY);
    for (const label of ["Hint", "Which digit?", "Show me why"]) await tap(label, 2);
    await says(/Show the answer/, ".controls .primary");
    expect(await style(".named-ray", "textDecorationLine")).toBe("underline");
    expect(await style(".named-ray", "textDecorationThickness")).toBe("3px");
    for (const label of ["Show the answer", "Write it in"]) await tap(label, 2);
    await eventually(board).not.toBe(EASY);
    const played = await board();
    expect(played).toMatch(new RegExp(`^${[...EASY_SOLUTION].map((digit) => `[.${digit}]`).join("")}$`));
    await browser.reload();
    await shows(played);
  });

  test("notes are shared as a link and a code, and Back closes the dialog", async () => {
    await play(HARD);
    for (const label of ["Notes", "Row 1, column 1", "3"]) await tap(label, 2);
    await eventually(async () => (await labels())[0]).toMatch(/notes 3$/);
    for (const label of ["Menu", "Share"]) await tap(label);
    await eventually(() => browser.run(() => document.querySelector(".qr-code") !== null)).toBe(true);
    await tap("With my digits");
    await eventually(() => browser.run(() => document.querySelector("textarea").value)).toMatch(/&v=2&c=04/);
    expect(await style(".qr-code", "display")).toBe("block");
    expect(await style("select", "appearance")).toBe("none");
    await browser.run(() => history.back());
    await eventually(() => text("dialog")).toBe("");
    await shows(HARD);
  });

  test("a new puzzle is made, solved step by step, deleted and brought back", async () => {
    await open("#/");
    await tap("Medium ", 2);
    await says(/Medium/, ".bar h1");
    for (const label of ["Menu", "The solution"]) await tap(label);
    await says(/Step 1 of/);
    await tap("Next");
    await says(/Step 2 of|\(2\/\d\)/);
    expect(await style("input[type=range]", "appearance")).toBe("none");
    await browser.resize(1200, 860);
    await tap("3. ");
    await says(/Step 3 of/);
    await browser.resize(450, 760);
    await open("#/games");
    for (const label of ["Delete: Medium", "Delete", "Bring back: Medium"]) await tap(label, 2);
    await eventually(() => text(".deleted")).toBe("");
    await says(/Medium/, ".removable");
  });

  test.skipIf(lacks("pdftoppm"))("a photo is read, and leads to a hint", async () => {
    await drop(await jpeg(photograph(write(printed(WORKED_EXAMPLE), ENTRIES), { degrees: 100 })), "image/jpeg");
    await shows(progressWith(ENTRIES));
    await tap("Hint", 2);
    await says(/Look at/, ".scene");
  });

  test("a backup from another device is loaded, and its game of version 1 goes on", async () => {
    const moves = [[[2, 4, 0, 0, 0, 0]]];
    const game = { version: 1, puzzle: NEWSPAPER, moves, done: 1, seconds: 95, touched: 1, automatic: false };
    await drop(JSON.stringify({ format: "kandidat-backup", version: 1, records: { "game.old": game } }), "text/plain");
    await says(/1 game was added/, "dialog");
    await open("#/play/old");
    await shows(withDigit(NEWSPAPER, 2, 4));
  });

  test("a link with a slip is explained, the guide and practice open, and a PDF is made", async () => {
    await open(`#p=${withDigit(EXPERT, 1, 4)}`);
    await says(/appears twice|typed twice/);
    await open("#/guide/x-wing");
    await tap("Practise this");
    await says(/Find the pattern/);
    await open("#/print");
    await tap("Make the PDF");
    await says(/The PDF has/);
  });

  test("the element makes a day's puzzle, coaches, and keeps the game", () => playTheElement(browser));
}
