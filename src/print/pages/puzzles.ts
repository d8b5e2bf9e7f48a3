/** Pages of puzzles and pages of solutions. */

import { range } from "../../core/bits.ts";
import { CELLS } from "../../core/geometry.ts";
import type { Grid } from "../../core/grid.ts";
import { chunks } from "../../formats/lists.ts";
import type { Shape } from "../../render/drawing.ts";
import { candidatesIn, cellIn, digitsIn } from "../../render/plain-board.ts";
import { framePath, type Rectangle } from "../../render/plane.ts";
import { type Book, type Entry, noRoom, ruled } from "../book.ts";
import { SOLUTIONS_PER_PAGE } from "../options.ts";
import { MM, type Size } from "../paper.ts";
import { asideOf } from "./aside.ts";
import { type Caption, captionOf, headingsOf } from "./heading.ts";
import { nameLine } from "./name-line.ts";
import type { Page } from "./page.ts";
import { type Table, tableOf } from "./table.ts";

const GIVEN_TINT = { fill: "#e3e3e3" };
const NAME_LINE_GAP = 14;
/** On shorter paper, two puzzles would be too small to write in. */
const ROOM_FOR_TWO = 195 * MM;
/** Below these sides, a puzzle cannot be filled in, and neither a Sukaku's marks nor a solution can be read. */
const SMALLEST = { puzzle: 40 * MM, sukaku: 65 * MM, solution: 25 * MM };
/** The side that a solution keeps unless more on a page are asked for: this length, or this share of a narrow page. */
const EASILY_READ = { usual: { side: 45 * MM, share: 0.42 }, large: { side: 76 * MM, share: 0.55 } };

/** Sets any part of `entries` under a running head, so that all parts get grids of one size. */
export function puzzlePages(
  book: Book,
  body: Size,
  entries: readonly Entry[],
): (part: readonly Entry[], section: string) => Page[] {
  const headings = headingsOf(
    book,
    entries.map((entry) => captionOf(book, entry)),
  );
  const sukaku = entries.find((entry) => entry.sukaku);
  const aside = asideOf(book, sukaku ?? entries[0]);
  const perPage = puzzlesPerPage(book, entries.length);
  const top = book.nameLine ? nameLine(book, body.width).height + NAME_LINE_GAP * book.scale : 0;
  const room = { ...body, height: body.height - top };
  const table = tableOf(book, room, perPage, { heading: headings.height, aside: aside.needs });
  if (table.side < SMALLEST[sukaku ? "sukaku" : "puzzle"]) throw noRoom();
  return (part, section) =>
    chunks(part, perPage).map((page) => ({
      section,
      hasTasks: true,
      foot: referringFoot(book, page),
      draw: ({ body, isVerso }) => [
        ...(book.nameLine ? nameLine(book, body.width).draw(body) : []),
        ...page.flatMap((entry, index) => {
          const slot = table.slot(index, { ...body, y: body.y + top }, isVerso);
          return [
            ...headings.draw(captionOf(book, entry), slot.square),
            ...puzzleIn(book, entry, slot.square),
            ...aside.draw(entry, slot),
          ];
        }),
      ],
    }));
}

/** Empty grids, for starting a puzzle afresh. */
export function sparePage(book: Book, body: Size): Page {
  const caption = { name: book.words.spareGrid };
  const headings = headingsOf(book, [caption]);
  const count = puzzlesPerPage({ ...book, perPage: undefined }, Infinity);
  const table = tableOf(book, body, count, { heading: headings.height });
  return {
    section: "",
    isSpare: true,
    draw: ({ body }) =>
      range(count).flatMap((index) => {
        const { square } = table.slot(index, body, false);
        return [...headings.draw(caption, square), ...puzzleIn(book, { givens: new Uint8Array(81) }, square)];
      }),
  };
}

function puzzlesPerPage({ perPage, largePrint, paper }: Book, count: number): number {
  return perPage ?? (largePrint || count === 1 || Math.max(paper.width, paper.height) < ROOM_FOR_TWO ? 1 : 2);
}

/** Says where the hints and the solutions are. A solution's anchor is its entry, and a hint's the entry's givens. */
function referringFoot({ solutions, hints, words }: Book, page: readonly Entry[]): Page["foot"] {
  return (pageOf) => {
    const [solution, hint] = [pageOf(page[0]), pageOf(page[0].givens)];
    const wordings = [
      [hints && words.hintsOn(hint), solutions && words.solutionsOn(solution, pageOf(page.at(-1)), page.length)],
      [hints && `${words.hints}: ${hint}`, solutions && `${words.solutions}: ${solution}`],
      [solutions && `${words.solutions}: ${solution}`],
    ];
    return wordings.map((parts) => parts.filter(Boolean).join(" · "));
  };
}

export function solutionPages(book: Book, body: Size, entries: readonly Entry[]): Page[] {
  const caption = ({ name, number }: Entry): Caption => ({ name: name ?? book.words.solution(number) });
  const headings = headingsOf(book, entries.map(caption));
  const tableFor = (count: number): Table => tableOf(book, body, count, { heading: headings.height });
  const perPage = book.solutionsPerPage ?? usualCount(book, body, entries.length, tableFor);
  const table = tableFor(perPage);
  if (table.side < SMALLEST.solution) throw noRoom();
  return chunks(entries, perPage).map((page) => ({
    section: book.words.solutions,
    anchors: page,
    draw: ({ body }) =>
      page.flatMap((entry, index) => {
        const { square } = table.slot(index, body, false);
        return [...headings.draw(caption(entry), square), ...solutionIn(book, entry, square)];
      }),
  }));
}

/** As many as stay easy to read, but no fewer than there are puzzles on a page, and no table of twelve for a few. */
function usualCount(
  { largePrint, perPage = 1 }: Book,
  body: Size,
  count: number,
  tableFor: (count: number) => Table,
): number {
  const { side, share } = EASILY_READ[largePrint ? "large" : "usual"];
  const least = Math.min(side, share * body.width);
  const fitting = SOLUTIONS_PER_PAGE.filter((many) => many <= perPage || tableFor(many).side >= least);
  return fitting.find((many) => many >= Math.max(count, 6)) ?? fitting[fitting.length - 1];
}

function puzzleIn(
  { largePrint, typeface }: Book,
  { givens, sukaku }: Pick<Entry, "givens" | "sukaku">,
  square: Rectangle,
): Shape[] {
  const { lines, grid } = ruled(square, largePrint ? 1.4 : 1);
  const marks = sukaku?.map((mask, cell) => (givens[cell] ? 0 : mask));
  return [
    ...lines,
    ...(marks ? candidatesIn(grid, marks, typeface.digitHeight) : []),
    ...digitsIn(grid, givens, { share: largePrint ? 0.8 : 0.66, bold: largePrint, height: typeface.digitHeight }),
  ];
}

/** The givens stay bold on grey, so that a reader finds their place. A grid that came full has none. */
export function solutionIn(
  { largePrint, typeface }: Book,
  entry: Pick<Entry, "givens" | "solution">,
  square: Rectangle,
): Shape[] {
  const { lines, grid } = ruled(square, largePrint ? 1.4 : 1);
  const givens = entry.givens.includes(0) ? entry.givens : new Uint8Array(81);
  const found = entry.solution.map((digit, cell) => digit - givens[cell]);
  const lettered = { share: largePrint ? 0.76 : 0.68, height: typeface.digitHeight };
  return [
    ...tintsIn(grid, givens),
    ...lines,
    ...digitsIn(grid, givens, { ...lettered, bold: true }),
    ...digitsIn(grid, found, { ...lettered, bold: false }),
  ];
}

export function tintsIn(grid: Rectangle, givens: Grid): Shape[] {
  return CELLS.filter((cell) => givens[cell]).map((cell) => ({
    path: framePath(cellIn(grid, cell)),
    style: GIVEN_TINT,
  }));
}
