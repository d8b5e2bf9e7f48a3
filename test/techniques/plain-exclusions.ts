/** Aligned exclusion by trying every filling of every base, in the kernel's order. */

import { SIZE } from "../../src/core/bits.ts";
import { sees } from "../../src/core/constraints.ts";
import { arePeers, CELLS, sharedHouses } from "../../src/core/geometry.ts";
import { PEERS_BOX_FIRST } from "../../src/techniques/shared/peers.ts";

/** Yields what each base removes. */
export function* plainExclusions(position, size) {
  const isSmall = (cell) => SIZE[position.open[cell]] >= 2 && SIZE[position.open[cell]] <= size;
  const seenBy = CELLS.map((cell) => PEERS_BOX_FIRST[cell].filter(isSmall));
  const cells = CELLS.filter((cell) => SIZE[position.open[cell]] >= 2);
  for (const b of cells) {
    for (const a of cells.filter((cell) => cell < b)) {
      const seenByBoth = seenBy[a].filter((cell) => arePeers(cell, b));
      if (seenByBoth.length < 2) continue;
      const thirds = [...new Set([...seenBy[a], ...seenBy[b]])].filter((c) => c !== a && c !== b);
      for (const base of size === 2 ? [[a, b]] : thirds.map((c) => [a, b, c])) {
        const excluders = seenByBoth.filter((cell) => arePeers(cell, base[size - 1]));
        const digits = base.reduce((mask, cell) => mask | position.open[cell], 0);
        if (excluders.every((cell) => position.open[cell] & ~digits)) continue;
        if (excluders.length < 2 || sharedHouses(base).length === 1) continue;
        const possible = new Set(fillingsOf(position, base, excluders));
        const removed = position.membersOfEach(base).filter((candidate) => !possible.has(candidate));
        if (removed.length > 0) yield removed;
      }
    }
  }
}

/** The candidates of all fillings that leave each excluder a digit, one filling after the other. */
function fillingsOf(position, base, excluders, filling = [], found = []) {
  const isLeft = (candidate) => !filling.some((other) => sees(candidate, other));
  if (filling.length < base.length) {
    for (const next of position.members(base[filling.length])) {
      if (isLeft(next)) fillingsOf(position, base, excluders, [...filling, next], found);
    }
  } else if (excluders.every((cell) => position.members(cell).some(isLeft))) found.push(...filling);
  return found;
}
