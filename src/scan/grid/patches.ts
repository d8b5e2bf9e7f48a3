/** Where to start looking for a grid: patches of paper that lines enclose, shaped like a cell or a box. */

import { REGION_FIELDS } from "../boundary.ts";
import type { Gray, Point, Pyramid } from "../image.ts";
import { pictureKernel } from "../kernel.ts";
import { cross, length, middle, minus, plus, times } from "./plane.ts";

export interface Patch {
  centre: Point;
  /** Its two sides. `down` lies clockwise of `across`. */
  across: Point;
  down: Point;
  side: number;
  /** How many patches of its size lie around it. */
  neighbours: number;
}

const LARGEST_SEARCHED = 2_000_000;
const MOST_PATCHES = 1500;

/** The most promising first. */
export function findPatches(pyramid: Pyramid): Patch[] {
  return pyramid
    .filter(({ width, height }) => width * height <= LARGEST_SEARCHED)
    .flatMap(patchesIn)
    .sort((a, b) => (b.neighbours + 1) * Math.sqrt(b.side) - (a.neighbours + 1) * Math.sqrt(a.side));
}

function patchesIn({ width, height, scale, address }: Gray): Patch[] {
  const kernel = pictureKernel();
  const start = kernel.findRegions(address);
  const regions = new Int32Array(kernel.memory.buffer, start);
  const found: Patch[] = [];
  for (let at = 1; at < 1 + regions[0] * REGION_FIELDS; at += REGION_FIELDS) {
    const corners = [1, 3, 5, 7].map((field): Point => [regions[at + field], regions[at + field + 1]]);
    const patch = regions[at] < (width * height) / 6 && toPatch(regions[at], corners, scale);
    if (patch) found.push(patch);
  }
  const patches = found.sort((a, b) => b.side - a.side).slice(0, MOST_PATCHES);
  for (const patch of patches) patch.neighbours = patches.filter((other) => areNeighbours(patch, other)).length;
  return patches;
}

export function areAlike(a: number, b: number): boolean {
  return a < 1.35 * b && b < 1.35 * a;
}

function areNeighbours(a: Patch, b: Patch): boolean {
  return a !== b && areAlike(a.side, b.side) && length(minus(a.centre, b.centre)) < 2 * a.side;
}

function toPatch(pixels: number, [a, b, c, d]: Point[], scale: number): Patch | undefined {
  const across = middle([minus(b, a), minus(c, d)]);
  const down = middle([minus(d, a), minus(c, b)]);
  const area = cross(across, down);
  const side = Math.sqrt(area);
  const isParallelogram = length(minus(plus(a, c), plus(b, d))) < 0.25 * side;
  const isSquarish = Math.max(length(across), length(down)) < 1.45 * side;
  // A digit takes some of the area, and a disc would have more.
  const isFilled = pixels > 0.55 * area && pixels < 1.2 * (side + 1) ** 2;
  if (!(isParallelogram && isSquarish && isFilled)) return undefined;
  // Half of each line around it belongs to the cell.
  const grown = (scale * (side + 3)) / side;
  const centre = times(plus(middle([a, b, c, d]), [0.5, 0.5]), scale);
  return { centre, across: times(across, grown), down: times(down, grown), side: side * grown, neighbours: 0 };
}
