/** Which of the digits that the board gives at once a hint takes. */

import { SIZE } from "../../core/bits.ts";
import { Budget } from "../../core/budget.ts";
import type { Technique } from "../../core/catalogue.ts";
import { type Candidate, candidateAt, digitIn, digitOf } from "../../core/constraints.ts";
import { BOXES, CELLS, DIGITS, type Digit } from "../../core/geometry.ts";
import { Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import { solveWith } from "../../explain/path.ts";
import { FINDERS } from "../../techniques/finders.ts";
import { placeSingles } from "../../techniques/single/place.ts";
import { effortOf } from "../paper/effort.ts";

export const SINGLES: readonly Technique[] = ["full-house", "hidden-single", "naked-single"];

const DIGITS_IN_BOXES = DIGITS.flatMap((digit) => BOXES.map((box) => digitIn(box, digit)));

/** The easiest first. */
export function singlesIn(position: Position): Deduction[] {
  const search = { budget: new Budget(), exhaustive: true };
  const singles = SINGLES.flatMap((technique) => [...FINDERS[technique](position, search)]);
  const efforts = new Map(singles.map((single) => [single, effortOf(single, position)]));
  return singles.sort((a, b) => Number(efforts.get(a)) - Number(efforts.get(b)));
}

/** A digit is scanned for as long as that yields, except in a puzzle that needs no scanning at all. */
export function nextSingle(board: Position, writtenAt?: readonly number[]): Deduction | undefined {
  const singles = singlesIn(board);
  if (singles.length < 2 || solveWith(Position.fromGivens(board.givens), ["full-house"], new Budget())) {
    return singles[0];
  }
  const inBoxes = scansOn(board);
  const scans = singles.map(({ placements }) => placements[0]).filter((placed) => inBoxes.includes(placed));
  const scan = nextScan(board, scans, lastWritten(board, writtenAt) ?? likelyLastWritten(board));
  return singles.find(({ placements }) => placements[0] === scan) ?? singles[0];
}

/** The digits that have just one place in their box. */
function scansOn(board: Position): Candidate[] {
  return board.membersOfEach(DIGITS_IN_BOXES.filter((constraint) => SIZE[board.open[constraint]] === 1));
}

/** The first one for the last digit, or else for the most frequent. */
function nextScan(board: Position, scans: readonly Candidate[], last?: Digit): Candidate | undefined {
  const timesWritten = (scan: Candidate): number =>
    BOXES.filter((box) => board.settled[digitIn(box, digitOf(scan))]).length;
  return scans.find((scan) => digitOf(scan) === last) ?? scans.toSorted((a, b) => timesWritten(b) - timesWritten(a))[0];
}

function lastWritten({ digits }: Position, writtenAt: readonly number[] = []): Digit | undefined {
  const written = CELLS.filter((cell) => digits[cell] !== 0 && writtenAt[cell] >= 0);
  return written.sort((a, b) => writtenAt[b] - writtenAt[a]).map((cell) => digits[cell])[0];
}

/** A grid does not tell the order of its entries, so they are written once more, in the order that hints would take. */
function likelyLastWritten({ givens, digits }: Position): Digit | undefined {
  const board = Position.fromGivens(givens);
  let entries = CELLS.filter((cell) => digits[cell] !== givens[cell]).map((cell) => candidateAt(cell, digits[cell]));
  let last: Digit | undefined;
  while (entries.length > 0) {
    const scans = scansOn(board);
    const written = scans.filter((scan) => entries.includes(scan));
    const entry = nextScan(board, written, last) ?? likelyNext(board, entries);
    // A scan that could have gone on is the one that the player is still at.
    if (digitOf(entry) !== last && scans.some((scan) => digitOf(scan) === last)) break;
    board.place(entry);
    entries = entries.filter((other) => other !== entry);
    last = digitOf(entry);
  }
  return last;
}

/** The easiest single among the entries. If there is none, the one that gives the most of the others. */
function likelyNext(board: Position, entries: readonly Candidate[]): Candidate {
  const single = singlesIn(board).find(({ placements }) => entries.includes(placements[0]));
  if (single) return single.placements[0];
  const gains = entries.map((entry) => {
    const after = board.clone();
    after.place(entry);
    placeSingles(after, new Budget());
    return entries.filter((other) => !after.has(other)).length;
  });
  return entries[gains.indexOf(Math.max(...gains))];
}
