/** Typing in by keyboard and by pasting. */

import { useLayoutEffect } from "preact/hooks";
import { digitKey, moveByKey } from "../board/keys.ts";
import { useKeys } from "../controls/keyboard.ts";
import { useJob } from "../engine/job.ts";
import { language, words } from "../messages/index.ts";
import { openElsewhere, usePasteAndDrop } from "../open/paste.ts";
import { draftOf } from "./draft.ts";
import type { DraftEditor } from "./draft-editor.ts";

const BLANKS = [" ", ".", ",", "-"];
/** A part of a row, or up to eight whole ones. */
const FEW_ROWS = /^([\d.]{1,9}|[\d.]{9}(\s*\n\s*[\d.]{9}){1,7})$/;

export function useTypingKeys(editor: DraftEditor, start: () => void): void {
  useKeys((event) => {
    const digit = digitKey(event)?.digit;
    const command = event.ctrlKey || event.metaKey;
    if (command && event.key.toLowerCase() === "z") editor.undo();
    else if (digit === undefined && moveByKey(event, editor.selection)) return true;
    else if (command || event.altKey) return false;
    // A finger that rests on a digit must not fill the row with it.
    else if (digit && event.repeat) return true;
    else if (digit !== undefined || BLANKS.includes(event.key)) editor.type(digit ?? 0);
    else if (event.key === "Delete") editor.type(0, 0);
    else if (event.key === "Backspace") editor.rubOut();
    else if (event.key === "Enter") start();
    else return false;
    // From a button that was clicked before, so that Space and Enter go on with the typing.
    editor.selection.focus();
    return true;
  });
}

/**
 * Whole rows are typed from the cursor on. A puzzle takes the draft's place, as one step that can be undone.
 * Returns why the last paste could not be read, until the typing goes on.
 */
export function usePasting(editor: DraftEditor, onPuzzle: () => void): string | undefined {
  const job = useJob("read");
  usePasteAndDrop((data) => {
    const rows = typeof data === "string" ? data.replaceAll(" ", "").trim() : "";
    if (FEW_ROWS.test(rows)) {
      for (const sign of rows.replace(/\s/g, "")) editor.type(Number(sign) || 0);
      return;
    }
    job.start({ data, lang: language.value }, ({ found: [first, second] }) => {
      if (second) openElsewhere(data);
      else if (first && "state" in first) {
        editor.replace(({ touched }) => draftOf(first.state, touched));
        onPuzzle();
      }
    });
  });
  useLayoutEffect(() => job.cancel(), [editor.selection.cells.value]);
  const first = job.output?.found[0];
  return first && "message" in first ? `${first.message} ${words().typeIn.notPasted}` : undefined;
}
