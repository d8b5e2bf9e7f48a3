import { ALL_NINE, BITS, lowestBit, type Mask, pick } from "./bits.ts";
import {
  type Candidate,
  CONSTRAINT_COUNT,
  CONSTRAINTS_OF,
  type Constraint,
  candidateAt,
  cellOf,
  digitOf,
  MEMBER_BIT,
  MEMBERS,
} from "./constraints.ts";
import type { Grid } from "./grid.ts";
import type { Sheet } from "./input.ts";

/** What a step changes. */
export interface Conclusion {
  placements: readonly Candidate[];
  eliminations: readonly Candidate[];
}

/** The digits placed so far and the candidates still open, seen from every constraint at once. */
export class Position {
  readonly givens: Grid;
  /** Givens and everything placed since. */
  readonly digits: Grid;
  /**
   * For each constraint, the mask of its members that are still open; 0 once it is settled.
   * So `open[cell]` is a cell's candidates, and `open[digitIn(house, digit)]` a digit's places in a house.
   */
  readonly open: Uint16Array;
  /** 1 for each constraint that a placed digit fulfils. */
  readonly settled: Uint8Array;
  emptyCells = 81;

  private constructor(givens: Grid) {
    // One buffer for all three, since allocating one costs more than filling it.
    const buffer = new ArrayBuffer(3 * CONSTRAINT_COUNT + 81);
    this.givens = givens;
    this.open = new Uint16Array(buffer, 0, CONSTRAINT_COUNT);
    this.settled = new Uint8Array(buffer, 2 * CONSTRAINT_COUNT, CONSTRAINT_COUNT);
    this.digits = new Uint8Array(buffer, 3 * CONSTRAINT_COUNT);
  }

  /** The digits must not clash. A cell without pencil marks gets every candidate that the digits allow. */
  static of({ givens, digits, marks }: Sheet): Position {
    const position = new Position(givens);
    position.open.fill(ALL_NINE);
    for (let cell = 0; cell < 81; cell++) if (digits[cell] !== 0) position.place(candidateAt(cell, digits[cell]));
    marks?.forEach((mask, cell) => {
      if (mask !== 0) for (const bit of BITS[position.open[cell] & ~mask]) position.eliminate(cell * 9 + bit);
    });
    return position;
  }

  static fromGivens(givens: Grid): Position {
    return Position.of({ givens, digits: givens });
  }

  clone(): Position {
    return new Position(this.givens).copyFrom(this);
  }

  /** A copy in which the candidate is placed. */
  with(candidate: Candidate): Position {
    const next = this.clone();
    next.place(candidate);
    return next;
  }

  /** A copy in which these are struck. */
  without(candidates: readonly Candidate[]): Position {
    const next = this.clone();
    for (const candidate of candidates) next.eliminate(candidate);
    return next;
  }

  /** Takes over the state of another position of the same puzzle, without allocating. */
  copyFrom(other: Position): this {
    this.digits.set(other.digits);
    this.open.set(other.open);
    this.settled.set(other.settled);
    this.emptyCells = other.emptyCells;
    return this;
  }

  toSheet(): Sheet {
    return { givens: this.givens, digits: this.digits.slice(), marks: this.open.slice(0, 81) };
  }

  /** Each cell's candidates, as plain data. */
  marks(): Mask[] {
    return [...this.open.subarray(0, 81)];
  }

  /** Whether the candidate is still open: neither placed nor ruled out. */
  has(candidate: Candidate): boolean {
    return (this.open[CONSTRAINTS_OF[candidate * 4]] & MEMBER_BIT[candidate * 4]) !== 0;
  }

  /** All open candidates, ascending. */
  candidates(): Candidate[] {
    const candidates: Candidate[] = [];
    for (let cell = 0; cell < 81; cell++) for (const bit of BITS[this.open[cell]]) candidates.push(cell * 9 + bit);
    return candidates;
  }

  /** The open members of a constraint. */
  members(constraint: Constraint): Candidate[] {
    return pick(MEMBERS, this.open[constraint], constraint * 9);
  }

  /** The open members of each constraint in turn. */
  membersOfEach(constraints: readonly Constraint[]): Candidate[] {
    const members: Candidate[] = [];
    for (const constraint of constraints) {
      for (let rest = this.open[constraint]; rest !== 0; rest &= rest - 1) {
        members.push(MEMBERS[constraint * 9 + lowestBit(rest)]);
      }
    }
    return members;
  }

  eliminate(candidate: Candidate): void {
    const { open } = this;
    const slot = candidate * 4;
    open[CONSTRAINTS_OF[slot]] &= ~MEMBER_BIT[slot];
    open[CONSTRAINTS_OF[slot + 1]] &= ~MEMBER_BIT[slot + 1];
    open[CONSTRAINTS_OF[slot + 2]] &= ~MEMBER_BIT[slot + 2];
    open[CONSTRAINTS_OF[slot + 3]] &= ~MEMBER_BIT[slot + 3];
  }

  /** Writes the digit and strikes everything that it sees. */
  place(candidate: Candidate): void {
    this.digits[cellOf(candidate)] = digitOf(candidate);
    this.emptyCells--;
    for (let slot = candidate * 4; slot < candidate * 4 + 4; slot++) {
      const constraint = CONSTRAINTS_OF[slot];
      this.settled[constraint] = 1;
      for (let rest = this.open[constraint]; rest !== 0; rest &= rest - 1) {
        this.eliminate(MEMBERS[constraint * 9 + lowestBit(rest)]);
      }
    }
  }

  apply({ placements, eliminations }: Conclusion): void {
    for (const candidate of eliminations) this.eliminate(candidate);
    for (const candidate of placements) this.place(candidate);
  }
}
