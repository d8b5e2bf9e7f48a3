import { CELLS, colOf, type Language, rowOf } from "../../../core/index.ts";
import {
  type Corners,
  decode,
  decodeInBrowser,
  grounded,
  readPixels,
  type Scan,
  straighten,
  type UnreadablePicture,
  unreadable,
} from "../../../scan/internal.ts";

export interface ScannedPhoto {
  /** Its corners are in pixels of `whole`. */
  result: Scan | UnreadablePicture;
  /** Missing if the file could not be opened. */
  whole?: ImageData;
  straight?: ImageData;
  /** Where the grids of the picture are, this one among them. */
  grids: Corners[];
}

const CELL_PIXELS = 80;

export async function scanPhoto(request: { file: Blob; lang: Language; corners?: Corners }): Promise<ScannedPhoto> {
  const { file, lang, corners } = request;
  const decoded = await decode(file, decodeInBrowser);
  if (typeof decoded === "string") return { result: unreadable({ cause: decoded }, lang), grids: [] };
  const { data, width } = grounded(decoded.pixels);
  const whole = new ImageData(data as ImageDataArray, width);
  const read = readPixels(whole, corners);
  if ("cause" in read) return { result: unreadable(read, lang), whole, grids: [] };
  const { scan, mesh, others } = read;
  return { result: scan, whole, straight: straighten(whole, mesh, CELL_PIXELS), grids: [scan.corners, ...others] };
}

/** Reads a made-up photo, so that the scanner is loaded and compiled by the time a real one is taken. */
export async function rehearseScan(): Promise<void> {
  const canvas = new OffscreenCanvas(660, 660);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return;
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
  await scanPhoto({ file: await canvas.convertToBlob({ type: "image/jpeg" }), lang: "en" });
}
