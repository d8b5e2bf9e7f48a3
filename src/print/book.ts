/** What the parts of the layout share. Lengths are in points, 72 to the inch. */

import type { Grid } from "../core/grid.ts";
import type { Level } from "../core/level.ts";
import type { Type } from "../render/drawing.ts";
import type { Frame } from "../render/plane.ts";
import { LABELS, type Labels } from "./labels.ts";
import type { Settings } from "./options.ts";
import type { Typeface } from "./typeface.ts";

export interface Entry {
  number: number;
  givens: Grid;
  solution: Grid;
  level: Level;
  minutes: number;
}

export interface Book extends Settings {
  typeface: Typeface;
  labels: Labels;
  sheet: Frame;
}

export const BLACK = "#000000";
/** 15 mm, which every printer reaches and a hole punch or a staple leaves alone. */
export const MARGIN = 42.5;
const LARGE_PRINT_LEAST = 16;

const SHEETS = { a4: { width: 595.28, height: 841.89 }, letter: { width: 612, height: 792 } };

export function bookOf(settings: Settings, typeface: Typeface): Book {
  return { ...settings, typeface, labels: LABELS[settings.lang], sheet: { x: 0, y: 0, ...SHEETS[settings.paper] } };
}

export function typeOf({ largePrint }: Book, size: number, anchor: Type["anchor"], bold = false): Type {
  return { size: largePrint ? Math.max(size, LARGE_PRINT_LEAST) : size, bold, colour: BLACK, anchor };
}
