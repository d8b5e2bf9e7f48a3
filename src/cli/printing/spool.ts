/** Whole solutions can come to hundreds of megabytes, so they wait on the disk until all are made. */

import { randomUUID } from "node:crypto";
import { openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writingTo } from "../io/system-error.ts";

const CHUNK_BYTES = 1 << 18;

/** Gives a function that stores bytes, and returns them to be read once. */
export function openSpool(): (chunks: Iterable<Uint8Array>) => Iterable<Uint8Array> {
  const path = join(tmpdir(), `kandidat-${randomUUID()}`);
  const file = writingTo(path, () => openSync(path, "wx+", 0o600));
  // Without a name, the file goes when the process does, however that ends.
  writingTo(path, () => unlinkSync(path));
  let length = 0;

  function* between(start: number, end: number): Iterable<Uint8Array> {
    for (let at = start; at < end; ) {
      const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, end - at));
      const count = readSync(file, chunk, 0, chunk.length, at);
      at += count;
      yield chunk.subarray(0, count);
    }
  }
  return (chunks) => {
    const start = length;
    for (const chunk of chunks) {
      writingTo(path, () => writeFileSync(file, chunk));
      length += chunk.length;
    }
    return between(start, length);
  };
}
