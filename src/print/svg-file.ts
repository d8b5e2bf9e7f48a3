/** Pages as SVG, at their size in points and with their text as outlines. */

import type { Drawing } from "../render/drawing.ts";
import { SVG_END, type SvgOptions, svgPage, svgStart, toSvg } from "../render/svg.ts";
import { rounded } from "./lettering.ts";
import type { Typeface } from "./typeface.ts";

/** A file, or a part of one. */
export type Chunks = Iterable<Uint8Array>;

export function svgOf(page: Drawing, typeface: Typeface): string {
  return toSvg(page, { size: sizeOf(page, 1), lettering: typeface.lettering() });
}

/** The file starts with the height of all pages, which is known only after the last. Until then `keep` has them. */
export function svgChunks(pages: Iterable<Drawing>, typeface: Typeface, keep: (chunks: Chunks) => Chunks): Chunks {
  const [lettering, utf8] = [typeface.lettering(), new TextEncoder()];
  let start = "";
  function* body(): Chunks {
    let count = 0;
    for (const page of pages) {
      yield utf8.encode(svgPage(page, count++, { lettering }));
      start = svgStart(page, count, { size: sizeOf(page, count), lettering });
    }
    yield utf8.encode(SVG_END);
  }
  function* file(kept: Chunks): Chunks {
    yield utf8.encode(start);
    yield* kept;
  }
  return file(keep(body()));
}

function sizeOf({ frame }: Drawing, pages: number): SvgOptions["size"] {
  return { width: `${rounded(frame.width, 2)}pt`, height: `${rounded(frame.height * pages, 2)}pt` };
}
