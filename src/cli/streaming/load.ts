import { type Divisible, MOST_ITEMS_A_LOAD } from "../../batch/schedule.ts";
import { LINE_BYTES } from "../../core/grid.ts";
import { expandPlainLines, type PlainLines } from "../../formats/internal.ts";

/** Some items of a run, on their way to a job. */
export type Load = {
  /** The first item's index in the run. */
  index: number;
  /** The file's name, for messages. Empty for standard input and for literal arguments. */
  source: string;
} & ({ items: object[] } | { lines: PlainLines } | { /** The items are their own indexes. */ count: number });

/** None where they are their own indexes. */
export function itemsOf(load: Load): object[] {
  return "lines" in load ? expandPlainLines(load.lines) : "items" in load ? load.items : [];
}

export const LOADS: Divisible<Load> = {
  size(load: Load): number {
    if ("lines" in load) return load.lines.bytes.length / LINE_BYTES;
    return "items" in load ? load.items.length : load.count;
  },
  slice(load: Load, from: number, to: number): Load {
    const place = { index: load.index + from, source: load.source };
    if ("items" in load) return { ...place, items: load.items.slice(from, to) };
    if ("count" in load) return { ...place, count: to - from };
    const { line, bytes } = load.lines;
    return { ...place, lines: { line: line + from, bytes: bytes.subarray(from * LINE_BYTES, to * LINE_BYTES) } };
  },
};

/**
 * Readies loads for other threads. Their lines are views, and sending a view would copy its whole buffer.
 *
 * Where the output is written over the lines, they travel in shared buffers, which the caller puts among the `spare`
 * ones again. Copies would pile up by tens of megabytes on each thread before the collector acts.
 */
export function packed(load: Load, spare?: SharedArrayBuffer[]): Load {
  if (!("lines" in load)) return load;
  const { length } = load.lines.bytes;
  const shared = spare && (spare.pop() ?? new SharedArrayBuffer(MOST_ITEMS_A_LOAD * LINE_BYTES));
  const bytes = shared ? new Uint8Array(shared, 0, length) : new Uint8Array(length);
  bytes.set(load.lines.bytes);
  return { ...load, lines: { ...load.lines, bytes } };
}
