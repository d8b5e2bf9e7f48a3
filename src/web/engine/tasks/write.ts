import { isUnreadable, type PuzzleState } from "../../../core/input.ts";
import { type WriteOptions, write } from "../../../formats/write.ts";

export function writePuzzle({ state, ...options }: WriteOptions & { state: PuzzleState }): {
  text: string;
  message?: string;
} {
  const written = write(state, options);
  return { text: isUnreadable(written) ? "" : written.text.trimEnd(), message: written.message };
}
