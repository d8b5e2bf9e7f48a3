/** How a puzzle from anywhere becomes a game. No game is ever replaced by another. */

import { isUnreadable, type PuzzleState, toSheet } from "../../core/input.ts";
import { go } from "../route.ts";
import { drafts, freshId, games, settings } from "../storage/index.ts";
import { draftOf } from "./draft.ts";
import { adopt } from "./edits.ts";
import { blankGame, type Game, play, squaresOf } from "./game.ts";
import { gridOf, isSolved, visibleStateOf } from "./reading.ts";

export function gameOf(state: PuzzleState): Game {
  const sheet = toSheet(state, "en");
  if (isUnreadable(sheet)) throw new TypeError(sheet.message);
  const { digits, marks } = sheet;
  const { expert, automatic } = settings.peek();
  return {
    ...play(blankGame(state.puzzle), adopt(sheet)),
    automatic: marks ? marks.every((mask, cell) => mask !== 0 || digits[cell] !== 0) : expert && automatic,
    touched: Date.now(),
  };
}

/** Goes on with the game that the puzzle or position is already, or else with a new one. */
export function openGame(game: Game, { replace = false } = {}): void {
  const id = findGame(game) ?? freshId();
  games.update(id, (known) => ({ ...known, touched: Date.now() }), game);
  go(`#/play/${id}`, { replace });
}

/** A puzzle that cannot be played as it is goes to where it can be corrected. */
export function openDraft(state: PuzzleState, { replace = false } = {}): void {
  const draft = draftOf(state, Date.now());
  const same = [...drafts.all.peek()].find(
    ([, known]) => known.puzzle === draft.puzzle && known.entries === draft.entries,
  );
  const id = same?.[0] ?? freshId();
  drafts.put(id, draft);
  go(`#/correct/${id}`, { replace });
}

function findGame(wanted: Game): string | undefined {
  const position = (game: Game): string => JSON.stringify(visibleStateOf(game));
  const matches = (game: Game): boolean =>
    wanted.done === 0 ? !isSolved(gridOf(squaresOf(game))) : position(game) === position(wanted);
  const found = [...games.all.peek()].filter(([, game]) => game.puzzle === wanted.puzzle && matches(game));
  return found.sort(([, a], [, b]) => b.touched - a.touched)[0]?.[0];
}
