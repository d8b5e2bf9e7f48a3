/** Parts of a picture in colour, on white paper. Each pixel is the nearest one of the picture. */

import { CELLS, colOf, rowOf } from "../core/geometry.ts";
import { type Corners, type Mesh, squareIn } from "./grid/mesh.ts";
import { minus, plus, times } from "./grid/plane.ts";
import type { Pixels, Point } from "./image.ts";

/** What lies between the corners, as a square of `size` RGBA pixels a side. */
export function cutColours(pixels: Pixels, corners: Corners, size: number): Uint8ClampedArray {
  const colours = new Uint8ClampedArray(4 * size * size);
  copySquare(pixels, corners, size, colours, size);
  return colours;
}

/** The grid as an upright square, with each cell `pitch` pixels wide. */
export function straighten(pixels: Pixels, mesh: Mesh, pitch: number): Pixels {
  const side = 9 * pitch;
  const data = new Uint8ClampedArray(4 * side * side);
  for (const cell of CELLS) {
    const corner = 4 * pitch * (rowOf(cell) * side + colOf(cell));
    copySquare(pixels, squareIn(mesh, cell, 1), pitch, data.subarray(corner), side);
  }
  return { width: side, height: side, data };
}

/** Into the top left of a picture that is `stride` pixels wide. */
function copySquare(pixels: Pixels, [a, b, c, d]: Corners, size: number, to: Uint8ClampedArray, stride: number): void {
  const [source, target] = [pixels.data, to].map(({ buffer, byteOffset }) => new DataView(buffer, byteOffset));
  const [leftSide, rightSide] = [minus(d, a), minus(c, b)];
  for (let row = 0; row < size; row++) {
    const down = (row + 0.5) / size;
    const left = plus(a, leftSide, down);
    const step = times(minus(plus(b, rightSide, down), left), 1 / size);
    copyRow(source, pixels.width, pixels.height, left, step, size, target, row * stride);
  }
}

/** A small function with plain arguments, so that it is compiled early in a first photo. */
function copyRow(
  source: DataView,
  width: number,
  height: number,
  left: Point,
  step: Point,
  count: number,
  target: DataView,
  start: number,
): void {
  for (let col = 0; col < count; col++) {
    const x = Math.min(Math.max((left[0] + (col + 0.5) * step[0]) | 0, 0), width - 1);
    const y = Math.min(Math.max((left[1] + (col + 0.5) * step[1]) | 0, 0), height - 1);
    const pixel = source.getInt32(4 * (y * width + x), true);
    target.setInt32(4 * (start + col), pixel >>> 24 === 255 ? pixel : onWhite(pixel), true);
  }
}

function onWhite(pixel: number): number {
  const channel = (shift: number): number =>
    Math.round(255 - ((~pixel >> shift) & 255) * ((pixel >>> 24) / 255)) << shift;
  return channel(0) | channel(8) | channel(16) | (255 << 24);
}
