/** How a puzzle from anywhere becomes a game. No game is ever replaced by another. */

import { type PuzzleState, toGrid } from "../../core/index.ts";
import type { LinkNotes } from "../../formats/internal.ts";
import { keep } from "../kept.ts";
import { go } from "../route.ts";
import { drafts, freshId, games, settings } from "../storage/index.ts";
import { type Draft, draftOf, stateOfDraft } from "../typing/draft.ts";
import { gameAt } from "./from-state.ts";
import { blankGame, type Game, play, squaresOf } from "./game.ts";
import { digitsOn, visibleNotesOf } from "./reading.ts";

export interface OpenOptions {
  replace?: boolean;
  /** Where the game's arrow leads, if not to the start page. */
  back?: string;
}

export function gameOf(state: PuzzleState, notes?: LinkNotes): Game {
  const { expert, automatic } = settings.peek();
  return { ...gameAt(state, notes, expert && automatic), touched: Date.now() };
}

/** Opens a board that shows just this: that of a game which is at it, or else of a new one. Returns the game's id. */
export function openGame(game: Game, options?: OpenOptions): string {
  const id = gamesOf(game.puzzle).find(([, known]) => isAt(known, game))?.[0] ?? freshId();
  games.update(id, (known) => ({ ...known, touched: Date.now() }), game);
  showGame(id, options);
  return id;
}

export function showGame(id: string, options?: OpenOptions): void {
  go(`#/play/${id}`, options);
  if (options) keep("back", options.back);
}

/**
 * What the player may mean instead: their own latest game of this puzzle, and the latest shared board that they have
 * played on. Nothing if the first of these shows what is wanted anyway.
 */
export function otherGamesOf(wanted: Game): [id: string, game: Game][] {
  const begun = gamesOf(wanted.puzzle).filter(
    ([, game]) => game.done > (game.received ? 1 : 0) && isSameSukaku(game, wanted),
  );
  const latest = [begun.find(([, game]) => !game.received), begun.find(([, game]) => game.received)].filter(
    (found) => found !== undefined,
  );
  return latest.length > 0 && isAt(latest[0][1], wanted) ? [] : latest.filter(([, game]) => !isAt(game, wanted));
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

/**
 * Plays a draft. One with the id of a game corrects that game's givens, and takes all else from the game as it is now.
 * Other givens make another game, and the one that they correct is kept.
 */
export function openTypedGame(id: string, draft: Draft): void {
  const origin = games.get(id);
  if (!origin) {
    openGame(gameOf(stateOfDraft(draft)), { replace: true });
    return;
  }
  const isSame = origin.puzzle === draft.puzzle;
  const start = isSame ? origin : { ...blankGame(draft.puzzle), seconds: origin.seconds, automatic: origin.automatic };
  const digits = toGrid(stateOfDraft(withEntriesOf(origin, draft)).progress);
  const game = play(start, () => squaresOf(origin).map((square, cell) => ({ ...square, digit: digits[cell] })));
  const name = isSame ? id : freshId();
  games.put(name, { ...game, touched: Date.now() });
  go(`#/play/${name}`, { replace: true });
}

/** A correction with the digits that its game has now. Older drafts hold a copy of those, which is out of date. */
export function withEntriesOf(game: Game, draft: Draft): Draft {
  const written = digitsOn(game);
  const played = new Set(game.moves.flat().map(([cell, digit]) => `${cell} ${digit}`));
  const entries = [...draft.entries].map((typed, cell) => {
    if (draft.puzzle[cell] !== ".") return ".";
    if (game.puzzle[cell] === "." && written[cell]) return written[cell];
    return played.has(`${cell} ${typed}`) ? "." : typed;
  });
  return { ...draft, entries: entries.join("") };
}

/** The player's own before those that were shared with them, and the latest first. */
export function gamesOf(puzzle: string): [string, Game][] {
  return [...games.all.peek()]
    .filter(([, game]) => game.puzzle === puzzle)
    .sort(([, a], [, b]) => Number(a.received ?? 0) - Number(b.received ?? 0) || b.touched - a.touched);
}

function isAt(game: Game, wanted: Game): boolean {
  const board = (one: Game): string => JSON.stringify([digitsOn(one), visibleNotesOf(one)]);
  return isSameSukaku(game, wanted) && ((game.done === 0 && wanted.done === 0) || board(game) === board(wanted));
}

function isSameSukaku(game: Game, other: Game): boolean {
  return String(game.sukaku) === String(other.sukaku);
}
