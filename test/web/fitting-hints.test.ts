/** What the app knows of its player reaches the hint. */

import { test } from "vitest";
import { hintInGame } from "../../src/coach/hint/in-game.ts";
import { generate } from "../../src/generate/index.ts";
import { textOf } from "../../src/wording/sentence.ts";
import { hintsThrough } from "../coach/support.ts";
import { askForHint, mainButton, says, withRecords } from "./support/app.ts";
import { inBrowser, PHONE } from "./support/browser.ts";

inBrowser("a hint in a game", (open) => {
  /** Up to the stage that names the digit and the techniques. */
  async function hintFor(puzzle, entries, others = {}) {
    const moves = entries.map(([cell, digit]) => [[cell, digit, 0, 0, 0, 0]]);
    const game = { version: 2, puzzle, moves, done: moves.length, touched: 1, automatic: false, seconds: 0 };
    const records = { "kandidat.game.own": JSON.stringify(game), ...others };
    const page = await open("#/play/own", { ...PHONE, prepare: withRecords(records) });
    await askForHint(page);
    await mainButton(page).tap();
    return page;
  }

  test("stays with the digit that was written last", async () => {
    const puzzle = "...4..63.67........9.82...7.567.34.............29.478.4...68.5........72.38..5...";
    const entries = [
      [23, 6],
      [76, 7],
    ];
    await says(await hintFor(puzzle, entries), /The digit is the 7/);
    await says(await hintFor(puzzle, entries.toReversed()), /The digit is the 6/);
  });

  test("prefers what the course has taught", async () => {
    const named = (puzzle, learnt) => textOf(hintInGame({ state: { puzzle }, lang: "en", learnt }).scenes[1].sentences);
    const puzzle = [...generate({ technique: "xy-chain", seed: 1, count: 3 })]
      .flatMap((made) =>
        [...hintsThrough(made.puzzle)].flatMap(({ progress, steps }) => (steps[0].move ? [] : progress)),
      )
      .find((grid) => !/XY-Chain/.test(named(grid, [])) && /XY-Chain/.test(named(grid, ["xy-chain"])));
    const lesson = { version: 2, lesson: "xy-chain", passed: 1, done: 1, touched: 1, wrongAt: 0, rightAt: 0 };
    await says(await hintFor(puzzle, [], { "kandidat.lesson.xy-chain": JSON.stringify(lesson) }), /XY-Chain/);
  });
});
