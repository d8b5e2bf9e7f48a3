import { CELLS, DIGITS } from "../../core/index.ts";
import type { Selection } from "../board/selection.ts";
import { useKept } from "../kept.ts";
import { type GameEditor, MODES } from "./game-editor.ts";

/** After a reload, the next key must do what it would have done before. */
export function useKeptTools({ chosenMode, filter, coloured, selection }: GameEditor): void {
  const isDigit = (digit: number): boolean => digit === 0 || DIGITS.includes(digit);
  useKept("mode", chosenMode, (kept) => MODES.includes(kept));
  useKept("filter", filter, isDigit);
  useKept("coloured", coloured, isDigit);
  useKeptSelection(selection);
}

export function useKeptSelection(selection: Selection): void {
  useKept("cells", selection.cells, (cells) => cells.every((cell) => CELLS.includes(cell)));
  useKept("cursor", selection.cursor, (cell) => CELLS.includes(cell));
}
