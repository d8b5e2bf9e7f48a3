/** The bivalue universal grave, types 1 to 4, as Sudoku Explainer finds and values it. */

import { ALL_NINE, BITS, lowestBit, type Mask, SIZE } from "../../core/bits.ts";
import { digitIn } from "../../core/constraints.ts";
import { bitOf, CELLS, CELLS_OF, type Cell, HOUSES_BY_EASE } from "../../core/geometry.ts";
import { Position } from "../../core/position.ts";
import { PEERS_BOX_FIRST } from "../../techniques/shared/peers.ts";
import { candidatesIn, commonPeers, type ExplainerStep, removing, sharedHousesBoxFirst, subsetsOf } from "./step.ts";

/** The candidates without which the grid would have two solutions, by cell. */
type Extras = Map<Cell, Mask>;

export function bug(open: Uint16Array): ExplainerStep | undefined {
  // Each cell of three or more has an extra, and every type needs a cell that sees them all. That rules out most positions.
  const rich = CELLS.filter((cell) => SIZE[open[cell]] > 2);
  const peers = rich.length > 0 ? commonPeers(rich) : [];
  const extras = peers.length > 0 && findExtras(open);
  if (!extras) return undefined;
  const cells = [...extras.keys()];
  const digits = [...extras.values()].reduce((all, mask) => all | mask);
  if (cells.length === 1) return removing("bug", 56, candidatesIn(open, cells, ALL_NINE & ~digits));
  if (SIZE[digits] === 1) return removing("bug", 57, candidatesIn(open, peers, digits)) ?? lockedDigit(open, extras);
  return lockedDigit(open, extras) ?? nakedSet(open, cells, digits);
}

const extraDigits = new Uint16Array(81);

/** An extra is a digit's only place in a cell of three or more, in a house where the digit has not just two. */
function findExtras(open: Uint16Array): Extras | undefined {
  const cells: Cell[] = [];
  extraDigits.fill(0);
  for (const house of HOUSES_BY_EASE) {
    const members = CELLS_OF[house];
    let rich = 0;
    for (let index = 0; index < 9; index++) if (SIZE[open[members[index]]] > 2) rich |= 1 << index;
    for (let digit = 1; rich !== 0 && digit <= 9; digit++) {
      const places = open[digitIn(house, digit)];
      if (SIZE[places & ~rich] > 2) return undefined;
      if (SIZE[places] === 2 || SIZE[places & rich] !== 1) continue;
      const cell = members[lowestBit(places & rich)];
      if (extraDigits[cell] === 0) cells.push(cell);
      extraDigits[cell] |= bitOf(digit);
    }
  }
  for (let cell = 0; cell < 81; cell++)
    if (open[cell] !== 0 && SIZE[open[cell] & ~extraDigits[cell]] !== 2) return undefined;
  const stripped = Position.fromGivens(new Uint8Array(81));
  stripped.open.set(open);
  for (const cell of cells)
    for (const extra of candidatesIn(open, [cell], extraDigits[cell])) stripped.eliminate(extra);
  const isGrave = cells.length > 0 && stripped.open.every((members) => members === 0 || SIZE[members] === 2);
  return isGrave ? new Map(cells.map((cell) => [cell, extraDigits[cell]])) : undefined;
}

/** Type 4: two cells of a house share one digit that is no extra, so each keeps only that and its extras. */
function lockedDigit(open: Uint16Array, extras: Extras): ExplainerStep | undefined {
  if (extras.size !== 2) return undefined;
  const [[first, firstExtras], [second, secondExtras]] = extras;
  const shared = open[first] & open[second] & ~firstExtras & ~secondExtras;
  if (SIZE[shared] !== 1 || sharedHousesBoxFirst([first, second]).length === 0) return undefined;
  return removing(
    "bug",
    57,
    [...extras].flatMap(([cell, own]) => candidatesIn(open, [cell], ALL_NINE & ~shared & ~own)),
  );
}

/** Type 3: the cells with extras act as one cell of a naked set. */
function nakedSet(open: Uint16Array, cells: Cell[], extras: Mask): ExplainerStep | undefined {
  for (const house of sharedHousesBoxFirst(cells)) {
    const others = PEERS_BOX_FIRST[cells[0]].filter(
      (cell) => CELLS_OF[house].includes(cell) && !cells.includes(cell) && SIZE[open[cell]] >= 2,
    );
    for (let size = 2; size <= 6; size++) {
      for (const set of subsetsOf((1 << others.length) - 1, size - 1)) {
        const digits = BITS[set].reduce((mask, index) => mask | open[others[index]], 0);
        if (SIZE[digits] !== size || (extras & ~digits) !== 0) continue;
        const rest = others.filter((_, index) => (set & (1 << index)) === 0);
        const step = removing("bug", 56 + size, candidatesIn(open, rest, digits));
        if (step) return step;
      }
    }
  }
  return undefined;
}
