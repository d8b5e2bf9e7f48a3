/**
 * One layer of the networks that read cells. Pictures are by row, column and channel. A layer's input and weights are
 * 16-bit whole numbers, of which one instruction multiplies eight pairs. Its output is floats.
 */

import { copy, Shorts } from "../arrays";
import { Floats } from "./floats";

/** The most inputs that one filter covers. */
const MOST_COVERED = 2048;
/** Inputs are scaled to this. With weights up to 127, no sum leaves 32 bits. */
const STRONGEST: f32 = 8191;

/** What lies under the filter at two places, which share each load of a weight. */
const ONE = changetype<Shorts>(memory.data(2 * MOST_COVERED, 16));
const OTHER = changetype<Shorts>(memory.data(2 * MOST_COVERED, 16));

/**
 * Applies square filters at every `step`th place of a square picture, without padding. One step of an input is worth
 * `unit`. Weights are by output, row, column and input, and `terms` has the outputs' scales and then their biases.
 * The number of outputs is a multiple of 4, and a filter covers a multiple of 8 inputs.
 */
export function convolve(
  from: Shorts,
  unit: f32,
  side: i32,
  inputs: i32,
  weights: Shorts,
  terms: Floats,
  filter: i32,
  step: i32,
  outputs: i32,
  to: Floats,
): void {
  const places = (side - filter) / step + 1;
  const span = filter * inputs;
  for (let place = 0; place < places * places; place += 2) {
    const next = min(place + 1, places * places - 1);
    const corner = ((place / places) * side + (place % places)) * step;
    const nextCorner = ((next / places) * side + (next % places)) * step;
    for (let row = 0; row < filter; row++) {
      copy(ONE.at(row * span), from.at((corner + row * side) * inputs), 2 * span);
      copy(OTHER.at(row * span), from.at((nextCorner + row * side) * inputs), 2 * span);
    }
    applyFilters(weights, 2 * filter * span, terms, unit, outputs, to.at(place * outputs), to.at(next * outputs));
  }
}

/** Four filters of `bytes` each at a time. Their sums are a to d at one place, and e to h at the other. */
function applyFilters(
  weights: Shorts,
  bytes: i32,
  terms: Floats,
  unit: f32,
  outputs: i32,
  to: usize,
  otherTo: usize,
): void {
  for (let output = 0; output < outputs; output += 4) {
    const first = weights.at(0) + output * bytes;
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let e = a;
    let f = a;
    let g = a;
    let h = a;
    for (let at = 0; at < bytes; at += 16) {
      const one = v128.load(ONE.at(0) + at);
      const other = v128.load(OTHER.at(0) + at);
      let factors = v128.load(first + at);
      a = i32x4.add(a, i32x4.dot_i16x8_s(one, factors));
      e = i32x4.add(e, i32x4.dot_i16x8_s(other, factors));
      factors = v128.load(first + bytes + at);
      b = i32x4.add(b, i32x4.dot_i16x8_s(one, factors));
      f = i32x4.add(f, i32x4.dot_i16x8_s(other, factors));
      factors = v128.load(first + 2 * bytes + at);
      c = i32x4.add(c, i32x4.dot_i16x8_s(one, factors));
      g = i32x4.add(g, i32x4.dot_i16x8_s(other, factors));
      factors = v128.load(first + 3 * bytes + at);
      d = i32x4.add(d, i32x4.dot_i16x8_s(one, factors));
      h = i32x4.add(h, i32x4.dot_i16x8_s(other, factors));
    }
    const scales = f32x4.mul(terms.four(output), f32x4.splat(unit));
    const biases = terms.four(outputs + output);
    v128.store(to + 4 * output, f32x4.add(f32x4.mul(totals(a, b, c, d), scales), biases));
    v128.store(otherTo + 4 * output, f32x4.add(f32x4.mul(totals(e, f, g, h), scales), biases));
  }
}

/** The sum of each vector's lanes, as floats. */
function totals(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = i32x4.add(i32x4.shuffle(a, b, 0, 4, 1, 5), i32x4.shuffle(a, b, 2, 6, 3, 7));
  const cd = i32x4.add(i32x4.shuffle(c, d, 0, 4, 1, 5), i32x4.shuffle(c, d, 2, 6, 3, 7));
  return f32x4.convert_i32x4_s(i32x4.add(i64x2.shuffle(ab, cd, 0, 2), i64x2.shuffle(ab, cd, 1, 3)));
}

/**
 * Keeps the largest of each `pool` by `pool` pixels, or 0 if that is larger, and puts a margin of zeros around them.
 * Returns what one step of the result is worth. `pool` is 1 or 2.
 */
export function rectify(from: Floats, side: i32, channels: i32, pool: i32, margin: i32, to: Shorts): f32 {
  const unit = largestOf(from, side * side * channels) / STRONGEST;
  const factor = f32x4.splat(1 / unit);
  const kept = side / pool;
  const padded = kept + 2 * margin;
  const right = (pool - 1) * channels;
  const below = right * side;
  memory.fill(to.at(0), 0, 2 * padded * padded * channels);
  for (let row = 0; row < kept; row++) {
    for (let col = 0; col < kept; col++) {
      const source = (row * side + col) * pool * channels;
      const target = ((row + margin) * padded + col + margin) * channels;
      for (let channel = 0; channel < channels; channel += 4) {
        const at = source + channel;
        const upper = f32x4.pmax(from.four(at), from.four(at + right));
        const lower = f32x4.pmax(from.four(at + below), from.four(at + below + right));
        const steps = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(f32x4.pmax(upper, lower), factor)));
        // Narrowing without a sign turns what is negative into 0.
        v128.store64_lane(to.at(target + channel), i16x8.narrow_i32x4_u(steps, steps), 0);
      }
    }
  }
  return unit;
}

/** Never 0, as it is divided by. */
function largestOf(values: Floats, count: i32): f32 {
  let most = f32x4.splat(1e-6);
  for (let at = 0; at < count; at += 4) most = f32x4.pmax(most, values.four(at));
  most = f32x4.pmax(most, f32x4.shuffle(most, most, 2, 3, 0, 1));
  return max(f32x4.extract_lane(most, 0), f32x4.extract_lane(most, 1));
}
