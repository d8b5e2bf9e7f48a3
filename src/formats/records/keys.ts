/** Tables and JSON objects, whose parts have names. */

import { digitsOf } from "../../core/geometry.ts";
import { isUnreadable, marksOfState, type PuzzleState, type StateMarks, toSheet } from "../../core/input.ts";
import { fromSheet } from "../cells.ts";
import { type Found, ReadFault } from "../reading.ts";
import { withName } from "./names.ts";

/** What people call the column or key with the givens, most telling first. */
export const PUZZLE_NAMES: readonly string[] = [
  ...["puzzle", "puzzles", "quiz", "quizzes", "question", "mission", "problem", "rätsel", "raetsel", "aufgabe"],
  ...["givens", "vorgaben", "initial", "unsolved", "sudoku", "board", "grid", "clues"],
];

/** The column or key with the solution itself. */
export const SOLUTION_KEY = /^(?:solutions?|answers?|antwort(?:en)?|l(?:ö|oe)sung(?:en)?)$/i;
/** Any that may hold one, and so is never the puzzle. */
export const SOLUTION_NAME = /solution|answer|antwort|^solved|l(?:ö|oe)sung/i;

/** Adds entries and pencil marks, and what `stated` says of those. All are checked as the library checks them. */
export function withState(found: Found, progress: unknown, candidates: unknown, stated: object = {}): Found {
  const marks = marksOfState(stated);
  // A scan without marks has to be known as one too, since its digits may be misread.
  if ("status" in stated && stated.status === "scanned") marks.marksAre ??= "scanned";
  if (candidates !== undefined) marks.candidates = candidates as StateMarks["candidates"];
  if ((progress ?? found.puzzle) === found.puzzle && Object.keys(marks).length === 0) return found;
  const state = { puzzle: found.puzzle, progress: progress ?? found.progress, ...marks } as PuzzleState;
  const sheet = toSheet(state, "en");
  if (!isUnreadable(sheet)) {
    const checked = fromSheet(found.format, sheet);
    // The marks under an entry may be a Sukaku's, by which alone a wrong entry can be told.
    checked.candidates &&= checked.candidates.map((own, cell) => {
      const under = sheet.givens[cell] ? [] : digitsOf(sheet.marks?.[cell] ?? 0);
      return under.join("") || own;
    });
    return withName(checked, found.name);
  }
  const german = toSheet(state, "de");
  throw new ReadFault({ en: sheet.message, de: isUnreadable(german) ? german.message : sheet.message });
}
