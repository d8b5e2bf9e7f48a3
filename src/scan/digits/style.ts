/** Measures how a program has set a cell: its colours, and the weight and height of its type. */

import { range } from "../../core/bits.ts";
import type { Cell } from "../../core/geometry.ts";
import { cutColours } from "../colours.ts";
import { cornersOf, type Mesh, pitchOf, squareIn } from "../grid/mesh.ts";
import { type Pixels, quantile } from "../image.ts";

export type Colour = number[];

export interface Style {
  ground: Colour;
  ink: Colour;
  /** The width of the strokes, and the digit's height, both in cell widths. */
  weight: number;
  height: number;
}

/** In cell widths: a disc that holds the digit, and stays within a round highlight. */
const RADIUS = 0.36;
const MOST_SAMPLES = 44;

export function stylesOf(pixels: Pixels, mesh: Mesh): (cell: Cell) => Style {
  const side = Math.min(Math.round(2 * RADIUS * pitchOf(cornersOf(mesh))), MOST_SAMPLES);
  const step = (2 * RADIUS) / side;
  const places = range(side * side).map((at) =>
    [at % side, Math.floor(at / side)].map((n) => (n + 0.5) * step - RADIUS),
  );
  const disc = range(side * side).filter((at) => Math.hypot(...places[at]) < RADIUS);
  const flanks = disc.filter((at) => Math.abs(places[at][0]) > 0.2);
  return (cell) => {
    const square = cutColours(pixels, squareIn(mesh, cell, 2 * RADIUS), side);
    const colours: Colour[] = [];
    for (const at of disc) colours[at] = [square[4 * at] / 255, square[4 * at + 1] / 255, square[4 * at + 2] / 255];
    const median = (among: number[]): Colour =>
      range(3).map((channel) =>
        quantile(
          among.map((at) => colours[at][channel]),
          0.5,
        ),
      );
    const ground = median(flanks);
    const apart = new Float32Array(side * side);
    for (const at of disc) apart[at] = distance(colours[at], ground);
    const most = Math.max(...apart, 0.001);
    // Only the middle of a stroke has the ink's own colour.
    const ink = median(disc.filter((at) => apart[at] >= 0.9 * most || most === 0.001));
    let [area, outline] = [0, 0];
    for (const at of disc) {
      area += apart[at];
      outline += Math.hypot((apart[at + 1] ?? 0) - apart[at], (apart[at + side] ?? 0) - apart[at]);
    }
    const rows = range(side).map((row) => Math.max(...apart.subarray(row * side, (row + 1) * side)));
    const height = step * rows.reduce((sum, peak) => sum + Math.min(Math.max((2.5 * peak) / most - 0.5, 0), 1), 0);
    return { ground, ink, weight: (2 * step * area) / outline, height };
  };
}

/** From 0 for the same colour to 1 for black and white. */
export function distance(a: Colour, b: Colour): number {
  return Math.sqrt(((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2) / 3);
}
