/** Runs the two convolutional networks that training/ has made. */

import { range } from "../../core/bits.ts";
import { DIGITS } from "../../core/geometry.ts";
import { fromBase64 } from "../../core/wasm.ts";
import { type Kernel, newKernel } from "../kernel.ts";
import type { View } from "./cells.ts";
import { DIGIT_WEIGHTS, MARK_WEIGHTS } from "./weights.generated.ts";

/** A label is 0 for a cell without a digit, the digit if it is printed, and the digit plus `WRITTEN` if it is written. */
export const WRITTEN = 9;
export const LABELS = 19;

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
  weights: number;
  /** The address of its scales and biases. */
  terms: number;
}

const PICTURE_BYTES = 1 << 17;
/** Views reach from -2 to 2, and the kernel takes whole numbers of 14 bits. */
const VIEW_STEPS = 4095;

/** As in training/train.py: a mark is there if its map rises above this. */
const MARK_BAR = 4;

/** The scores by row, column and channel, with the channels filled up to a multiple of 4. Valid until the next call. */
type Network = (view: View) => Float32Array;

let digitNetwork: Network | undefined;
let markNetwork: Network | undefined;

/** Each is loaded by its first use otherwise. */
export function loadNetworks(): void {
  guess(new Float32Array(32 * 32));
  guessMarks(new Float32Array(56 * 56));
}

export function guess(view: View): Guess {
  digitNetwork ??= load(DIGIT_WEIGHTS);
  const scores = [...digitNetwork(view).subarray(0, LABELS + 4)];
  return { labels: softmax(scores.slice(0, LABELS)), turns: softmax(scores.slice(LABELS)) };
}

/** For each digit from 1 on, whether printed or written. */
export function oddsOfDigits(labels: readonly number[]): number[] {
  return DIGITS.map((digit) => labels[digit] + labels[WRITTEN + digit]);
}

/** For any printed digit, and for any written one. */
export function oddsOfKinds(labels: readonly number[]): number[] {
  return [0, WRITTEN].map((kind) => DIGITS.reduce((sum, digit) => sum + labels[kind + digit], 0));
}

/** For each digit from 1 on, the probability that it stands in the cell as a pencil mark. */
export function guessMarks(view: View): number[] {
  markNetwork ??= load(MARK_WEIGHTS);
  const maps = markNetwork(view);
  const peakOf = (channel: number): number => Math.max(...range(maps.length / 12).map((at) => maps[12 * at + channel]));
  return range(9).map((channel) => 1 / (1 + Math.exp(MARK_BAR - peakOf(channel))));
}

function load(base64: string): Network {
  const kernel = newKernel();
  const layers = unpack(base64, kernel);
  const [input, output] = [kernel.allocate(PICTURE_BYTES), kernel.allocate(PICTURE_BYTES)];
  const [picture, scores] = [
    new Int16Array(kernel.memory.buffer, input),
    new Float32Array(kernel.memory.buffer, output),
  ];
  return (view) => {
    const size = Math.sqrt(view.length);
    let side = size + 2;
    picture.fill(0, 0, side * side);
    for (let row = 0; row < size; row++) {
      for (let col = 0; col < size; col++) picture[(row + 1) * side + col + 1] = view[row * size + col] * VIEW_STEPS;
    }
    for (let at = 0, unit = 1 / VIEW_STEPS; ; at++) {
      const { inputs, outputs, filter, step, pool, weights, terms } = layers[at];
      kernel.convolve(input, unit, side, inputs, weights, terms, filter, step, outputs, output);
      const places = (side - filter) / step + 1;
      if (at === layers.length - 1) return scores.subarray(0, places * places * outputs);
      const { margin } = layers[at + 1];
      unit = kernel.rectify(output, places, outputs, pool, margin, input);
      side = places / pool + 2 * margin;
    }
  };
}

/** Puts the weights into the kernel's memory. `pack` in training/network.py describes the file. */
function unpack(base64: string, kernel: Kernel): Layer[] {
  const file = fromBase64(base64).buffer;
  const layers: Layer[] = [];
  for (let at = 0; at < file.byteLength; ) {
    const [inputs, count, filter, step, margin, halves] = new Uint16Array(file, at, 6);
    const [outputs, each] = [Math.ceil(count / 4) * 4, filter * filter * inputs];
    const [weights, terms] = [kernel.allocate(2 * outputs * each), kernel.allocate(8 * outputs)];
    const { buffer } = kernel.memory;
    new Float32Array(buffer, terms).set(new Float32Array(file, at + 12, count));
    new Float32Array(buffer, terms).set(new Float32Array(file, at + 12 + 4 * count, count), outputs);
    new Int16Array(buffer, weights).set(new Int8Array(file, at + 12 + 8 * count, count * each));
    layers.push({ inputs, outputs, filter, step, margin, pool: 1 + halves, weights, terms });
    at += 12 + count * (8 + each);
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
