/**
 * Sudoku Explainer's searches. src/rating/se/kernel.ts writes a position to `open` and `settled`, and asks them in
 * turn. Each leaves its step in `step` and says whether it found one: where values differ, by the value in tenths.
 */

import { Level } from "../../src/rating/se/boundary";
import { Bytes, Ints, Shorts } from "../arrays";
import { Cells, ONLY } from "../shared/cells";
import { BASE, POSSIBLE, visitAlignedPairs, visitAlignedTriplets } from "../shared/exclusion";
import { LastFutile } from "../shared/futile";
import { MEMBERS } from "../shared/geometry";
import { visitWings } from "../shared/wings";
import { chainCeiling } from "./chains/pass";
import { NO_KEY } from "./findings";
import { LevelSolver } from "./level/solver";
import { engineAt } from "./nested-search";
import { Covers } from "./patterns/covers";
import { CROSSINGS, FIRST_CLAIMING } from "./patterns/intersections";
import { LoopSearch } from "./patterns/loops";
import * as singles from "./patterns/singles";
import { Marks } from "./slots";
import { addToStep, removeFrom, STEP, startStep } from "./step";
import { reportWork, startWork } from "./work";

export { eliminate, place } from "./level/solver";

const marks = new Marks();
const loops = new LoopSearch(marks);
const covers = new Covers();
const levelSolver = new LevelSolver(marks, covers);

/** The searches that pass over what has not changed, each in sizes up to 4. */
enum Resumed {
  DirectHidden,
  Naked,
  Hidden,
  Fish,
}

const LAST_FUTILE = Ints.of(4 * 5);

function lastFutile(search: Resumed, size: i32): LastFutile {
  const index = search * 5 + size;
  if (LAST_FUTILE[index] === 0) LAST_FUTILE[index] = changetype<i32>(new LastFutile());
  return changetype<LastFutile>(LAST_FUTILE[index]);
}

export const open = marks.open.at(0);
export const settled = marks.settled.at(0);
export const step = STEP.at(0);
/** A puzzle for `loadPuzzle`: 81 digits, and 81 masks with 0 for no pencil marks. */
export const digits = Bytes.of(81).at(0);
export const pencilMarks = Shorts.of(81).at(0);

/** The level's solver keeps a position of its own, which `eliminate` and `place` change. */
export function loadPuzzle(withPencilMarks: bool): void {
  levelSolver.start(digits, withPencilMarks ? pencilMarks : 0);
}

export function solvesAt(level: Level): bool {
  return levelSolver.solvesAt(level);
}

export function hiddenSingle(): i32 {
  return singles.hiddenSingle(marks);
}

export function nakedSingle(): bool {
  return singles.nakedSingle(marks.open);
}

export function directPointing(): bool {
  return singles.directPointing(marks.open);
}

export function directHiddenSet(size: i32): bool {
  const futile = lastFutile(Resumed.DirectHidden, size);
  if (singles.directHiddenSet(marks.open, size, futile.changedHouses(marks.open))) return true;
  futile.remember(marks.open);
  return false;
}

export function intersection(isClaiming: bool): bool {
  covers.scanIntersections(marks, isClaiming ? FIRST_CLAIMING : 0, isClaiming ? CROSSINGS : FIRST_CLAIMING);
  return firstCover();
}

export function subset(isHidden: bool, size: i32): bool {
  const futile = lastFutile(isHidden ? Resumed.Hidden : Resumed.Naked, size);
  covers.scanSubsets(marks, isHidden, size, futile.changedHouses(marks.open));
  if (covers.count === 0) futile.remember(marks.open);
  return firstCover();
}

export function fish(size: i32): bool {
  const futile = lastFutile(Resumed.Fish, size);
  covers.scanFish(marks, size, futile.changedDigits(marks.open));
  if (covers.count === 0) futile.remember(marks.open);
  return firstCover();
}

export function wing(pivotSize: i32): bool {
  return visitWings(marks.open, pivotSize, takeWing);
}

function takeWing(open: Shorts, _pivot: i32, first: i32, second: i32, targets: Cells): bool {
  startStep();
  removeFrom(open, targets, open[first] & open[second]);
  return true;
}

export function uniqueLoop(): i32 {
  return loops.findBest();
}

export function alignedExclusion(size: i32): bool {
  return size === 2 ? visitAlignedPairs(marks.open, takeExclusion) : visitAlignedTriplets(marks.open, takeExclusion);
}

function takeExclusion(open: Shorts, _excluders: Cells): bool {
  startStep();
  const size = BASE[2] === BASE[1] ? 2 : 3;
  for (let index = 0; index < size; index++) removeFrom(open, ONLY[BASE[index]], ~POSSIBLE[index]);
  return true;
}

/** `search` is a `Search`. Plain chains worth more than `mostTenths` are left out, unless that is 0. */
export function chainOrNet(search: i32, mostTenths: i32): i32 {
  startWork();
  const tenths = engineAt(0).findBest(marks, search, mostTenths > 0 ? chainCeiling(mostTenths) : NO_KEY);
  reportWork();
  return tenths;
}

function firstCover(): bool {
  if (covers.count === 0) return false;
  const cover = covers.read(marks.open, 0);
  startStep();
  for (let part = 0; part < cover.size; part++) {
    const link = cover.links[part];
    for (let rest = marks.open[link] & ~cover.inLinks; rest !== 0; rest &= rest - 1)
      addToStep(MEMBERS[link * 9 + ctz(rest)]);
  }
  return true;
}
