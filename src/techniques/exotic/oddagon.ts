/** Oddagons: rings of an odd number of cells, round which two states would have to alternate. */

import { BITS, lowestBit, type Mask, SIZE } from "../../core/bits.ts";
import type { Budget } from "../../core/budget.ts";
import { type Candidate, cellOf, digitIn } from "../../core/constraints.ts";
import {
  arePeers,
  bitOf,
  CELLS,
  CELLS_OF,
  type Cell,
  DIGITS,
  type Digit,
  HOUSE_BITS,
  HOUSES_OF,
  type House,
  PEERS,
  sharedHouses,
} from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import { ascending, changesSomething, commonRivals } from "../shared/conclusions.ts";
import type { Search, WithPattern } from "../shared/finder.ts";
import { directConclusion, type Guarded, guardedProof, guardiansIn, withoutBranches } from "../shared/guardians.ts";
import { impossibility } from "../shared/refutation.ts";

interface Ring {
  /** Two digits that the cells would take in turn, or one that every other cell would take. */
  digits: Mask;
  cells: Cell[];
  /** `houses[i]` holds cell i and the next. */
  houses: House[];
  guardians: Candidate[];
}

export interface Oddagon extends Ring, Guarded {}

const FEWEST_CELLS = 5;
const MOST_CELLS = 9;
const MOST_GUARDIANS = 4;
const WORK = { growth: 0.3, victim: 3 };

export function* oddagons(position: Position, { budget }: Search): Iterable<WithPattern<Oddagon>> {
  const rings = [
    ...twoDigitRings(position, budget),
    ...DIGITS.flatMap((digit) => oneDigitRings(position, digit, budget)),
  ];
  const size = ({ cells, guardians }: Ring): number => cells.length + guardians.length;
  const seen = new Set<string>();
  for (const ring of rings.sort((a, b) => size(a) - size(b))) {
    const { digits, cells, houses, guardians } = ring;
    const conclusion = directConclusion(position, guardians);
    const key = `${digits}/${conclusion.placements}/${conclusion.eliminations}`;
    if (!changesSomething(conclusion) || seen.has(key)) continue;
    seen.add(key);
    const truths = SIZE[digits] === 2 ? cells : houses.map((house) => digitIn(house, lowestBit(digits) + 1));
    const pattern = { ...ring, ...withoutBranches(guardians) };
    const proof = guardedProof(pattern, conclusion, impossibility(position.without(guardians), truths, budget).lines);
    yield { technique: "oddagon", ...conclusion, proof, pattern };
  }
}

/** They grow from a cell with just the two digits, for as long as some candidate sees all of their guardians. */
function twoDigitRings(position: Position, budget: Budget): Ring[] {
  const { open } = position;
  const rings: Ring[] = [];
  const grow = (cells: Cell[], digits: Mask, guardians: Candidate[]): void => {
    budget.spend(WORK.growth);
    const last = cells[cells.length - 1];
    if (cells.length > 2 && arePeers(last, cells[0])) {
      if (cells.length < FEWEST_CELLS || cells.length % 2 === 0 || cells[1] > last) return;
      const houses = cells.map((cell, index) => sharedHouses([cell, cells[(index + 1) % cells.length]])[0]);
      rings.push({ digits, cells, houses, guardians: ascending(guardians) });
      return;
    }
    if (cells.length === MOST_CELLS) return;
    for (const next of PEERS[last]) {
      if ((open[next] & digits) !== digits || (open[next] === digits && next < cells[0]) || cells.includes(next))
        continue;
      // A shortcut would leave a smaller ring.
      if (cells.some((cell, index) => index > 0 && cell !== last && arePeers(cell, next))) continue;
      const more = open[next] === digits ? guardians : [...guardians, ...guardiansIn(position, [next], digits)];
      if (more.length > MOST_GUARDIANS || (more !== guardians && commonRivals(position, more).length === 0)) continue;
      grow([...cells, next], digits, more);
    }
  };
  for (const start of CELLS) if (SIZE[open[start]] === 2) grow([start], open[start], []);
  return rings;
}

/** For each place of the digit, a ring among the houses that would be left with two places if the digit stood there. */
function oneDigitRings(position: Position, digit: Digit, budget: Budget): Ring[] {
  const { open } = position;
  const rings: Ring[] = [];
  for (const victim of CELLS) {
    if ((open[victim] & bitOf(digit)) === 0) continue;
    budget.spend(WORK.victim);
    const pairs: Cell[][] = [];
    let count = 0;
    for (let house = 0; house < 27; house++) {
      const left = open[digitIn(house, digit)] & UNSEEN[victim * 27 + house];
      if (SIZE[left] !== 2) continue;
      pairs[house] = [CELLS_OF[house][BITS[left][0]], CELLS_OF[house][BITS[left][1]]];
      count++;
    }
    const ring = count >= FEWEST_CELLS ? oddRing(pairs) : undefined;
    if (!ring || ring.cells.length > MOST_CELLS) continue;
    const places = ring.houses.flatMap((house) => position.members(digitIn(house, digit)));
    const guardians = ascending(places.filter((place) => !ring.cells.includes(cellOf(place))));
    if (guardians.length <= MOST_GUARDIANS) rings.push({ digits: bitOf(digit), ...ring, guardians });
  }
  return rings;
}

/** At cell × 27 + house: the places of the house that share no house with the cell. */
const UNSEEN = new Uint16Array(81 * 27).map((_, at) =>
  CELLS_OF[at % 27].reduce(
    (mask, cell, index) => (HOUSE_BITS[cell] & HOUSE_BITS[(at / 27) | 0] ? mask : mask | (1 << index)),
    0,
  ),
);

/** Spreads along the pairs, breadth first, until one joins two cells at the same distance. */
function oddRing(pairs: readonly (Cell[] | undefined)[]): Pick<Ring, "cells" | "houses"> | undefined {
  const depth = new Uint8Array(81);
  const via: House[] = [];
  const across = (cell: Cell, house: House): Cell | undefined => {
    const pair = pairs[house];
    return pair?.includes(cell) ? pair[0] + pair[1] - cell : undefined;
  };
  for (const pair of pairs) {
    if (!pair || depth[pair[0]] !== 0) continue;
    depth[pair[0]] = 1;
    const queue = [pair[0]];
    for (const cell of queue) {
      for (const house of HOUSES_OF[cell]) {
        const next = across(cell, house);
        if (next === undefined) continue;
        if (depth[next] === 0) {
          depth[next] = depth[cell] + 1;
          via[next] = house;
          queue.push(next);
        } else if (depth[next] === depth[cell]) {
          const [cells, houses] = [[cell, next], [house]];
          for (let [a, b] = [cell, next]; a !== b; ) {
            houses.unshift(via[a]);
            houses.push(via[b]);
            [a, b] = [across(a, via[a]) ?? a, across(b, via[b]) ?? b];
            cells.unshift(a);
            if (a !== b) cells.push(b);
          }
          return { cells, houses };
        }
      }
    }
  }
  return undefined;
}
