/** Reads the cells of one grid, whichever way up it lies. */

import { range } from "../../core/bits.ts";
import { CELLS } from "../../core/geometry.ts";
import { type Mesh, turned } from "../grid/mesh.ts";
import type { Pixels, Pyramid } from "../image.ts";
import { type Cells, cutCells, SIZE, type View } from "./cells.ts";
import { byCloseUp } from "./close-up.ts";
import { byColour, byLikeness, byUniformity, inksOf } from "./ink.ts";
import { readMarks } from "./marks.ts";
import { likeliest, type Mended, mend } from "./mend.ts";
import { guess, LABELS } from "./network.ts";
import { stylesOf } from "./style.ts";
import { byStyle } from "./typeset.ts";

export interface ReadGrid extends Mended {
  /** Upright. */
  mesh: Mesh;
  isDrawn: boolean;
  /** The pencil marks of each cell, as digits. They are read only when asked for. */
  marks(): string[];
}

/** A cell in which nothing stands out by this share of the print is not shown to the network. */
const BLANK = 0.12;
const NO_DIGIT = range(LABELS).map((label) => (label === 0 ? 1 : 0));
const VOTING_CELLS = 16;
/** In the logarithm of the odds: nearly all that eight clear views give. */
const DECISIVE_LEAD = 45;

export function readGrid(pixels: Pixels, pyramid: Pyramid, found: Mesh): ReadGrid {
  const asFound = cutCells(pyramid, found);
  const mesh = turned(found, turnOf(asFound));
  const cells = mesh === found ? asFound : cutCells(pyramid, mesh);
  const { isDrawn } = cells;
  const inks = inksOf(pixels, mesh, cells);
  const guesses = cells.views.map((view, cell) => (cells.peaks[cell] < BLANK ? NO_DIGIT : guess(view).labels));
  const labels = byLikeness(byCloseUp(guesses, inks, cells), inks);
  const mended = mend(
    isDrawn ? byStyle(labels, stylesOf(pixels, mesh)) : byUniformity(byColour(labels, inks), inks),
    isDrawn,
  );
  return { ...mended, mesh, isDrawn, marks: () => readMarks(cells, mended) };
}

/**
 * By how many quarters the digits lie turned. The network favours upright, so each round shows it four of the clearest
 * cells, each another way up.
 */
function turnOf({ views, strengths }: Cells): number {
  const clearest = CELLS.toSorted((a, b) => strengths[b] - strengths[a]);
  const votes = [0, 0, 0, 0];
  for (let round = 0; round < VOTING_CELLS; round++) {
    for (let back = 0; back < 4; back++) {
      const view = turnedBack(views[clearest[(round + 4 * back) % VOTING_CELLS]], back);
      for (const [turn, odds] of guess(view).turns.entries()) votes[(turn + back) % 4] += Math.log(odds + 0.001);
    }
    const [first, second] = votes.toSorted((a, b) => b - a);
    if (first - second > DECISIVE_LEAD) break;
  }
  return likeliest(votes);
}

function turnedBack(view: View, quarters: number): View {
  if (quarters === 0) return view;
  const back = new Float32Array(view.length);
  for (let at = 0; at < view.length; at++) back[at] = view[(at % SIZE) * SIZE + SIZE - 1 - Math.floor(at / SIZE)];
  return turnedBack(back, quarters - 1);
}
