/**
 * Cuts the cells out of labelled photos for train.py, where the scanner finds them. The present weights only tell
 * which way is up. training/README.md says how to run it.
 */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { CELLS } from "../src/core/geometry.ts";
import { decode } from "../src/scan/decode/decode.ts";
import { decodeInNode } from "../src/scan/decode/node.ts";
import { cutCell, cutCells } from "../src/scan/digits/cells.ts";
import { WRITTEN } from "../src/scan/digits/network.ts";
import { toPyramid } from "../src/scan/image.ts";
import { readPixels } from "../src/scan/read-pixels.ts";
import { labelledPictures } from "./labels.ts";

/** As in images.py. */
const CANVAS = 80;
const PITCH = 56;

/** As in paper.py: added to a digit that may be printed or written, and the label of a cell with notes. */
const EITHER = 18;
const NOTES = 28;

function labelOf(digit: string, given?: string): number {
  if (digit === "." || digit === "n") return digit === "n" ? NOTES : 0;
  return Number(digit) + (given === undefined ? EITHER : given === digit ? 0 : WRITTEN);
}

const [target, ...collections] = process.argv.slice(2);
mkdirSync(target, { recursive: true });
for (const { file, puzzle, progress } of collections.flatMap((folder) => labelledPictures(folder, "train/"))) {
  const labels = CELLS.map((cell) => labelOf(progress[cell], puzzle?.[cell]));
  const decoded = await decode(readFileSync(file), decodeInNode);
  if (typeof decoded === "string") throw new Error(`${file} is no sound JPEG.`);
  const { pixels } = decoded;
  const read = readPixels(pixels);
  const differing = (digits: string): number =>
    CELLS.filter((cell) => ![digits[cell], "n"].includes(progress[cell])).length;
  if ("cause" in read || differing(read.scan.progress) > 8) {
    console.error(`${file} is left out: its grid was not found, or not the right way up.`);
    continue;
  }
  const pyramid = toPyramid(pixels);
  const canvases = CELLS.flatMap((cell) => [...cutCell(pyramid, read.mesh, cell, CANVAS, CANVAS / PITCH)]);
  const name = join(target, basename(file, ".jpg"));
  writeFileSync(
    `${name}.cells`,
    Uint8Array.from(canvases, (light) => Math.round(light * 255)),
  );
  writeFileSync(`${name}.json`, JSON.stringify({ labels, contrast: cutCells(pyramid, read.mesh).contrast }));
}
