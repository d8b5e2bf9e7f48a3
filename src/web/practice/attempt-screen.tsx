import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Exercise, PlayerMove } from "../../coach/internal.ts";
import { digitKey, moveByKey } from "../board/keys.ts";
import { Board } from "../controls/board.tsx";
import { Button } from "../controls/buttons.tsx";
import { BoardScreen } from "../controls/frames.tsx";
import { useKeys } from "../controls/keyboard.ts";
import { Keypad } from "../controls/keypad.tsx";
import { Working } from "../controls/working.tsx";
import { useKeptState } from "../kept.ts";
import { courseWords } from "../messages/course.ts";
import { language, words } from "../messages/index.ts";
import { PageText } from "../play/hint/page-text.tsx";
import { BackTool, WalkTools } from "../play/hint/scene.tsx";
import { useKeptSelection } from "../play/kept-tools.ts";
import { TermsButton } from "../terms/button.tsx";
import { Attempt, type KeptAttempt, type Outcome } from "./attempt.ts";
import "../course/course.css";

interface AttemptProps {
  exercise: Exercise;
  subtitle: string;
  back: string;
  /** Where the main button leads once the exercise is over. Skipping leads there too. */
  next: (isClean: boolean) => { label: string; go: () => void };
  onOutcome: (outcome: Outcome) => void;
  /** Buttons for after a right move. */
  afterwards?: (move: PlayerMove) => ComponentChildren;
}

export function AttemptScreen({ exercise, subtitle, back, next, onOutcome, afterwards }: AttemptProps): JSX.Element {
  const { practice } = courseWords();
  const { hint, play } = words();
  const attempt = useMemo(() => new Attempt(exercise, language.value, onOutcome), [exercise]);
  const { walk, selection } = attempt;
  const [scene, verdict, move] = [attempt.scene.value, attempt.verdict.value, attempt.move.value];
  const isMiss = verdict === "wrong" || verdict === "beside";
  const onward = next(verdict === "right" && attempt.isClean.value);
  const main = walk.following.value
    ? { label: attempt.isBeforeAnswer ? practice.showAnswer : hint.goOn, go: attempt.goOn }
    : isMiss
      ? { label: practice.takeBack, go: attempt.takeBack }
      : verdict === "right" || attempt.showsHint
        ? onward
        : { label: hint.ask, go: attempt.goOn };

  useKeptSelection(selection);
  useKeptState<KeptAttempt>(
    "attempt",
    () => attempt.kept,
    ({ noted }) => Number.isInteger(noted),
    (kept) => attempt.reopen(kept),
  );
  useKeys((event) => attemptByKey(event, attempt, main.go));

  return (
    <BoardScreen
      title={exercise.name}
      subtitle={subtitle}
      back={back}
      actions={<TermsButton picture={scene.picture} />}
      board={<Board cells={attempt.cells.value} picture={scene.picture} selection={selection} />}
      onClose={attempt.showsHint ? attempt.takeBack : undefined}
      message={
        <>
          <KeyRemark attempt={attempt} />
          {attempt.marking.state.value.status === "failed" && <Working job={attempt.marking} />}
          <div class={`verdict verdict-${verdict}`}>
            <PageText page={{ ...scene, notation: undefined }} onUnfold={walk.unfold} />
          </div>
        </>
      }
    >
      <Keypad
        mode={attempt.action.value === "write" ? "digit" : "centre"}
        onDigit={(digit) => attempt.press(digit)}
        eraseLabel={play.erase}
        onErase={attempt.erase}
      />
      <div class="row">
        {attempt.showsHint ? (
          <WalkTools walk={walk} />
        ) : walk.scene.value && (verdict === "right" || isMiss) ? (
          <>
            {/* It also keeps “Take back” from lying where “Skip” will. */}
            {(!walk.isAtStart.value || (isMiss && walk.following.value)) && <BackTool walk={walk} />}
            {isMiss && walk.following.value && (
              <Button look="tool" icon="undo" onClick={attempt.takeBack}>
                {practice.takeBack}
              </Button>
            )}
            {verdict === "right" && move && afterwards?.(move)}
          </>
        ) : (
          <>
            <Button look="tool" icon="last" onClick={onward.go}>
              {practice.skip}
            </Button>
            {exercise.canStrike && (
              <Button
                look="tool"
                icon="pencil"
                pressed={attempt.action.value === "strike"}
                onClick={attempt.switchAction}
              >
                {practice.strike}
              </Button>
            )}
          </>
        )}
        <Button look="primary" icon={main.label === hint.ask ? "bulb" : undefined} onClick={main.go}>
          {main.label}
        </Button>
      </div>
    </BoardScreen>
  );
}

function KeyRemark({ attempt }: { attempt: Attempt }): JSX.Element | null {
  const last = attempt.remark.value;
  if (!last) return null;
  const said = { ...words().play.noEffect, ...courseWords().practice }[last.name];
  return <p class="remark no-effect">{typeof said === "string" ? said : said(last.digit)}</p>;
}

/** The keys of a game, as far as they mean anything here. */
function attemptByKey(event: KeyboardEvent, attempt: Attempt, pressMain: () => void): boolean {
  const { selection } = attempt;
  const [key, pressed] = [event.key.toLowerCase(), digitKey(event)];
  if (moveByKey(event, selection)) return true;
  if (event.ctrlKey || event.metaKey || event.altKey) {
    if (key === "z") attempt.takeBack();
    return key === "z";
  }
  const act: (() => void) | undefined = pressed?.digit
    ? () => {
        if (selection.hasFocus && selection.cells.value.length === 0) selection.choose(selection.cursor.value);
        attempt.press(pressed.digit);
      }
    : {
        h: event.shiftKey ? attempt.walk.back : pressMain,
        n: attempt.switchAction,
        " ": attempt.switchAction,
        escape: attempt.takeBack,
        delete: attempt.erase,
        backspace: attempt.erase,
        0: attempt.erase,
      }[key];
  // A finger that rests on H must not run through the hints to the answer.
  if (!event.repeat) act?.();
  return act !== undefined;
}
