/** Sets of cells, one to a bit of a vector. */

import { Bytes, Ints, Shorts } from "../arrays";
import { cellIn, FIRST_COLUMN, houseOf, Kind } from "./geometry";

export type Cells = v128;

@unmanaged
export class CellSets {
  @inline @operator("[]") read(index: i32): Cells {
    return v128.load(changetype<usize>(this) + (index << 4));
  }

  @inline @operator("[]=") write(index: i32, cells: Cells): void {
    v128.store(changetype<usize>(this) + (index << 4), cells);
  }
}

/** By cell: itself, all cells before it, and its peers. */
export const ONLY = changetype<CellSets>(memory.data(16 * 81, 16));
export const BEFORE = changetype<CellSets>(memory.data(16 * 82, 16));
export const PEERS = changetype<CellSets>(memory.data(16 * 81, 16));
/** By house. */
export const IN_HOUSE = changetype<CellSets>(memory.data(16 * 27, 16));
/** By cell: the cells of its band, and of its stack. */
export const IN_BAND = changetype<CellSets>(memory.data(16 * 81, 16));
export const IN_STACK = changetype<CellSets>(memory.data(16 * 81, 16));
/** By cell: a bit for each of its three houses. */
export const HOUSE_BITS = changetype<Ints>(memory.data(4 * 81, 4));
/** At cell × 20: its box, then the rest of its row, then the rest of its column. */
export const PEER_ORDER = changetype<Bytes>(memory.data(81 * 20));

for (let cell = 0; cell < 81; cell++) {
  store<u8>(changetype<usize>(ONLY) + cell * 16 + (cell >> 3), (<i32>1) << (cell & 7));
  BEFORE[cell + 1] = v128.or(BEFORE[cell], ONLY[cell]);
}
for (let cell = 0; cell < 81; cell++) {
  let next = cell * 20;
  for (let turn = 0; turn < 3; turn++) {
    const house = houseOf(cell, turn === 0 ? Kind.Box : turn);
    HOUSE_BITS[cell] = HOUSE_BITS[cell] | (1 << house);
    IN_HOUSE[house] = v128.or(IN_HOUSE[house], ONLY[cell]);
    for (let place = 0; place < 9; place++) {
      const peer = cellIn(house, place);
      if (peer === cell || holds(PEERS[cell], peer)) continue;
      PEERS[cell] = v128.or(PEERS[cell], ONLY[peer]);
      PEER_ORDER[next++] = peer;
    }
  }
}

for (let cell = 0; cell < 81; cell++) {
  for (let line = 0; line < 3; line++) {
    IN_BAND[cell] = v128.or(IN_BAND[cell], IN_HOUSE[(cell / 27) * 3 + line]);
    IN_STACK[cell] = v128.or(IN_STACK[cell], IN_HOUSE[FIRST_COLUMN + ((cell % 9) / 3) * 3 + line]);
  }
}

export function holds(cells: Cells, cell: i32): bool {
  return v128.any_true(v128.and(cells, ONLY[cell]));
}

export function countOf(cells: Cells): i32 {
  return <i32>(popcnt(i64x2.extract_lane(cells, 0)) + popcnt(i64x2.extract_lane(cells, 1)));
}

export function firstOf(cells: Cells): i32 {
  const low = i64x2.extract_lane(cells, 0);
  return <i32>select(ctz(low), 64 + ctz(i64x2.extract_lane(cells, 1)), low !== 0);
}

/** As `x & (x - 1)`, where the high half is borrowed from only if the low one is empty. */
export function withoutFirst(cells: Cells): Cells {
  const minusOne = i64x2.splat(-1);
  return v128.and(cells, i64x2.add(cells, v128.shuffle<i64>(minusOne, i64x2.eq(cells, i64x2.splat(0)), 0, 2)));
}

/** The cells with from `least` to `most` candidates. */
export function cellsOfSize(open: Shorts, least: i32, most: i32): Cells {
  let low: u64 = 0;
  let high: u64 = 0;
  for (let first = 0; first < 81; first += 8) {
    const sizes = i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(v128.load(open.at(first))));
    const fits = v128.and(i16x8.ge_s(sizes, i16x8.splat(<i16>least)), i16x8.le_s(sizes, i16x8.splat(<i16>most)));
    if (first < 64) low |= (<u64>i16x8.bitmask(fits)) << first;
    else high |= (<u64>i16x8.bitmask(fits)) << (first - 64);
  }
  return v128.and(i64x2(low, high), BEFORE[81]);
}

/** All candidates of the cells. */
export function digitsIn(open: Shorts, cells: Cells): i32 {
  let digits = 0;
  for (let rest = cells; v128.any_true(rest); rest = withoutFirst(rest)) digits |= open[firstOf(rest)];
  return digits;
}

export function arePeers(a: i32, b: i32): bool {
  return a !== b && (HOUSE_BITS[a] & HOUSE_BITS[b]) !== 0;
}
