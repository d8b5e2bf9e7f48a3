/** Atkinson Hyperlegible Next, which the Braille Institute designed for readers with low vision. */

import { create, type Font } from "fontkit";
import type { Label, Type } from "../render/drawing.ts";
import { BOLD_BASE64, REGULAR_BASE64 } from "./fonts.generated.ts";
import { leftOf, lettering, type Run } from "./lettering.ts";

const MOST_WORDS_REMEMBERED = 10_000;

const decoded: Uint8Array[] = [];

export function fontBytes(bold: boolean): Uint8Array {
  decoded[Number(bold)] ??= Uint8Array.from(atob(bold ? BOLD_BASE64 : REGULAR_BASE64), (byte) => byte.charCodeAt(0));
  return decoded[Number(bold)];
}

/** Measures and outlines the text of one booklet. */
export class Typeface {
  private readonly fonts = [false, true].map((bold) => create(fontBytes(bold)) as Font);
  private readonly widths = this.fonts.map((font) =>
    byWord((word) => font.layout(word).advanceWidth / font.unitsPerEm),
  );
  readonly digitHeight = this.fonts[0].capHeight / this.fonts[0].unitsPerEm;

  /** The first character that would come out as a blank or a box. */
  firstMissing(text: string): string | undefined {
    const lacks = (code: number): boolean => code < 32 || this.fonts.some((font) => !font.hasGlyphForCodePoint(code));
    return [...text].find((character) => lacks(character.codePointAt(0) ?? 0));
  }

  widthOf(text: string, { size, bold = false }: Type): number {
    const widthOf = this.widths[Number(bold)];
    return size * wordsOf(text).reduce((width, word) => width + widthOf(word), 0);
  }

  leftOf(label: Label): number {
    return leftOf(label, this.widthOf(label.text, label.type));
  }

  lettering(): ReturnType<typeof lettering> {
    const runs = new Map<string, Run>();
    return lettering((text, { bold = false }) => {
      const name = bold ? "bold" : "regular";
      const run = runs.get(name + text) ?? layOut(text, this.fonts[Number(bold)], name);
      if (text.length === 1) runs.set(name + text, run);
      return run;
    });
  }
}

/** Text is set word by word, each with the space after it. */
export function wordsOf(text: string): string[] {
  return text.match(/[^ \u00a0]+[ \u00a0]?|[ \u00a0]/g) ?? [];
}

/** Setting a word is slow, so the results are remembered. But not all, since the notation of chains has ever new words. */
export function byWord<T>(set: (word: string) => T): (word: string) => T {
  const known = new Map<string, T>();
  return (word) => {
    let result = known.get(word);
    if (result !== undefined) return result;
    if (known.size === MOST_WORDS_REMEMBERED) known.clear();
    result = set(word);
    known.set(word, result);
    return result;
  };
}

function layOut(text: string, font: Font, name: string): Run {
  const words = wordsOf(text).map((word) => font.layout(word));
  const [glyphs, positions] = [words.flatMap((word) => word.glyphs), words.flatMap((word) => word.positions)];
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
