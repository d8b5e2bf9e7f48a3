/** Cuts the cells out of the picture, as the networks have learnt to see them. */

import { CELLS, type Cell } from "../../core/geometry.ts";
import { cornersOf, type Mesh, pitchOf, squareIn } from "../grid/mesh.ts";
import { cutSquare, levelFor, type Point, type Pyramid, quantile } from "../image.ts";

/** Each network's input, and how many cell widths it covers. training/images.py has the same numbers. */
export const [SIZE, SPAN] = [32, 1.1];
const [MARKS_SIZE, MARKS_SPAN] = [56, 1];

/** A square of pixels, row by row. */
export type View = Float32Array;

export interface Cells {
  /** 0 is the cell's paper, and 1 is as dark as the grid's print. */
  views: View[];
  /** How far the middle of each view stands out at most. */
  peaks: number[];
  /** How dark the ink in the middle of each cell is. */
  strengths: number[];
  /** How dark the print is, as a share of the paper's brightness. */
  contrast: number;
  /** Whether the digits are lighter than their cells. Then the views are negatives. */
  isDarkTheme: boolean;
  /** Whether the ground is even, as on a screen and never on photographed paper. */
  isDrawn: boolean;
  /** A cell's view enlarged by `zoom` around a point, which is given in shares of the cell. */
  closeUp(cell: Cell, centre: Point, zoom: number): View;
  /** A finer view, in which 1 is as dark as the cell's own ink. None if the cell is blank. */
  marksView(cell: Cell): View | undefined;
}

export function cutCells(pyramid: Pyramid, mesh: Mesh): Cells {
  const cut = CELLS.map((cell) => cutCell(pyramid, mesh, cell, SIZE, SPAN));
  const middles = cut.map((view) => within(view, 5));
  const isDrawn = middles.filter(hasEvenGround).length > CELLS.length / 2;
  // With no noise to fear, the darkest few pixels tell the ink. Some programs set very small digits.
  const inkShare = isDrawn ? 0.01 : 0.04;
  const isDarkTheme = middles.reduce((sum, lights) => sum + skewOf(lights, 0.75 * inkShare), 0) > 0;
  const inked = (view: View): View => toDarkness(view, isDarkTheme);
  const views = cut.map(inked);
  const strengths = views.map((view) => quantile(within(view, 6), 1 - inkShare));
  // A puzzle has at least 17 givens, so the darkest tenth of the cells all hold a digit.
  const contrast = Math.max(quantile(strengths, 0.88), 0.04);
  const faintest = contrast * (isDrawn ? 0.15 : 0.5);
  for (const view of views) scale(view, contrast);
  const peaks = views.map((view) => peakOf(within(view, 5)));
  return {
    views,
    peaks,
    strengths,
    contrast,
    isDarkTheme,
    isDrawn,
    closeUp: (cell, centre, zoom) => scale(inked(cutCell(pyramid, mesh, cell, SIZE, SPAN / zoom, centre)), contrast),
    marksView(cell) {
      if (peaks[cell] * contrast < 0.4 * faintest) return undefined;
      const view = inked(cutCell(pyramid, mesh, cell, MARKS_SIZE, MARKS_SPAN));
      return scale(view, Math.max(quantile(within(view, 6).map(Math.abs), 0.995), faintest));
    },
  };
}

/** The brightness of `span` cell widths around a point of a cell. */
export function cutCell(pyramid: Pyramid, mesh: Mesh, cell: Cell, size: number, span: number, centre?: Point): View {
  const gray = levelFor(pyramid, pitchOf(cornersOf(mesh)), (3 * size) / span);
  return cutSquare(gray, squareIn(mesh, cell, span, centre), size);
}

export function within(view: View, margin: number): Float32Array {
  const size = Math.sqrt(view.length);
  const side = size - 2 * margin;
  const inner = new Float32Array(side * side);
  for (let row = 0; row < side; row++) {
    for (let col = 0; col < side; col++) inner[row * side + col] = view[(row + margin) * size + margin + col];
  }
  return inner;
}

/** Whether a third of these values are the same. Then one of two quantiles is among them. */
function hasEvenGround(lights: Float32Array): boolean {
  return [1 / 3, 2 / 3].some((share) => {
    const ground = quantile(lights, share);
    let same = 0;
    for (let at = 0; at < lights.length; at++) if (Math.abs(lights[at] - ground) < 0.00025) same++;
    return same > lights.length / 3;
  });
}

/** Positive if the `share` of these values that stands out most is lighter than the rest. */
function skewOf(lights: Float32Array, share: number): number {
  return quantile(lights, 1 - share) + quantile(lights, share) - 2 * quantile(lights, 0.5);
}

/** In place. Each cell is measured against its own paper, which takes out shadows and shading. */
function toDarkness(view: View, isDarkTheme: boolean): View {
  if (isDarkTheme) for (let at = 0; at < view.length; at++) view[at] = 1 - view[at];
  const paper = quantile(within(view, Math.sqrt(view.length) / 8), 0.6);
  for (let at = 0; at < view.length; at++) view[at] = (paper - view[at]) / (paper + 0.05);
  return view;
}

/** In place, so that `ink` becomes 1. */
function scale(view: View, ink: number): View {
  for (let at = 0; at < view.length; at++) view[at] = Math.min(Math.max(view[at] / ink, -2), 2);
  return view;
}

function peakOf(darks: Float32Array): number {
  let peak = 0;
  for (let at = 0; at < darks.length; at++) peak = Math.max(peak, Math.abs(darks[at]));
  return peak;
}
