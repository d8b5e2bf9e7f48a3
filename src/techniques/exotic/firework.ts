/**
 * Fireworks. Outside the box of a centre cell, a digit has one place at most in the centre's row and one in its
 * column: the wings. The box can serve only one of the two lines, so the digit stands in the centre or in a wing.
 */

import { BITS, lowestBit, type Mask, SIZE } from "../../core/bits.ts";
import { type Constraint, candidateAt, digitIn } from "../../core/constraints.ts";
import { type Cell, colOf, digitsOf, HOUSES_OF, rowOf } from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import { type Case, isTrue } from "../../core/proof.ts";
import { coverDeduction } from "../shared/cover.ts";
import type { Search, WithPattern } from "../shared/finder.ts";
import { guardiansIn } from "../shared/guardians.ts";

export interface Burst {
  centre: Cell;
  /** The one in the centre's row, and the one in its column. */
  wings: Cell[];
  digits: Mask;
}

export interface Firework {
  /** One of three digits, two of two digits each on the same wings, or one of two digits with a `partner`. */
  bursts: Burst[];
  /** A cell that sees both wings and has just the two digits. */
  partner?: Cell;
}

type Found = WithPattern<Firework>;

const WORK = 60;

export function fireworks(position: Position, { budget }: Search): Found[] {
  budget.spend(WORK);
  const bursts = burstsIn(position);
  const found: Found[] = [];
  for (const burst of bursts) {
    const opposite = burst.wings[0] + burst.wings[1] - burst.centre;
    if (SIZE[burst.digits] === 3) found.push(locked(position, [burst]));
    else if (position.open[opposite] === burst.digits) found.push(partnered(position, burst, opposite));
    for (const other of bursts) {
      const isOpposite =
        other.centre === opposite &&
        opposite > burst.centre &&
        other.wings[0] === burst.wings[1] &&
        other.wings[1] === burst.wings[0];
      if (isOpposite && SIZE[burst.digits] === 2 && SIZE[other.digits] === 2 && (burst.digits & other.digits) === 0) {
        found.push(locked(position, [burst, other]));
      }
    }
  }
  const size = ({ pattern }: Found): number => pattern.bursts.reduce((sum, { digits }) => sum + SIZE[digits], 0);
  return found.filter(({ eliminations }) => eliminations.length > 0).sort((a, b) => size(a) - size(b));
}

/** Every two or three digits that share a centre and its wings. */
function burstsIn({ open }: Position): Burst[] {
  const bursts: Burst[] = [];
  for (let centre = 0; centre < 81; centre++) {
    const [row, column] = [rowOf(centre), colOf(centre)];
    const [boxRows, boxColumns] = [7 << (row - (row % 3)), 7 << (column - (column % 3))];
    const inRow = (digit: number): Mask => open[digitIn(row, digit)] & ~boxColumns;
    const inColumn = (digit: number): Mask => open[digitIn(9 + column, digit)] & ~boxRows;
    let fitting = 0;
    for (const bit of BITS[open[centre]])
      if (SIZE[inRow(bit + 1)] <= 1 && SIZE[inColumn(bit + 1)] <= 1) fitting |= 1 << bit;
    for (let digits = fitting; digits > 0; digits = (digits - 1) & fitting) {
      if (SIZE[digits] < 2 || SIZE[digits] > 3) continue;
      const [columns, rows] = [inRow, inColumn].map((places) =>
        digitsOf(digits).reduce((mask, digit) => mask | places(digit), 0),
      );
      if (SIZE[columns] !== 1 || SIZE[rows] !== 1) continue;
      bursts.push({ centre, wings: [row * 9 + lowestBit(columns), lowestBit(rows) * 9 + column], digits });
    }
  }
  return bursts;
}

function coverFor({ centre }: Burst, digit: number): { truths: Constraint[]; links: Constraint[] } {
  const [row, column, box] = HOUSES_OF[centre].map((house) => digitIn(house, digit));
  return { truths: [row, column], links: [box] };
}

/** As many digits as cells. */
function locked(position: Position, bursts: Burst[]): Found {
  const covers = bursts.flatMap((burst) => digitsOf(burst.digits).map((digit) => coverFor(burst, digit)));
  const truths = covers.flatMap((cover) => cover.truths);
  const links = [...bursts.map(({ centre }) => centre), ...bursts[0].wings, ...covers.flatMap((cover) => cover.links)];
  return { ...coverDeduction("firework", position, truths, links), pattern: { bursts } };
}

/** The partner's digit is in neither wing, so it is in the centre. */
function partnered(position: Position, burst: Burst, partner: Cell): Found {
  const cases = digitsOf(burst.digits).map(
    (digit): Case<number> => ({
      suppose: isTrue(candidateAt(partner, digit)),
      lines: [{ facts: [isTrue(candidateAt(burst.centre, digit))], rule: "count", ...coverFor(burst, digit) }],
    }),
  );
  return {
    technique: "firework",
    placements: [],
    eliminations: guardiansIn(position, [burst.centre], burst.digits),
    proof: { rule: "cases", truth: partner, cases },
    pattern: { bursts: [burst], partner },
  };
}
