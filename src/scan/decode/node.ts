/** JPEG, PNG and WebP in Node, by MozJPEG, Rust's png crate and libwebp as WebAssembly. */

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import startJpeg, { type MozJPEGModule } from "@jsquash/jpeg/codec/dec/mozjpeg_dec.js";
import { decode as decodePng, init as startPng } from "@jsquash/png/decode.js";
import decodeWebp, { init as startWebp } from "@jsquash/webp/decode.js";
import { imageMeta } from "image-meta";
import { type Pixels, scaleFor } from "../image.ts";
import type { Cause } from "../problems.ts";
import { type Decoded, type Decoder, isOutOfMemory } from "./decode.ts";
import { oriented } from "./orientation.ts";
import { startsLikePicture } from "./signature.ts";

type Codec = (file: ArrayBuffer, wasmBinary: Uint8Array<ArrayBuffer>) => Promise<Decoded | Cause>;

const CODECS: Partial<Record<string, [path: string, run: Codec]>> = {
  jpeg: ["jpeg/codec/dec/mozjpeg_dec", fromJpeg],
  png: ["png/codec/pkg/squoosh_png_bg", fromPng],
  webp: ["webp/codec/dec/webp_dec", fromWebp],
};

export const decodeInNode: Decoder = async (bytes, header) => {
  const codec = header && CODECS[header.type];
  if (!codec) return startsLikePicture(bytes) ? "damaged" : "unknownType";
  const [path, run] = codec;
  const wasmBinary = await readFile(createRequire(import.meta.url).resolve(`@jsquash/${path}.wasm`));
  return run(bytes.buffer, wasmBinary).catch(causeOf);
};

/** The codecs report a bad file in words. They trap only when their own memory cannot grow. */
function causeOf(error: unknown): Cause {
  return isOutOfMemory(error) || error instanceof WebAssembly.RuntimeError ? "outOfMemory" : "damaged";
}

interface JpegDecoder {
  module: MozJPEGModule;
  complaints: string[];
}

/** Starting one adds half to a photo's decoding. But one that has failed is spent, and none gives its memory back. */
let spare: JpegDecoder | undefined;

async function newJpegDecoder(wasmBinary: Uint8Array): Promise<JpegDecoder> {
  const complaints: string[] = [];
  return {
    module: await startJpeg({ wasmBinary, printErr: (line: string) => complaints.push(line) } as object),
    complaints,
  };
}

async function fromJpeg(file: ArrayBuffer, wasmBinary: Uint8Array): Promise<Decoded | Cause> {
  const decoder = spare ?? (await newJpegDecoder(wasmBinary));
  spare = undefined;
  let pixels: Pixels | Cause;
  try {
    // The decoder could turn the picture, but has no room for a second copy of a large one.
    pixels = decoder.module.decode(file, false) ?? "damaged";
  } catch (error) {
    pixels = causeOf(error);
  }
  const complaints = decoder.complaints.join();
  if (isOutOfMemory(complaints)) return "outOfMemory";
  if (/unsupported/i.test(complaints)) return "unknownType";
  if (typeof pixels === "string") return pixels;
  if (complaints === "" && scaleFor(pixels) === 1) spare = decoder;
  // Of a file that ends early, the decoder would paint the rest grey.
  return /premature end/i.test(complaints) ? "damaged" : oriented(pixels, imageMeta(new Uint8Array(file)).orientation);
}

async function fromPng(file: ArrayBuffer, wasmBinary: Uint8Array<ArrayBuffer>): Promise<Decoded> {
  await startPng(wasmBinary);
  return { pixels: await decodePng(file), scale: 1 };
}

async function fromWebp(file: ArrayBuffer, wasmBinary: Uint8Array): Promise<Decoded> {
  void startWebp({ wasmBinary } as object);
  return { pixels: await decodeWebp(file), scale: 1 };
}
