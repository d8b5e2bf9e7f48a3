/** What the parts of the layout share. Lengths are in points, 72 to the inch. */

import type { StickingPoint } from "../coach/sticking-points.ts";
import type { Limits } from "../core/budget.ts";
import { KandidatError } from "../core/errors.ts";
import type { Grid } from "../core/grid.ts";
import type { Level } from "../core/level.ts";
import type { SukakuMarks } from "../core/marks.ts";
import type { Estimate } from "../rating/index.ts";
import type { Type } from "../render/drawing.ts";
import { BLACK, ruledSquare } from "../render/plain-board.ts";
import { type Rectangle, tenths } from "../render/plane.ts";
import { type LabelKind, type LessonOptions, type Settings, settingsOf } from "./options.ts";
import { MM } from "./paper.ts";
import { LEAST_MARGIN, THINNEST_LINE } from "./services.ts";
import { type Texts, textsOf } from "./texts.ts";
import { Typeface } from "./typeface.ts";
import { type PrintLabels, WORDS } from "./words.ts";

export interface Entry extends Omit<Estimate, "puzzle"> {
  number: number;
  /** Stands in place of the number. */
  name?: string;
  givens: Grid;
  sukaku?: SukakuMarks;
  solution: Grid;
  /** Known only if the book has hints, or explains its techniques. */
  stickingPoints?: StickingPoint[];
}

export interface Book extends Omit<Settings, keyof Texts>, Texts {
  labels: readonly LabelKind[];
  typeface: Typeface;
  words: PrintLabels;
  /** Whether it goes to a print-on-demand service, and so must have enough pages and a blank one at the end. */
  forService: boolean;
  /** Whether the pages face each other, so that margins, heads and page numbers are mirrored. */
  bound: boolean;
  /** No ink lies outside these. `outer` holds at the top and the bottom too. */
  margins: { outer: number; inner: number };
  /** The size of type and gaps beside those of A4. */
  scale: number;
  /** The levels of its puzzles, once they are rated. */
  levels: readonly Level[];
}

const LARGE_PRINT_LEAST = 16;
/** Any printer reaches 15 mm. */
const MARGIN = { most: 42.5, share: 0.087 };
/** What a glued spine swallows. */
const BINDING = 5 * MM;

/** Throws if the options are wrong, which needs no puzzle. */
export function openBook(options: LessonOptions): Book {
  const settings = settingsOf(options);
  const typeface = new Typeface();
  const texts = textsOf(settings, typeface);
  const { paper, gutter, lang } = settings;
  const forService = Boolean(settings.sections || settings.wrap || texts.isbn);
  const bound = forService || gutter !== undefined;
  const shorter = Math.min(paper.width, paper.height);
  const scale = Math.min(Math.max(shorter / 595, 0.8), 2.5);
  const outer = Math.max(Math.min(shorter * MARGIN.share, MARGIN.most * Math.max(scale, 1)), LEAST_MARGIN);
  return {
    ...settings,
    ...texts,
    cover: Boolean(settings.cover || settings.wrap || texts.subtitle || texts.author || texts.isbn || texts.imprint),
    labels: settings.labels ?? (bound || settings.calendar ? ["level"] : ["level", "minutes"]),
    nameLine: settings.nameLine ?? settings.worksheet,
    typeface,
    words: WORDS[lang],
    forService,
    bound,
    margins: { outer, inner: gutter ?? outer + (forService ? BINDING : 0) },
    scale,
    levels: [],
  };
}

/** A grid's lines, with the boxes clearly heavier even than a line that is as thin as a press allows. */
export function ruled(square: Rectangle, weight = 1): ReturnType<typeof ruledSquare> {
  return ruledSquare(square, weight, THINNEST_LINE);
}

export function typeOf({ largePrint }: Book, size: number, anchor: Type["anchor"], bold = false): Type {
  return { size: tenths(largePrint ? Math.max(size, LARGE_PRINT_LEAST) : size), bold, colour: BLACK, anchor };
}

/** Limits that never end a search, but show that it is alive. */
export function watched(tick: () => void): Limits {
  return {
    shouldStop() {
      tick();
      return false;
    },
  };
}

export function noRoom(): KandidatError {
  return new KandidatError("no-room", {
    en: "That does not fit on this paper. Choose fewer grids on a page, larger paper, a narrower inner margin or a shorter title.",
    de: "Das passt nicht auf dieses Papier. Wählen Sie weniger Gitter pro Seite, größeres Papier, einen schmaleren Innenrand oder einen kürzeren Titel.",
  });
}
