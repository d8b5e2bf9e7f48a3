/**
 * Multi-sector locked sets: the empty cells where some rows cross some columns. Each digit fits into them no more
 * often than it takes houses to hold its candidates there. If that adds up to the number of cells, none is to spare.
 */

import { BITS, type Mask } from "../../core/bits.ts";
import { type Constraint, cellOf, constraintDigit, constraintHouse, digitIn } from "../../core/constraints.ts";
import { bitOf, DIGITS, HOUSES_OF, type House, kindOf } from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import type { Cover } from "../../core/proof.ts";
import { CrossingFound } from "../shared/boundary.ts";
import { ascending } from "../shared/conclusions.ts";
import { surplusOf } from "../shared/cover.ts";
import type { Search, WithPattern } from "../shared/finder.ts";
import { scan } from "../shared/kernel.ts";
import { fewestHouses } from "./fewest-houses.ts";

/** The truths are the empty cells of the crossing, and the links are digits in houses. */
export interface LockedCells extends Cover<Constraint> {
  kind: "cells";
  rows: House[];
  columns: House[];
}

/** The same seen from a few digits: the truths are these digits in the base lines, the links lines across and cells. */
export interface Multifish extends Cover<Constraint> {
  kind: "multifish";
  digits: Mask;
  base: House[];
}

export type Msls = LockedCells | Multifish;

const WORK = { scan: 30, exact: 10 };

export function multiSectorSets(position: Position, { budget }: Search): WithPattern<Msls>[] {
  const found: WithPattern<Msls>[] = [];
  budget.spend(WORK.scan);
  const crossings = scan(position, budget, CrossingFound, (calls) => calls.scanCrossings());
  for (const { rows, columns } of crossings) {
    budget.spend(WORK.exact);
    const set = lockedCells(position, rows, columns);
    const eliminations = set ? surplusOf(position, set) : [];
    if (!set || eliminations.length === 0) continue;
    const fishes = [multifish(position, set, set.rows, set.columns), multifish(position, set, set.columns, set.rows)];
    const views = [
      set,
      ...fishes.flatMap((fish) => (fish && `${surplusOf(position, fish)}` === `${eliminations}` ? fish : [])),
    ];
    const [pattern] = views.sort((a, b) => a.truths.length - b.truths.length);
    const proof = { rule: "count", truths: pattern.truths, links: pattern.links } as const;
    found.push({ technique: "msls", placements: [], eliminations, proof, pattern });
  }
  const worth = ({ eliminations, pattern }: (typeof found)[number]): number =>
    eliminations.length / pattern.truths.length;
  return found.sort((a, b) => worth(b) - worth(a));
}

function lockedCells({ open }: Position, rows: Mask, columns: Mask): LockedCells | undefined {
  const truths: Constraint[] = [];
  for (const row of BITS[rows])
    for (const column of BITS[columns]) if (open[row * 9 + column]) truths.push(row * 9 + column);
  const links: Constraint[] = [];
  for (const digit of DIGITS) {
    const places = truths.filter((cell) => open[cell] & bitOf(digit));
    const houses = fewestHouses(places, truths.length - links.length);
    if (!houses) return undefined;
    for (const house of houses) links.push(digitIn(house, digit));
  }
  if (links.length < truths.length) return undefined;
  return { kind: "cells", rows: [...BITS[rows]], columns: BITS[columns].map((column) => 9 + column), truths, links };
}

/** The digits that the set counts in the lines across have to fit into the base lines too, and only just do. */
function multifish(position: Position, set: LockedCells, base: House[], across: House[]): Multifish | undefined {
  const lineLinks = set.links.filter((link) => across.includes(constraintHouse(link)));
  const digits = ascending(lineLinks.map(constraintDigit));
  const truths = base
    .flatMap((line) => digits.map((digit) => digitIn(line, digit)))
    .filter((truth) => !position.settled[truth]);
  const slot = kindOf(across[0]) === "row" ? 0 : 1;
  const links = ascending(
    truths.flatMap((truth) =>
      position.members(truth).map((member) => {
        const line = HOUSES_OF[cellOf(member)][slot];
        return across.includes(line) ? digitIn(line, constraintDigit(truth)) : cellOf(member);
      }),
    ),
  );
  if (links.length !== truths.length || digits.length < 2) return undefined;
  return { kind: "multifish", digits: digits.reduce((mask, digit) => mask | bitOf(digit), 0), base, truths, links };
}
