/** The fast path: runs of bare one-line grids are checked and copied as bytes, and never become strings. */

import { LINE_BYTES } from "../../core/grid.ts";
import type { Reading } from "../reading.ts";

export const LINE_FEED = 10;
export const CARRIAGE_RETURN = 13;

const DOT = 46;
const ZERO = 48;
const HIGH_BITS = 0x80808080 | 0;

/**
 * A run of one-line grids with nothing else on them. Big files travel from the reader to the workers and the
 * kernel in this form, since an object a puzzle would cost more than solving it.
 */
export interface PlainLines {
  /** The line of the first grid, counted from 1. The others follow without a gap. */
  line: number;
  /** `LINE_BYTES` a grid: the ASCII digits 1 to 9, with `.` or `0` for an empty cell. */
  bytes: Uint8Array;
}

interface PlainRun {
  bytes: Uint8Array;
  /** The offset behind the run's last line end. */
  end: number;
}

/** The bare grids from `start` on, each with its line end, or nothing if there is none. */
export function plainRunAt(view: DataView, start: number, limit: number): PlainRun | undefined {
  let end = start;
  let count = 0;
  let onlyLineFeeds = true;
  while (end + LINE_BYTES <= limit) {
    const ending = view.getUint8(end + 81);
    if ((ending !== LINE_FEED && ending !== CARRIAGE_RETURN) || !holdsCells(view, end)) break;
    end += LINE_BYTES;
    count++;
    if (ending === LINE_FEED) continue;
    onlyLineFeeds = false;
    if (end < limit && view.getUint8(end) === LINE_FEED) end++;
  }
  if (count === 0) return undefined;
  const bytes = new Uint8Array(view.buffer, view.byteOffset + start, end - start).slice();
  return { bytes: onlyLineFeeds ? bytes : withLineFeeds(bytes, count), end };
}

/**
 * Tests four bytes at a time. Adding 0x80 − n to a byte below 0x80 sets its high bit exactly if it is at least n.
 * Cells are "." (0x2e) and "0" to "9" (0x30 to 0x39), so the byte must have passed an odd number of the four
 * thresholds 0x2e, 0x2f, 0x30 and 0x3a.
 */
function holdsCells(view: DataView, start: number): boolean {
  let good = cellBits(view.getInt32(start + 77, true));
  for (let at = start; at < start + 80; at += 8) {
    good &= cellBits(view.getInt32(at, true)) & cellBits(view.getInt32(at + 4, true));
  }
  return (good & HIGH_BITS) === HIGH_BITS;
}

function cellBits(word: number): number {
  return ((word + 0x52525252) ^ (word + 0x51515151) ^ (word + 0x50505050) ^ (word + 0x46464646)) & ~word;
}

function withLineFeeds(bytes: Uint8Array, count: number): Uint8Array {
  const packed = new Uint8Array(count * LINE_BYTES);
  const source = new DataView(bytes.buffer);
  const target = new DataView(packed.buffer);
  for (let from = 0, to = 0; to < packed.length; to += LINE_BYTES) {
    // Eight cells are never a NaN, so they survive the trip through a float.
    for (let at = 0; at < 80; at += 8) target.setFloat64(to + at, source.getFloat64(from + at, true), true);
    packed[to + 80] = bytes[from + 80];
    packed[to + 81] = LINE_FEED;
    from += bytes[from + LINE_BYTES] === LINE_FEED ? LINE_BYTES + 1 : LINE_BYTES;
  }
  return packed;
}

export function withBlanks(bytes: Uint8Array, blank: "." | "0"): Uint8Array {
  const [other, wanted] = blank === "." ? [ZERO, DOT] : [DOT, ZERO];
  const written = new Uint8Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) written[at] = bytes[at] === other ? wanted : bytes[at];
  return written;
}

/** One reading for each grid of the run. */
export function expandPlainLines({ line, bytes }: PlainLines): Reading[] {
  const text = new TextDecoder().decode(bytes);
  const dotted = text.includes("0") ? new TextDecoder().decode(withBlanks(bytes, ".")) : text;
  const readings: Reading[] = [];
  for (let at = 0; at < text.length; at += LINE_BYTES) {
    const puzzle = dotted.slice(at, at + 81);
    const source = text.slice(at, at + 81);
    readings.push({ format: "line", line: line + readings.length, puzzle, progress: puzzle, source });
  }
  return readings;
}
