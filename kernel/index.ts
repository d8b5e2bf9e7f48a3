/** A depth-first search over one candidate mask a cell. */

const CELLS = memory.data(96, 16);
const MARKS = memory.data(176, 16);
const SOLUTION = memory.data(96, 16);
const FRAME: usize = 176;
const STACK = memory.data(176 * 83, 16);
const PLACED = 512;

declare function solutionFound(): void;
declare function workDone(work: i32): void;

let found: f64 = 0;
let wanted: f64 = 0;
let reporting = false;
let nodes = 0;

export function cellsAddress(): usize {
  return CELLS;
}
export function marksAddress(): usize {
  return MARKS;
}
export function solutionAddress(): usize {
  return SOLUTION;
}

function cellIn(house: i32, index: i32): i32 {
  if (house < 9) return house * 9 + index;
  if (house < 18) return index * 9 + house - 9;
  return ((house - 18) / 3) * 27 + (house % 3) * 3 + (index / 3) * 9 + (index % 3);
}

function at(frame: usize, cell: i32): i32 {
  return load<u16>(frame + cell * 2);
}

function place(frame: usize, cell: i32, bit: i32): void {
  const allowed = at(frame, cell) & bit;
  for (let index = 0; index < 9; index++) {
    strike(frame, cellIn(cell / 9, index), bit);
    strike(frame, cellIn(9 + (cell % 9), index), bit);
    strike(frame, cellIn(18 + (cell / 27) * 3 + (cell % 9) / 3, index), bit);
  }
  store<u16>(frame + cell * 2, allowed ? bit | PLACED : 0);
}

function strike(frame: usize, cell: i32, bit: i32): void {
  store<u16>(frame + cell * 2, at(frame, cell) & ~bit);
}

function attempt(frame: usize, cell: i32, bit: i32): void {
  if (found >= wanted) return;
  memory.copy(frame + FRAME, frame, FRAME);
  place(frame + FRAME, cell, bit);
  search(frame + FRAME);
}

function search(frame: usize): void {
  if ((++nodes & 1023) === 0) workDone(1024);
  let best = -1;
  let fewest = 10;
  for (let cell = 0; cell < 81; cell++) {
    const mask = at(frame, cell);
    if (mask < PLACED && popcnt(mask) < fewest) {
      best = cell;
      fewest = popcnt(mask);
    }
  }
  if (best < 0) {
    found++;
    for (let cell = 0; cell < 81; cell++) store<u8>(SOLUTION + cell, ctz(at(frame, cell)) + 1);
    if (reporting) solutionFound();
    return;
  }
  let bestHouse = -1;
  let bestBit = 0;
  for (let house = 0; house < 27 && fewest > 1; house++) {
    for (let bit = 1; bit < PLACED; bit <<= 1) {
      let places = 0;
      for (let index = 0; index < 9; index++) {
        const mask = at(frame, cellIn(house, index));
        if (mask & bit) places += mask & PLACED ? 10 : 1;
      }
      if (places < fewest) {
        fewest = places;
        bestHouse = house;
        bestBit = bit;
      }
    }
  }
  for (let index = 0; index < 9; index++) {
    const cell = bestHouse < 0 ? best : cellIn(bestHouse, index);
    const bit = bestHouse < 0 ? 1 << index : bestBit;
    if (at(frame, cell) & bit) attempt(frame, cell, bit);
  }
}

export function count(limit: f64, withMarks: bool, report: bool): f64 {
  found = 0;
  nodes = 0;
  wanted = limit;
  reporting = report;
  for (let cell = 0; cell < 81; cell++) {
    const mask = withMarks && !load<u8>(CELLS + cell) ? <i32>load<u16>(MARKS + cell * 2) : 0;
    store<u16>(STACK + cell * 2, mask ? mask : 511);
  }
  for (let cell = 0; cell < 81; cell++) {
    const digit = <i32>load<u8>(CELLS + cell);
    if (digit) place(STACK, cell, 1 << (digit - 1));
  }
  if (limit > 0) search(STACK);
  return found;
}
