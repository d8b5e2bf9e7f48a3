/** What follows once the targets of an exocet are known to hold the two digits of its base. */

import { ALL_NINE, type Mask, SIZE } from "../../../core/bits.ts";
import type { Budget } from "../../../core/budget.ts";
import { type Candidate, type Constraint, candidateAt, cellOf, digitIn } from "../../../core/constraints.ts";
import {
  bitOf,
  CELLS_OF,
  type Cell,
  type Digit,
  digitsOf,
  HOUSES_OF,
  type House,
  sharedHouses,
} from "../../../core/geometry.ts";
import type { Position } from "../../../core/position.ts";
import { ascending, commonRivals } from "../../shared/conclusions.ts";
import { refuteWithin } from "../../shared/refutation.ts";
import type { ExocetCells } from "./cells.ts";
import { trialsOf } from "./reasons.ts";

/** The cells of the band's third box in which a target's digit has to stand once more. */
export interface Mirror {
  target: Cell;
  box: House;
  cells: Cell[];
}

type Rule =
  /** A target holds no digit that the base lacks. */
  | { kind: "foreign" }
  /** From the base the cross-lines force this digit into `target`, which leaves the other target to the other digit. */
  | { kind: "bound"; digit: Digit; target: Cell }
  /** A target holds no digit that its mirror lacks. */
  | { kind: "unmirrored"; mirror: Mirror }
  /** The base holds no digit that both targets lack. */
  | { kind: "untargeted" }
  /** Only `cell` can mirror the target, so it holds the same digit. */
  | { kind: "mirrored"; mirror: Mirror; cell: Cell }
  /** One cell of the mirror repeats the target, and the other has to take the digit of the constraint `lock`. */
  | { kind: "locked"; mirror: Mirror; lock: Constraint }
  /** The base has just these two digits left, so both stand in it and in the targets. */
  | { kind: "certain"; digits: Digit[] }
  /** A digit that is surely in the base needs its `houses` for two of the cross-lines. */
  | { kind: "covered"; digit: Digit; houses: House[] };

export type Consequence = Rule & { struck: Candidate[] };

type Strike = (rule: Rule, candidates: Candidate[]) => void;

/** A cell's candidates, or the digit that stands in it. */
export function possibleIn({ open, digits }: Position, cell: Cell): Mask {
  return digits[cell] === 0 ? open[cell] : bitOf(digits[cell]);
}

function candidatesOf(cells: readonly Cell[], digits: Mask): Candidate[] {
  return cells.flatMap((cell) => digitsOf(digits & ALL_NINE).map((digit) => candidateAt(cell, digit)));
}

export function consequencesOf(position: Position, exocet: ExocetCells, budget: Budget): Consequence[] {
  const { base, targets, digits } = exocet;
  const left = position.clone();
  const consequences: Consequence[] = [];
  const strike: Strike = (rule, candidates) => {
    const struck = ascending(candidates).filter((candidate) => left.has(candidate));
    for (const candidate of struck) left.eliminate(candidate);
    if (struck.length > 0) consequences.push({ ...rule, struck });
  };
  const digitsIn = (cells: Cell[]): Mask => cells.reduce((mask, cell) => mask | possibleIn(left, cell), 0);

  strike({ kind: "foreign" }, candidatesOf(targets, ~digits));
  for (const digit of digitsOf(digits)) {
    for (const [index, target] of targets.entries()) {
      const other = candidateAt(targets[1 - index], digit);
      if (left.has(other) && isBound(position, exocet, digit, target, budget))
        strike({ kind: "bound", digit, target }, [other]);
    }
  }
  const mirrors = targets.flatMap((target) => mirrorOf(position, exocet, target) ?? []);
  for (const mirror of mirrors) {
    strike({ kind: "unmirrored", mirror }, candidatesOf([mirror.target], ~digitsIn(mirror.cells)));
  }
  strike({ kind: "untargeted" }, candidatesOf(base, ~digitsIn(targets)));
  for (const mirror of mirrors) narrowMirror(left, mirror, strike);
  if (SIZE[digitsIn(base)] === 2) useCertain(left, exocet, digitsOf(digitsIn(base)), strike);
  return consequences;
}

function isBound(
  position: Position,
  { base, junior }: ExocetCells,
  digit: Digit,
  target: Cell,
  budget: Budget,
): boolean {
  if (!junior || !position.has(candidateAt(target, digit))) return false;
  const truths = junior.crossLines.map((line) => digitIn(line, digit));
  return trialsOf(position, base, digit, [target]).every(({ board }) => refuteWithin(board, truths, budget));
}

function mirrorOf(position: Position, { base, targets, digits }: ExocetCells, target: Cell): Mirror | undefined {
  const [line, baseBox] = sharedHouses(base);
  const along = line < 9 ? 0 : 1;
  const band = [0, 1, 2].map((offset) => line - (line % 3) + offset);
  const [ownLine, ownBox] = [HOUSES_OF[target][along], HOUSES_OF[target][2]];
  if (!band.includes(ownLine) || ownLine === line || ownBox === baseBox) return undefined;
  const [thirdLine] = band.filter((other) => other !== line && other !== ownLine);
  const segment = CELLS_OF[thirdLine].filter((cell) => ![baseBox, ownBox].includes(HOUSES_OF[cell][2]));
  const cells = segment.filter((cell) => !targets.includes(cell) && possibleIn(position, cell) & digits);
  return cells.length > 0 ? { target, box: HOUSES_OF[segment[0]][2], cells } : undefined;
}

function narrowMirror(left: Position, mirror: Mirror, strike: Strike): void {
  const digits = left.open[mirror.target];
  if (digitsOf(digits).some((digit) => left.settled[digitIn(mirror.box, digit)])) return;
  const cells = mirror.cells.filter((cell) => left.open[cell] & digits);
  if (cells.length === 1) strike({ kind: "mirrored", mirror, cell: cells[0] }, candidatesOf(cells, ~digits));
  if (cells.length !== 2 || mirror.cells.length !== 2) return;
  for (const digit of digitsOf(left.open[cells[0]] & left.open[cells[1]] & ~digits)) {
    const lock = sharedHouses(cells)
      .map((house) => digitIn(house, digit))
      .find((constraint) => left.members(constraint).every((member) => cells.includes(cellOf(member))));
    if (lock !== undefined) strike({ kind: "locked", mirror, lock }, candidatesOf(cells, ~(digits | bitOf(digit))));
  }
}

function useCertain(left: Position, { base, targets, junior }: ExocetCells, digits: Digit[], strike: Strike): void {
  const rivals = digits.flatMap((digit) =>
    [base, targets].flatMap((cells) => {
      const places = candidatesOf(cells, bitOf(digit)).filter((place) => left.has(place));
      return places.length > 0 ? commonRivals(left, places) : [];
    }),
  );
  strike({ kind: "certain", digits }, rivals);
  if (!junior) return;
  const isCrossLine = (house: House): boolean => junior.crossLines.includes(house);
  for (const { digit, houses: covers } of junior.covers) {
    if (!digits.includes(digit) || covers.length < 2) continue;
    const houses = covers.filter((house) => !isCrossLine(house));
    const outside = houses.flatMap((house) => CELLS_OF[house]).filter((cell) => !HOUSES_OF[cell].some(isCrossLine));
    strike({ kind: "covered", digit, houses }, candidatesOf(outside, bitOf(digit)));
  }
}
