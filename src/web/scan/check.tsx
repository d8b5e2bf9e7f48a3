import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { countFilled, type Digit, toGrid } from "../../core/index.ts";
import { digitKey, moveByKey } from "../board/keys.ts";
import { NO_PICTURE } from "../board/view.ts";
import { Board } from "../controls/board.tsx";
import { Button, LinkButton } from "../controls/buttons.tsx";
import { Tabs } from "../controls/fields.tsx";
import { BoardScreen } from "../controls/frames.tsx";
import { useKeys } from "../controls/keyboard.ts";
import { Keypad } from "../controls/keypad.tsx";
import { useJob, useLatest } from "../engine/job.ts";
import { keep } from "../kept.ts";
import { language, words } from "../messages/index.ts";
import { viewOfGrids } from "../play/view.ts";
import { CloseUp } from "./close-up.tsx";
import { PhotoWithTags } from "./overlay.tsx";
import { photo } from "./photo.ts";
import { useHint } from "./to-hint.tsx";
import type { Transcript } from "./transcript.ts";
import { TranscriptEditor } from "./transcript-editor.ts";

type Kind = "puzzle" | "entries" | "neither";
const KINDS: Kind[] = ["puzzle", "entries"];
const ANSWER_KEYS = ["Enter", "Delete", "Backspace"];

/** The transcript beside its photo. */
export function CheckTranscript({ now }: { now: Transcript }): JSX.Element {
  const { scan, typeIn, play } = words();
  const straight = photo.value?.straight;
  const editor = useMemo(() => new TranscriptEditor(now), []);
  const [{ selection }, cell] = [editor, editor.cell.value];
  const cells = viewOfGrids(now.puzzle, now.progress);
  const verdict = useLatest(useJob("check", { puzzle: now.puzzle, lang: language.value }));
  const isImproper = verdict !== undefined && verdict.status !== "unique";
  const hint = useHint(editor);
  useLayoutEffect(() => keep("transcript", now, "#/scan/check"), [now]);

  // A digit that was overlooked is a given if the puzzle lacks one.
  const isPrinted = cell !== undefined && (cells[cell].digit ? cells[cell].given : isImproper);
  const write = (digit: Digit): void => editor.write(digit, isPrinted);
  const isAsking = cell !== undefined && now.doubtful.includes(cell);
  useKeys((event) => {
    const digit = digitKey(event)?.digit;
    const command = event.ctrlKey || event.metaKey;
    if (command && event.key.toLowerCase() === "z") editor.undo();
    else if (digit === undefined && moveByKey(event, selection)) return true;
    else if (command || event.altKey) return false;
    // A finger that rests on a key must not answer for every doubtful cell.
    else if (event.repeat && (digit !== undefined || ANSWER_KEYS.includes(event.key))) return true;
    else if (digit !== undefined || event.key === "Delete" || event.key === "Backspace") write(digit ?? 0);
    else if (event.key === "Enter" && isAsking) editor.confirm();
    else if (event.key === "Enter") hint.ask();
    else return false;
    return true;
  });

  const marked = now.candidates?.filter(Boolean).length ?? 0;
  const message = (): JSX.Element => {
    const reason = editor.noEffect.value;
    if (reason) return <p class="remark no-effect">{reason === "noCell" ? typeIn.remarks.noCell : scan.noDigit}</p>;
    if (cell !== undefined) {
      return (
        <CloseUp cell={cell} transcript={now} doubts={isAsking ? now.doubtful.length : 0}>
          {isAsking && <Button onClick={editor.confirm}>{scan.right}</Button>}
        </CloseUp>
      );
    }
    const advice =
      now.doubtful.length > 0 ? scan.left(now.doubtful.length) : straight ? scan.allRead : scan.withoutPhoto;
    return (
      <p class={isImproper ? "remark problem" : "remark"}>
        {isImproper ? scan.improper : advice}
        {marked > 0 && !isImproper && ` ${scan.marked(marked)}`}
      </p>
    );
  };

  const givens = countFilled(toGrid(now.puzzle));
  const marks = now.doubtful.map((doubt) => ({ cell: doubt, role: "other" as const }));
  return (
    <BoardScreen
      title={scan.check}
      subtitle={scan.counts(givens, countFilled(toGrid(now.progress)) - givens)}
      back={(photo.value?.grids.length ?? 0) > 1 ? "#/scan/choose" : "#/scan"}
      actions={straight && <LinkButton href="#/scan/corners" look="quiet" icon="crop" label={scan.setCorners} />}
      board={
        <Board
          cells={cells}
          picture={{ ...NO_PICTURE, cells: marks }}
          selection={selection}
          drawing={straight && <PhotoWithTags straight={straight} cells={cells} doubtful={now.doubtful} />}
        />
      }
      message={message()}
    >
      <Keypad mode={isPrinted ? "given" : "digit"} onDigit={write} eraseLabel={typeIn.blank} onErase={() => write(0)} />
      <div class="row">
        <Button icon="undo" label={play.undo} repeats disabled={editor.past.value.length === 0} onClick={editor.undo} />
        <Tabs<Kind>
          label={typeIn.layer}
          options={KINDS}
          nameOf={(kind) => (kind === "neither" ? "" : typeIn.layers[kind])}
          value={cell !== undefined && cells[cell].digit ? KINDS[isPrinted ? 0 : 1] : "neither"}
          onChange={(kind) => editor.setKind(kind === "puzzle")}
        />
        <Button look="primary" onClick={() => hint.ask()}>
          {isImproper ? scan.findFault : scan.hint}
        </Button>
      </div>
      {hint.dialog}
    </BoardScreen>
  );
}
