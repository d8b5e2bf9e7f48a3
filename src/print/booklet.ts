/** From puzzles and options to files. */

import type { PuzzleInput } from "../core/input.ts";
import { joined } from "../formats/lists.ts";
import type { Drawing } from "../render/drawing.ts";
import { type Book, openBook } from "./book.ts";
import { type Checked, check, entriesOf, levelsOf, listOf, type Refusal } from "./entries.ts";
import { layOutPaths } from "./lessons/paths.ts";
import type { NoStart } from "./lessons/start.ts";
import { layOutWorksheet } from "./lessons/worksheet.ts";
import { type LessonOptions, MOST_PATHS, MOST_PUZZLES, type PrintOptions } from "./options.ts";
import type { NumberedPage } from "./pages/page.ts";
import { layOut } from "./pages/puzzle-book.ts";
import { pdfChunks, toPdf } from "./pdf.ts";
import { brokenRules, tellPadding } from "./services.ts";
import { type Chunks, svgChunks, svgOf } from "./svg-file.ts";
import { INKS } from "./wrap/colours.ts";
import { BLEED, wrapOf } from "./wrap/wrap.ts";

interface Printed {
  status: "printed";
  format: NonNullable<PrintOptions["format"]>;
  puzzles: number;
  pages: number;
  /** Of a bound book: each rule of the print-on-demand services that it breaks, and what was added to keep one. */
  remarks?: string[];
  /** The cover as a PDF, if it was asked for. */
  wrap?: Uint8Array<ArrayBuffer>;
}

export interface Booklet extends Printed {
  /** The file. An SVG has its pages one below the other. */
  bytes: Uint8Array<ArrayBuffer>;
}

export interface LoosePages extends Printed {
  /** One file a page. */
  files: Uint8Array<ArrayBuffer>[];
}

/** Nothing is printed if any puzzle is refused, since leaving it out would renumber the others unseen. */
export interface RefusedInput<Other = never> {
  status: "refused";
  refusals: Refusal<Other>[];
}

/** A booklet that is laid out. The pages of whole solutions are made as they are asked for, and only once. */
interface Composed {
  book: Book;
  puzzles: number;
  pages: NumberedPage[] | Iterable<NumberedPage>;
  wrap?: Drawing;
}

type Puzzles = PuzzleInput | Iterable<PuzzleInput>;

type Lessons = LessonOptions & ({ worksheet: boolean } | { steps: LessonOptions["steps"] });

/** Sets positions as a worksheet, or puzzles with their whole solutions, in one file. */
export function print(puzzles: Puzzles, options: Lessons): Booklet | RefusedInput<NoStart>;
/** Sets puzzles as a booklet in one file. */
export function print(puzzles: Puzzles, options?: PrintOptions): Booklet | RefusedInput;
export function print(puzzles: Puzzles, options: LessonOptions = {}): Booklet | RefusedInput<NoStart> {
  const result = printInto(inMemory, puzzles, options);
  if ("refusals" in result) return result;
  const { files, ...printed } = result;
  return { ...printed, bytes: joined([...files[0]]) };
}

/** The same booklet as one file a page, to be placed in a layout program. */
export function printPages(puzzles: Puzzles, options: Lessons): LoosePages | RefusedInput<NoStart>;
export function printPages(puzzles: Puzzles, options?: PrintOptions): LoosePages | RefusedInput;
export function printPages(puzzles: Puzzles, options: LessonOptions = {}): LoosePages | RefusedInput<NoStart> {
  const result = printInto(inMemory, puzzles, options, true);
  return "refusals" in result ? result : { ...result, files: result.files.map((file) => joined([...file])) };
}

/** `keep` takes the bytes of each file as they are made, so that a large one need not be held in memory. */
export function printInto(
  keep: (chunks: Chunks) => Chunks,
  puzzles: Puzzles,
  options: LessonOptions,
  split = false,
): (Printed & { files: Chunks[] }) | RefusedInput<NoStart> {
  const set = compose(puzzles, options);
  if ("refusals" in set) return set;
  const { book, pages: laidOut } = set;
  let [pages, spares] = [0, 0];
  function* drawings(): Iterable<Drawing> {
    for (const page of laidOut) {
      pages++;
      // Laying out was the first half of the work. Pages that are made on demand report for themselves.
      if (Array.isArray(laidOut)) book.onProgress?.((1 + pages / laidOut.length) / 2);
      if (page.isSpare) spares++;
      yield page.draw();
    }
  }
  const isSvg = book.format === "svg";
  const loose = (page: Drawing): Chunks =>
    keep(isSvg ? [new TextEncoder().encode(svgOf(page, book.typeface))] : pdfChunks([page], book));
  const whole = (): Chunks => (isSvg ? svgChunks(drawings(), book.typeface, keep) : keep(pdfChunks(drawings(), book)));
  const files = split ? Array.from(drawings(), loose) : [whole()];
  // One spare page only makes the last one blank.
  const remarks = book.bound
    ? [...(spares > 1 ? [tellPadding(spares)] : []), ...brokenRules(book.paper, book.margins.inner, pages)]
    : [];
  return {
    status: "printed",
    format: book.format,
    puzzles: set.puzzles,
    pages,
    files,
    ...(remarks.length > 0 && { remarks: remarks.map((remark) => remark[book.lang]) }),
    ...(set.wrap && { wrap: toPdf([set.wrap], { ...book, bleed: BLEED, inks: INKS }) }),
  };
}

export function inMemory(chunks: Chunks): Chunks {
  return [...chunks];
}

export function compose(puzzles: Puzzles, options: LessonOptions): Composed | RefusedInput<NoStart> {
  const book = openBook(options);
  const inputs = listOf(puzzles, book.steps ? MOST_PATHS : MOST_PUZZLES);
  const checked = inputs.map((input, index) => check(book, input, index));
  const refusals = checked.filter((puzzle) => "message" in puzzle);
  if (refusals.length > 0) return { status: "refused", refusals };
  const proper = checked.filter((puzzle) => "sheet" in puzzle);
  return { puzzles: inputs.length, ...layOutAny(book, proper) };
}

function layOutAny(opened: Book, puzzles: readonly Checked[]): Omit<Composed, "puzzles"> {
  if (opened.worksheet) return { book: opened, pages: layOutWorksheet(opened, puzzles) };
  if (opened.steps) return { book: opened, pages: layOutPaths(opened, opened.steps, puzzles) };
  const entries = entriesOf(opened, puzzles, (share) => opened.onProgress?.(share / 2));
  const { book, pages } = layOut({ ...opened, levels: levelsOf(entries) }, entries);
  return { book, pages, wrap: book.wrap ? wrapOf(book, entries, pages.length) : undefined };
}
