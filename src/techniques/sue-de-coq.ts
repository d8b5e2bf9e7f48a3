/**
 * Two or three core cells where a box meets a line, with partners in the line and partners in the box that have none
 * of the core's digits in common. No digit fits twice, and there are only as many digits as cells, so all are used.
 *
 *     1234 1234 . | 12 . x | x . .      the line loses 1 and 2,
 *     34   x    . |                     and the box 3 and 4
 */

import { BITS, lowestBit, type Mask, SIZE } from "../core/bits.ts";
import { type Constraint, digitIn } from "../core/constraints.ts";
import { CELLS_OF, type Cell, digitsOf, type House } from "../core/geometry.ts";
import type { Position } from "../core/position.ts";
import type { Deduction } from "../core/step.ts";
import { counted, type Sized, smallestFirst } from "./conclusions.ts";
import type { Search } from "./finder.ts";
import { CLAIMING, type Crossing } from "./intersections.ts";

interface Partners {
  places: Mask;
  digits: Mask;
  /** How many of the core's digits they must use up. */
  gain: number;
}

const WORK = 40;
const digitsAt = new Uint16Array(512);

export function sueDeCoq(position: Position, { budget }: Search): Deduction[] {
  budget.spend(WORK);
  const { open } = position;
  const found: Sized[] = [];
  for (const crossing of CLAIMING) {
    const { base: line, cover: box, inBase } = crossing;
    const empty = emptyPlaces(open, line) & inBase;
    for (let core = empty; core !== 0; core = (core - 1) & empty) {
      let digits = 0;
      for (let rest = core; rest !== 0; rest &= rest - 1) digits |= open[CELLS_OF[line][lowestBit(rest)]];
      const surplus = SIZE[digits] - SIZE[core];
      if (SIZE[core] < 2 || surplus < 2) continue;
      const inLine = partnersIn(open, line, core, digits);
      const inBox = inLine.length > 0 ? partnersIn(open, box, placesInBox(crossing, core), digits) : [];
      for (const first of inLine) {
        for (const second of inBox) {
          if (first.gain + second.gain !== surplus || (first.digits & second.digits & digits) !== 0) continue;
          budget.spend(10);
          const deduction = deduce(position, crossing, core, digits, first, second);
          if (deduction) found.push({ deduction, size: SIZE[core] + SIZE[first.places] + SIZE[second.places] });
        }
      }
    }
  }
  return smallestFirst(found);
}

function emptyPlaces(open: Uint16Array, house: House): Mask {
  const cells = CELLS_OF[house];
  let empty = 0;
  for (let index = 0; index < 9; index++) if (open[cells[index]] !== 0) empty |= 1 << index;
  return empty;
}

function placesInBox({ inBase, inCover }: Crossing, inLine: Mask): Mask {
  let places = 0;
  for (let index = 0; index < 3; index++) places |= ((inLine >> BITS[inBase][index]) & 1) << BITS[inCover][index];
  return places;
}

/** Sets of cells beside the core that need some of its digits. The whole rest of the house would need them all. */
function partnersIn(open: Uint16Array, house: House, core: Mask, coreDigits: Mask): Partners[] {
  const cells = CELLS_OF[house];
  const free = emptyPlaces(open, house) & ~core;
  const partners: Partners[] = [];
  // Subtracting the mask and keeping its bits steps through its subsets upwards.
  for (let places = -free & free; places !== free; places = (places - free) & free) {
    const digits = digitsAt[places & (places - 1)] | open[cells[lowestBit(places)]];
    digitsAt[places] = digits;
    const gain = SIZE[places] - SIZE[digits & ~coreDigits];
    if (gain > 0) partners.push({ places, digits, gain });
  }
  return partners;
}

/** Its truths are the core, the line's partners and the box's partners, in that order. */
function deduce(
  position: Position,
  { base: line, cover: box }: Crossing,
  core: Mask,
  coreDigits: Mask,
  inLine: Partners,
  inBox: Partners,
): Deduction | undefined {
  const cellsAt = (house: House, places: Mask): Cell[] => BITS[places].map((index) => CELLS_OF[house][index]);
  const linksIn = (house: House, digits: Mask): Constraint[] => digitsOf(digits).map((digit) => digitIn(house, digit));
  const truths = [...cellsAt(line, core), ...cellsAt(line, inLine.places), ...cellsAt(box, inBox.places)];
  if (new Set(truths).size < truths.length) return undefined;
  const links = [...linksIn(line, inLine.digits | (coreDigits & ~inBox.digits)), ...linksIn(box, inBox.digits)];
  return counted("sue-de-coq", position, { rule: "count", truths, links });
}
