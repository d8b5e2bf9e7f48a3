/** --progress: a player's digits and marks, given apart from the puzzle. */

import { marksOfState, type PuzzleState } from "../../core/input.ts";
import type { Named } from "../../core/name.ts";
import { puzzleIn } from "../../explain/stated.ts";
import { readOnePuzzle } from "../io/puzzles.ts";
import type { Session } from "../session.ts";
import { anyText, option } from "./command.ts";

/** It replaces the input's own entries and marks, but not those of a Sukaku. */
export type Played = Omit<PuzzleState, "puzzle">;

export const PROGRESS = option("--progress <grid>", anyText, {
  en: "the givens plus your own digits, as a grid or a file",
  de: "die Vorgaben samt Ihren eigenen Ziffern, als Gitter oder Datei",
});

export async function readPlayed(argument: string | undefined, session: Session): Promise<Played | undefined> {
  return argument === undefined ? undefined : playedIn(await readOnePuzzle(session, argument, "--progress"));
}

export function playedIn(state: PuzzleState): Played {
  return { progress: state.progress, ...marksOfState(state) };
}

export function withPlayed(reading: PuzzleState & Named, played?: Played): PuzzleState & Named {
  return played ? { ...puzzleIn(reading), name: reading.name, ...played } : reading;
}
