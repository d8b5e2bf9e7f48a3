/** Where the notes of a cell stand, in the drawing's units from the cell's middle. A cell is 60 wide. */

import { type Digit, digitsOf } from "../../core/index.ts";
import type { CellView } from "./view.ts";

interface PlacedNote {
  digit: Digit;
  kind: "candidate" | "corner" | "centre";
  x: number;
  y: number;
  /** Of the font. */
  size: number;
}

/** A digit's width and height as parts of its font size, with a little air. */
export const NOTE_WIDTH = 0.64;
export const NOTE_HEIGHT = 0.8;

const PITCH = 18;
const LINE_WIDTH = 54;
const SIZES = { candidate: 15.5, note: 18, inFourLines: 15 };
/** Beyond this many, centre notes go on two lines. */
const CENTRE_LINE = 5;
/** For the places of a telephone's keys, when each is taken: corner notes fill the corners first, then the edges. */
const CORNER_TURNS = [0, 4, 1, 6, 8, 7, 2, 5, 3];

export function placeNotes({ corner = 0, centre = 0, candidates = 0 }: CellView, enlarge = 1): PlacedNote[] {
  if (candidates) {
    const size = SIZES.candidate * enlarge;
    return digitsOf(candidates | corner).map((digit) => ({ digit, kind: "candidate", ...keyPlace(digit - 1), size }));
  }
  const [corners, middles] = [digitsOf(corner), digitsOf(centre)];
  const size = SIZES.note * enlarge;
  if (middles.length === 0) {
    const places = CORNER_TURNS.flatMap((turn, key) => (turn < corners.length ? [keyPlace(key)] : []));
    return corners.map((digit, index) => ({ digit, kind: "corner", ...places[index], size }));
  }
  // Beside centre notes, corner notes keep to the top and bottom lines.
  const lines = middles.length > CENTRE_LINE ? split(middles, Math.ceil(middles.length / 2)) : [middles];
  const isCrowded = lines.length > 1 && corners.length > 0;
  const [pitch, largest] = isCrowded ? [13.5, SIZES.inFourLines] : [PITCH, size];
  const edge = ((lines.length + 1) * pitch) / 2;
  const [top, bottom] = split(corners, Math.max(2, Math.ceil(corners.length / 2)));
  return [
    ...line("corner", top, -edge, largest),
    ...lines.flatMap((digits, index) => line("centre", digits, (index + 1) * pitch - edge, largest)),
    ...line("corner", bottom, edge, largest),
  ];
}

function keyPlace(key: number): { x: number; y: number } {
  return { x: ((key % 3) - 1) * PITCH, y: (Math.floor(key / 3) - 1) * PITCH };
}

function split(digits: Digit[], first: number): Digit[][] {
  return [digits.slice(0, first), digits.slice(first)];
}

/** Centre notes stand close together, and corner notes reach from side to side. */
function line(kind: "corner" | "centre", digits: Digit[], y: number, largest: number): PlacedNote[] {
  const size = Math.min(largest, LINE_WIDTH / digits.length / NOTE_WIDTH);
  const close = size * NOTE_WIDTH;
  const step = kind === "centre" ? close : Math.max(close, (2 * PITCH) / Math.max(digits.length - 1, 1));
  const first = kind === "corner" && digits.length === 1 ? -PITCH : (-step * (digits.length - 1)) / 2;
  return digits.map((digit, index) => ({ digit, kind, x: first + index * step, y, size }));
}
