import { encode } from "uqr";
import { isUnreadable, type PuzzleState, toSheet } from "../../../core/index.ts";
import { type LinkNotes, type WriteOptions, write, writeOwnLink } from "../../../formats/internal.ts";

interface WrittenPuzzle {
  text: string;
  message?: string;
  /** For a link: the rows of its QR code, with their quiet zone. */
  code?: boolean[][];
}

const QUIET_ZONE = 4;

export function writePuzzle({
  state,
  notes,
  ...options
}: WriteOptions & { state: PuzzleState; notes?: LinkNotes }): WrittenPuzzle {
  const sheet = toSheet(state, options.lang ?? "en");
  if (options.to === "link" && !isUnreadable(sheet)) {
    const text = (options.base ?? "") + writeOwnLink(sheet, notes);
    // With hundreds of coloured candidates, no code is large enough.
    return { text, code: text.length < 2000 ? encode(text, { border: QUIET_ZONE }).data : undefined };
  }
  const written = write(state, options);
  return { text: isUnreadable(written) ? "" : written.text.trimEnd(), message: written.message };
}
