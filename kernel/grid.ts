/** Between boards and grids of 81 cells, row by row. */

import { Board, cellsAt, keepCandidates, setCellsAt, setColumnTriads, setRowTriads, spotOf } from "./board";
import { ALL_DIGITS, allIfEmpty, FIELD_BITS, union } from "./fields";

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
  const left = givensAt(grid + row * 9);
  const middle = givensAt(grid + row * 9 + 1);
  const right = givensAt(grid + row * 9 + 2);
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

/** The givens at one place of each box. `first` is that place in the first box. */
function givensAt(first: usize): v128 {
  return i32x4(givensOfStack(first), givensOfStack(first + 3), givensOfStack(first + 6), 0);
}

function givensOfStack(top: usize): i32 {
  return bitAt(top) | (bitAt(top + BAND_CELLS) << FIELD_BITS) | (bitAt(top + 2 * BAND_CELLS) << (2 * FIELD_BITS));
}

const BIT_OF_BYTE = memory.data(512, 2);
for (let digit = 1; digit <= 9; digit++) {
  const bit = 1 << (digit - 1);
  store<u16>(BIT_OF_BYTE + 2 * digit, bit);
  store<u16>(BIT_OF_BYTE + 2 * (ZERO_CHARACTER + digit), bit);
}

function bitAt(cell: usize): i32 {
  return load<u16>((<usize>load<u8>(cell)) << 1, BIT_OF_BYTE);
}

/** Narrows the empty cells to their pencil marks: 16 bits a cell, with 0 for no marks. */
export function readMarks(marks: usize, grid: usize, board: Board): void {
  for (let cell = 0; cell < 81; cell++) {
    const mask = <i32>load<u16>(marks + 2 * cell);
    if (mask !== 0 && load<u8>(grid + cell) === 0) keepCandidates(board, spotOf(cell), mask);
  }
}

/** Writes a solved board. `zero` is added to each digit, so the result can be bytes or characters. */
export function writeSolution(board: Board, grid: usize, zero: i32): void {
  for (let row = 0; row < 3; row++) {
    for (let stack = 0; stack < 3; stack++) {
      const lanes = board + (row << 6) + (stack << 2);
      const triad = grid + row * 9 + stack * 3;
      writeLane(load<i32>(lanes), triad, zero + 1);
      writeLane(load<i32>(lanes, 16), triad + 1, zero + 1);
      writeLane(load<i32>(lanes, 32), triad + 2, zero + 1);
    }
  }
}

function writeLane(lane: i32, top: usize, one: i32): void {
  store<u8>(top, one + ctz(lane));
  store<u8>(top, one + ctz(lane >> FIELD_BITS), BAND_CELLS);
  store<u8>(top, one + ctz(lane >> (2 * FIELD_BITS)), 2 * BAND_CELLS);
}
