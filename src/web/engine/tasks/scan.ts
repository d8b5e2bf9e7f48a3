import { CELLS, colOf, type Language, rowOf } from "../../../core/index.ts";
import {
  type Corners,
  decode,
  decodeInBrowser,
  grounded,
  loadNetworks,
  type Pixels,
  readPixels,
  type Scan,
  straighten,
  type UnreadablePicture,
  unreadable,
} from "../../../scan/internal.ts";
import type { Report } from "../protocol.ts";

export interface ScannedPhoto {
  /** Its corners are in pixels of `whole`. */
  result: Scan | UnreadablePicture;
  /** Missing if the file could not be opened. */
  whole?: Pixels;
  straight?: Pixels;
  /** Where the grids of the picture are, this one among them. */
  grids: Corners[];
}

const CELL_PIXELS = 80;
/** In milliseconds. A picture that is at hand comes sooner, and would only wait for the rehearsal. */
const REHEARSAL_DELAY = 1000;

interface Request {
  file: Blob;
  lang: Language;
  corners?: Corners;
}

let hasPhoto = false;

export async function scanPhoto(
  { file, lang, corners }: Request,
  _: Report,
  given: Transferable[],
): Promise<ScannedPhoto> {
  hasPhoto = true;
  const decoded = await decode(file, decodeInBrowser);
  if (typeof decoded === "string") return { result: unreadable({ cause: decoded }, lang), grids: [] };
  const scanned = readPhoto(decoded.pixels, lang, corners);
  for (const pixels of [scanned.whole, scanned.straight]) if (pixels) given.push(pixels.data.buffer);
  return scanned;
}

function readPhoto(pixels: Pixels, lang: Language, corners?: Corners): ScannedPhoto {
  // An `ImageData` would be copied on its way to the page.
  const { width, height, data } = grounded(pixels);
  const whole = { width, height, data };
  const read = readPixels(whole, corners);
  if ("cause" in read) return { result: unreadable(read, lang), whole, grids: [] };
  const { scan, mesh, others } = read;
  return { result: scan, whole, straight: straighten(whole, mesh, CELL_PIXELS), grids: [scan.corners, ...others] };
}

/** Reads a made-up photo, so that the scanner is loaded and compiled by the time a real one is taken. */
export async function rehearse(): Promise<void> {
  loadNetworks();
  await new Promise((resolve) => setTimeout(resolve, REHEARSAL_DELAY));
  if (hasPhoto) return;
  const canvas = new OffscreenCanvas(1980, 1980);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return;
  context.scale(3, 3);
  // An even ground would be read as a screenshot's.
  const paper = context.createLinearGradient(0, 0, 660, 660);
  paper.addColorStop(0, "white");
  paper.addColorStop(1, "gray");
  context.fillStyle = paper;
  context.fillRect(0, 0, 660, 660);
  context.fillStyle = "black";
  for (const cell of CELLS) {
    const [row, col] = [rowOf(cell), colOf(cell)];
    context.strokeRect(60 + 60 * col, 60 + 60 * row, 60, 60);
    // A solved grid, but for notes along the diagonal.
    context.font = `${row === col ? 18 : 44}px sans-serif`;
    context.fillText(String(1 + ((3 * row + Math.floor(row / 3) + col) % 9)), 77 + 60 * col, 106 + 60 * row);
  }
  readPhoto(context.getImageData(0, 0, 1980, 1980), "en");
}
