/** Finds the grids of nine by nine cells in a picture, by their dark lines. */

import { range } from "../../core/bits.ts";
import { type Gray, levelFor, type Pyramid } from "../image.ts";
import { type Crossing, type Frame, frameAt, growLattice, snap } from "./lattice.ts";
import { contrastBetween, FAINT } from "./lines.ts";
import { type Corners, cornersOf, evenMesh, type Mesh, pitchOf } from "./mesh.ts";
import { areAlike, type Patch } from "./patches.ts";
import { encloses, length, middle, minus } from "./plane.ts";

export interface FoundGrid {
  mesh: Mesh;
  /** The share of its lines that is seen. */
  seen: number;
}

/** Lines are sought at the size at which a cell is at most so many pixels wide. */
export const CELL_PIXELS = 52;
const MOST_STARTS = 40;
/** Bounds the time spent on fabric, text and squared paper. */
const MOST_CROSSINGS = 1500;
const ENOUGH_SEEN = 0.48;
export const CLEARLY_SEEN = 0.8;
/** The lines between boxes outlast blur, and many apps draw no frame. */
const LINE_WEIGHTS = [0.5, 1, 1, 2.5, 1, 1, 2.5, 1, 1, 0.5];

/** Grids of less than two thirds the size of a clear one are left out, unless `all` are wanted. */
export function findGrids(pyramid: Pyramid, patches: Patch[], all: boolean): FoundGrid[] {
  const mostCrossings = (all ? 3 : 1) * MOST_CROSSINGS;
  const grids: FoundGrid[] = [];
  // Where thin lines are lost in blur, a patch is a whole box.
  for (const step of [1, 3]) {
    const tried: Patch[] = [];
    let crossings = 0;
    for (const patch of patches) {
      if (tried.length === MOST_STARTS || crossings > mostCrossings / step ** 2) break;
      const pitch = patch.side / step;
      const supersedes = ({ mesh, seen }: FoundGrid): boolean =>
        seen > CLEARLY_SEEN &&
        (encloses(cornersOf(mesh), patch.centre) || (!all && pitch < (2 / 3) * pitchOf(cornersOf(mesh))));
      if (pitch < 10 || tried.some((other) => areClose(patch, other, 2 / step)) || grids.some(supersedes)) continue;
      tried.push(patch);
      const gray = levelFor(pyramid, pitch, CELL_PIXELS);
      const lattice = growLattice(gray, patch, step);
      crossings += lattice.length;
      const grid = lattice.length >= (step === 1 ? 36 : 4) ? gridIn(gray, lattice) : undefined;
      if (grid && grid.seen > ENOUGH_SEEN) grids.push(grid);
    }
  }
  return grids
    .sort((a, b) => b.seen - a.seen)
    .filter(({ mesh }, at) => !grids.slice(0, at).some((other) => areSame(mesh, other.mesh)));
}

/** The grid with these corners, drawn onto the lines that are seen near them. */
export function gridWithin(pyramid: Pyramid, corners: Corners): Mesh {
  const crossings = evenMesh(corners).map((point, at) => ({
    col: at % 10,
    row: Math.floor(at / 10),
    point,
    weight: 1,
  }));
  return settle(levelFor(pyramid, pitchOf(corners), CELL_PIXELS), crossings, [0.35, 0.25, 0.2]);
}

function areClose(a: Patch, b: Patch, sides: number): boolean {
  return areAlike(a.side, b.side) && length(minus(a.centre, b.centre)) < sides * a.side;
}

function areSame(a: Mesh, b: Mesh): boolean {
  return areAlike(pitchOf(cornersOf(a)), pitchOf(cornersOf(b))) && encloses(cornersOf(a), middle(b));
}

/** A lattice may run on into a frame or the next puzzle. The grid is the part of it that has the most lines. */
function gridIn(gray: Gray, lattice: Crossing[]): FoundGrid | undefined {
  const points = new Map(lattice.map(({ col, row, point }) => [col * 100 + row, point]));
  const frames = new Map<number, Frame>();
  const frame = (col: number, row: number): Frame => {
    const key = col * 100 + row;
    const known = frames.get(key) ?? frameAt(lattice, col, row);
    frames.set(key, known);
    known.point = points.get(key) ?? known.point;
    return known;
  };
  const lines = linesOf(gray, frame);
  const starts = (places: number[]): number[] => {
    const [first, last] = [Math.min(...places), Math.max(...places) - 9];
    return range(Math.abs(last - first) + 3).map((shift) => Math.min(first, last) + shift - 1);
  };
  const [{ left, top, seen: seenAtFirst }] = starts(lattice.map(({ col }) => col))
    .flatMap((left) => starts(lattice.map(({ row }) => row)).map((top) => ({ left, top, ...lines(left, top) })))
    .sort((a, b) => b.seen + b.boldness - a.seen - a.boldness);
  const inside = lattice
    .map((crossing) => ({ ...crossing, col: crossing.col - left, row: crossing.row - top }))
    .filter(({ col, row }) => Math.min(col, row) >= 0 && Math.max(col, row) <= 9);
  if (inside.length < 4 || seenAtFirst < ENOUGH_SEEN / 1.5) return undefined;
  const mesh = settle(gray, inside, [0.33, 0.3, 0.2]);
  const settled = mesh.map((point, at) => ({ col: at % 10, row: Math.floor(at / 10), point, weight: 1 }));
  const { seen } = linesOf(gray, (col, row) => ({ ...frameAt(settled, col, row), point: mesh[row * 10 + col] }))(0, 0);
  return { mesh, seen };
}

/** Judges the nine by nine cells from a crossing on: how much of their lines is seen, and how bold those between boxes are. */
function linesOf(gray: Gray, frame: (col: number, row: number) => Frame) {
  const contrasts = new Map<number, number>();
  const contrastOf = (col: number, row: number, isLevel: boolean): number => {
    const key = (col * 100 + row) * 2 + Number(isLevel);
    let contrast = contrasts.get(key);
    if (contrast === undefined) {
      const { point, across, down } = frame(col, row);
      const end = (isLevel ? frame(col + 1, row) : frame(col, row + 1)).point;
      contrast = contrastBetween(gray, point, end, isLevel ? down : across);
      contrasts.set(key, contrast);
    }
    return contrast;
  };
  return (left: number, top: number): { seen: number; boldness: number } => {
    let [seen, boldness] = [0, 0];
    for (const [line, weight] of LINE_WEIGHTS.entries()) {
      for (let part = 0; part < 9; part++) {
        for (const contrast of [
          contrastOf(left + part, top + line, true),
          contrastOf(left + line, top + part, false),
        ]) {
          seen += Math.min(contrast / (3 * FAINT), 1) * weight;
          if (line % 9 !== 0) boldness += Math.sqrt(contrast) * (line % 3 === 0 ? 1 / 36 : -1 / 108);
        }
      }
    }
    return { seen: seen / (18 * LINE_WEIGHTS.reduce((sum, weight) => sum + weight)), boldness: boldness / 2 };
  };
}

/** Seeks all 100 crossings anew where the others suggest them, once for each reach. */
function settle(gray: Gray, known: Crossing[], reaches: number[]): Mesh {
  let crossings = known;
  for (const reach of reaches) {
    const before = crossings;
    crossings = range(100).map((at) => {
      const others = before.filter(({ col, row }) => row * 10 + col !== at);
      return snap(gray, others.length < 4 ? before : others, at % 10, Math.floor(at / 10), reach);
    });
  }
  return crossings.map(({ point }) => point);
}
