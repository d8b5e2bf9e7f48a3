import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Scene } from "../../wording/index.ts";
import { moveByKey } from "../board/keys.ts";
import { Selection } from "../board/selection.ts";
import { Board } from "../controls/board.tsx";
import { useKeys } from "../controls/keyboard.ts";
import { viewOfGrids } from "./view.ts";

interface SceneBoardProps extends Partial<Pick<Scene, "progress" | "marks" | "picture">> {
  puzzle: string;
  selection?: Selection;
  /** What the keys do that do not move the cursor. The arrows move it while the board has the focus. */
  keys?: Record<string, () => void>;
}

/** A board that only shows. */
export function SceneBoard({ puzzle, progress, marks, picture, keys, ...props }: SceneBoardProps): JSX.Element {
  const selection = useMemo(() => props.selection ?? new Selection(), [props.selection]);
  useKeys((event) => {
    if (selection.hasFocus && moveByKey(event, selection)) return true;
    const act = event.altKey || event.metaKey ? undefined : keys?.[event.key];
    act?.();
    return act !== undefined;
  });
  return <Board cells={viewOfGrids(puzzle, progress, marks)} picture={picture} selection={selection} readOnly />;
}
