/** The bivalue universal grave, types 1 to 4, as Sudoku Explainer finds and values it. */

import { ALL_NINE, BITS, type Mask, SIZE } from "../../core/bits.ts";
import { type Candidate, CONSTRAINT_COUNT, cellOf, digitOf } from "../../core/constraints.ts";
import { bitOf, CELLS_OF, type Cell } from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import { PEERS_BOX_FIRST } from "../../techniques/wing-scan.ts";
import { candidatesIn, commonPeers, type Move, removing, sharedHousesBoxFirst } from "./move.ts";

/** The candidates without which the grid would have two solutions, by cell. */
type Extras = Map<Cell, Mask>;

export function bug(position: Position): Move | undefined {
  const extras = findExtras(position);
  if (!extras) return undefined;
  const { open } = position;
  const cells = [...extras.keys()];
  const digits = [...extras.values()].reduce((all, mask) => all | mask);
  if (cells.length === 1) return removing("bug", 56, candidatesIn(open, cells, ALL_NINE & ~digits));
  const peers = commonPeers(cells);
  if (SIZE[digits] === 1) return removing("bug", 57, candidatesIn(open, peers, digits)) ?? lockedDigit(open, extras);
  return lockedDigit(open, extras) ?? nakedSet(open, cells, digits);
}

function findExtras(position: Position): Extras | undefined {
  const { open } = position;
  if (!hasOnlyPairsBesideRichCells(open)) return undefined;
  const found = new Set<Candidate>();
  for (let index = 0; index < 243; index++) {
    // Boxes, rows, columns.
    const constraint = 81 + ((index + 162) % 243);
    if (isEven(open[constraint])) continue;
    const rich = position.members(constraint).filter((member) => SIZE[open[cellOf(member)]] > 2);
    if (rich.length === 1) found.add(rich[0]);
  }
  if (found.size === 0) return undefined;
  const stripped = position.clone();
  const extras: Extras = new Map();
  for (const extra of found) {
    stripped.eliminate(extra);
    extras.set(cellOf(extra), (extras.get(cellOf(extra)) ?? 0) | bitOf(digitOf(extra)));
  }
  return stripped.open.every(isEven) && [...extras.keys()].every((cell) => stripped.open[cell] !== 0)
    ? extras
    : undefined;
}

function isEven(members: Mask): boolean {
  return members === 0 || SIZE[members] === 2;
}

/** A quick test that nearly every position fails: no digit may have three places in cells of two candidates. */
function hasOnlyPairsBesideRichCells(open: Uint16Array): boolean {
  for (let constraint = 81; constraint < CONSTRAINT_COUNT; constraint++) {
    if (SIZE[open[constraint]] <= 2) continue;
    const cells = CELLS_OF[((constraint - 81) / 9) | 0];
    let plain = 0;
    for (const index of BITS[open[constraint]]) if (SIZE[open[cells[index]]] === 2) plain++;
    if (plain > 2) return false;
  }
  return true;
}

/** Type 4: two cells of a house share one digit that is no extra, so each keeps only that and its extras. */
function lockedDigit(open: Uint16Array, extras: Extras): Move | undefined {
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
function nakedSet(open: Uint16Array, cells: Cell[], extraDigits: Mask): Move | undefined {
  for (const house of sharedHousesBoxFirst(cells)) {
    const others = PEERS_BOX_FIRST[cells[0]].filter(
      (cell) => CELLS_OF[house].includes(cell) && !cells.includes(cell) && SIZE[open[cell]] >= 2,
    );
    for (let size = 2; size <= 6; size++) {
      for (let set = 1; set < 1 << others.length; set++) {
        if (SIZE[set] !== size - 1) continue;
        const digits = BITS[set].reduce((mask, index) => mask | open[others[index]], 0);
        if (SIZE[digits] !== size || (extraDigits & ~digits) !== 0) continue;
        const rest = others.filter((_, index) => (set & (1 << index)) === 0);
        const move = removing("bug", 56 + size, candidatesIn(open, rest, digits));
        if (move) return move;
      }
    }
  }
  return undefined;
}
