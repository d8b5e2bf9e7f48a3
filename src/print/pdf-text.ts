/**
 * Lines of text as PDF operators. PDFKit's own `text` lays each line out twice and remembers every word for ever,
 * which is most of the time and memory that a book of chains takes. So only its embedded font is used here.
 */

import type { Label } from "../render/drawing.ts";
import { rounded } from "./lettering.ts";
import { byWord, fontBytes, type Typeface, wordsOf } from "./typeface.ts";

/** What PDFKit has of the current font. Lengths are thousandths of the type's size. */
interface EmbeddedFont {
  id: string;
  ref(): PDFKit.PDFKitReference;
  /** Also adds the glyphs to those that are embedded. */
  encode(text: string): [codes: string[], positions: { xAdvance: number; advanceWidth: number }[]];
}

export function textWriter(pdf: PDFKit.PDFDocument, typeface: Typeface): (label: Label) => void {
  const fonts = [false, true].map((bold) => {
    const name = bold ? "bold" : "regular";
    const font: EmbeddedFont = Reflect.get(pdf.registerFont(name, fontBytes(bold)).font(name), "_font");
    return { name, font, glyphsOf: byWord((word) => kerned(font, word)) };
  });
  return (label) => {
    const { text, y, type } = label;
    const { name, font, glyphsOf } = fonts[Number(type.bold ?? false)];
    const x = typeface.leftOf(label);
    // An accent that is a glyph of its own has to be lifted onto its letter.
    if (/\p{M}/u.test(text)) {
      pdf.font(name, type.size).text(text, x, y, { lineBreak: false, baseline: "alphabetic" });
      return;
    }
    pdf.page.fonts[font.id] ??= font.ref();
    const place = `1 0 0 -1 ${rounded(x, 3)} ${rounded(y, 3)} Tm`;
    pdf.addContent(
      `BT /${font.id} ${rounded(type.size, 3)} Tf ${place} [<${wordsOf(text).map(glyphsOf).join("")}>] TJ ET`,
    );
  };
}

/** The glyphs' codes, broken by a number wherever the next one moves closer. */
function kerned(font: EmbeddedFont, word: string): string {
  const [codes, positions] = font.encode(word);
  const shifts = positions.map(({ xAdvance, advanceWidth }) => rounded(advanceWidth - xAdvance, 3));
  return codes.map((code, index) => (shifts[index] ? `${code}>${shifts[index]}<` : code)).join("");
}
