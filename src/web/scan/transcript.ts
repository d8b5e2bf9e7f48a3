/** What was read from a photo, as the player mends it. */

import { type Cell, type Digit, toCell } from "../../core/index.ts";
import type { Scan } from "../../scan/internal.ts";

export interface Transcript {
  puzzle: string;
  progress: string;
  /** The cells that the player has yet to look at. */
  doubtful: Cell[];
  /** The pencil marks of each cell, if the photo shows any. */
  candidates?: string[];
}

export function transcriptOf({ puzzle, progress, doubtful, candidates }: Scan): Transcript {
  return { puzzle, progress, doubtful: doubtful.map(toCell), candidates };
}

export function isTranscript({ puzzle, progress, doubtful }: Transcript): boolean {
  const isGrid = (text: string): boolean => /^[1-9.]{81}$/.test(text);
  return isGrid(puzzle) && isGrid(progress) && Array.isArray(doubtful);
}

export function confirmed(transcript: Transcript, cell: Cell): Transcript {
  return { ...transcript, doubtful: transcript.doubtful.filter((other) => other !== cell) };
}

export function withDigit(transcript: Transcript, cell: Cell, digit: Digit, isPrinted: boolean): Transcript {
  const put = (grid: string, value: Digit): string => grid.slice(0, cell) + (value || ".") + grid.slice(cell + 1);
  return {
    ...confirmed(transcript, cell),
    puzzle: put(transcript.puzzle, isPrinted ? digit : 0),
    progress: put(transcript.progress, digit),
    // Emptying a cell that has no digit takes its marks away.
    candidates: transcript.candidates?.with(cell, ""),
  };
}
