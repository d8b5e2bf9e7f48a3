/**
 * Sudoku as exact cover: 729 candidates and 324 constraints. Each constraint has nine members, of which
 * exactly one is true, and each candidate is a member of four constraints.
 */

import { arePeers, bitOf, CELLS_OF, type Cell, type Digit, digitsOf, type House } from "./geometry.ts";

/** A digit in a cell: cell × 9 + digit − 1. */
export type Candidate = number;
/** 0 to 80: that cell holds a digit. From 81: a house holds a digit, 81 + house × 9 + digit − 1. */
export type Constraint = number;

export const CANDIDATE_COUNT = 729;
export const CONSTRAINT_COUNT = 324;

export function candidateAt(cell: Cell, digit: Digit): Candidate {
  return cell * 9 + digit - 1;
}

export function cellOf(candidate: Candidate): Cell {
  return (candidate / 9) | 0;
}

export function digitOf(candidate: Candidate): Digit {
  return (candidate % 9) + 1;
}

/** The different cells of some candidates, in reading order. */
export function cellsOf(candidates: readonly Candidate[]): Cell[] {
  const cells: Cell[] = [];
  let isSorted = true;
  for (const candidate of candidates) {
    const cell = cellOf(candidate);
    if (cells.includes(cell)) continue;
    isSorted &&= cells.length === 0 || cells[cells.length - 1] < cell;
    cells.push(cell);
  }
  return isSorted ? cells : cells.sort((a, b) => a - b);
}

/** The different digits of some candidates, ascending. */
export function digitsAmong(candidates: readonly Candidate[]): Digit[] {
  return digitsOf(candidates.reduce((mask, candidate) => mask | bitOf(digitOf(candidate)), 0));
}

export function digitIn(house: House, digit: Digit): Constraint {
  return 80 + house * 9 + digit;
}

export function isCellConstraint(constraint: Constraint): boolean {
  return constraint < 81;
}

/** The house of a digit-in-house constraint. */
export function constraintHouse(constraint: Constraint): House {
  return ((constraint - 81) / 9) | 0;
}

/** The digit of a digit-in-house constraint. */
export function constraintDigit(constraint: Constraint): Digit {
  return (constraint % 9) + 1;
}

/** At constraint × 9 + i: the constraint's i-th member. A cell lists digits upwards, a house cells in reading order. */
export const MEMBERS: Uint16Array = new Uint16Array(CONSTRAINT_COUNT * 9);
/** At candidate × 4 + k: the candidate's cell, row, column and box constraint. */
export const CONSTRAINTS_OF: Uint16Array = new Uint16Array(CANDIDATE_COUNT * 4);
/** At candidate × 4 + k: the candidate's bit among the members of that constraint. */
export const MEMBER_BIT: Uint16Array = new Uint16Array(CANDIDATE_COUNT * 4);

for (let constraint = 0; constraint < CONSTRAINT_COUNT; constraint++) {
  for (let index = 0; index < 9; index++) {
    const member = isCellConstraint(constraint)
      ? candidateAt(constraint, index + 1)
      : candidateAt(CELLS_OF[constraintHouse(constraint)][index], constraintDigit(constraint));
    const slot = member * 4 + ((constraint / 81) | 0);
    MEMBERS[constraint * 9 + index] = member;
    CONSTRAINTS_OF[slot] = constraint;
    MEMBER_BIT[slot] = 1 << index;
  }
}

export function isMember(candidate: Candidate, constraint: Constraint): boolean {
  return CONSTRAINTS_OF[candidate * 4 + ((constraint / 81) | 0)] === constraint;
}

/** Whether two different candidates share a constraint, so that they cannot both be true. */
export function sees(a: Candidate, b: Candidate): boolean {
  const first = cellOf(a);
  const second = cellOf(b);
  return first === second ? a !== b : a % 9 === b % 9 && arePeers(first, second);
}

/** The constraints that hold all of these candidates. */
export function sharedConstraints(candidates: readonly Candidate[]): Constraint[] {
  const shared: Constraint[] = [];
  for (let kind = 0; kind < 4; kind++) {
    const constraint = CONSTRAINTS_OF[candidates[0] * 4 + kind];
    let held = 1;
    while (held < candidates.length && CONSTRAINTS_OF[candidates[held] * 4 + kind] === constraint) held++;
    if (held === candidates.length) shared.push(constraint);
  }
  return shared;
}
