/** The plain version of kernel/shared/wings.ts. */

import { SIZE } from "../../src/core/bits.ts";
import { arePeers, CELLS } from "../../src/core/geometry.ts";
import { PEERS_BOX_FIRST } from "../../src/techniques/shared/peers.ts";

/** Those that remove something, in Sudoku Explainer's order. */
export function* plainWings({ open }, pivotSize) {
  for (const pivot of CELLS.filter((cell) => SIZE[open[cell]] === pivotSize)) {
    const pincers = PEERS_BOX_FIRST[pivot].filter(
      (cell) => SIZE[open[cell]] === 2 && SIZE[open[cell] & open[pivot]] === pivotSize - 1,
    );
    for (const [index, first] of pincers.entries()) {
      for (const second of pincers.slice(index + 1)) {
        const digit = open[first] & open[second];
        const holders = [pivot, first, second].filter((cell) => open[cell] & digit);
        if (SIZE[digit] !== 1 || SIZE[open[pivot] | open[first] | open[second]] !== 3) continue;
        const targets = CELLS.filter((cell) => open[cell] & digit && holders.every((holder) => arePeers(cell, holder)));
        if (holders.length === pivotSize && targets.length > 0) yield { pivot, first, second, digit, targets };
      }
    }
  }
}
