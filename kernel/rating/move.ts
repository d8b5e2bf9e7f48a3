/** The step that a search hands back. src/rating/se/kernel.ts reads it. */

import { Shorts } from "../arrays";
import { Cells, firstOf, withoutFirst } from "../shared/cells";
import { CANDIDATES } from "../shared/geometry";

/** Where a search finds steps of several names. */
export enum Variety {
  Usual,
  FullHouse,
  TurbotFish,
  XyChain,
  Aic,
  HouseForcing,
  UniqueLoop,
}

/** `| variety | 1 if it places | count | candidates … |` */
export const MOVE = Shorts.of(3 + CANDIDATES);

export function startMove(variety: Variety, isPlacement: bool): void {
  MOVE[0] = variety;
  MOVE[1] = <i32>isPlacement;
  MOVE[2] = 0;
}

export function addToMove(candidate: i32): void {
  MOVE[3 + MOVE[2]] = candidate;
  MOVE[2] = MOVE[2] + 1;
}

export function place(candidate: i32, variety: Variety = Variety.Usual): void {
  startMove(variety, true);
  addToMove(candidate);
}

/** Adds to the move those of the digits that are open in the cells. */
export function removeFrom(open: Shorts, cells: Cells, digits: i32): void {
  for (let rest = cells; v128.any_true(rest); rest = withoutFirst(rest)) {
    const cell = firstOf(rest);
    for (let struck = open[cell] & digits; struck !== 0; struck &= struck - 1) addToMove(cell * 9 + ctz(struck));
  }
}
