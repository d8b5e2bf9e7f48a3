/** The network sees one cell at a time, in grey. But the givens of a grid share their ink and size, and so do its entries. */

import { range } from "../../core/bits.ts";
import { CELLS, type Cell } from "../../core/geometry.ts";
import { countSolutions } from "../../solver/solutions.ts";
import { cutColours } from "../colours.ts";
import { type Mesh, squareIn } from "../grid/mesh.ts";
import { type Pixels, type Point, quantile } from "../image.ts";
import { type Cells, SIZE, SPAN, within } from "./cells.ts";
import { type Labels, likeliest } from "./mend.ts";
import { normalised, oddsOfKinds, WRITTEN } from "./network.ts";

export interface Ink {
  /** How much more red than blue it takes from the paper, and how much more green than those. Black has 0 of both. */
  hue: [number, number];
  /** The logarithm of its darkness. */
  depth: number;
  /** How far it stands out at most, as a share of the print. */
  peak: number;
  /** The digit's extent, in pixels of its view. */
  height: number;
  /** The middle of its strokes, in shares of the cell. */
  centre: Point;
}

const MARGIN = 5;
/** The middle of a view, in its pixels. */
const SIDE = SIZE - 2 * MARGIN;
const INNER = range(SIDE * SIDE);

/** How much the givens of one grid differ. */
const SPREAD = { hue: 0.13, depth: 0.22, height: 1.6 };
/** So many like cells weigh as much as knowing nothing. */
const PRIOR = 0.4;
/** As a `peak`. What is well below it shines through from the back, or is rubbed out. */
const FAINTEST_PENCIL = 0.23;

export function inksOf(pixels: Pixels, mesh: Mesh, { views, peaks, strengths, contrast, isDarkTheme }: Cells): Ink[] {
  return views.map((view, cell) => {
    const colours = cutColours(pixels, squareIn(mesh, cell, (SPAN * SIDE) / SIZE), SIDE);
    const meanColour = (places: number[]): number[] =>
      [0, 1, 2].map((channel) => {
        const light = meanOf(places, (at) => colours[4 * at + channel]) / 255;
        return isDarkTheme ? 1 - light : light;
      });
    // A small figure has too few pixels to set the cell's strength, so its darkest one counts too.
    const darks = within(view, MARGIN);
    const least = Math.min(Math.max((0.6 * strengths[cell]) / contrast, 0.4 * quantile(darks, 0.999)), 2);
    const strokes = INNER.filter((at) => darks[at] >= least);
    const ink = meanColour(strokes);
    const paper = meanColour(INNER.filter((at) => at % 3 === 0 && Math.abs(darks[at]) < 0.1));
    const middleOf = (place: (at: number) => number): number =>
      0.5 + (SPAN / SIZE) * meanOf(strokes, (at) => place(at) - (SIDE - 1) / 2);
    // Yellow paper has no blue to take. There the ink is supposed to take as much of it as of the rest.
    const overall = Math.min(strengths[cell], 1);
    const [red, green, blue] = paper.map((light, channel) => {
      const unknown = Math.max(Math.max(...paper) * 0.7 - light, 0.02) * 4;
      return (light - ink[channel] + overall * unknown) / (light + unknown);
    });
    const mean = Math.max((red + green + blue) / 3, 0.05);
    return {
      hue: [(red - blue) / mean, (green - (red + blue) / 2) / mean],
      depth: Math.log(Math.max(strengths[cell], 0.01)),
      peak: peaks[cell],
      height: new Set(strokes.map(rowAt)).size,
      centre: [middleOf((at) => at % SIDE), middleOf(rowAt)],
    };
  });
}

function rowAt(at: number): number {
  return Math.floor(at / SIDE);
}

/** 0 if there are no places. */
function meanOf(places: number[], valueAt: (at: number) => number): number {
  return places.reduce((sum, at) => sum + valueAt(at), 0) / (places.length || 1);
}

/** The weights of the other cells, each counted as far as its ink is like this one's. */
export function weightOfLike(
  cell: Cell,
  inks: readonly Ink[],
  weigh: (other: Cell) => number,
  alike = likeness,
): number {
  return CELLS.reduce((sum, other) => sum + (other === cell ? 0 : weigh(other) * alike(inks[cell], inks[other])), 0);
}

/** A digit is likelier to be printed if the digits that look like it are, and likewise written. */
export function byLikeness(labels: Labels, inks: readonly Ink[]): Labels {
  const shares = labels.map(oddsOfKinds);
  return labels.map((odds, cell) => {
    const [printed, written] = [0, 1].map((kind) => PRIOR + weightOfLike(cell, inks, (other) => shares[other][kind]));
    // What is as faint as the empty cells may be print from the back of the page.
    const faint = weightOfLike(cell, inks, (other) => labels[other][0], likeDepth);
    const fainterThanPencil = Math.max(FAINTEST_PENCIL / Math.max(inks[cell].peak, 0.1), 1) ** 12;
    const empty = Math.max(faint / (PRIOR + weightOfLike(cell, inks, (other) => 1 - labels[other][0], likeDepth)), 1);
    const [ownPrinted, ownWritten] = shares[cell];
    const scale = (ownPrinted + ownWritten) / (ownPrinted * printed + ownWritten * written || 1);
    return normalised(
      odds.map((value, label) =>
        label === 0 ? value * empty * fainterThanPencil : value * scale * (label > WRITTEN ? written : printed),
      ),
    );
  });
}

/** In a photo of a screen, digits in coloured type are entries if the black ones are a puzzle without them. */
export function byColour(labels: Labels, inks: readonly Ink[]): Labels {
  const seen = labels.map(likeliest);
  const printed = CELLS.filter((cell) => seen[cell] > 0 && seen[cell] <= WRITTEN);
  const colourful = (cell: Cell): number => Math.hypot(...inks[cell].hue);
  // The ninth is in the middle of the 17 givens that a puzzle has at least.
  const black = printed.toSorted((a, b) => colourful(a) - colourful(b)).at(8);
  if (black === undefined) return labels;
  const apart = (cell: Cell): number => hueDistance(inks[cell], inks[black]) / SPREAD.hue;
  const coloured = printed.filter((cell) => apart(cell) > 1.5).map(apart);
  const typical = coloured.length > 0 ? quantile(coloured, 0.5) : 0;
  const isEntry = (cell: Cell): boolean => printed.includes(cell) && apart(cell) > typical / 2;
  const givens = Uint8Array.from(CELLS, (cell) => (printed.includes(cell) && !isEntry(cell) ? seen[cell] : 0));
  if (typical < 2.2 || countSolutions(givens, 2) !== 1) return labels;
  return labels.map((odds, cell) => {
    if (!printed.includes(cell)) return odds;
    // A colour halfway between the two leaves the cell doubtful.
    return asWritten(odds, 1 / (1 + Math.exp(16 * (0.5 - apart(cell) / typical))));
  });
}

/** A neat hand looks like type. But print has one height and one colour, and the givens are a puzzle without what is unlike them. */
export function byUniformity(labels: Labels, inks: readonly Ink[]): Labels {
  const seen = labels.map(likeliest);
  const printed = CELLS.filter((cell) => seen[cell] > 0 && seen[cell] <= WRITTEN);
  const usualOf = (measure: (ink: Ink) => number): number =>
    quantile(
      printed.map((cell) => measure(inks[cell])),
      0.5,
    );
  const [height, hue] = [usualOf((ink) => ink.height), [0, 1].map((axis) => usualOf((ink) => ink.hue[axis]))];
  const isUnlike = (ink: Ink): boolean =>
    Math.abs(ink.height - height) > 2 * SPREAD.height || hueDistance(ink, { hue }) > 4 * SPREAD.hue;
  const neat = printed.filter(
    (cell) => isUnlike(inks[cell]) && weightOfLike(cell, inks, (other) => Number(seen[other] > WRITTEN)) > 1,
  );
  const givens = Uint8Array.from(CELLS, (cell) => (printed.includes(cell) && !neat.includes(cell) ? seen[cell] : 0));
  if (neat.length === 0 || countSolutions(givens, 2) !== 1) return labels;
  return labels.map((odds, cell) => (neat.includes(cell) ? asWritten(odds, 0.95) : odds));
}

/** Moves this share of each printed digit's odds to the written one. */
function asWritten(odds: readonly number[], share: number): number[] {
  return odds.map((value, label) =>
    label === 0 ? value : label <= WRITTEN ? value * (1 - share) : value + odds[label - WRITTEN] * share,
  );
}

function hueDistance(a: { hue: number[] }, b: { hue: number[] }): number {
  return Math.sqrt((a.hue[0] - b.hue[0]) ** 2 + (a.hue[1] - b.hue[1]) ** 2);
}

function likeness(a: Ink, b: Ink): number {
  return Math.exp(-((hueDistance(a, b) / SPREAD.hue) ** 2) / 2) * likeDepth(a, b) * likeHeight(a, b);
}

export function likeHeight(a: Ink, b: Ink): number {
  return Math.exp(-(((a.height - b.height) / SPREAD.height) ** 2) / 2);
}

function likeDepth(a: Ink, b: Ink): number {
  return Math.exp(-(((a.depth - b.depth) / SPREAD.depth) ** 2) / 2);
}
