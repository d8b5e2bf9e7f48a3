import { gridText, toGrid } from "../../core/grid.ts";
import { minlexOf } from "../../equivalence/minlex.ts";
import type { Reading } from "../../formats/reading.ts";
import { type CreateJob, jsonLine } from "../job.ts";

export interface DedupeFlags {
  /** How many puzzles at the start get no result. */
  silent: number;
}

/** What the main thread needs to tell whether it has seen the puzzle's class. */
export interface Sighting {
  puzzle: string;
  source?: string;
  minlex: string;
  number: number;
}

export const createJob: CreateJob<DedupeFlags, Reading, Sighting> = ({ silent }, { json }) => ({
  run: ({ puzzle, source }, index) => ({
    note: { puzzle, source, minlex: gridText(minlexOf(toGrid(puzzle)).grid), number: index + 1 },
  }),
  // The plain output is a collection of puzzles, where a word would do harm.
  unreadable: (problem, index) => (json && index >= silent ? jsonLine(problem) : ""),
});
