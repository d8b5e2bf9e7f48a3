/** What print-on-demand services ask of a book. docs/printing.md names the source of each rule. Lengths are in points. */

import type { Translated } from "../core/language.ts";
import { formatNumber } from "../core/numbers.ts";
import type { Shape } from "../render/drawing.ts";
import { INCH, MM, type Size } from "./paper.ts";

/** The rule is 0.75. A little more survives the rounding to a printer's dots. */
export const THINNEST_LINE = 0.8;
export const SMALLEST_TYPE = 7;
/** Half an inch, and a point for the letters that overhang. */
export const LEAST_MARGIN = INCH / 2 + 1;
export const PAGES = { least: 24, most: 828 };
const TRIM = { width: [4, 8.5], height: [6, 11.7] };

/** From so many pages on, so many inches. */
const GUTTERS = [
  [0, 0.375],
  [151, 0.5],
  [301, 0.625],
  [501, 0.75],
  [701, 0.875],
];

export function leastGutter(pages: number): number {
  const [, inches] = GUTTERS.findLast(([from]) => pages >= from) ?? GUTTERS[0];
  return inches * INCH;
}

/** The same shapes with no line too thin and no type too small, when they are shown at this scale. */
export function sturdy(shapes: readonly Shape[], scale = 1): Shape[] {
  const least = (size: number): number => Math.ceil((size / scale) * 100) / 100;
  const [line, type] = [least(THINNEST_LINE), least(SMALLEST_TYPE)];
  return shapes.map((shape) => {
    if ("shapes" in shape) return { ...shape, shapes: sturdy(shape.shapes, scale * shape.scale) };
    if ("path" in shape) {
      const { stroke, width = 1 } = shape.style;
      return stroke && width < line ? { ...shape, style: { ...shape.style, width: line } } : shape;
    }
    // Only digits in cells come out that small, and they must stay in the middle.
    const growth = type - shape.type.size;
    return growth > 0 ? { ...shape, y: shape.y + growth / 3, type: { ...shape.type, size: type } } : shape;
  });
}

/** Each rule that a bound book breaks, with the option that is the cause. */
export function* brokenRules(paper: Size, gutter: number, pages: number): Iterable<Translated> {
  const needed = Math.max(leastGutter(pages), INCH / 2);
  if (gutter < needed - 0.01) {
    const service = leastGutter(pages) < INCH / 2 ? "IngramSpark" : "KDP";
    const [has, needs] = [gutter, needed].map((length) => Math.ceil((length / MM) * 100 - 1e-6) / 100);
    yield {
      en: `The gutter of ${has} mm is too narrow for ${service}, which asks for ${needs} mm at ${pages} pages.`,
      de: `Der Innenrand (gutter) von ${formatNumber(has, "de", 2)} mm ist für ${service} zu schmal. Bei ${pages} Seiten sind ${formatNumber(needs, "de", 2)} mm verlangt.`,
    };
  }
  if (pages < PAGES.least) {
    yield {
      en: `The book has ${pages} pages, but KDP prints none with fewer than ${PAGES.least}.`,
      de: `Das Buch hat ${pages} Seiten, KDP druckt aber erst ab ${PAGES.least}.`,
    };
  }
  if (pages > PAGES.most) {
    yield {
      en: `The book has ${pages} pages, but KDP prints at most ${PAGES.most}. Put more puzzles on a page, or make two volumes.`,
      de: `Das Buch hat ${pages} Seiten, KDP druckt aber höchstens ${PAGES.most}. Setzen Sie mehr Rätsel auf eine Seite, oder machen Sie zwei Bände daraus.`,
    };
  }
  const fits = (side: keyof Size): boolean =>
    paper[side] >= TRIM[side][0] * INCH && paper[side] <= TRIM[side][1] * INCH;
  if (!fits("width") || !fits("height")) {
    yield {
      en: "The paper is no size that KDP prints: those are 4 to 8.5 inches wide, and 6 to 11.69 inches high.",
      de: "Dieses Papierformat (paper) druckt KDP nicht. Möglich sind 102 bis 215 mm Breite und 153 bis 297 mm Höhe.",
    };
  }
}

export function tellPadding(pages: number): Translated {
  return {
    en: `KDP prints no book of fewer than ${PAGES.least} pages, so ${pages} pages of spare grids fill it up.`,
    de: `KDP druckt erst ab ${PAGES.least} Seiten, deshalb ist das Buch mit ${pages} Seiten leerer Gitter aufgefüllt.`,
  };
}
