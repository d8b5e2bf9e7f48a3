/** What holds for a picture's file on every platform. */

import { imageDimensionsFromData } from "image-dimensions";
import type { Pixels } from "../image.ts";
import { type Cause, MOST_BYTES, MOST_PIXELS } from "../problems.ts";

export interface Decoded {
  pixels: Pixels;
  /** How many pixels of the file one of these is wide. */
  scale: number;
}

/** `header` is what the file says of itself, with a `type` such as "jpeg". `blob` has the same bytes, if they came as one. */
export type Decoder = (
  bytes: Uint8Array<ArrayBuffer>,
  header: { type: string; width: number; height: number } | undefined,
  blob?: Blob,
) => Promise<Decoded | Cause>;

/** Keeps a file that is beyond the limits from the decoder. */
export async function decode(file: Blob | Uint8Array | ArrayBuffer, decoder: Decoder): Promise<Decoded | Cause> {
  if (("size" in file ? file.size : file.byteLength) > MOST_BYTES) return "tooLarge";
  const bytes = new Uint8Array("size" in file ? await file.arrayBuffer() : file);
  const header = imageDimensionsFromData(bytes);
  if (header && header.width * header.height > MOST_PIXELS) return "tooLarge";
  return decoder(bytes, header, "size" in file ? file : undefined);
}

/** Engines and codecs have no common kind of error for it, only their words. A kernel traps as "unreachable". */
export function isOutOfMemory(error: unknown): boolean {
  return /out of memory|insufficient memory|allocat|unreachable|\bOOM\b/i.test(String(error));
}
