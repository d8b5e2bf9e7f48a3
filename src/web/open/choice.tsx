/** A puzzle that arrives may be one that the player has begun. Then neither board shows without being asked for. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Dialog } from "../controls/dialog.tsx";
import type { ReadPuzzle } from "../engine/tasks/read.ts";
import { words } from "../messages/index.ts";
import type { Game } from "../play/game.ts";
import { gameOf, type OpenOptions, openDraft, openGame, otherGamesOf, showGame } from "../play/start.ts";
import { Card } from "../saved/card.tsx";
import { describeGame } from "../saved/saved.ts";

export interface Boards extends OpenOptions {
  arriving: Game;
  begun: [id: string, game: Game][];
}

/** Opens the puzzle, unless there is a choice to make first. */
export function openOrOffer({ state, notes, isProper }: ReadPuzzle, options: OpenOptions = {}): Boards | undefined {
  if (!isProper) {
    openDraft(state, options);
    return undefined;
  }
  const game = gameOf(state, notes);
  const arriving: Game = game.done > 0 ? { ...game, received: true } : game;
  const begun = otherGamesOf(arriving);
  if (begun.length > 0) return { arriving, begun, ...options };
  openGame(arriving, options);
  return undefined;
}

/** The same with the choice in a dialog, which the screen must render. */
export function useOpenOrOffer(options: OpenOptions = {}): {
  open: (puzzle: ReadPuzzle) => void;
  dialog?: JSX.Element;
} {
  const boards = useSignal<Boards | undefined>(undefined);
  return {
    open: (puzzle) => (boards.value = openOrOffer(puzzle, options)),
    dialog: boards.value && (
      <Dialog title={words().link.known} onClose={() => (boards.value = undefined)}>
        <BoardChoice {...boards.value} />
      </Dialog>
    ),
  };
}

export function BoardChoice({ arriving, begun, ...options }: Boards): JSX.Element {
  const { link } = words();
  const theirs = describeGame(arriving);
  const fresh = arriving.done > 0 ? link.asShared : link.afresh;
  return (
    <>
      <p>{link.bothKept}</p>
      <ul class="items">
        {begun.map(([id, game], index) => {
          const mine = describeGame(game);
          const title = index > 0 ? link.carryOnShared : mine.isFinished ? link.showOwn : link.carryOn;
          return <Card key={id} {...mine} title={title} onClick={() => showGame(id, options)} />;
        })}
        <Card {...theirs} title={fresh} details={[theirs.details[0]]} onClick={() => openGame(arriving, options)} />
      </ul>
    </>
  );
}
