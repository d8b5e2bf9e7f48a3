/** From a transcript to a game with its hint showing, by way of the questions that must come first. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { CELLS, type Cell, type Digit, type PuzzleState } from "../../core/index.ts";
import { useJob } from "../engine/job.ts";
import { keep } from "../kept.ts";
import { language } from "../messages/index.ts";
import { type Game, squaresOf } from "../play/game.ts";
import type { KeptHint } from "../play/hint/coaching.ts";
import { digitsOn } from "../play/reading.ts";
import { gameOf, openDraft, openGame } from "../play/start.ts";
import { go } from "../route.ts";
import { games } from "../storage/index.ts";
import { transcript } from "./photo.ts";
import { AskAboutDifference, AskAboutDoubt, OfferUpdate } from "./questions.tsx";
import { differences, merged, savedGameOf } from "./saved-game.ts";
import type { Transcript } from "./transcript.ts";
import type { TranscriptEditor } from "./transcript-editor.ts";

export function useHint(editor: TranscriptEditor): { ask: () => void; dialog?: JSX.Element } {
  const check = useJob("check");
  const dialog = useSignal<JSX.Element | undefined>(undefined);
  const close = (): void => {
    dialog.value = undefined;
  };

  const ask = (): void => {
    const now = transcript.value;
    if (!now) return;
    const [id, saved] = savedGameOf(now, games.all.peek()) ?? [];
    const puzzle = saved?.puzzle ?? now.puzzle;
    check.start({ puzzle, lang: language.value }, ({ solution }) => {
      if (!solution) return openDraft(stateOf(now, now.puzzle));
      const doubt = doubtBehindBlame(now, puzzle, solution);
      if (doubt !== undefined) askAbout(doubt, now);
      else if (id && saved) offerUpdate(id, saved, now);
      else showHint(openGame(gameOf(stateOf(now, puzzle))));
    });
  };

  const askAbout = (cell: Cell, now: Transcript): void => {
    const answer = (digit: Digit): void => {
      editor.settle(cell, digit);
      ask();
    };
    dialog.value = <AskAboutDoubt cell={cell} transcript={now} onAnswer={answer} onClose={close} />;
  };

  const offerUpdate = (id: string, saved: Game, now: Transcript): void => {
    const fresh = gameOf(stateOf(now, saved.puzzle));
    const update = (cells: Cell[], kept: Cell[]): void => {
      const [cell, ...rest] = cells;
      if (cell === undefined) {
        updateGame(id, fresh, (game) =>
          game.moves.length > 0 ? merged(game, now.progress, kept) : { ...game, ...fresh },
        );
        return;
      }
      const answer = (keeps: boolean): void => update(rest, keeps ? [...kept, cell] : kept);
      const played = squaresOf(saved)[cell].digit;
      dialog.value = (
        <AskAboutDifference cell={cell} transcript={now} played={played} onAnswer={answer} onClose={close} />
      );
    };
    const accept = (): void => update(differences(saved, now.progress), []);
    if (saved.done === 0 || digitsText(saved) === digitsText(fresh)) accept();
    else dialog.value = <OfferUpdate onUpdate={accept} onKeepBoth={() => showHint(openGame(fresh))} onClose={close} />;
  };

  return { ask, dialog: dialog.value };
}

/** A hint must not call a digit wrong while it, or a given that makes it so, may be misread. */
function doubtBehindBlame({ progress, doubtful }: Transcript, puzzle: string, solution: string): Cell | undefined {
  const wrong = CELLS.filter((cell) => puzzle[cell] === "." && ![".", solution[cell]].includes(progress[cell]));
  return wrong.length === 0 ? undefined : (wrong.find((cell) => doubtful.includes(cell)) ?? doubtful[0]);
}

/** The transcript as a position of this puzzle, whose givens count where the two differ. */
function stateOf({ progress, candidates }: Transcript, puzzle: string): PuzzleState {
  return {
    puzzle,
    progress: CELLS.map((cell) => (puzzle[cell] === "." ? progress[cell] : puzzle[cell])).join(""),
    ...(candidates && { candidates, marksAre: "scanned" }),
  };
}

function updateGame(id: string, fresh: Game, change: (game: Game) => Game): void {
  games.update(id, (game) => ({ ...change(game), touched: Date.now() }), fresh);
  go(`#/play/${id}`);
  showHint(id);
}

function digitsText(game: Game): string {
  return digitsOn(game).join("");
}

function showHint(id: string): void {
  const game = games.get(id);
  if (game) keep("hint", { place: [0, 0], done: game.done, digits: digitsText(game) } satisfies KeptHint);
}
