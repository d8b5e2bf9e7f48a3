import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { CELLS, type Cell, countFilled, toGrid } from "../../core/index.ts";
import { Board } from "../controls/board.tsx";
import { Button } from "../controls/buttons.tsx";
import { Tabs } from "../controls/fields.tsx";
import { BoardScreen } from "../controls/frames.tsx";
import { Keypad } from "../controls/keypad.tsx";
import { Working } from "../controls/working.tsx";
import { useJob, useLatest } from "../engine/job.ts";
import { useKeptSignal, useKeptState } from "../kept.ts";
import { language, words } from "../messages/index.ts";
import { openTypedGame } from "../play/start.ts";
import { viewOfGrids } from "../play/view.ts";
import { drafts } from "../storage/index.ts";
import { RowText, RowTools, rowPicture } from "./comparison.tsx";
import { type DraftLayer, END, LAYERS, stateOfDraft, withShift } from "./draft.ts";
import { DraftEditor } from "./draft-editor.ts";
import { usePasting, useTypingKeys } from "./input.ts";
import { FaultText, SkippedKey } from "./remarks.tsx";

/** `isComplete` is set for a puzzle that came whole: there, several solutions are a fault from the start. */
export function TypeIn({ subject: id, isComplete = false }: { subject: string; isComplete?: boolean }): JSX.Element {
  const { typeIn, play } = words();
  const editor = useMemo(() => new DraftEditor(id), [id]);
  useKeptCursor(editor);
  const [draft, layer, isCorrecting] = [editor.shown.value, editor.layer.value, editor.game.value !== undefined];
  const { puzzle, entries, overflow } = draft;
  /** How far the typing had got when Play was pressed. Whoever types on from there was not finished after all. */
  const finishedAt = useKeptSignal<number | undefined>("finishedAt", isComplete ? END : undefined, Number.isInteger);
  const isFinished = finishedAt.value === draft.reached.puzzle;
  /** The row that is being compared with the paper. */
  const row = useKeptSignal<number | undefined>(
    "row",
    undefined,
    (kept) => kept !== undefined && kept >= 0 && kept < 9,
  );

  /** How many explanations of these digits' fault the player has found to be wrong. */
  const doubted = useSignal({ puzzle, count: 0 });
  const declined = doubted.value.puzzle === puzzle ? doubted.value.count : 0;
  const check = useJob("check", { puzzle, entries, overflow, declined, lang: language.value });
  const verdict = useLatest(check);
  const isUnique = verdict?.status === "unique";
  useLayoutEffect(() => {
    if (isUnique) row.value = undefined;
  }, [isUnique]);
  // Every puzzle has several solutions until it is all there.
  const isUnfinished =
    verdict?.status === "multiple" && !verdict.shift && !isFinished && overflow === undefined && declined === 0;
  const fault = isUnfinished || draft.lacksLastCell ? undefined : verdict?.fault;
  const shift = verdict?.puzzle === puzzle ? verdict.shift : undefined;

  const starter = useJob("check");
  const start = (): void => {
    finishedAt.value = draft.reached.puzzle;
    editor.skipped.value = undefined;
    starter.start({ puzzle, lang: language.value }, ({ status }) => {
      if (status !== "unique" || editor.draft.value.puzzle !== puzzle) return;
      openTypedGame(id, editor.draft.value);
      drafts.remove(id);
    });
  };
  useTypingKeys(editor, start);
  const pasteProblem = usePasting(editor, () => (finishedAt.value = END));

  const message = (): JSX.Element => {
    const skipped = editor.skipped.value;
    if (pasteProblem) return <p class="remark problem">{pasteProblem}</p>;
    if (skipped && !(skipped.reason === "pastEnd" && fault)) return <SkippedKey editor={editor} skipped={skipped} />;
    if (row.value !== undefined) return <RowText puzzle={puzzle} row={row.value} />;
    if (draft.lacksLastCell) return <p class="remark no-effect">{typeIn.remarks.lastCell}</p>;
    if (check.state.value.status === "failed") return <Working job={check} />;
    if (fault) {
      return (
        <FaultText
          fault={fault}
          shift={shift}
          onShift={(wanted) => editor.replace((now) => withShift(now, wanted))}
          onDecline={verdict?.hasOther ? () => (doubted.value = { puzzle, count: declined + 1 }) : undefined}
          onCompare={isFinished || overflow !== undefined ? () => (row.value = 0) : undefined}
        />
      );
    }
    const advice = layer === "entries" ? typeIn.aboutEntries : isUnique ? typeIn.unique : typeIn.aboutGivens;
    return <p class="remark">{!isCorrecting ? advice : isUnique ? typeIn.aboutCorrecting : typeIn.aboutGivens}</p>;
  };

  return (
    <BoardScreen
      title={isCorrecting ? typeIn.correcting : typeIn.title}
      subtitle={typeIn.count(countFilled(toGrid(puzzle)))}
      back={isCorrecting ? `#/play/${id}` : undefined}
      board={
        <Board
          cells={viewOfGrids(puzzle, stateOfDraft(draft).progress)}
          picture={row.value === undefined ? fault?.picture : rowPicture(row.value)}
          selection={editor.selection}
        />
      }
      message={message()}
    >
      <Keypad
        mode={layer === "puzzle" ? "given" : "digit"}
        onDigit={editor.type}
        isBlank
        eraseLabel={typeIn.blank}
        onErase={() => editor.type(0)}
      />
      <div class="row">
        <Button icon="undo" label={play.undo} repeats disabled={editor.past.value.length === 0} onClick={editor.undo} />
        {row.value !== undefined ? (
          <RowTools row={row} editor={editor} />
        ) : (
          <>
            {!isCorrecting && (
              <Tabs
                label={typeIn.layer}
                options={LAYERS}
                nameOf={(option) => typeIn.layers[option]}
                value={layer}
                onChange={editor.chooseLayer}
              />
            )}
            <Button look="primary" onClick={start}>
              {typeIn.play}
            </Button>
          </>
        )}
      </div>
    </BoardScreen>
  );
}

/** The cursor counts only while no other tab has typed on. */
function useKeptCursor({ draft, layer, selection }: DraftEditor): void {
  useKeptState<{ touched: number; layer: DraftLayer; cell?: Cell }>(
    "cursor",
    () => ({ touched: draft.value.touched, layer: layer.value, cell: selection.cells.value[0] }),
    (kept) => kept.touched === draft.value.touched && LAYERS.includes(kept.layer) && CELLS.includes(kept.cell ?? 0),
    (kept) => {
      layer.value = kept.layer;
      if (kept.cell === undefined) selection.clear();
      else selection.choose(kept.cell);
    },
  );
}
