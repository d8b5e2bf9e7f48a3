/** Cells and houses. Inside the library these count from 0; only JSON and sentences count from 1. */

import { type Mask, pick, range } from "./bits.ts";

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
  return pick(DIGITS, mask);
}

export function maskOf(digits: string): Mask {
  let mask = 0;
  for (const digit of digits) mask |= bitOf(Number(digit));
  return mask;
}

/** Each cell's row, column and box. */
export const HOUSES_OF: readonly (readonly House[])[] = CELLS.map((cell) => [
  rowOf(cell),
  9 + colOf(cell),
  18 + boxOf(cell),
]);

/** Each house's cells in reading order. */
export const CELLS_OF: readonly (readonly Cell[])[] = listCells();

function listCells(): Cell[][] {
  const cellsOf = HOUSES.map((): Cell[] => []);
  for (const cell of CELLS) for (const house of HOUSES_OF[cell]) cellsOf[house].push(cell);
  return cellsOf;
}

/** Each cell's three houses as bits. */
export const HOUSE_BITS: Int32Array = new Int32Array(
  HOUSES_OF.map((houses) => (1 << houses[0]) | (1 << houses[1]) | (1 << houses[2])),
);

/** Whether two different cells share a house. */
export function arePeers(a: Cell, b: Cell): boolean {
  return a !== b && (HOUSE_BITS[a] & HOUSE_BITS[b]) !== 0;
}

/** Each cell's 20 peers in reading order. */
export const PEERS: readonly (readonly Cell[])[] = CELLS.map(listPeers);

function listPeers(cell: Cell): Cell[] {
  const peers: Cell[] = [];
  for (let other = 0; other < 81; other++) if (arePeers(cell, other)) peers.push(other);
  return peers;
}

/** The houses that hold all of these cells. */
export function sharedHouses(cells: readonly Cell[]): House[] {
  let shared = HOUSE_BITS[cells[0]];
  for (const cell of cells) shared &= HOUSE_BITS[cell];
  return pick(HOUSES, shared);
}
