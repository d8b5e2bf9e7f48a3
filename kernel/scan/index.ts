/** The scanner's loops over pixels. */

import { Bytes } from "../arrays";

export { addLights, cutSquare, halve, newGray, setRow, valuesOf } from "./gray";
export { contrastBetween, findLine, lineOffset } from "./lines";
export { convolve, rectify } from "./network";
export { RANKED, valueAtRank } from "./quantile";
export { findRegions } from "./regions";

export function allocate(bytes: i32): Bytes {
  const block = Bytes.of(bytes);
  memory.fill(block.at(0), 0, bytes);
  return block;
}

/** What is allocated after this may hold old values. So buffers of a fixed size are not allocated, but `memory.data`. */
export function freeAll(): void {
  heap.reset();
}
