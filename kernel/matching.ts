/** Finds houses that cannot be filled, such as one in which three digits share two cells. Propagation misses these. */

import { Board, candidatesAt, spotInHouse } from "./board";

const CANDIDATES = memory.data(2 * 9, 2);
/** For each digit that is taken, the place in the house that has it. */
const HOLDER = memory.data(9);
let taken = 0;
let tried = 0;

export function canFillEveryHouse(board: Board): bool {
  for (let house = 0; house < 27; house++) {
    taken = 0;
    for (let place = 0; place < 9; place++) {
      store<u16>(CANDIDATES + 2 * place, candidatesAt(board, spotInHouse(house, place)));
      tried = 0;
      if (!findDigitFor(place)) return false;
    }
  }
  return true;
}

/** Takes a free digit, or one whose holder can find another: an augmenting path of a bipartite matching. */
function findDigitFor(place: i32): bool {
  const candidates = <i32>load<u16>(CANDIDATES + 2 * place);
  const free = candidates & ~taken;
  if (free !== 0) {
    taken |= free & -free;
    store<u8>(HOLDER + ctz(free), place);
    return true;
  }
  while ((candidates & ~tried) !== 0) {
    const digit = ctz(candidates & ~tried);
    tried |= 1 << digit;
    if (findDigitFor(load<u8>(HOLDER + digit))) {
      store<u8>(HOLDER + digit, place);
      return true;
    }
  }
  return false;
}
