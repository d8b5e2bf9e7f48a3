/** Runs the two convolutional networks that training/ has made. */

import { range } from "../../core/bits.ts";
import { fromBase64, instantiate } from "../../core/wasm.ts";
import { KERNEL_BASE64, type KernelExports } from "./binary.generated.ts";
import type { View } from "./cells.ts";
import { DIGIT_WEIGHTS, MARK_WEIGHTS } from "./weights.generated.ts";

/** A label is 0 for a cell without a digit, the digit if it is printed, and the digit plus `WRITTEN` if it is written. */
export const WRITTEN = 9;
const LABELS = 19;

export interface Guess {
  /** The probability of each label. */
  labels: number[];
  /** The probability that the digit lies turned clockwise by 0, 1, 2 or 3 quarters. */
  turns: number[];
}

interface Layer {
  inputs: number;
  outputs: number;
  filter: number;
  step: number;
  margin: number;
  pool: number;
  /** The address of its biases and weights. */
  weights: number;
}

const PICTURE_BYTES = 1 << 18;
const MEMORY_PAGES = 40;

/** As in training/train.py: a mark is there if its map rises above this. */
const MARK_BAR = 4;

/** The scores by row, column and channel, with the channels filled up to a multiple of 16. Valid until the next call. */
type Network = (view: View) => Float32Array;

let digitNetwork: Network | undefined;
let markNetwork: Network | undefined;

export function guess(view: View): Guess {
  digitNetwork ??= load(DIGIT_WEIGHTS);
  const scores = [...digitNetwork(view).subarray(0, LABELS + 4)];
  return { labels: softmax(scores.slice(0, LABELS)), turns: softmax(scores.slice(LABELS)) };
}

/** For each digit from 1 on, the probability that it stands in the cell as a pencil mark. */
export function guessMarks(view: View): number[] {
  markNetwork ??= load(MARK_WEIGHTS);
  const maps = markNetwork(view);
  const peakOf = (channel: number): number => Math.max(...range(maps.length / 16).map((at) => maps[16 * at + channel]));
  return range(9).map((channel) => 1 / (1 + Math.exp(MARK_BAR - peakOf(channel))));
}

function load(base64: string): Network {
  const kernel = instantiate<KernelExports>(KERNEL_BASE64);
  kernel.memory.grow(MEMORY_PAGES);
  const floats = new Float32Array(kernel.memory.buffer);
  const [input, output] = [kernel.start(), kernel.start() + PICTURE_BYTES];
  const layers = unpack(base64, floats, output + PICTURE_BYTES);
  return (view) => {
    const size = Math.sqrt(view.length);
    let side = size + 2;
    floats.fill(0, input / 4, input / 4 + side * side);
    for (let row = 0; row < size; row++) {
      floats.set(view.subarray(row * size, (row + 1) * size), input / 4 + (row + 1) * side + 1);
    }
    for (let at = 0; ; at++) {
      const { inputs, outputs, filter, step, pool, weights } = layers[at];
      kernel.convolve(input, side, inputs, weights, filter, step, outputs, output);
      const places = (side - filter) / step + 1;
      if (at === layers.length - 1) return floats.subarray(output / 4, output / 4 + places * places * outputs);
      const { margin } = layers[at + 1];
      kernel.rectify(output, places, outputs, pool, margin, input);
      side = places / pool + 2 * margin;
    }
  };
}

/** Spreads the weights out from the address `free` on. `pack` in training/network.py describes the file. */
function unpack(base64: string, floats: Float32Array, free: number): Layer[] {
  const file = new DataView(fromBase64(base64).buffer);
  const layers: Layer[] = [];
  for (let at = 0, weights = free; at < file.byteLength; ) {
    const [inputs, count, filter, step, margin, halves] = range(6).map((field) => file.getUint16(at + 2 * field, true));
    const [outputs, each] = [Math.ceil(count / 16) * 16, filter * filter * inputs];
    const [scales, biases, rounded] = [at + 12, at + 12 + 4 * count, at + 12 + 8 * count];
    for (let output = 0; output < count; output++) {
      const scale = file.getFloat32(scales + 4 * output, true);
      floats[weights / 4 + output] = file.getFloat32(biases + 4 * output, true);
      for (let index = 0; index < each; index++) {
        floats[weights / 4 + (index + 1) * outputs + output] = scale * file.getInt8(rounded + output * each + index);
      }
    }
    layers.push({ inputs, outputs, filter, step, margin, pool: 1 + halves, weights });
    at = rounded + count * each;
    weights += 4 * outputs * (each + 1);
  }
  return layers;
}

function softmax(scores: number[]): number[] {
  const highest = Math.max(...scores);
  return normalised(scores.map((score) => Math.exp(score - highest)));
}

export function normalised(odds: number[]): number[] {
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}
