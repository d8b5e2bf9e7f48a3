/** Groups of rearrangements: all 3,359,232, or those that map a symmetry to itself. */

import { DIGITS } from "../core/geometry.ts";
import { countFilled, type Grid } from "../core/grid.ts";
import type { Random } from "../core/random.ts";
import { hasSymmetry } from "./symmetry.ts";
import { type Arrangement, sourceOf, type Transform } from "./transform.ts";

/** An order of the nine rows or columns, counted from 1. */
type LineOrder = readonly number[];

/** Every row order has equally many column orders, so three even draws make an even draw from the group. */
export interface Group {
  transposes: readonly boolean[];
  rowOrders: readonly LineOrder[];
  colOrders: (rows: LineOrder) => readonly LineOrder[];
}

const EITHER = [false, true];
const TRIPLE_ORDERS = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

let orders: { all: LineOrder[]; balanced: LineOrder[] } | undefined;

/** The 1,296 orders that keep bands together, and the 24 of them that keep opposite lines opposite. */
function lineOrders(): { all: LineOrder[]; balanced: LineOrder[] } {
  if (orders) return orders;
  const within = (band: number): number[][] => TRIPLE_ORDERS.map((order) => order.map((line) => band * 3 + line + 1));
  const all = TRIPLE_ORDERS.flatMap(([first, second, third]) =>
    within(first).flatMap((top) =>
      within(second).flatMap((middle) => within(third).map((bottom) => [...top, ...middle, ...bottom])),
    ),
  );
  orders = { all, balanced: all.filter((order) => order.every((line, place) => line + order[8 - place] === 10)) };
  return orders;
}

let whole: Group | undefined;

export function wholeGroup(): Group {
  const { all } = lineOrders();
  whole ??= { transposes: EITHER, rowOrders: all, colOrders: () => all };
  return whole;
}

/** The rearrangements that keep every symmetry which this pattern of givens has. */
export function groupKeepingSymmetry(grid: Grid): Group {
  // No rearrangement can spoil the pattern of a full or an empty grid.
  if (countFilled(grid) % 81 === 0) return wholeGroup();
  const { all, balanced } = lineOrders();
  const [diagonal, antidiagonal] = [hasSymmetry(grid, "diagonal"), hasSymmetry(grid, "antidiagonal")];
  if (hasSymmetry(grid, "rotate90") || (diagonal && antidiagonal)) {
    return { transposes: EITHER, rowOrders: balanced, colOrders: (rows) => [rows, [...rows].reverse()] };
  }
  if (hasSymmetry(grid, "rotate180")) return { transposes: EITHER, rowOrders: balanced, colOrders: () => balanced };
  if (diagonal) return { transposes: EITHER, rowOrders: all, colOrders: (rows) => [rows] };
  if (antidiagonal) {
    return { transposes: EITHER, rowOrders: all, colOrders: (rows) => [rows.map((row) => 10 - row).reverse()] };
  }
  // Transposing would turn each of these two into the other.
  if (hasSymmetry(grid, "mirror")) return { transposes: [false], rowOrders: all, colOrders: () => balanced };
  if (hasSymmetry(grid, "flip")) return { transposes: [false], rowOrders: balanced, colOrders: () => all };
  return wholeGroup();
}

export function drawTransform(group: Group, random: Random): Transform {
  const transpose = random.pick(group.transposes);
  const rows = random.pick(group.rowOrders);
  const cols = random.pick(group.colOrders(rows));
  return { transpose, rows: [...rows], cols: [...cols], digits: random.shuffle([...DIGITS]) };
}

/** How many different grids the group and relabelling make of this one, itself included. */
export function countEquivalents(grid: Grid, group: Group): number {
  const givens = [...grid.keys()].filter((cell) => grid[cell] !== 0);
  let arrangements = 0;
  let automorphisms = 0;
  for (const transpose of group.transposes) {
    for (const rows of group.rowOrders) {
      for (const cols of group.colOrders(rows)) {
        arrangements++;
        if (onlyRelabels(grid, givens, { transpose, rows, cols })) automorphisms++;
      }
    }
  }
  const usedDigits = new Set(givens.map((cell) => grid[cell])).size;
  const labellings = DIGITS.slice(9 - usedDigits).reduce((product, factor) => product * factor, 1);
  return (arrangements / automorphisms) * labellings;
}

function onlyRelabels(grid: Grid, givens: number[], arrangement: Arrangement): boolean {
  const names = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  for (const cell of givens) {
    const digit = grid[sourceOf(cell, arrangement)];
    names[digit] ||= grid[cell];
    if (digit === 0 || names[digit] !== grid[cell]) return false;
  }
  return true;
}
