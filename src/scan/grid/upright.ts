/**
 * Finds the grids of a screenshot. They are upright and even, but may be tiles, or have pale lines, broken ones, or
 * only those between boxes. So this looks for straight edges of any kind that fall into the rhythm of nine cells.
 */

import { range } from "../../core/bits.ts";
import { WHITE } from "../boundary.ts";
import { type Gray, type Pyramid, valuesOf } from "../image.ts";
import type { FoundGrid } from "./find.ts";
import { meshOf } from "./mesh.ts";

/** For each place along one axis, the straight edges that cross the axis there: where each starts and ends. */
type Edges = [start: number, end: number][][];

/** Nine cells along one axis. */
interface Comb {
  start: number;
  pitch: number;
}

const LARGEST_SEARCHED = 2_700_000;
const LEAST_STEP = (1.5 / 255) * WHITE;
const SHORTEST_EDGE = 8;
const LEAST_PITCH = 12;
const MOST_PLACES = 90;
const MOST_COMBS = 40;
const MOST_GRIDS = 24;
const ROUNDS = 3;
/** How far from a line its edges may lie, in cells. The gap between tiles has one on each side. */
const NEAR = 0.13;
const LINE_WEIGHTS = [0.5, 1, 1, 3, 1, 1, 3, 1, 1, 0.5];
const ENOUGH_SEEN = 0.38;

/** The best grids, and then their close rivals: a keypad below the board can make it seem to lie a row lower. */
export function* findUprightGrids(pyramid: Pyramid): Generator<FoundGrid[]> {
  const gray = pyramid.find(({ width, height }) => width * height <= LARGEST_SEARCHED) ?? pyramid[0];
  const [upright, level] = [edgesOf(gray, true), edgesOf(gray, false)];
  const downs = combsOf(level);
  let candidates = combsOf(upright)
    .flatMap((across) => downs.map((down) => ({ across, down })))
    .filter(({ across, down }) => Math.abs(Math.log(across.pitch / down.pitch)) < 0.4)
    .map(({ across, down }) => ({
      across,
      down,
      seen: Math.min(fitOf(across, shareAlong(upright, down)), fitOf(down, shareAlong(level, across))),
    }))
    .filter(({ seen }) => seen > ENOUGH_SEEN)
    .sort((a, b) => b.seen - a.seen);
  for (let round = 0; round < ROUNDS && candidates.length > 0; round++) {
    const chosen: typeof candidates = [];
    for (const grid of candidates) {
      if (!chosen.some(({ across, down }) => overlap(across, grid.across) && overlap(down, grid.down)))
        chosen.push(grid);
    }
    yield chosen.slice(0, MOST_GRIDS).map(({ across, down, seen }) => {
      const [xs, ys] = [linesOf(across, shareAlong(upright, down)), linesOf(down, shareAlong(level, across))];
      return { mesh: meshOf((col, row) => [xs[col] * gray.scale, ys[row] * gray.scale]), seen };
    });
    candidates = candidates.filter(
      (grid) =>
        grid.seen > 0.9 * chosen[0].seen &&
        isInside(grid.across, gray.width) &&
        isInside(grid.down, gray.height) &&
        !chosen.some(({ across, down }) => areNear(across, grid.across, 0.6) && areNear(down, grid.down, 0.6)),
    );
  }
}

/** An edge at a place lies between that pixel and the one before it. */
function edgesOf(gray: Gray, areUpright: boolean): Edges {
  const [{ width, height }, data] = [gray, valuesOf(gray)];
  const [places, length, aside, along] = areUpright ? [width, height, 1, width] : [height, width, width, 1];
  const edges: Edges = range(places).map(() => []);
  for (let place = 1; place < places; place++) {
    for (let at = 0, start = 0, sign = 0, pixel = place * aside; at <= length; at++, pixel += along) {
      const step = at < length ? data[pixel] - data[pixel - aside] : 0;
      const now = step > LEAST_STEP ? 1 : step < -LEAST_STEP ? -1 : 0;
      if (now === sign) continue;
      if (sign !== 0 && at - start >= SHORTEST_EDGE) edges[place].push([start, at]);
      start = at;
      sign = now;
    }
  }
  return edges;
}

/** Each two places with long edges may be the lines between boxes. These are the ones that the other edges suit best. */
function combsOf(edges: Edges): Comb[] {
  const lengths = edges.map((runs) => runs.reduce((sum, [start, end]) => sum + end - start, 0));
  const places = range(lengths.length)
    .filter((at) => lengths[at] > 4 * LEAST_PITCH && [-2, -1, 1, 2].every((by) => !isLonger(lengths, at + by, at)))
    .sort((a, b) => lengths[b] - lengths[a])
    .slice(0, MOST_PLACES);
  const combs = places
    .flatMap((third) => places.map((sixth) => ({ start: 2 * third - sixth, pitch: (sixth - third) / 3 })))
    .filter(({ pitch }) => pitch >= LEAST_PITCH && pitch < lengths.length / 6)
    .map((comb) => ({ ...comb, fit: fitOf(comb, (at) => Math.min((lengths[at] ?? 0) / (8 * comb.pitch), 1)) }))
    .sort((a, b) => b.fit - a.fit);
  const distinct: Comb[] = [];
  for (const comb of combs) {
    if (!distinct.some((other) => areNear(comb, other, NEAR)) && distinct.push(comb) === MOST_COMBS) break;
  }
  return distinct;
}

function isLonger(lengths: number[], at: number, than: number): boolean {
  return lengths[at] > lengths[than] || (lengths[at] === lengths[than] && at < than);
}

function placeOf({ start, pitch }: Comb, line: number): number {
  return start + line * pitch;
}

function areNear(a: Comb, b: Comb, cells: number): boolean {
  return [0, 9].every((line) => Math.abs(placeOf(a, line) - placeOf(b, line)) < cells * a.pitch);
}

function isInside(comb: Comb, length: number): boolean {
  return placeOf(comb, 0.4) > 0 && placeOf(comb, 8.6) < length;
}

function overlap(a: Comb, b: Comb): boolean {
  return placeOf(a, 0.5) < placeOf(b, 8.5) && placeOf(b, 0.5) < placeOf(a, 8.5);
}

/** For each place, how much of the other axis's nine cells has an edge there. */
function shareAlong(edges: Edges, other: Comb): (place: number) => number {
  const [from, to] = [other.start, placeOf(other, 9)];
  return (place) => {
    let length = 0;
    for (const [start, end] of edges[place] ?? []) length += Math.max(Math.min(end, to) - Math.max(start, from), 0);
    return length / (to - from);
  };
}

/** How much of a comb's lines is there, less the lines that run through its cells. The strokes of digits are no such. */
function fitOf(comb: Comb, shareAt: (place: number) => number): number {
  const near = (line: number, reach: number): number => {
    let most = 0;
    for (let at = Math.floor(placeOf(comb, line - reach)); at <= placeOf(comb, line + reach) + 1; at++) {
      most = Math.max(most, shareAt(at));
    }
    return most;
  };
  let sum = 0;
  for (let line = 0; line <= 9; line++) {
    sum += LINE_WEIGHTS[line] * near(line, NEAR);
    if (line < 9) sum -= 2 * Math.max(near(line + 0.5, 0.2) - 0.55, 0);
  }
  return sum / 13;
}

/** Where the ten lines are: each amid its edges. The outer ones follow from the others, as a frame may lie further out. */
function linesOf(comb: Comb, shareAt: (place: number) => number): number[] {
  const settled = (expected: number): number => {
    const reach = Math.ceil(1.8 * NEAR * comb.pitch);
    const places = range(2 * reach + 1).map((step) => Math.round(expected) - reach + step);
    const least = Math.max(0.7 * Math.max(...places.map(shareAt)), 0.4);
    const strong = places.filter((place) => shareAt(place) >= least);
    return strong.length > 0 ? (strong[0] + strong[strong.length - 1]) / 2 : expected;
  };
  const [third, sixth] = [3, 6].map((line) => settled(placeOf(comb, line)));
  const inner = range(8).map((line) => settled(third + ((line - 2) * (sixth - third)) / 3));
  return [2 * inner[0] - inner[1], ...inner, 2 * inner[7] - inner[6]];
}
