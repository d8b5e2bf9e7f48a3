/** Pictures as the scanner works on them: one plane of brightness, at several sizes. */

import { LARGEST_SQUARE, WHITE } from "./boundary.ts";
import { pictureKernel } from "./kernel.ts";

export interface Size {
  width: number;
  height: number;
}

/** Red, green, blue and alpha, row by row. A canvas's `ImageData` is one. */
export interface Pixels extends Size {
  data: Uint8ClampedArray | Uint8Array;
}

/** In pixels from the picture's top left corner. */
export type Point = [x: number, y: number];

/** Brightness, kept in the kernel's memory. A pixel of it is `scale` pixels of the picture wide. */
export interface Gray extends Size {
  scale: number;
  address: number;
}

/** The same picture at full size, half size, and so on. */
export type Pyramid = readonly Gray[];

const LARGEST_SIDE = 2600;
const SMALLEST_SIDE = 200;

/** So many pixels of a picture, each way, may become one. */
export function scaleFor({ width, height }: Size): number {
  return Math.ceil(Math.max(width, height) / LARGEST_SIDE);
}

/** It takes the memory of the last pyramid, so a picture must be read before the next is begun. */
export function toPyramid(pixels: Pixels): Pyramid {
  const levels = [toGray(pixels, scaleFor(pixels))];
  for (let last = levels[0]; Math.min(last.width, last.height) >= SMALLEST_SIDE; levels.push(last)) last = halve(last);
  return levels;
}

/** What is transparent counts as white paper, unless what is drawn on it is light. Then this gives it a black ground. */
export function grounded(pixels: Pixels): Pixels {
  const { width, height, data } = pixels;
  let [rims, lightness] = [0, 0];
  // Some rows are enough, and in them the first pixel of each stroke.
  for (let y = 0; y < height; y += Math.ceil(height / 60)) {
    for (let at = 4 * (y * width + 1); at < 4 * (y + 1) * width; at += 4) {
      if (data[at + 3] < 64 || data[at - 1] >= 64) continue;
      rims++;
      lightness += data[at + 1] - 150;
    }
  }
  // A window with a shadow has one in each row.
  if (rims <= 60 || lightness <= 0) return pixels;
  return { width, height, data: data.map((value, at) => (at % 4 === 3 ? 255 : (value * data[at | 3]) / 255)) };
}

/** Whether most of the picture is areas of one colour, as a camera never gives them. */
export function isScreenshot([gray]: Pyramid): boolean {
  const [{ width, height }, data] = [gray, valuesOf(gray)];
  let [pairs, alike] = [0, 0];
  // Further apart than a block of JPEG, which may be even in a photo too.
  for (let at = 0; at < (height - 9) * width; at += 101, pairs++) {
    if (data[at] === data[at + 9] && data[at] === data[at + 9 * width]) alike++;
  }
  return alike > 0.35 * pairs;
}

function newGray(width: number, height: number, scale: number): Gray {
  return { width, height, scale, address: pictureKernel().newGray(width, height, scale) };
}

/** Row by row, from 0 to `WHITE`. Valid until the kernel allocates again. */
export function valuesOf({ width, height, address }: Gray): Uint16Array {
  const kernel = pictureKernel();
  return new Uint16Array(kernel.memory.buffer, kernel.valuesOf(address), width * height);
}

function toGray({ width, height, data }: Pixels, scale: number): Gray {
  const kernel = pictureKernel();
  kernel.freeAll();
  const gray = newGray(Math.floor(width / scale), Math.floor(height / scale), scale);
  const [rgba, sums] = [kernel.allocate(4 * width), kernel.allocate(4 * width)];
  const bytes = new Uint8Array(kernel.memory.buffer);
  for (let y = 0; y < gray.height; y++) {
    for (let row = y * scale; row < (y + 1) * scale; row++) {
      bytes.set(data.subarray(4 * row * width, 4 * (row + 1) * width), rgba);
      kernel.addLights(rgba, gray.width * scale, sums);
    }
    kernel.setRow(gray.address, y, sums);
  }
  return gray;
}

function halve({ width, height, scale, address }: Gray): Gray {
  const half = newGray(width >> 1, height >> 1, scale * 2);
  pictureKernel().halve(address, half.address);
  return half;
}

export function negative(pyramid: Pyramid): Pyramid {
  return pyramid.map((level) => {
    const inverse = newGray(level.width, level.height, level.scale);
    const [from, to] = [valuesOf(level), valuesOf(inverse)];
    for (let at = 0; at < to.length; at++) to[at] = WHITE - from[at];
    return inverse;
  });
}

/** The largest level at which `length` pixels of the picture are at most `most`. */
export function levelFor(pyramid: Pyramid, length: number, most: number): Gray {
  return pyramid.find(({ scale }) => length / scale <= most) ?? pyramid[pyramid.length - 1];
}

export function isWithin({ width, height, scale }: Gray, [x, y]: Point): boolean {
  return x >= 0 && y >= 0 && x <= width * scale && y <= height * scale;
}

/** The brightness from 0 to 1 between four corners, clockwise from the top left, as a square of `size` pixels a side. */
export function cutSquare({ address }: Gray, [a, b, c, d]: readonly Point[], size: number): Float32Array {
  const kernel = pictureKernel();
  const square = kernel.cutSquare(address, size, ...a, ...b, ...c, ...d);
  return new Float32Array(kernel.memory.buffer, square, size * size).slice();
}

/** The value that this share of the values lies below. They are at most as many as the pixels of the largest square. */
export function quantile(values: ArrayLike<number>, share: number): number {
  const kernel = pictureKernel();
  new Float32Array(kernel.memory.buffer, kernel.RANKED.value, LARGEST_SQUARE ** 2).set(values);
  return kernel.valueAtRank(values.length, Math.floor(share * values.length));
}
