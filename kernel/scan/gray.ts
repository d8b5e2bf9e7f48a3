/** A plane of brightness: how it is made from a picture, halved, and sampled between its pixels. */

import { LARGEST_SQUARE, WHITE } from "../../src/scan/boundary";
import { clear, Ints, Shorts } from "../arrays";
import { Floats } from "./floats";

@unmanaged
export class Gray {
  width: i32;
  height: i32;
  /** How many pixels of the picture one of these is wide. Points are given in pixels of the picture. */
  scale: i32;
  values: Shorts;
}

export function newGray(width: i32, height: i32, scale: i32): Gray {
  return { width, height, scale, values: Shorts.of(width * height) };
}

export function valuesOf(gray: Gray): Shorts {
  return gray.values;
}

/** Adds the brightness of a row of RGBA pixels on white paper to `sums`. White is 255 × 255. */
export function addLights(rgba: Ints, count: i32, sums: Ints): void {
  for (let x = 0; x < count; x += 4) {
    const pixels = v128.load(rgba.at(x));
    const redAndBlue = i32x4.dot_i16x8_s(v128.and(pixels, i16x8.splat(255)), i32x4.splat(77 | (29 << 16)));
    const green = i32x4.dot_i16x8_s(i16x8.shr_u(pixels, 8), i32x4.splat(150));
    const dark = i32x4.sub(i32x4.splat(255), i32x4.shr_u(i32x4.add(redAndBlue, green), 8));
    const light = i32x4.sub(i32x4.splat(255 * 255), i32x4.dot_i16x8_s(dark, i32x4.shr_u(pixels, 24)));
    v128.store(sums.at(x), i32x4.add(v128.load(sums.at(x)), light));
  }
}

/** Fills a row from the `sums` of as many rows of the picture as it covers, and clears them. */
export function setRow(gray: Gray, y: i32, sums: Ints): void {
  const width = gray.width;
  const scale = gray.scale;
  if (scale > 1) {
    for (let x = 0; x < width; x++) {
      let sum = 0;
      for (let step = 0; step < scale; step++) sum += sums[x * scale + step];
      sums[x] = sum;
    }
  }
  const unit = f32x4.splat(<f32>WHITE / (255 * 255) / <f32>scale / <f32>scale);
  for (let x = 0; x < width; x += 4) {
    const lights = i32x4.trunc_sat_f32x4_s(
      f32x4.nearest(f32x4.mul(f32x4.convert_i32x4_s(v128.load(sums.at(x))), unit)),
    );
    v128.store64_lane(gray.values.at(y * width + x), i16x8.narrow_i32x4_s(lights, lights), 0);
  }
  clear(sums.at(0), 4 * width * scale);
}

export function halve(from: Gray, to: Gray): void {
  for (let y = 0; y < to.height; y++) {
    for (let x = 0; x < to.width; x += 4) {
      const at = 2 * (y * from.width + x);
      const columns = i16x8.avgr_u(v128.load(from.values.at(at)), v128.load(from.values.at(at + from.width)));
      const means = i32x4.shr_u(i32x4.extadd_pairwise_i16x8_s(columns), 1);
      v128.store64_lane(to.values.at(y * to.width + x), i16x8.narrow_i32x4_s(means, means), 0);
    }
  }
}

/**
 * Adds the brightness at `count` points to `sums`, from (x, y) on and a step apart. White is 1, and beyond the edge
 * the brightness is that of the edge.
 */
export function addSamples(gray: Gray, x: f32, y: f32, stepX: f32, stepY: f32, count: i32, sums: Floats): void {
  const shrink: f32 = 1.0 / <f32>gray.scale;
  const width = gray.width;
  const values = gray.values;
  for (let index = 0; index < count; index += 4) {
    const steps = f32x4.add(f32x4.splat(<f32>index), f32x4(0, 1, 2, 3));
    const xs = placesAt(x * shrink, stepX * shrink, steps, width);
    const ys = placesAt(y * shrink, stepY * shrink, steps, gray.height);
    const lefts = f32x4.floor(xs);
    const tops = f32x4.floor(ys);
    // A plane has fewer than 2²⁴ pixels, so floats count them exactly.
    const starts = i32x4.trunc_sat_f32x4_s(f32x4.add(f32x4.mul(tops, f32x4.splat(<f32>width)), lefts));
    const upper = betweenPairs(values, starts, 0, f32x4.sub(xs, lefts));
    const lower = betweenPairs(values, starts, width, f32x4.sub(xs, lefts));
    const lights = f32x4.mul(blend(upper, lower, f32x4.sub(ys, tops)), f32x4.splat(1 / <f32>WHITE));
    v128.store(sums.at(index), f32x4.add(sums.four(index), lights));
  }
}

/** Counted from the middle of the first pixel, and kept before the last. In this order, NaN becomes 0. */
function placesAt(start: f32, step: f32, steps: v128, size: i32): v128 {
  const places = f32x4.add(f32x4.splat(start - 0.5), f32x4.mul(steps, f32x4.splat(step)));
  return f32x4.pmin(f32x4.pmax(f32x4.splat(0), places), f32x4.splat(<f32>size - 1.001));
}

/** One load fetches a pixel and the one to its right. */
function betweenPairs(values: Shorts, starts: v128, offset: i32, shares: v128): v128 {
  let pairs = v128.load32_zero(values.at(i32x4.extract_lane(starts, 0) + offset));
  pairs = v128.load32_lane(values.at(i32x4.extract_lane(starts, 1) + offset), pairs, 1);
  pairs = v128.load32_lane(values.at(i32x4.extract_lane(starts, 2) + offset), pairs, 2);
  pairs = v128.load32_lane(values.at(i32x4.extract_lane(starts, 3) + offset), pairs, 3);
  const lefts = f32x4.convert_i32x4_s(v128.and(pairs, i32x4.splat(0xffff)));
  return blend(lefts, f32x4.convert_i32x4_s(i32x4.shr_u(pairs, 16)), shares);
}

function blend(from: v128, to: v128, shares: v128): v128 {
  return f32x4.add(from, f32x4.mul(f32x4.sub(to, from), shares));
}

const SAMPLES = changetype<Floats>(memory.data(8 * LARGEST_SQUARE, 16));
const SQUARE = changetype<Floats>(memory.data(4 * LARGEST_SQUARE * LARGEST_SQUARE, 16));

/**
 * The brightness between the corners a to d, which go clockwise from the top left. Each pixel is the mean of four
 * samples. `size` is a multiple of 4.
 */
export function cutSquare(
  gray: Gray,
  size: i32,
  aX: f32,
  aY: f32,
  bX: f32,
  bY: f32,
  cX: f32,
  cY: f32,
  dX: f32,
  dY: f32,
): Floats {
  const step: f32 = 0.5 / <f32>size;
  for (let row = 0; row < size; row++) {
    clear(SAMPLES.at(0), 8 * size);
    for (let half = 0; half < 2; half++) {
      const down = (<f32>row * 2 + <f32>half + 0.5) * step;
      const x = aX + (dX - aX) * down;
      const y = aY + (dY - aY) * down;
      const stepX = (bX + (cX - bX) * down - x) * step;
      const stepY = (bY + (cY - bY) * down - y) * step;
      addSamples(gray, x + stepX / 2, y + stepY / 2, stepX, stepY, 2 * size, SAMPLES);
    }
    for (let col = 0; col < size; col += 4) {
      const first = SAMPLES.four(2 * col);
      const second = SAMPLES.four(2 * col + 4);
      const sums = f32x4.add(f32x4.shuffle(first, second, 0, 2, 4, 6), f32x4.shuffle(first, second, 1, 3, 5, 7));
      v128.store(SQUARE.at(row * size + col), f32x4.mul(sums, f32x4.splat(0.25)));
    }
  }
  return SQUARE;
}
