/**
 * Sudoku Explainer's searches. src/rating/se/kernel.ts writes a position to `open` and `settled`, and asks them in
 * turn. Each returns the value of its step in tenths and leaves the step in `move`, or returns 0.
 */

import { Bytes, Shorts } from "../arrays";
import { MEMBERS } from "../shared/geometry";
import { chainCeiling } from "./chains/pass";
import { Engine } from "./engine";
import { NO_KEY } from "./findings";
import { Ladder, Level } from "./level/ladder";
import { addToMove, MOVE, startMove, Variety } from "./move";
import { Covers } from "./patterns/covers";
import { findAlignedPair, findAlignedTriplet } from "./patterns/exclusion";
import { CROSSINGS, FIRST_CLAIMING } from "./patterns/intersections";
import { LoopSearch } from "./patterns/loops";
import * as singles from "./patterns/singles";
import { findWing } from "./patterns/wings";
import { Marks } from "./slots";
import { reportWork, startWork } from "./work";

export { eliminate, place } from "./level/ladder";

const marks = new Marks();
const loops = new LoopSearch(marks);
const covers = new Covers();
const ladder = new Ladder(marks, covers);
/** Made on first use, since its tables are large and most puzzles need no chain. */
let engine: Engine | null = null;

export const open = marks.open.at(0);
export const settled = marks.settled.at(0);
export const move = MOVE.at(0);
/** A puzzle for `startLadder`: 81 digits, and 81 masks with 0 for no pencil marks. */
export const digits = Bytes.of(81).at(0);
export const pencilMarks = Shorts.of(81).at(0);

/** The ladder keeps a position of its own, which `eliminate` and `place` change. */
export function startLadder(withPencilMarks: bool): void {
  ladder.start(digits, withPencilMarks ? pencilMarks : 0);
}

export function solvesAt(level: Level): bool {
  return ladder.solvesAt(level);
}

export function hiddenSingle(): i32 {
  return singles.hiddenSingle(marks);
}

export function nakedSingle(): i32 {
  return singles.nakedSingle(marks.open);
}

export function directPointing(): i32 {
  return singles.directPointing(marks.open);
}

export function directHiddenSet(size: i32): i32 {
  return singles.directHiddenSet(marks.open, size);
}

export function intersection(isClaiming: bool): i32 {
  covers.scanIntersections(marks, isClaiming ? FIRST_CLAIMING : 0, isClaiming ? CROSSINGS : FIRST_CLAIMING);
  return firstCover(isClaiming ? 28 : 26);
}

export function subset(isHidden: bool, size: i32, tenths: i32): i32 {
  covers.scanSubsets(marks, isHidden, size, true);
  return firstCover(tenths);
}

export function fish(size: i32, tenths: i32): i32 {
  covers.scanFish(marks, size);
  return firstCover(tenths);
}

export function wing(pivotSize: i32, tenths: i32): i32 {
  return findWing(marks.open, pivotSize) ? tenths : 0;
}

export function uniqueLoop(): i32 {
  return loops.findBest();
}

export function alignedExclusion(size: i32, tenths: i32): i32 {
  return (size === 2 ? findAlignedPair(marks.open) : findAlignedTriplet(marks.open)) ? tenths : 0;
}

/** `search` is as in search-name.ts. Plain chains worth more than `mostTenths` are left out, unless that is 0. */
export function chainOrNet(search: i32, mostTenths: i32): i32 {
  if (!engine) engine = new Engine();
  startWork();
  const tenths = changetype<Engine>(engine).findBest(marks, search, mostTenths > 0 ? chainCeiling(mostTenths) : NO_KEY);
  reportWork();
  return tenths;
}

function firstCover(tenths: i32): i32 {
  if (covers.count === 0) return 0;
  const cover = covers.read(marks.open, 0);
  startMove(Variety.Usual, false);
  for (let part = 0; part < cover.size; part++) {
    const link = cover.links[part];
    for (let rest = marks.open[link] & ~cover.inLinks; rest !== 0; rest &= rest - 1)
      addToMove(MEMBERS[link * 9 + ctz(rest)]);
  }
  return tenths;
}
