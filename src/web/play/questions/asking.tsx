/** Questions about a board that only shows, as in the solution and the look back. Their answers take the screen's place. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Cell, type Digit, digitsOf, type PuzzleState } from "../../../core/index.ts";
import type { Scene } from "../../../wording/index.ts";
import { digitKey } from "../../board/keys.ts";
import type { Selection } from "../../board/selection.ts";
import { Button } from "../../controls/buttons.tsx";
import { BoardScreen } from "../../controls/frames.tsx";
import { useKeys } from "../../controls/keyboard.ts";
import { Keypad } from "../../controls/keypad.tsx";
import { Working } from "../../controls/working.tsx";
import { useJob } from "../../engine/job.ts";
import { useHost, useWords } from "../../host.ts";
import { PageText } from "../hint/page-text.tsx";
import { WalkTools } from "../hint/scene.tsx";
import { Walk } from "../hint/walk.ts";
import { SceneBoard } from "../scene-board.tsx";
import { CellQuestions, WhichDigit } from "./parts.tsx";

interface Asking {
  /** The two buttons, while an empty cell is chosen. */
  offer?: JSX.Element;
  /** To be shown in place of the screen. */
  answer?: JSX.Element;
}

export function useAsking(puzzle: PuzzleState, scene: Scene | undefined, selection: Selection, back: string): Asking {
  const asked = useSignal<{ cell: Cell; wantsDigit: boolean } | undefined>(undefined);
  // A cell is chosen for the page in hand, and the next page needs the room.
  useLayoutEffect(() => selection.clear(), [scene]);
  const progress = scene?.progress ?? puzzle.puzzle;
  if (asked.value) {
    const candidates = scene?.marks?.map((mask) => digitsOf(mask).join(""));
    const state: PuzzleState = { ...puzzle, progress, candidates, marksAre: candidates && "candidates" };
    const close = (): void => {
      asked.value = undefined;
    };
    return { answer: <Answer {...asked.value} {...{ state, selection, back }} marks={scene?.marks} onClose={close} /> };
  }
  const [cell] = selection.cells.value;
  if (!scene || progress[cell] !== ".") return {};
  const ask = (wantsDigit: boolean) => (): void => {
    asked.value = { cell, wantsDigit };
  };
  return { offer: <CellQuestions onHelp={ask(false)} onWhyNot={ask(true)} /> };
}

interface AnswerProps {
  state: PuzzleState;
  marks?: number[];
  cell: Cell;
  wantsDigit: boolean;
  selection: Selection;
  back: string;
  onClose: () => void;
}

function Answer({ state, marks, cell, wantsDigit, selection, back, onClose }: AnswerProps): JSX.Element {
  const { questions, hint, common } = useWords();
  const host = useHost();
  const digit = useSignal<Digit | undefined>(undefined);
  const awaitsDigit = wantsDigit && !digit.value;
  const job = useJob(
    "hint",
    awaitsDigit ? undefined : { state, lang: host.language.value, about: { cell, digit: digit.value } },
  );
  const walk = useMemo(() => new Walk(host.pageLength, job.output?.scenes), [job.output]);
  const [scene, following] = [walk.scene.value, walk.following.value];
  useLayoutEffect(() => host.closeOnBack?.(onClose), []);
  useKeys((event) => {
    const pressed = awaitsDigit && !event.altKey && !event.ctrlKey && !event.metaKey && digitKey(event)?.digit;
    if (pressed) digit.value = pressed;
    return Boolean(pressed);
  });
  const keys = { Escape: onClose, ArrowLeft: walk.back, ArrowRight: walk.next };
  const shown = {
    progress: scene?.progress ?? state.progress,
    marks: scene?.marks ?? (scene?.progress ? undefined : marks),
  };
  return (
    <BoardScreen
      title={questions.title}
      back={back}
      board={<SceneBoard puzzle={state.puzzle} {...shown} picture={scene?.picture} selection={selection} keys={keys} />}
      onClose={onClose}
      message={
        <>
          {awaitsDigit && <WhichDigit />}
          <Working job={job} label={questions.thinking} bare />
          {scene && <PageText page={scene} onUnfold={walk.unfold} />}
        </>
      }
    >
      {awaitsDigit ? (
        <Keypad mode="digit" onDigit={(key) => (digit.value = key)} eraseLabel={common.cancel} onErase={onClose} />
      ) : (
        <div class="row slides">
          <WalkTools walk={walk} />
          <Button look="primary" onClick={following ? walk.next : onClose}>
            {!following
              ? common.close
              : following.stage === scene?.stage
                ? hint.goOn
                : questions.reveal[(following.stage ?? 4) - 2]}
          </Button>
        </div>
      )}
    </BoardScreen>
  );
}
