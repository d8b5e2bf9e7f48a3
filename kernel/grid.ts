/** Between boards and grids of 81 cells, row by row. */

import { Board, cellsAt, keepCandidates, setCellsAt, setColumnTriads, setRowTriads, spotOf } from "./board";
import { ALL_DIGITS, allIfEmpty, FIELD_BITS, NINE_DIGITS, union } from "./fields";

export const ZERO_CHARACTER = 0x30;

const BAND_CELLS = 27;

/** Takes the bytes 0 to 9, or the characters "0" to "9" and ".". */
export function readGivens(grid: usize, board: Board): void {
  const row0 = readRow(grid, board, 0);
  const row1 = readRow(grid, board, 1);
  const row2 = readRow(grid, board, 2);
  setRowTriads(board, 0, allBut(row1, row2));
  setRowTriads(board, 1, allBut(row2, row0));
  setRowTriads(board, 2, allBut(row0, row1));
  const column0 = openColumn(board, 0);
  const column1 = openColumn(board, 1);
  const column2 = openColumn(board, 2);
  setColumnTriads(board, 0, allBut(column1, column2));
  setColumnTriads(board, 1, allBut(column2, column0));
  setColumnTriads(board, 2, allBut(column0, column1));
}

/** Stores the givens of one row of each box, and returns them. */
function readRow(grid: usize, board: Board, row: i32): v128 {
  const top = bitNumbers(grid + row * 9, 0);
  const centre = bitNumbers(grid + row * 9, 1);
  const bottom = bitNumbers(grid + row * 9, 2);
  const left = union(givensAt(top, 0), givensAt(centre, 0), givensAt(bottom, 0));
  const middle = union(givensAt(top, 1), givensAt(centre, 1), givensAt(bottom, 1));
  const right = union(givensAt(top, 2), givensAt(centre, 2), givensAt(bottom, 2));
  setCellsAt(board, row, 0, left);
  setCellsAt(board, row, 1, middle);
  setCellsAt(board, row, 2, right);
  return union(left, middle, right);
}

/** Gives the empty cells in one column of each box all digits, and returns the column's givens. */
function openColumn(board: Board, column: i32): v128 {
  return union(openCells(board, 0, column), openCells(board, 1, column), openCells(board, 2, column));
}

function openCells(board: Board, row: i32, column: i32): v128 {
  const givens = cellsAt(board, row, column);
  setCellsAt(board, row, column, v128.or(givens, allIfEmpty(givens)));
  return givens;
}

function allBut(some: v128, others: v128): v128 {
  return v128.andnot(ALL_DIGITS, v128.or(some, others));
}

/** Past all bits of a lane. */
const NO_BIT: i8 = 64;
/** By the low four bits of a cell, which are 14 for a dot: the number of its digit's bit. */
const BIT_NUMBERS = memory.data<i8>(
  [NO_BIT, 0, 1, 2, 3, 4, 5, 6, 7, 8, NO_BIT, NO_BIT, NO_BIT, NO_BIT, NO_BIT, NO_BIT],
  16,
);
/** By byte of a vector: the first column of its lane's stack, and the number of its lowest bit in the lane. */
const FIRST_COLUMNS = memory.data<i8>([0, 0, 0, 0, 3, 3, 3, 3, 6, 6, 6, 6, 0, 0, 0, 0], 16);
const FIRST_BITS = memory.data<i8>([0, 8, 16, 24, 0, 8, 16, 24, 0, 8, 16, 24, -32, -32, -32, -32], 16);
const POWERS_OF_TWO = memory.data<u8>([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0], 16);

/** For the nine cells of a row, a byte each: the bit of a lane that stands for its given. The other seven mean nothing. */
function bitNumbers(rowInFirstBand: usize, band: i32): v128 {
  const cells = v128.and(v128.load(rowInFirstBand + band * BAND_CELLS), i8x16.splat(15));
  return i8x16.add(i8x16.swizzle(v128.load(BIT_NUMBERS), cells), i8x16.splat(<i8>(band * FIELD_BITS)));
}

/** The givens in one column of each of a band's boxes. Each byte of a lane looks up whether the bit is one of its eight. */
function givensAt(numbers: v128, column: i32): v128 {
  const ofLane = i8x16.swizzle(numbers, i8x16.add(v128.load(FIRST_COLUMNS), i8x16.splat(<i8>column)));
  return i8x16.swizzle(v128.load(POWERS_OF_TWO), i8x16.sub(ofLane, v128.load(FIRST_BITS)));
}

/** Narrows the empty cells to their pencil marks: 16 bits a cell, with 0 for no marks. */
export function readMarks(marks: usize, grid: usize, board: Board): void {
  for (let cell = 0; cell < 81; cell++) {
    const mask = <i32>load<u16>(marks + 2 * cell);
    if (mask !== 0 && load<u8>(grid + cell) === 0) keepCandidates(board, spotOf(cell), mask);
  }
}

/** Closes the gaps between three lanes of three bytes. */
const NINE_IN_A_ROW = memory.data<u8>([0, 1, 2, 4, 5, 6, 8, 9, 10, 0, 0, 0, 0, 0, 0, 0], 16);

/** Writes a solved board. `zero` is added to each digit, so the result can be bytes or characters. */
export function writeSolution(board: Board, grid: usize, zero: i32): void {
  for (let band = 0; band < 3; band++) {
    const field = i32x4.splat(NINE_DIGITS << (band * FIELD_BITS));
    const toDigits = i8x16.splat(<i8>(zero + 1 - 127 - band * FIELD_BITS));
    for (let row = 0; row < 3; row++) {
      const triads = union(
        exponents(v128.and(cellsAt(board, row, 0), field), 0),
        exponents(v128.and(cellsAt(board, row, 1), field), 1),
        exponents(v128.and(cellsAt(board, row, 2), field), 2),
      );
      const digits = i8x16.add(i8x16.swizzle(triads, v128.load(NINE_IN_A_ROW)), toDigits);
      const first = grid + band * BAND_CELLS + row * 9;
      v128.store64_lane(first, digits, 0);
      v128.store8_lane(first + 8, digits, 8);
    }
  }
}

/** As a float, a lone bit has 127 + its number in bits 23 to 30, and nothing else. This moves that to a byte of the lane. */
function exponents(bits: v128, byte: i32): v128 {
  return i32x4.shr_u(f32x4.convert_i32x4_s(bits), 23 - 8 * byte);
}
