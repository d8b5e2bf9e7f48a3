/** When each digit came and went, for the look back. Unlike the moves, it also keeps what was undone. */

import type { GameLog, LogEntry } from "../../coach/internal.ts";
import { CELLS, type Grid, toGrid } from "../../core/index.ts";
import type { Game } from "./game.ts";
import { digitsOn } from "./reading.ts";

export function withChangesLogged(before: Game, after: Game, seconds: number): Game {
  const changes = changesBetween(digitsOn(before), digitsOn(after), seconds);
  if (changes.length === 0) return after;
  const { start, entries } = logOf(before, seconds);
  return { ...after, log: { start, entries: [...entries, ...changes] } };
}

/** Asking again before the next digit is the same hint. */
export function withHintLogged(game: Game, seconds: number): Game {
  const { start, entries } = logOf(game, seconds);
  return entries.at(-1)?.length === 1 ? game : { ...game, log: { start, entries: [...entries, [seconds]] } };
}

function logOf(game: Game, seconds: number): GameLog {
  if (game.log) return game.log;
  const entries = changesBetween(toGrid(game.puzzle), digitsOn(game), seconds);
  return { start: entries.length > 0 ? seconds : 0, entries };
}

function changesBetween(before: Grid, after: Grid, seconds: number): LogEntry[] {
  return CELLS.filter((cell) => before[cell] !== after[cell]).map((cell) => [seconds, cell, after[cell]]);
}
