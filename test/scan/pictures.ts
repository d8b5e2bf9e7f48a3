/** Pictures made from our own booklets: written on, bent, blurred and saved. Pixels are `{ width, height, data }`. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import encodeJpeg, { init as startJpeg } from "@jsquash/jpeg/encode.js";
import encodePng, { init as startPng } from "@jsquash/png/encode.js";
import encodeWebp, { init as startWebp } from "@jsquash/webp/encode.js";
import { Random } from "../../src/core/random.ts";
import { kandidat } from "../support/cli.ts";

const BLUE = [30, 50, 150];
const TABLE = [90, 60, 40];
const TINT = [1, 0.97, 0.88];
/** The four points around a pixel that it is mixed from, as x and y in turn. */
const BLUR = [-0.8, -0.3, 0.3, -0.8, 0.8, 0.3, -0.3, 0.8];

export function paint(width, height, colourAt) {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let at = 0, y = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const colour = colourAt(x, y);
      data[at] = colour[0];
      data[at + 1] = colour[1];
      data[at + 2] = colour[2];
      if (colour.length > 3) data[at + 3] = colour[3];
    }
  }
  return { width, height, data };
}

function pixel({ width, data }, x, y) {
  const at = 4 * (y * width + x);
  return [data[at], data[at + 1], data[at + 2]];
}

export const recolour = (picture, change) =>
  paint(picture.width, picture.height, (x, y) => change(pixel(picture, x, y), x, y));

export const crop = (picture, left, top, width, height) =>
  paint(width, height, (x, y) => pixel(picture, left + x, top + y));

export function bookletPage(puzzles, ...flags) {
  const pdf = kandidat(["print", ...puzzles, ...flags, "-o", "-"]).bytes;
  const ppm = execFileSync("pdftoppm", ["-r", "80", "-singlefile"], { input: pdf, maxBuffer: 2 ** 24 });
  const [head, width, height] = /^P6\s(\d+) (\d+)\s255\s/.exec(ppm.toString("latin1", 0, 30));
  const columns = Number(width);
  return paint(columns, Number(height), (x, y) => {
    const at = head.length + 3 * (y * columns + x);
    return [ppm[at], ppm[at + 1], ppm[at + 2]];
  });
}

export const MARGIN = 40;

const grids = new Map();

/** A booklet's grid with `MARGIN` pixels of its page around it. All tests share it, so none may draw on it. */
export function printed(puzzle) {
  if (!grids.has(puzzle)) grids.set(puzzle, cutOutGrid(puzzle));
  return grids.get(puzzle);
}

function cutOutGrid(puzzle) {
  const page = bookletPage([puzzle], "--per-page", "2");
  const steps = [...Array(100).keys()];
  const isLine = (x, y, right, down) => steps.every((step) => pixel(page, x + step * right, y + step * down)[0] < 128);
  for (let y = 0; y < page.height; y++) {
    for (let x = 0; x < page.width; x++) {
      if (!isLine(x, y, 1, 0) || !isLine(x, y, 0, 1)) continue;
      let side = 0;
      while (pixel(page, x + side, y)[0] < 128) side++;
      return crop(page, x - MARGIN, y - MARGIN, side + 2 * MARGIN, side + 2 * MARGIN);
    }
  }
  throw new Error("The page has no grid.");
}

export function cellAt(picture, x, y) {
  const col = Math.floor((9 * (x - MARGIN)) / (picture.width - 2 * MARGIN));
  const row = Math.floor((9 * (y - MARGIN)) / (picture.width - 2 * MARGIN));
  return Math.min(col, row) >= 0 && Math.max(col, row) < 9 ? row * 9 + col : -1;
}

/** A German hand, as strokes through points "xy" of a 10 by 10 raster. */
const HAND = {
  1: "14 60 59",
  2: "22 31 50 61 63 46 19 58 89",
  3: "21 40 61 63 44 65 77 58 39 18",
  4: "40 15 46 85|63 59",
  5: "80 30 24 44 65 67 58 39 18",
  6: "60 42 25 27 39 58 66 55 36 27",
  7: "11 70 55 39|25 84",
  8: "61 40 21 33 66 68 49 28 26 62 61",
  9: "71 50 31 23 34 54 71 66 58 39 18",
};

/** Writes `[cell, digit]` pairs on a printed grid. A `size` of 0.25 makes notes in a corner, unless `at` says where. */
export function write(picture, digits, { colour = BLUE, size = 0.66, seed = 1, at } = {}) {
  const random = new Random(seed);
  const shake = (most) => ((random.below(201) - 100) / 100) * most;
  const pitch = (picture.width - 2 * MARGIN) / 9;
  const ink = new Float32Array(picture.width * picture.height);
  const dot = (x, y) => {
    for (let at = 0; at < 25; at++) {
      const [col, row] = [Math.round(x) + (at % 5) - 2, Math.round(y) + Math.floor(at / 5) - 2];
      ink[row * picture.width + col] = Math.max(
        ink[row * picture.width + col],
        Math.min(0.7 + size - Math.hypot(col - x, row - y), 1),
      );
    }
  };
  for (const [cell, digit] of digits) {
    const middle = size < 0.3 ? 0.25 : 0.5;
    const [left, top] = [cell % 9, Math.floor(cell / 9)].map(
      (place, axis) => MARGIN + (place + (at ? at[axis] : middle + shake(0.05))) * pitch,
    );
    for (const stroke of HAND[digit].split("|")) {
      const points = stroke.split(" ").map(([x, y]) => [x - 4.5 + shake(0.25), y - 4.5 + shake(0.25)]);
      for (let along = 0; along < points.length - 1; along += 0.03) {
        const [from, to] = points.slice(Math.floor(along));
        const [x, y] = [0, 1].map((axis) => ((from[axis] + (to[axis] - from[axis]) * (along % 1)) * size * pitch) / 9);
        dot(left + 0.8 * x - 0.1 * y, top + y);
      }
    }
  }
  const data = picture.data.slice();
  for (let at = 0; at < ink.length; at++) {
    for (let channel = 0; channel < 3; channel++) {
      data[4 * at + channel] += (colour[channel] - data[4 * at + channel]) * ink[at];
    }
  }
  return { ...picture, data };
}

/** Turned by `degrees`, seen at a slant, bent, partly in shadow, blurred and noisy, on a brown table. */
export function photograph(picture, { degrees = 7, slant = 0.12, bend = 0.012, seed = 1 } = {}) {
  const random = new Random(seed);
  const side = Math.round(1.5 * picture.width);
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const { width, height, data } = picture;
  const bendAt = Float64Array.from({ length: 2 * side }, (_, at) => bend * side * Math.sin((8 * (at - side)) / side));
  const lightAt = Float64Array.from(
    { length: 3 * side },
    (_, at) => 0.7 + 0.15 * Math.tanh((at / 2 - 0.7 * side) / 15),
  );
  const shot = new Uint8ClampedArray(4 * side * side).fill(255);
  const sum = [0, 0, 0];
  for (let at = 0, y = 0; y < side; y++) {
    for (let x = 0; x < side; x++, at += 4) {
      sum[0] = sum[1] = sum[2] = 0;
      for (let ray = 0; ray < BLUR.length; ray += 2) {
        const below = y + BLUR[ray + 1] - side / 2;
        const scale = 1 / (1 + (2 * slant * below) / side);
        const right = (x + BLUR[ray] - side / 2) * scale;
        const across = right * cos + below * scale * sin;
        const down = below * scale * cos - right * sin + bendAt[(across + side + 0.5) | 0];
        const col = Math.floor(width / 2 + across + 0.5);
        const row = Math.floor(height / 2 + down + 0.5);
        const isOnPage = col >= 0 && row >= 0 && col < width && row < height;
        for (let channel = 0; channel < 3; channel++) {
          sum[channel] += isOnPage ? data[4 * (row * width + col) + channel] : TABLE[channel];
        }
      }
      const noise = random.below(7) - 3;
      for (let channel = 0; channel < 3; channel++) {
        shot[at + channel] = 20 + noise + (TINT[channel] * lightAt[2 * x + y] * sum[channel]) / 4.4;
      }
    }
  }
  return { width: side, height: side, data: shot };
}

const codec = (path) => readFileSync(`node_modules/@jsquash/${path}.wasm`);

await startPng(codec("png/codec/pkg/squoosh_png_bg"));
await startJpeg({ wasmBinary: codec("jpeg/codec/enc/mozjpeg_enc") });
await startWebp({ wasmBinary: codec("webp/codec/enc/webp_enc_simd") });

export const png = async (picture) => Buffer.from(await encodePng(picture));
export const jpeg = async (picture) => Buffer.from(await encodeJpeg(picture, { quality: 80 }));
export const webp = async (picture) => Buffer.from(await encodeWebp(picture));
