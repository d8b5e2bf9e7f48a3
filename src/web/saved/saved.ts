/** The games and drafts that this browser holds, as a list shows them. */

import { countFilled, gridText, type PuzzleState, toGrid } from "../../core/index.ts";
import { dateText, levelName, words } from "../messages/index.ts";
import { clockText } from "../play/clock.tsx";
import type { Game } from "../play/game.ts";
import { digitsOn, isSolved } from "../play/reading.ts";
import type { Collection } from "../storage/collection.ts";
import { deletedDrafts, deletedGames, drafts, freshId, games, settings } from "../storage/index.ts";
import { type Draft, stateOfDraft } from "../typing/draft.ts";

export interface Description {
  state: PuzzleState;
  title: string;
  /** Enough to tell it from every other game, in lines of parts. */
  details: string[][];
  touched: number;
  isFinished: boolean;
}

export interface Saved extends Description {
  href: string;
  /** Among the deleted ones, or back from there. */
  move(): void;
  removeForGood(): void;
}

export function savedGames(): Saved[] {
  return newestFirst([
    ...listed(games, deletedGames, "play", describeGame),
    ...listed(drafts, deletedDrafts, "type", describeDraft),
  ]);
}

export function deletedOnes(): Saved[] {
  return newestFirst([
    ...listed(deletedGames, games, "play", describeGame),
    ...listed(deletedDrafts, drafts, "type", describeDraft),
  ]);
}

export function describeGame(game: Game): Description {
  const { saved } = words();
  const digits = digitsOn(game);
  const isFinished = isSolved(digits);
  const time = settings.value.timer && clockText(game.seconds);
  const status = isFinished
    ? [time ? saved.solvedIn(time) : saved.solved]
    : [saved.cellsLeft(81 - countFilled(digits)), ...(time && game.seconds > 0 ? [saved.played(time)] : [])];
  return {
    state: { puzzle: game.puzzle, progress: gridText(digits) },
    title: game.level ? levelName(game.level) : "Sudoku",
    details: [game.received ? [...status, saved.received] : status, origin(game)],
    touched: game.touched,
    isFinished,
  };
}

function describeDraft(draft: Draft, id: string): Description {
  const { saved, typeIn } = words();
  return {
    state: stateOfDraft(draft),
    title: games.get(id) ? saved.correction : saved.draft,
    details: [[typeIn.count(countFilled(toGrid(draft.puzzle)))], origin(draft)],
    touched: draft.touched,
    isFinished: false,
  };
}

/** The first digits are what one can check against a newspaper at a glance. */
function origin({ puzzle, touched }: Game | Draft): string[] {
  const first = [...puzzle.replaceAll(".", "").slice(0, 4)].join(" ");
  const when = dateText(new Date(touched), { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
  return first ? [when, words().saved.begins(first)] : [when];
}

function listed<T extends object>(
  from: Collection<T>,
  to: Collection<T>,
  screen: string,
  describe: (record: T, id: string) => Description,
): Saved[] {
  return [...from.all.value].map(([id, record]) => ({
    ...describe(record, id),
    href: `#/${screen}/${id}`,
    move: () => {
      // In this order, since the storage may have no room for a second copy.
      const latest = from.get(id) ?? record;
      from.remove(id);
      to.put(to.isTaken(id) ? freshId() : id, latest);
    },
    removeForGood: () => from.remove(id),
  }));
}

function newestFirst(all: Saved[]): Saved[] {
  return all.sort((a, b) => b.touched - a.touched);
}
