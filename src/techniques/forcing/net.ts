/**
 * Follows suppositions to their consequences, and remembers for each struck candidate which line struck it.
 * When a truth runs empty, walking those reasons backwards gives a proof with only the lines that it needs.
 */

import { lowestBit } from "../../core/bits.ts";
import {
  CANDIDATE_COUNT,
  type Candidate,
  CONSTRAINT_COUNT,
  CONSTRAINTS_OF,
  type Constraint,
  MEMBER_BIT,
  MEMBERS,
} from "../../core/constraints.ts";
import type { Position } from "../../core/position.ts";
import { type Case, isFalse, isTrue, type Line, type Proof } from "../../core/proof.ts";
import { singleLine } from "../shared/refutation.ts";

/** A proof of something inside a net. */
export interface Argument {
  proof: Proof<number>;
  /** The earlier lines that it rests on. */
  needs: number[];
  /** How many lines a reader has to follow. */
  size: number;
}

type Trace = Omit<Argument, "proof"> & { lines: Line<number>[] };

const NONE = -1;
/** A line places or strikes at least one candidate, and a supposition may repeat a placement. */
const MOST_LINES = 2 * CANDIDATE_COUNT;

export class Net {
  /** For each constraint, the members that are not false. Unlike in a `Position`, a placed one stays. */
  readonly open: Uint16Array;
  /** The truth that has run empty, if any. */
  private emptied: Constraint = NONE;
  /** How many candidates have been struck, as a measure of progress and of work. */
  strikes = 0;
  /** Where a candidate's constraints start to count: 1 leaves out its cell, so that only its own digit is followed. */
  readonly firstSlot: number;

  private lineCount = 0;
  /** By line: the candidate that it places, and the truth whose last member that was; NONE for a supposition. */
  private readonly placed = new Int16Array(MOST_LINES);
  private readonly lastOf = new Int16Array(MOST_LINES);
  /** By line, for those that strike instead. */
  private readonly removals: ({ struck: readonly Candidate[]; argument: Argument } | undefined)[] = [];
  private readonly struckBy = new Int16Array(CANDIDATE_COUNT).fill(NONE);
  private readonly singles = new Int16Array(CONSTRAINT_COUNT);
  private singleCount = 0;
  private readonly saved: { open: Uint16Array; lineCount: number }[] = [];
  private depth = 0;

  constructor(position: Position, oneDigit: boolean) {
    this.open = position.open.slice();
    this.firstSlot = oneDigit ? 1 : 0;
  }

  get isAbsurd(): boolean {
    return this.emptied !== NONE;
  }

  /** Whether the candidate is neither false nor the last of all its constraints. */
  isUndecided(candidate: Candidate): boolean {
    const { open } = this;
    const last = candidate * 4 + 3;
    if ((open[CONSTRAINTS_OF[last]] & MEMBER_BIT[last]) === 0) return false;
    for (let slot = candidate * 4 + this.firstSlot; slot <= last; slot++) {
      if (open[CONSTRAINTS_OF[slot]] !== MEMBER_BIT[slot]) return true;
    }
    return false;
  }

  /** Opens a case in which the candidate is true, and places all singles that follow. */
  suppose(candidate: Candidate): void {
    this.saved[this.depth] ??= { open: new Uint16Array(CONSTRAINT_COUNT), lineCount: 0 };
    const saved = this.saved[this.depth++];
    saved.open.set(this.open);
    saved.lineCount = this.lineCount;
    this.place(candidate, NONE);
    this.placeSingles();
  }

  /** Forgets the innermost case. */
  retract(): void {
    const saved = this.saved[--this.depth];
    this.open.set(saved.open);
    this.lineCount = saved.lineCount;
    this.emptied = NONE;
  }

  /** Adds a line that strikes candidates, and places all singles that follow. */
  remove(struck: readonly Candidate[], argument: Argument): void {
    const line = this.lineCount++;
    this.placed[line] = NONE;
    this.removals[line] = { struck, argument };
    for (const candidate of struck) this.strike(candidate, line);
    this.placeSingles();
  }

  /** The lines that struck members of these truths, apart from those that `isExcused`. */
  reasonsFor(truths: readonly Constraint[], isExcused: (candidate: Candidate) => boolean): number[] {
    const lines: number[] = [];
    for (const truth of truths) {
      for (let index = 0; index < 9; index++) {
        const member = MEMBERS[truth * 9 + index];
        const isStruck = (this.open[truth] & (1 << index)) === 0 && this.struckBy[member] !== NONE;
        if (isStruck && !isExcused(member)) lines.push(this.struckBy[member]);
      }
    }
    return lines;
  }

  /** Whether a line has made the candidate false. It must have been open at the start. */
  isStruck(candidate: Candidate): boolean {
    return (this.open[CONSTRAINTS_OF[candidate * 4 + 3]] & MEMBER_BIT[candidate * 4 + 3]) === 0;
  }

  /** The lines of the innermost case that it takes to strike the candidate. */
  linesToStrike(candidate: Candidate): Line<number>[] {
    return this.trace(new Set([this.struckBy[candidate]])).lines;
  }

  /** Once the innermost case is absurd: the lines that it takes to show that. */
  linesToContradiction(): Line<number>[] {
    return this.contradiction().lines;
  }

  /** Once the innermost case is absurd: the proof that its supposition is false. */
  refutation(): Argument {
    const { lines, needs, size } = this.contradiction();
    const only: Case<number> = { suppose: isTrue(this.placed[this.saved[this.depth - 1].lineCount]), lines };
    return { proof: { rule: "cases", cases: [only] }, needs, size: size + 1 };
  }

  private contradiction(): Trace {
    const { lines, needs, size } = this.trace(new Set(this.reasonsFor([this.emptied], () => false)));
    lines.push(singleLine(this.emptied));
    return { lines, needs, size: size + 1 };
  }

  /** Walks backwards from the needed lines to the supposition of the innermost case. */
  private trace(needed: Set<number>): Trace {
    const first = this.saved[this.depth - 1].lineCount;
    const lines: Line<number>[] = [];
    let size = 0;
    for (let line = this.lineCount - 1; line > first; line--) {
      if (!needed.has(line)) continue;
      const removal = this.placed[line] === NONE ? this.removals[line] : undefined;
      const truths = [this.lastOf[line]];
      const placed = this.placed[line];
      for (const reason of removal?.argument.needs ?? this.reasonsFor(truths, (member) => member === placed)) {
        needed.add(reason);
      }
      lines.push(
        removal ? { facts: removal.struck.map(isFalse), ...removal.argument.proof } : singleLine(truths[0], placed),
      );
      size += removal?.argument.size ?? 1;
    }
    return { lines: lines.reverse(), needs: [...needed].filter((line) => line < first), size };
  }

  private placeSingles(): void {
    for (let next = 0; next < this.singleCount && this.emptied === NONE; next++) {
      const truth = this.singles[next];
      const candidate = MEMBERS[truth * 9 + lowestBit(this.open[truth])];
      if (this.isUndecided(candidate)) this.place(candidate, truth);
    }
    this.singleCount = 0;
  }

  private place(candidate: Candidate, truth: Constraint): void {
    const line = this.lineCount++;
    this.placed[line] = candidate;
    this.lastOf[line] = truth;
    for (let slot = candidate * 4 + this.firstSlot; slot < candidate * 4 + 4; slot++) {
      const constraint = CONSTRAINTS_OF[slot];
      for (let rest = this.open[constraint] & ~MEMBER_BIT[slot]; rest !== 0; rest &= rest - 1) {
        this.strike(MEMBERS[constraint * 9 + lowestBit(rest)], line);
      }
    }
  }

  private strike(candidate: Candidate, line: number): void {
    const { open } = this;
    this.struckBy[candidate] = line;
    this.strikes++;
    for (let slot = candidate * 4 + this.firstSlot; slot < candidate * 4 + 4; slot++) {
      const constraint = CONSTRAINTS_OF[slot];
      const left = open[constraint] & ~MEMBER_BIT[slot];
      open[constraint] = left;
      if ((left & (left - 1)) !== 0) continue;
      if (left !== 0) this.singles[this.singleCount++] = constraint;
      else if (this.emptied === NONE) this.emptied = constraint;
    }
  }
}
