/** Cells and houses. Inside the library these count from 0; only JSON and sentences count from 1. */

import { BITS, type Mask, range } from "./bits.ts";

/** 0 to 80, row by row. */
export type Cell = number;
/** 1 to 9. In a mask, digit d is bit d − 1. */
export type Digit = number;
/** Rows are 0 to 8, columns 9 to 17, boxes 18 to 26. */
export type House = number;
export type HouseKind = "row" | "col" | "box";

export const DIGITS: readonly Digit[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const CELLS: readonly Cell[] = range(81);
export const HOUSES: readonly House[] = range(27);
export const ROWS: readonly House[] = HOUSES.slice(0, 9);
export const COLUMNS: readonly House[] = HOUSES.slice(9, 18);
export const BOXES: readonly House[] = HOUSES.slice(18);
/** People see a box at a glance, so boxes come first. */
export const HOUSES_BY_EASE: readonly House[] = [...BOXES, ...ROWS, ...COLUMNS];

export function rowOf(cell: Cell): number {
  return (cell / 9) | 0;
}

export function colOf(cell: Cell): number {
  return cell % 9;
}

export function boxOf(cell: Cell): number {
  return ((cell / 27) | 0) * 3 + (((cell % 9) / 3) | 0);
}

export function kindOf(house: House): HouseKind {
  return house < 9 ? "row" : house < 18 ? "col" : "box";
}

/** The house's number among its kind, 1 to 9. */
export function numberOf(house: House): number {
  return (house % 9) + 1;
}

export function bitOf(digit: Digit): Mask {
  return 1 << (digit - 1);
}

export function digitsOf(mask: Mask): Digit[] {
  return BITS[mask].map((bit) => bit + 1);
}

/** Each cell's row, column and box. */
export const HOUSES_OF: readonly (readonly House[])[] = CELLS.map((cell) => [
  rowOf(cell),
  9 + colOf(cell),
  18 + boxOf(cell),
]);

/** Each house's cells in reading order. */
export const CELLS_OF: readonly (readonly Cell[])[] = HOUSES.map((house) =>
  CELLS.filter((cell) => HOUSES_OF[cell].includes(house)),
);

/** Whether two different cells share a house. */
export function arePeers(a: Cell, b: Cell): boolean {
  return a !== b && (rowOf(a) === rowOf(b) || colOf(a) === colOf(b) || boxOf(a) === boxOf(b));
}

/** Each cell's 20 peers in reading order. */
export const PEERS: readonly (readonly Cell[])[] = CELLS.map((cell) => CELLS.filter((other) => arePeers(cell, other)));

/** The houses that hold all of these cells. */
export function sharedHouses(cells: readonly Cell[]): House[] {
  return HOUSES_OF[cells[0]].filter((house) => cells.every((cell) => HOUSES_OF[cell].includes(house)));
}
