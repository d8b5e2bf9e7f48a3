/** Atkinson Hyperlegible Next, which the Braille Institute designed for readers with low vision. */

import { create, type Font } from "fontkit";
import type { Label, Type } from "../render/drawing.ts";
import { BOLD_BASE64, REGULAR_BASE64 } from "./fonts.generated.ts";

export function fontBytes(bold: boolean): Uint8Array {
  return Uint8Array.from(atob(bold ? BOLD_BASE64 : REGULAR_BASE64), (character) => character.charCodeAt(0));
}

/** Lengths are shares of the type's size. */
interface Run {
  width: number;
  glyphs: { id: string; x: number; y: number; path: string }[];
}

/** Measures and outlines the text of one booklet. */
export class Typeface {
  private readonly fonts = [false, true].map((bold) => create(fontBytes(bold)) as Font);
  private readonly runs = [new Map<string, Run>(), new Map<string, Run>()];
  readonly digitHeight = this.fonts[0].capHeight / this.fonts[0].unitsPerEm;

  /** The first character that would come out as a blank or a box. */
  firstMissing(text: string): string | undefined {
    const lacks = (code: number): boolean => code < 32 || this.fonts.some((font) => !font.hasGlyphForCodePoint(code));
    return [...text].find((character) => lacks(character.codePointAt(0) ?? 0));
  }

  widthOf(text: string, type: Type): number {
    return this.runOf(text, type).width * type.size;
  }

  leftOf({ x, text, type }: Label): number {
    return x - this.widthOf(text, type) * { start: 0, middle: 0.5, end: 1 }[type.anchor];
  }

  /**
   * Turns labels into SVG outlines, since most programs that open an SVG ignore a font inside it.
   * One lettering serves one file: it defines each glyph once.
   */
  lettering(): (labels: readonly Label[]) => string {
    const defined = new Set<string>();
    const element = (label: Label, { id, x, y, path }: Run["glyphs"][number]): string => {
      const { size, colour } = label.type;
      const scale = rounded(size / this.fonts[0].unitsPerEm, 5);
      const place = `${rounded(this.leftOf(label) + x * size, 2)} ${rounded(label.y - y * size, 2)}`;
      const definition = defined.has(id) ? "" : `<defs><path id="${id}" d="${path}"/></defs>`;
      defined.add(id);
      return `${definition}<use xlink:href="#${id}" fill="${colour}" transform="matrix(${scale} 0 0 ${-scale} ${place})"/>`;
    };
    return (labels) =>
      labels
        .flatMap((label) => this.runOf(label.text, label.type).glyphs.map((glyph) => element(label, glyph)))
        .join("");
  }

  private runOf(text: string, { bold = false }: Type): Run {
    const known = this.runs[Number(bold)];
    const run = known.get(text) ?? layOut(text, this.fonts[Number(bold)], bold ? "bold" : "regular");
    known.set(text, run);
    return run;
  }
}

function layOut(text: string, font: Font, name: string): Run {
  const { glyphs, positions } = font.layout(text);
  const run: Run = { width: 0, glyphs: [] };
  glyphs.forEach((glyph, index) => {
    const { xAdvance, xOffset, yOffset } = positions[index];
    const [x, y] = [run.width + xOffset / font.unitsPerEm, yOffset / font.unitsPerEm];
    const path = glyph.path.toSVG();
    if (path !== "") run.glyphs.push({ id: `${name}-${glyph.id}`, x, y, path });
    run.width += xAdvance / font.unitsPerEm;
  });
  return run;
}

function rounded(value: number, places: number): number {
  return Number(value.toFixed(places));
}
