import { KandidatError } from "../core/errors.ts";
import { type Type, wrap } from "../render/drawing.ts";
import type { Book } from "./book.ts";

export function requireShowable({ title, typeface }: Book): void {
  const missing = typeface.firstMissing(title);
  if (missing === undefined) return;
  const code = `U+${(missing.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
  const place = [...title].indexOf(missing) + 1;
  // A control character would act on the terminal instead of showing there.
  const named = (open: string, close: string): string =>
    /[\p{C}\p{Z}]/u.test(missing) ? code : `${open}${missing}${close} (${code})`;
  throw new KandidatError("unprintable-title", {
    en: `Character ${place} of the title is ${named('"', '"')}, which the booklet's font cannot show.`,
    de: `Zeichen ${place} des Titels ist ${named("„", "“")}. Die Schrift des Hefts kann es nicht darstellen.`,
  });
}

/** Shrinks the title until it takes no more than `mostLines`. At the least size it takes the lines that it needs. */
export function fitTitle(
  { title, typeface }: Book,
  width: number,
  mostLines: number,
  largest: Type,
  leastSize: number,
): { lines: string[]; type: Type } {
  for (let size = largest.size; ; size--) {
    const type = { ...largest, size };
    const fits = (line: string): boolean => typeface.widthOf(line, type) <= width;
    const lines = wrap(title, fits);
    if (size <= leastSize || (lines.length <= mostLines && title.split(" ").every(fits))) return { lines, type };
  }
}
