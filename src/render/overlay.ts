/** A picture as outlines on the board of board.ts. The SVG of a step and the web app both draw these. */

import { type Candidate, candidateAt, cellOf } from "../core/constraints.ts";
import { boxOf, CELLS, type Cell, digitsOf, kindOf } from "../core/geometry.ts";
import type { Picture } from "../core/picture.ts";
import { type Anchor, Router } from "./arrows.ts";
import { CELL_SIZE, candidateCentre, cellCentre, cellFrame, DIGIT_RADIUS, houseFrame, MARK_RADIUS } from "./board.ts";
import { circlePath, distance, framePath, hullPath, inset, linePath, walk } from "./plane.ts";
import { cellPath, crossPath, markPath, type Part, strikePath } from "./styles.ts";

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

/** From the bottom up: `areas`, the lines of the grid, `marks`, all digits and candidates, `strikes`. */
export interface Overlay {
  areas: Figure[];
  marks: Figure[];
  strikes: Figure[];
}

const GROUP_RADIUS = 11;
/** Base and cover houses cross and touch, so their outlines keep to different tracks. */
const HOUSE_INSET = { base: 1.5, cover: 3.2 };

export function overlayOf(picture: Picture, writing: Writing): Overlay {
  const { houses, cells, candidates } = picture;
  const bases = houses.filter(({ role }) => role === "base");
  const filled = cells.filter(({ cell }) => writing.digits[cell] !== 0);
  const empty = cells.filter(({ cell }) => writing.digits[cell] === 0);
  return {
    areas: [
      ...bases.map(({ house }) => figure("base-area", framePath(houseFrame(house)))),
      ...empty.map(({ cell, role }) => figure(`cell-${role}`, cellPath(role, cellFrame(cell)))),
    ],
    marks: [
      ...houses.map(({ house, role }) => figure(role, framePath(inset(houseFrame(house), HOUSE_INSET[role])))),
      ...rayFigures(picture, writing),
      ...groupFigures(picture),
      ...arrowFigures(picture, writing),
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
  const crossed = new Set(rays.flatMap(({ from, cells }) => cells.map((cell) => candidateAt(cell, digits[from]))));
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

function groupFigures({ arrows }: Picture): Figure[] {
  const groups = arrows.flatMap(({ from, to }) => [from, to]).filter((node) => node.length > 1);
  const paths = new Set(groups.map((group) => groupPath(group)));
  return [...paths].map((path) => figure("group", path));
}

/** One outline round a far-flung group would take in strangers, so there its members are ringed and joined by a tube. */
function groupPath(group: readonly Candidate[]): string {
  const centres = group.toSorted((a, b) => a - b).map(candidateCentre);
  if (group.every((member) => boxOf(cellOf(member)) === boxOf(cellOf(group[0]))))
    return hullPath(centres, GROUP_RADIUS);
  const tubes = centres.slice(1).flatMap((to, index) => {
    const from = centres[index];
    return [-2, 2].map((side) => linePath(walk(from, to, GROUP_RADIUS, side), walk(to, from, GROUP_RADIUS, -side)));
  });
  return [...centres.map((centre) => circlePath(centre, GROUP_RADIUS)), ...tubes].join("");
}

function arrowFigures({ arrows, candidates }: Picture, { digits, shown }: Writing): Figure[] {
  if (arrows.length === 0) return [];
  const router = new Router();
  for (const cell of CELLS) {
    if (digits[cell] !== 0) router.avoid(cellCentre(cell), 16, 1);
    else for (const digit of digitsOf(shown[cell])) router.avoid(candidateCentre(candidateAt(cell, digit)), 7, 3);
  }
  // Passing through a marked candidate would make it look like a stop on the way.
  for (const { candidate } of candidates) router.avoid(candidateCentre(candidate), MARK_RADIUS + 2, 10);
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
function nearestEnds(from: readonly Candidate[], to: readonly Candidate[]): [Anchor, Anchor] {
  const anchors = (node: readonly Candidate[]): Anchor[] =>
    node.map((member) => ({ ...candidateCentre(member), radius: node.length > 1 ? GROUP_RADIUS : MARK_RADIUS + 1 }));
  const pairs = anchors(from).flatMap((start) => anchors(to).map((end): [Anchor, Anchor] => [start, end]));
  const length = (ends: [Anchor, Anchor]): number => distance(...ends) || Infinity;
  return pairs.reduce((best, ends) => (length(ends) < length(best) ? ends : best));
}
