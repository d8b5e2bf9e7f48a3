/** `scan` but for the decoder, which differs between Node and browsers. */

import { wrongOption } from "../core/errors.ts";
import type { Language, LanguageOptions } from "../core/language.ts";
import { type OptionRule, readOptions } from "../core/options.ts";
import { type Decoded, type Decoder, decode, isOutOfMemory } from "./decode/decode.ts";
import { type Corners, clockwise } from "./grid/mesh.ts";
import { times } from "./grid/plane.ts";
import type { Pixels } from "./image.ts";
import { type Cause, MOST_PIXELS, type Problem, type UnreadablePicture, unreadable } from "./problems.ts";
import { type Located, readAllGrids, readPixels, type Scan } from "./read-pixels.ts";

/** The contents of a picture's file, or its pixels. */
export type PictureInput = Uint8Array | ArrayBuffer | Blob | Pixels;

export interface ScanOptions extends LanguageOptions {
  /** Where the grid is, if it is not found or another is meant. In any order. */
  corners?: Corners;
}

export type ScanResult = Scan | UnreadablePicture;

export async function scanWith(decoder: Decoder, picture: PictureInput, given?: ScanOptions): Promise<ScanResult> {
  const { lang, corners } = readOptions(given, { corners: fourCorners });
  const [result] = await resultsOf(decoder, picture, lang, ({ pixels, scale }) => [
    readPixels(pixels, corners?.map((point) => times(point, 1 / scale)) as Corners | undefined),
  ]);
  return result;
}

export async function scanAllWith(
  decoder: Decoder,
  picture: PictureInput,
  given?: LanguageOptions,
): Promise<ScanResult[]> {
  return resultsOf(decoder, picture, readOptions(given, {}).lang, ({ pixels }) => readAllGrids(pixels));
}

async function resultsOf(
  decoder: Decoder,
  picture: PictureInput,
  lang: Language,
  read: (decoded: Decoded) => (Located | Problem)[],
): Promise<ScanResult[]> {
  try {
    const decoded = await open(picture, decoder);
    if (typeof decoded === "string") return [unreadable({ cause: decoded }, lang)];
    const inFile = (corners: Corners) => corners.map((point) => times(point, decoded.scale).map(Math.round)) as Corners;
    return read(decoded).map((grid) =>
      "cause" in grid ? unreadable(grid, lang) : { ...grid.scan, corners: inFile(grid.scan.corners) },
    );
  } catch (error) {
    if (isOutOfMemory(error)) return [unreadable({ cause: "outOfMemory" }, lang)];
    throw error;
  }
}

async function open(picture: PictureInput, decoder: Decoder): Promise<Decoded | Cause> {
  if (picture instanceof Uint8Array || picture instanceof ArrayBuffer || picture instanceof Blob) {
    return decode(picture, decoder);
  }
  const { width, height, data } = picture ?? {};
  if (!Number.isInteger(width) || !Number.isInteger(height) || data?.length !== 4 * width * height) {
    throw wrongOption("picture", picture, {
      en: "the contents of a file (Uint8Array, ArrayBuffer or Blob), or RGBA pixels as { width, height, data }",
      de: "der Inhalt einer Datei (Uint8Array, ArrayBuffer oder Blob) oder ein RGBA-Bild als { width, height, data }",
    });
  }
  if (width * height > MOST_PIXELS) return "tooLarge";
  return {
    pixels: { width, height, data: data.BYTES_PER_ELEMENT === 1 ? data : new Uint8ClampedArray(data) },
    scale: 1,
  };
}

const fourCorners: OptionRule = (option, value) => {
  const isPoint = (point: unknown) => Array.isArray(point) && point.length === 2 && point.every(Number.isFinite);
  if (Array.isArray(value) && value.length === 4 && value.every(isPoint) && clockwise(value as Corners)) return;
  throw wrongOption(option, value, {
    en: "four points [x, y] that enclose a grid",
    de: "eine Liste von vier Punkten [x, y] um ein Gitter",
  });
};
