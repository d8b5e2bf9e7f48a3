/** The depth-first search: guess, propagate, and go on with a fresh board for each level. */

import {
  BOARD_BYTES,
  Board,
  candidatesAt,
  columnTriads,
  inBoxOf,
  rowTriads,
  Spot,
  setColumnTriads,
  setRowTriads,
} from "./board";
import { chooseCell } from "./choose";
import { writeSolution } from "./grid";
import { solutionFound, workDone } from "./host";
import { Outcome, propagate } from "./propagate";

/** Each guess fills a cell, so there are at most 81 boards on top of the first. */
export const FIRST_BOARD: Board = memory.data(82 * BOARD_BYTES, 64);
/** The digits of the solution that was last reported. */
export const SOLUTION = memory.data(81);

/** Flags. */
export enum Report {
  Nothing = 0,
  /** Tell the host now and then how much work has been done. */
  Work = 1,
  /** Write each solution to `SOLUTION`, and tell the host. */
  Solutions = 2,
  /** Write the first solution as characters to the address given to `writeTextTo`. */
  Text = 4,
}

const GUESSES_BETWEEN_REPORTS = 4096;
const GUESSES_A_MICROSECOND = 8;

// Counts are floats, as JavaScript's are: exact up to 2^53.
let found: f64 = 0;
let wanted: f64 = 0;
let report = Report.Nothing;
let text: usize = 0;
let guesses = 0;

export function writeTextTo(address: usize): void {
  text = address;
}

/** Counts the solutions of `FIRST_BOARD`, up to the limit. */
export function search(limit: f64, toReport: Report): f64 {
  found = 0;
  wanted = limit;
  report = toReport;
  guesses = 0;
  if (limit > 0) explore(FIRST_BOARD, FIRST_BOARD);
  return found;
}

/** Returns true once enough solutions are found. */
function explore(source: Board, board: Board): bool {
  const outcome = propagate(source, board);
  if (outcome === Outcome.Contradiction) return false;
  if (outcome === Outcome.Solved) return accept(board);
  const spot = chooseCell(board);
  for (let digits = candidatesAt(board, spot); digits !== 0; digits &= digits - 1) {
    if (guess(board, spot, digits & -digits)) return true;
  }
  return false;
}

/** Confines the digit to the spot's two triads, which makes it a hidden single there. */
function guess(board: Board, spot: Spot, digit: i32): bool {
  if (++guesses % GUESSES_BETWEEN_REPORTS === 0 && report & Report.Work) {
    workDone(GUESSES_BETWEEN_REPORTS / GUESSES_A_MICROSECOND, found);
  }
  const next = board + BOARD_BYTES;
  const struck = inBoxOf(spot, digit);
  strike(board, next, 0, struck);
  strike(board, next, 1, struck);
  strike(board, next, 2, struck);
  const row = spot >> 6;
  const column = (spot >> 4) & 3;
  setRowTriads(next, row, rowTriads(board, row));
  setColumnTriads(next, column, columnTriads(board, column));
  return explore(board, next);
}

function strike(board: Board, next: Board, line: i32, struck: v128): void {
  setRowTriads(next, line, v128.andnot(rowTriads(board, line), struck));
  setColumnTriads(next, line, v128.andnot(columnTriads(board, line), struck));
}

function accept(board: Board): bool {
  if (report & Report.Solutions) {
    writeSolution(board, SOLUTION, 0);
    solutionFound();
  } else if (report & Report.Text && found === 0) {
    writeSolution(board, text, 0x30);
  }
  return ++found >= wanted;
}
