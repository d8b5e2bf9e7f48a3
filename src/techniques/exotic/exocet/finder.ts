/**
 * Exocets. Two base cells lie side by side in a box and a line. Whichever digit one of them takes also has to stand in
 * one of two target cells, so the targets hold the same two digits as the base.
 *
 * The search goes through each digit's templates, its whole arrangements, and so finds the general case. A Junior
 * exocet is one whose reason can be seen on three lines across the base's band:
 *
 *     B B . | . . . | . . .      B base, T target, C companion
 *     . . . | T . . | C . .
 *     . . . | C . . | T . .
 *     . . S | S . . | S . .      S the cross-lines outside the band, where two houses hold each base digit
 */

import { type Mask, SIZE } from "../../../core/bits.ts";
import type { Budget } from "../../../core/budget.ts";
import { cellOf, digitIn } from "../../../core/constraints.ts";
import {
  arePeers,
  bitOf,
  CELLS_OF,
  type Cell,
  type Digit,
  digitsOf,
  HOUSES_OF,
  sharedHouses,
} from "../../../core/geometry.ts";
import type { Position } from "../../../core/position.ts";
import { ExocetFound } from "../../shared/boundary.ts";
import { ascending } from "../../shared/conclusions.ts";
import type { Search, WithPattern } from "../../shared/finder.ts";
import { scan } from "../../shared/kernel.ts";
import { fewestHouses } from "../fewest-houses.ts";
import type { ExocetCells, Junior } from "./cells.ts";
import { type Consequence, consequencesOf, possibleIn } from "./consequences.ts";
import { proveExocet } from "./proof.ts";
import type { Reason } from "./reasons.ts";

export interface Exocet extends ExocetCells {
  /** Why each base digit reaches a target. */
  reasons: Reason[];
  /** Why a digit that is bound to one target reaches that one. */
  bounds: Reason[];
  /** Each builds on those before it. */
  consequences: Consequence[];
}

const WORK = { bases: 5, pattern: 30 };

export function* exocets(position: Position, { budget }: Search): Iterable<WithPattern<Exocet>> {
  const found = [];
  for (const cells of patternsIn(position, budget)) {
    budget.spend(WORK.pattern);
    const consequences = consequencesOf(position, cells, budget);
    const eliminations = ascending(consequences.flatMap(({ struck }) => struck));
    if (eliminations.length > 0) found.push({ cells, consequences, eliminations });
  }
  found.sort(
    (a, b) => Number(!a.cells.junior) - Number(!b.cells.junior) || b.eliminations.length - a.eliminations.length,
  );
  for (const { cells, consequences, eliminations } of found) {
    const { proof, ...reasons } = proveExocet(position, cells, consequences, budget);
    yield { technique: "exocet", placements: [], eliminations, proof, pattern: { ...cells, ...reasons, consequences } };
  }
}

function* patternsIn(position: Position, budget: Budget): Iterable<ExocetCells> {
  budget.spend(WORK.bases);
  for (const found of scan(position, budget, ExocetFound, (calls) => calls.scanExocets())) {
    const base = [found.firstBase, found.secondBase];
    const targets = [found.firstTarget, found.secondTarget];
    const digits = position.open[base[0]] | position.open[base[1]];
    const cells = { base, targets, digits, junior: juniorOf(position, base, targets, digits) };
    // A digit without a template is false in the base for a simpler reason.
    if (cells.junior || (found.fitsBase && isFarReaching(position, cells))) yield cells;
  }
}

/**
 * With two base digits, a target that sees the base, or digits that reach the targets within a single house, the
 * general case is an ordinary chain.
 */
function isFarReaching(position: Position, { base, targets, digits }: ExocetCells): boolean {
  if (SIZE[digits] < 3 || targets.some((target) => base.some((cell) => arePeers(cell, target)))) return false;
  const isNear = (digit: Digit): boolean =>
    targets.some((target) =>
      HOUSES_OF[target].some((house) =>
        position
          .members(digitIn(house, digit))
          .map(cellOf)
          .every((place) => targets.includes(place) || base.some((cell) => arePeers(cell, place))),
      ),
    );
  return digitsOf(digits).filter((digit) => !isNear(digit)).length >= 2;
}

function juniorOf(position: Position, base: Cell[], targets: Cell[], digits: Mask): Junior | undefined {
  const [line, box] = sharedHouses(base);
  const [along, across] = line < 9 ? [0, 1] : [1, 0];
  const isInBand = (cell: Cell): boolean => Math.floor(HOUSES_OF[cell][along] / 3) === Math.floor(line / 3);
  const isUnseen = (cell: Cell): boolean =>
    isInBand(cell) && HOUSES_OF[cell][along] !== line && HOUSES_OF[cell][2] !== box;
  if (!targets.every(isUnseen) || HOUSES_OF[targets[0]][2] === HOUSES_OF[targets[1]][2]) return undefined;

  const [third] = CELLS_OF[line].filter((cell) => HOUSES_OF[cell][2] === box && !base.includes(cell));
  const crossLines = ascending([third, ...targets].map((cell) => HOUSES_OF[cell][across]));
  const crossCells = crossLines.flatMap((crossLine) => CELLS_OF[crossLine]);
  const companions = crossCells.filter((cell) => isUnseen(cell) && !targets.includes(cell));
  if (companions.some((cell) => possibleIn(position, cell) & digits)) return undefined;

  const covers: Junior["covers"] = [];
  for (const digit of digitsOf(digits)) {
    const houses = fewestHouses(
      crossCells.filter((cell) => !isInBand(cell) && possibleIn(position, cell) & bitOf(digit)),
      2,
      along,
    );
    if (!houses) return undefined;
    covers.push({ digit, houses });
  }
  return { crossLines, companions, covers };
}
