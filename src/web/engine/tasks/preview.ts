import { type PuzzleInput, range } from "../../../core/index.ts";
import { compose, svgOf } from "../../../print/internal.ts";
import { type BookletOrder, type Fresh, freshAt, levelAt, withPuzzles } from "./booklet.ts";

export type Preview =
  { svg: string; number: number; first: number; pages: number; hasRepeats: boolean } | { message: string };

/** So many of each level are the booklet's own. They stand in for the rest, which would take long to make. */
const REAL = { puzzles: 6, exercises: 4 };

/** The puzzles of the last order, which mostly differs from the next in its layout alone. */
let last = { content: "", made: new Map<number, PuzzleInput>() };

/** One page, counted from 1, or with 0 the cover. Default: the first that has something to solve. */
export function previewBooklet({ page, ...order }: BookletOrder & { page?: number }): Promise<Preview> {
  const content = JSON.stringify([order.content, order.options.lang]);
  if (last.content !== content) last = { content, made: new Map() };
  const { made } = last;
  let hasRepeats = false;
  const make = (fresh: Fresh, index: number): PuzzleInput => {
    const first = range(index + 1).findIndex((other) => levelAt(fresh, other) === levelAt(fresh, index));
    const real = first + ((index - first) % REAL["levels" in fresh ? "puzzles" : "exercises"]);
    hasRepeats ||= real !== index;
    const puzzle = made.get(real) ?? freshAt(fresh, real, order.options.lang);
    made.set(real, puzzle);
    return puzzle;
  };
  return withPuzzles(order, make, (puzzles) => {
    const composed = compose(puzzles, order.options);
    if ("refusals" in composed) return composed;
    const { book, wrap } = composed;
    const pages = [...composed.pages];
    const first = wrap ? 0 : 1;
    const wanted = page ?? Math.max(pages.findIndex(({ hasTasks }) => hasTasks) + 1, 1);
    const number = Math.min(Math.max(wanted, first), pages.length);
    const drawing = number === 0 && wrap ? wrap : pages[number - 1].draw();
    return { svg: svgOf(drawing, book.typeface), number, first, pages: pages.length, hasRepeats };
  });
}
