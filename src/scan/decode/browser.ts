/** Whatever the browser decodes, on a page or in a worker. */

import { type Size, scaleFor } from "../image.ts";
import { MOST_PIXELS } from "../problems.ts";
import type { Decoder } from "./decode.ts";
import { startsLikePicture } from "./signature.ts";

/** A browser does not say why it cannot decode a file. Beyond this size, memory is the likelier cause. */
const TAXING_PIXELS = 30_000_000;

export const decodeInBrowser: Decoder = async (bytes, header, blob = new Blob([bytes])) => {
  const reduced = header?.type === "jpeg" ? await decodeReduced(bytes, header).catch(() => undefined) : undefined;
  const bitmap = reduced ?? (await createImageBitmap(blob).catch(() => undefined));
  if (!bitmap && !startsLikePicture(bytes)) return "unknownType";
  if (!bitmap) return header && header.width * header.height > TAXING_PIXELS ? "outOfMemory" : "damaged";
  try {
    if (bitmap.width * bitmap.height > MOST_PIXELS) return "tooLarge";
    // Phones allow no canvas as large as their photos.
    const scale = scaleFor(bitmap);
    const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(Math.floor(side / scale), 1));
    const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    if (!context) return "outOfMemory";
    // At half the size, the quickest way gives the mean of four pixels. Below that it would leave some out.
    context.imageSmoothingQuality = scale > 2 ? "medium" : "low";
    context.drawImage(bitmap, 0, 0, bitmap.width / scale, bitmap.height / scale);
    const reduction = reduced && header ? longerSide(header) / longerSide(reduced) : 1;
    return { pixels: context.getImageData(0, 0, width, height), scale: scale * reduction };
  } finally {
    bitmap.close();
  }
};

/** A JPEG can be decoded at a fraction of its size, in much less time and memory. This throws where a browser cannot. */
async function decodeReduced(data: Uint8Array<ArrayBuffer>, size: Size): Promise<ImageBitmap | undefined> {
  const scale = scaleFor(size);
  if (scale === 1) return undefined;
  const [desiredWidth, desiredHeight] = [Math.ceil(size.width / scale), Math.ceil(size.height / scale)];
  const decoder = new ImageDecoder({ data, type: "image/jpeg", desiredWidth, desiredHeight });
  const { image } = await decoder.decode().finally(() => decoder.close());
  return createImageBitmap(image).finally(() => image.close());
}

function longerSide({ width, height }: Size): number {
  return Math.max(width, height);
}
