/**
 * Solves a proper puzzle with the steps of one level after another, up to hard.
 *
 * Each of these steps stays possible, or gives way to simpler ones, whatever else is struck. So those of a level end
 * in the same position in any order, and need not be taken one at a time as Sudoku Explainer takes them.
 */

import { Level, StepField } from "../../../src/rating/se/boundary";
import { Bytes, clear } from "../../arrays";
import { candidatesAt, cellsAt, keepCandidates, openTriads, setCellsAt, spotOf } from "../../board";
import { ifSingle } from "../../fields";
import { readGivens, readMarks } from "../../grid";
import { Outcome, propagate } from "../../propagate";
import { CONSTRAINTS, MASK_BYTES, MEMBERS } from "../../shared/geometry";
import { Covers } from "../patterns/covers";
import { directHiddenSet, directPointing } from "../patterns/singles";
import { CONSTRAINTS_OF, Marks, PLACES_OF, Slot } from "../slots";
import { STEP } from "../step";
import { CANDIDATE_BOARD, DIGIT_BOARD, OPEN_BOARD, placeSingles } from "./singles";

const SPOTS = Bytes.of(81);
for (let cell = 0; cell < 81; cell++) SPOTS[cell] = spotOf(cell);

@unmanaged
export class LevelSolver {
  constructor(
    private marks: Marks,
    private covers: Covers,
  ) {}

  /** The arguments are as for `readMarks`, with 0 for no pencil marks. */
  start(grid: usize, pencilMarks: usize): void {
    readGivens(grid, CANDIDATE_BOARD);
    takeLastCandidates();
    if (pencilMarks !== 0) readMarks(pencilMarks, grid, CANDIDATE_BOARD);
  }

  /** Says whether the level's steps solve the puzzle. Where those of hard do not, `marks` is left as they stick. */
  solvesAt(level: Level): bool {
    if (level === Level.Easy) return placeSingles(true);
    return level === Level.Medium ? this.solvesDirectly() : this.solvesWithCovers();
  }

  private solvesDirectly(): bool {
    const open = this.marks.open;
    while (!placeSingles(false)) {
      this.writeMarks();
      if (!directPointing(open) && !directHiddenSet(open, 2) && !directHiddenSet(open, 3)) return false;
      place(STEP[StepField.FirstCandidate]);
    }
    return true;
  }

  /** The solver's propagation does the singles, pointing and claiming. */
  private solvesWithCovers(): bool {
    do {
      openTriads(CANDIDATE_BOARD);
      if (propagate(CANDIDATE_BOARD, CANDIDATE_BOARD) !== Outcome.Open) return true;
      takeLastCandidates();
      this.writeMarks();
    } while (this.strikeLockedSets(2) || this.strikeLockedSets(3));
    return false;
  }

  /** Takes all subsets and fish of this size, and says whether there were any. */
  private strikeLockedSets(size: i32): bool {
    const covers = this.covers;
    covers.scanSubsets(this.marks, false, size);
    if (covers.count === 0) covers.scanSubsets(this.marks, true, size);
    if (covers.count === 0) covers.scanFish(this.marks, size);
    const open = this.marks.open;
    for (let index = 0; index < covers.count; index++) {
      const cover = covers.read(open, index);
      for (let part = 0; part < size; part++) {
        const link = cover.links[part];
        for (let rest = open[link] & ~cover.inLinks; rest !== 0; rest &= rest - 1)
          eliminate(MEMBERS[link * 9 + ctz(rest)]);
      }
    }
    return covers.count > 0;
  }

  private writeMarks(): void {
    const open = this.marks.open;
    const settled = this.marks.settled;
    clear(open.at(0), MASK_BYTES);
    for (let cell = 0; cell < 81; cell++) {
      const digits = candidatesAt(OPEN_BOARD, SPOTS[cell]);
      open[cell] = digits;
      for (let rest = digits; rest !== 0; rest &= rest - 1) {
        const first = (cell * 9 + ctz(rest)) * 4;
        for (let slot = first + Slot.Box; slot <= first + Slot.Column; slot++) {
          open[CONSTRAINTS_OF[slot]] = open[CONSTRAINTS_OF[slot]] | (1 << PLACES_OF[slot]);
        }
      }
    }
    // In a proper puzzle only a fulfilled constraint has no open member.
    for (let constraint = 0; constraint < CONSTRAINTS; constraint++)
      settled[constraint] = <i32>(open[constraint] === 0);
  }
}

export function eliminate(candidate: i32): void {
  keepCandidates(CANDIDATE_BOARD, SPOTS[candidate / 9], ~(1 << (candidate % 9)));
}

/** Leaves the cell a naked single. */
export function place(candidate: i32): void {
  keepCandidates(CANDIDATE_BOARD, SPOTS[candidate / 9], 1 << (candidate % 9));
}

/** Counts each cell with one candidate as placed. */
function takeLastCandidates(): void {
  for (let row = 0; row < 3; row++) {
    for (let column = 0; column < 3; column++) {
      const candidates = cellsAt(CANDIDATE_BOARD, row, column);
      setCellsAt(DIGIT_BOARD, row, column, ifSingle(candidates));
      setCellsAt(OPEN_BOARD, row, column, v128.xor(candidates, ifSingle(candidates)));
    }
  }
}
