/**
 * What follows from a deadly pattern: one of its escapes, the other candidates of its cells, is true. That is one
 * more truth, and each of the customary types is a way to count with it. The cells with escapes are the roofs.
 */

import { lowestBit, type Mask, pick, SIZE } from "../../core/bits.ts";
import type { Budget } from "../../core/budget.ts";
import type { Technique } from "../../core/catalogue.ts";
import { type Constraint, cellOf, digitIn, digitOf } from "../../core/constraints.ts";
import { bitOf, CELLS_OF, type Cell, digitsOf, HOUSES_OF, type House, sharedHouses } from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import type { Cover } from "../../core/proof.ts";
import { commonRivals, counted, escapesFrom, type Sized, smallestFirst } from "../shared/conclusions.ts";
import type { Finder } from "../shared/finder.ts";
import { type DeadlyPattern, graves, partlyFilledRectangles, twoDigitPatterns } from "./deadly-patterns.ts";

interface Threat {
  position: Position;
  deadly: DeadlyPattern;
  escapes: number[];
  roofs: Cell[];
}

type Way = (threat: Threat) => Cover<Constraint>[];

/** Types 1, 2 and 5: what sees every escape goes. */
const seesEveryEscape: Way = ({ position, escapes }) =>
  commonRivals(position, escapes).length > 0 ? [{ truths: [], links: [] }] : [];

/** Type 3: the roofs act as one cell that holds the escapes, and so complete a naked subset. */
const nakedSubset: Way = ({ position: { open }, escapes, roofs }) => {
  const extras = escapes.reduce((mask, extra) => mask | bitOf(digitOf(extra)), 0);
  const covers: Cover<Constraint>[] = [];
  if (roofs.length < 2 || SIZE[extras] < 2) return covers;
  for (const house of sharedHouses(roofs)) {
    const others = CELLS_OF[house].filter(
      (cell) => open[cell] !== 0 && SIZE[open[cell] | extras] <= MOST_PARTNERS + 1 && !roofs.includes(cell),
    );
    const digitsIn: Mask[] = [extras];
    for (let chosen = 1; chosen < 1 << others.length; chosen++) {
      digitsIn[chosen] = digitsIn[chosen & (chosen - 1)] | open[others[lowestBit(chosen)]];
      if (SIZE[digitsIn[chosen]] !== SIZE[chosen] + 1 || SIZE[chosen] > MOST_PARTNERS) continue;
      const links = digitsOf(digitsIn[chosen]).map((digit) => digitIn(house, digit));
      covers.push({ truths: pick(others, chosen), links });
    }
  }
  return covers;
};

/** A larger naked subset has a smaller hidden twin. */
const MOST_PARTNERS = 4;

/** Whether the house can hold the digit only within the pattern. */
function isConfined({ position, deadly }: Threat, house: House, digit: number): boolean {
  const truth = digitIn(house, digit);
  return SIZE[position.open[truth]] === 2 && position.members(truth).every((place) => deadly.includes(place));
}

function digitsAt({ deadly }: Threat, cell: Cell): Mask {
  return deadly.reduce((mask, candidate) => (cellOf(candidate) === cell ? mask | bitOf(digitOf(candidate)) : mask), 0);
}

/** Type 4: a house needs a digit of the pattern in one of two roofs, and the other must escape. */
const confinedDigit: Way = (threat) => {
  const { roofs } = threat;
  const covers: Cover<Constraint>[] = [];
  if (roofs.length !== 2) return covers;
  for (const house of sharedHouses(roofs)) {
    for (const digit of digitsOf(digitsAt(threat, roofs[0]) & digitsAt(threat, roofs[1]))) {
      if (isConfined(threat, house, digit)) covers.push({ truths: [digitIn(house, digit)], links: roofs });
    }
  }
  return covers;
};

/** Type 6: the roofs are opposite corners, and a digit is confined to the rectangle in both rows or both columns. */
const confinedTwice: Way = (threat) => {
  const { roofs } = threat;
  if (roofs.length !== 2 || sharedHouses(roofs).length > 0) return [];
  return [0, 1].flatMap((kind) => {
    const lines = roofs.map((roof) => HOUSES_OF[roof][kind]);
    return digitsOf(digitsAt(threat, roofs[0]))
      .filter((digit) => lines.every((line) => isConfined(threat, line, digit)))
      .map((digit) => ({ truths: lines.map((line) => digitIn(line, digit)), links: roofs }));
  });
};

type Patterns = (position: Position, budget: Budget) => DeadlyPattern[];

function finder(technique: Technique, patterns: Patterns, ways: readonly Way[]): Finder {
  return (position, { budget }) => {
    const found: Sized[] = [];
    for (const deadly of patterns(position, budget)) {
      budget.spend(5);
      const escapes = escapesFrom(position, deadly);
      if (escapes.length === 0) continue;
      const threat = { position, deadly, escapes, roofs: [...new Set(escapes.map(cellOf))] };
      for (const way of ways) {
        for (const cover of way(threat)) {
          const deduction = counted(technique, position, { rule: "count", ...cover, deadly });
          found.push({ deduction, size: deadly.length * 100 + cover.truths.length * 10 + threat.roofs.length });
        }
      }
    }
    return smallestFirst(found);
  };
}

const rectangles: Patterns = (position, budget) => twoDigitPatterns(position, 4, 4, budget);
const loops: Patterns = (position, budget) => twoDigitPatterns(position, 6, 18, budget);

const COMMON_WAYS = [seesEveryEscape, confinedDigit, nakedSubset];

export const uniqueRectangles = finder("unique-rectangle", rectangles, [...COMMON_WAYS, confinedTwice]);
export const avoidables = finder("avoidable-rectangle", partlyFilledRectangles, [seesEveryEscape, nakedSubset]);
export const uniqueLoops = finder("unique-loop", loops, COMMON_WAYS);
export const bugs = finder("bug", graves, COMMON_WAYS);
