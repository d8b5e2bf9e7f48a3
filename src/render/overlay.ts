/** A picture as outlines on the board of board.ts. The SVG of a step and the web app both draw these. */

import { type Candidate, candidateAt, cellOf, digitOf } from "../core/constraints.ts";
import { boxOf, CELLS, type Cell, digitsOf, kindOf } from "../core/geometry.ts";
import type { Picture } from "../core/picture.ts";
import { Router } from "./arrows.ts";
import { CELL_SIZE, candidateCentre, cellCentre, cellFrame, DIGIT_RADIUS, houseFrame, MARK_RADIUS } from "./board.ts";
import {
  brokenLinePath,
  circlePath,
  type Disc,
  distance,
  framePath,
  hullPath,
  inset,
  linePath,
  type Point,
  walk,
} from "./plane.ts";
import { cellPath, crossPath, markPath, type Part, strikePath } from "./styles.ts";
import { type Tag, tagsOf } from "./tags.ts";

/** What is written on the board, for arrows to avoid. */
export interface Writing {
  /** 0 for an empty cell. */
  digits: ArrayLike<number>;
  /** The mask of the candidates that each cell shows. Those of the picture count as shown in any case. */
  shown: ArrayLike<number>;
}

export interface Figure {
  part: Part;
  /** SVG path data. */
  path: string;
}

/** From the bottom up: `areas`, the lines of the grid, `marks`, all digits and candidates, `strikes`, `tags`. */
export interface Overlay {
  areas: Figure[];
  marks: Figure[];
  strikes: Figure[];
  tags: Tag[];
}

/** Something written, and what it costs an arrow to pass through it. */
interface Spot extends Disc {
  cost: number;
}

const GROUP_RADIUS = 11;
/** Base and cover houses cross and touch, so their outlines keep to different tracks. */
const HOUSE_INSET = { base: 1.5, cover: 3.2 };

export function overlayOf(picture: Picture, writing: Writing): Overlay {
  const { houses, cells, candidates } = picture;
  const bases = houses.filter(({ role }) => role === "base");
  const filled = cells.filter(({ cell }) => writing.digits[cell] !== 0);
  const empty = cells.filter(({ cell }) => writing.digits[cell] === 0);
  const tags = tagsOf(picture, writing.shown);
  const written = [...spotsOf(picture, writing), ...tags.map(({ x, y }) => ({ x, y, radius: 10, cost: 10 }))];
  return {
    tags,
    areas: [
      ...bases.map(({ house }) => figure("base-area", framePath(houseFrame(house)))),
      ...empty.map(({ cell, role }) => figure(`cell-${role}`, cellPath(role, cellFrame(cell)))),
    ],
    marks: [
      ...houses.map(({ house, role }) => figure(role, framePath(inset(houseFrame(house), HOUSE_INSET[role])))),
      ...rayFigures(picture, writing),
      ...groupFigures(picture, written),
      ...arrowFigures(picture, written),
      ...filled.map(({ cell, role }) => figure(`mark-${role}`, markPath(role, cellCentre(cell), DIGIT_RADIUS))),
      ...candidates.map(({ candidate, role }) =>
        figure(`mark-${role}`, markPath(role, candidateCentre(candidate), MARK_RADIUS)),
      ),
    ],
    strikes: candidates
      .filter(({ role }) => role === "eliminate")
      .map(({ candidate }) => figure("strike", strikePath(candidateCentre(candidate), MARK_RADIUS * 0.95))),
  };
}

function figure(part: Part, path: string): Figure {
  return { part, path };
}

/** A cross fills a blank cell. Among candidates, or beside another digit's cross, it takes its own digit's place. */
function rayFigures({ rays, candidates }: Picture, { digits, shown }: Writing): Figure[] {
  // In a dead end, a ray may start from a digit that is only supposed or forced.
  const digitAt = (cell: Cell): number =>
    digits[cell] || digitOf(candidates.find(({ candidate }) => cellOf(candidate) === cell)?.candidate ?? 0);
  const crossed = new Set(rays.flatMap(({ from, cells }) => cells.map((cell) => candidateAt(cell, digitAt(from)))));
  const written = [...crossed, ...candidates.map(({ candidate }) => candidate)];
  const isBlank = (cell: Cell): boolean => !shown[cell] && written.filter((one) => cellOf(one) === cell).length === 1;
  const line = (from: Cell, to: Cell): Figure => {
    const [start, end] = [cellCentre(from), cellCentre(to)];
    const short = isBlank(to) ? 0 : CELL_SIZE * 0.42;
    return figure("ray", linePath(walk(start, end, DIGIT_RADIUS - 4), walk(end, start, short)));
  };
  const lines = rays.flatMap(({ from, house, cells }) =>
    (kindOf(house) === "box" ? cells : farthest(from, cells)).map((cell) => line(from, cell)),
  );
  const crosses = [...crossed].map((candidate) =>
    isBlank(cellOf(candidate))
      ? crossPath(cellCentre(cellOf(candidate)), 9)
      : crossPath(candidateCentre(candidate), 3.5),
  );
  return [...lines, ...crosses.map((path) => figure("cross", path))];
}

/** Of cells on a line through `from`, the last one on each side. */
function farthest(from: Cell, cells: readonly Cell[]): Cell[] {
  const [first, last] = [Math.min(from, ...cells), Math.max(from, ...cells)];
  return [first, last].filter((cell) => cell !== from);
}

function groupFigures({ arrows }: Picture, written: readonly Spot[]): Figure[] {
  const groups = arrows.flatMap(({ from, to }) => [from, to]).filter((node) => node.length > 1);
  return [...new Set(groups.map((group) => groupPath(group, written)))].map((path) => figure("group", path));
}

/** One outline round a far-flung group would take in strangers, so there its members are ringed and joined by a tube. */
function groupPath(group: readonly Candidate[], written: readonly Spot[]): string {
  const centres = group.toSorted((a, b) => a - b).map(candidateCentre);
  const boxes = new Set(group.map((member) => boxOf(cellOf(member))));
  if (boxes.size === 1) return hullPath(centres, GROUP_RADIUS);
  const tubes = centres.slice(1).flatMap((to, index) => {
    const from = centres[index];
    const rail = (side: number): string =>
      brokenLinePath(walk(from, to, GROUP_RADIUS, side), walk(to, from, GROUP_RADIUS, -side), written);
    return [rail(-2), rail(2)];
  });
  return [...centres.map((centre) => circlePath(centre, GROUP_RADIUS)), ...tubes].join("");
}

/** Passing through a marked candidate costs most, since it would look like a stop on the way. */
function spotsOf({ candidates }: Picture, { digits, shown }: Writing): Spot[] {
  const spot = ({ x, y }: Point, radius: number, cost: number): Spot => ({ x, y, radius, cost });
  const plain = CELLS.flatMap((cell) =>
    digits[cell] !== 0
      ? [spot(cellCentre(cell), 16, 1)]
      : digitsOf(shown[cell]).map((digit) => spot(candidateCentre(candidateAt(cell, digit)), 7, 3)),
  );
  const marked = candidates.map(({ candidate }) => spot(candidateCentre(candidate), MARK_RADIUS + 2, 10));
  return [...plain, ...marked];
}

function arrowFigures({ arrows }: Picture, written: readonly Spot[]): Figure[] {
  if (arrows.length === 0) return [];
  const router = new Router();
  for (const spot of written) router.avoid(spot, spot.radius, spot.cost);
  // Short arrows have the fewest ways to go, so they choose first.
  return arrows
    .map(({ from, to, kind }) => ({ kind, ends: nearestEnds(from, to) }))
    .sort((a, b) => distance(...a.ends) - distance(...b.ends))
    .flatMap(({ kind, ends }) => {
      const { shaft, head } = router.route(...ends);
      return [figure(kind, shaft), figure("head", head)];
    });
}

/** An arrow joins groups at their nearest members, other than one that both have. */
function nearestEnds(from: readonly Candidate[], to: readonly Candidate[]): [Disc, Disc] {
  const anchors = (node: readonly Candidate[]): Disc[] =>
    node.map((member) => ({ ...candidateCentre(member), radius: node.length > 1 ? GROUP_RADIUS : MARK_RADIUS + 1 }));
  const pairs = anchors(from).flatMap((start) => anchors(to).map((end): [Disc, Disc] => [start, end]));
  const length = (ends: [Disc, Disc]): number => distance(...ends) || Infinity;
  return pairs.reduce((best, ends) => (length(ends) < length(best) ? ends : best));
}
