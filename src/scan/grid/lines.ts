/** Looks for a dark line close to where one is expected. Distances are in cell widths. */

import { LINE_STEPS } from "../boundary.ts";
import { type Gray, isWithin, type Point } from "../image.ts";
import { pictureKernel } from "../kernel.ts";

export interface Line {
  /** How far it lies from where it was expected. */
  offset: number;
  /** How much darker it is than the paper on both sides, as a share of the paper's brightness. */
  contrast: number;
}

/** Less contrast than this is noise. */
export const FAINT = 0.007;

/** The line through a crossing that runs in the direction `along`. `reach` is half a cell at most. */
export function findLine({ address }: Gray, [x, y]: Point, along: Point, aside: Point, reach: number): Line {
  const kernel = pictureKernel();
  const steps = Math.round(reach * LINE_STEPS);
  const contrast = kernel.findLine(address, x, y, along[0], along[1], aside[0], aside[1], steps);
  return { offset: kernel.lineOffset(), contrast };
}

/** The contrast that a line keeps nearly all the way between two crossings. */
export function contrastBetween(gray: Gray, [x, y]: Point, to: Point, aside: Point): number {
  if (!isWithin(gray, [(x + to[0]) / 2, (y + to[1]) / 2])) return 0;
  return pictureKernel().contrastBetween(gray.address, x, y, to[0] - x, to[1] - y, aside[0], aside[1]);
}
