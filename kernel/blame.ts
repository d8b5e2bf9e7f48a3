/**
 * Chooses where to guess once the search is floundering.
 *
 * A sparse grid can hide a small contradiction. A search that guesses elsewhere meets it again under millions of
 * guesses that have nothing to do with it. So each dead end is blamed on the constraint that was being guessed, and
 * those with the most recent blame are guessed first.
 *
 * A constraint is a cell (0 to 80) or a digit in a house (81 + 9 × house + digit, both from 0). It has nine members,
 * and exactly one is true.
 */

import { Board, candidatesAt, Spot, spotInHouse, spotOf } from "./board";

const CONSTRAINTS = 324;
/** Each dead end weighs this much more than the one before. */
const GROWTH: f32 = 1.1;
const RESCALE_AT: f32 = 1e20;

const BLAME = memory.data(4 * CONSTRAINTS, 4);
const SIZES = memory.data(CONSTRAINTS);
let nextBlame: f32 = 1;

export function forgetBlame(): void {
  for (let constraint = 0; constraint < CONSTRAINTS; constraint++) store<f32>(BLAME + 4 * constraint, 1);
  nextBlame = 1;
}

export function blame(constraint: i32): void {
  store<f32>(BLAME + 4 * constraint, blameOf(constraint) + nextBlame);
  nextBlame *= GROWTH;
  if (nextBlame < RESCALE_AT) return;
  for (let other = 0; other < CONSTRAINTS; other++)
    store<f32>(BLAME + 4 * other, max<f32>(1, blameOf(other) / RESCALE_AT));
  nextBlame /= RESCALE_AT;
}

function blameOf(constraint: i32): f32 {
  return load<f32>(BLAME + 4 * constraint);
}

/** An open constraint with few members and much blame: one member more takes eight times the blame. */
export function chooseConstraint(board: Board): i32 {
  measure(board);
  let best = 0;
  let highest: f32 = 0;
  for (let constraint = 0; constraint < CONSTRAINTS; constraint++) {
    const size = <i32>load<u8>(SIZES + constraint);
    if (size < 2) continue;
    const score = blameOf(constraint) / <f32>(1 << (3 * size));
    if (score > highest) {
      best = constraint;
      highest = score;
    }
  }
  return best;
}

/** Counts the members that each constraint has left. */
function measure(board: Board): void {
  memory.fill(SIZES, 0, CONSTRAINTS);
  for (let cell = 0; cell < 81; cell++) {
    const candidates = candidatesAt(board, spotOf(cell));
    const row = cell / 9;
    const column = cell % 9;
    const box = (row / 3) * 3 + column / 3;
    store<u8>(SIZES + cell, popcnt(candidates));
    for (let rest = candidates; rest !== 0; rest &= rest - 1) {
      countMember(row, ctz(rest));
      countMember(9 + column, ctz(rest));
      countMember(18 + box, ctz(rest));
    }
  }
}

function countMember(house: i32, digit: i32): void {
  const size = SIZES + 81 + 9 * house + digit;
  store<u8>(size, load<u8>(size) + 1);
}

export function spotOfMember(constraint: i32, member: i32): Spot {
  return constraint < 81 ? spotOf(constraint) : spotInHouse((constraint - 81) / 9, member);
}

/** As a set of one digit. */
export function digitOfMember(constraint: i32, member: i32): i32 {
  return 1 << (constraint < 81 ? member : constraint % 9);
}
