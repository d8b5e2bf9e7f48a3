/** Lays a picture over the board's cells. */

import { bitOf, type Candidate, cellOf, type Digit, digitOf, type Picture, type Role } from "../../core/index.ts";
import {
  candidateCentre,
  cellCentre,
  DIGIT_RADIUS,
  type Figure,
  markPath,
  type Overlay,
  overlayOf,
  type Point,
  strikePath,
} from "../../render/index.ts";
import type { CellView } from "./view.ts";

interface MarkedDigit extends Point {
  digit: Digit;
  role: Role;
  /** Of the font. */
  size: number;
}

interface BoardOverlay extends Overlay {
  /** The cells, with notes moved out of the picture's way. */
  cells: readonly CellView[];
  marked: MarkedDigit[];
}

/** Of a marked candidate in its fixed place among others. It is larger than theirs, and grows with it. */
const SIZE_AMONG_OTHERS = 18;
const PLACED_SIZE = 34;
/** A mark's radius as a part of its digit's font size. */
const RADIUS = 0.5;
/** For one to four marked candidates that have a cell to themselves: their size, and their places from its middle. */
// biome-ignore format: a table
const SPREAD: { size: number; places: [x: number, y: number][] }[] = [
  { size: 33, places: [[0, 0]] },
  { size: 27, places: [[-13, -9], [13, 9]] },
  { size: 26, places: [[-14, -13], [14, -13], [0, 13]] },
  { size: 26, places: [[-14, -14], [14, -14], [-14, 14], [14, 14]] },
];

export function figuresOf(written: readonly CellView[], picture: Picture, enlarge = 1): BoardOverlay {
  const roomy = makeRoom(written, picture);
  const digits = digitsWithSupposed(roomy, picture);
  const cells = withoutMarked(roomy, picture, digits);
  const marked = picture.candidates.map(({ candidate, role }) => ({
    ...placeOf(candidate, role, cells, picture, enlarge),
    digit: digitOf(candidate),
    role,
  }));
  const shown = roomy.map(({ candidates = 0 }) => candidates);
  const overlay = overlayOf(picture, { digits, shown });
  // The overlay's last marks are those of the candidates, in the sizes for paper.
  const marks = [...overlay.marks.slice(0, overlay.marks.length - marked.length), ...marked.map(markOf)];
  const strikes = marked
    .filter(({ role }) => role === "eliminate")
    .map((mark): Figure => ({ part: "strike", path: strikePath(mark, mark.size * RADIUS * 0.85) }));
  return { ...overlay, marks, strikes, cells, marked };
}

/** Nobody should have to squint, so marked candidates take all of a cell in which nothing else is written. */
function placeOf(
  candidate: Candidate,
  role: Role,
  cells: readonly CellView[],
  { candidates, arrows, rays }: Picture,
  enlarge: number,
): Point & { size: number } {
  const cell = cellOf(candidate);
  const own = candidates
    .map((mark) => mark.candidate)
    .filter((other) => cellOf(other) === cell)
    .sort((a, b) => a - b);
  const hasRoom =
    arrows.length === 0 &&
    candidates.every(({ order }) => order === undefined) &&
    !cells[cell].digit &&
    !cells[cell].candidates &&
    rays.every((ray) => !ray.cells.includes(cell));
  const spread = hasRoom ? SPREAD[own.length - 1] : undefined;
  if (!spread) return { ...candidateCentre(candidate), size: SIZE_AMONG_OTHERS * enlarge };
  const [{ x, y }, [across, down]] = [cellCentre(cell), spread.places[own.indexOf(candidate)]];
  return { x: x + across, y: y + down, size: role === "place" && own.length === 1 ? PLACED_SIZE : spread.size };
}

/** A ray can start from a digit that is only supposed. */
function digitsWithSupposed(cells: readonly CellView[], { rays, candidates }: Picture): Digit[] {
  const digits = cells.map(({ digit }) => digit);
  for (const { candidate } of candidates) {
    if (rays.some(({ from }) => from === cellOf(candidate))) digits[cellOf(candidate)] ||= digitOf(candidate);
  }
  return digits;
}

function markOf(mark: MarkedDigit): Figure {
  const radius = mark.size === PLACED_SIZE ? DIGIT_RADIUS : mark.size * RADIUS;
  return { part: `mark-${mark.role}`, path: markPath(mark.role, mark, radius) };
}

/** In a cell that the picture writes in, every note takes its digit's fixed place, so that nothing overlaps. */
function makeRoom(cells: readonly CellView[], { candidates, rays }: Picture): CellView[] {
  const touched = new Set([
    ...candidates.map(({ candidate }) => cellOf(candidate)),
    ...rays.flatMap((ray) => ray.cells),
  ]);
  return cells.map((view, cell) => {
    if (!touched.has(cell)) return view;
    const { corner = 0, centre = 0, candidates: shown = 0 } = view;
    return { ...view, corner: 0, centre: 0, candidates: shown | corner | centre };
  });
}

/** Marked candidates are drawn with their marks, and a ray's cross takes the place of its digit. */
function withoutMarked(cells: readonly CellView[], { candidates, rays }: Picture, digits: Digit[]): CellView[] {
  const hidden = new Uint16Array(81);
  for (const { candidate } of candidates) hidden[cellOf(candidate)] |= bitOf(digitOf(candidate));
  for (const ray of rays) for (const cell of ray.cells) hidden[cell] |= bitOf(digits[ray.from]);
  return cells.map((view, cell) => ({ ...view, candidates: (view.candidates ?? 0) & ~hidden[cell] }));
}
