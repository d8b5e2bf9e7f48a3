/** Text as SVG outlines, since most programs that open an SVG ignore a font inside it. */

import type { Label, Type } from "../render/drawing.ts";

/** A line of text. Lengths are shares of the type's size, but a glyph's path is in thousandths, with y upwards. */
export interface Run {
  width: number;
  glyphs: { id: string; x: number; y: number; path: string }[];
}

/** How much of a line lies to the left of its anchor. */
export const SHARE_BEFORE = { start: 0, middle: 0.5, end: 1 };

export function leftOf({ x, type }: Label, width: number): number {
  return x - width * SHARE_BEFORE[type.anchor];
}

/** One lettering serves one file: it defines each glyph once. */
export function lettering(runOf: (text: string, type: Type) => Run): (labels: readonly Label[]) => string {
  const defined = new Set<string>();
  const elements = (label: Label): string[] => {
    const run = runOf(label.text, label.type);
    const { size, colour } = label.type;
    const scale = rounded(size / 1000, 5);
    return run.glyphs.map(({ id, x, y, path }) => {
      const place = `${rounded(leftOf(label, run.width * size) + x * size, 2)} ${rounded(label.y - y * size, 2)}`;
      const definition = defined.has(id) ? "" : `<defs><path id="${id}" d="${path}"/></defs>`;
      defined.add(id);
      return `${definition}<use xlink:href="#${id}" fill="${colour}" transform="matrix(${scale} 0 0 ${-scale} ${place})"/>`;
    });
  };
  return (labels) => labels.flatMap(elements).join("");
}

export function rounded(value: number, places: number): number {
  return Math.round(value * 10 ** places) / 10 ** places;
}
