/** Pages before they have numbers, and what all of them share: margins, running heads and page numbers. */

import { chunks } from "../../formats/lists.ts";
import type { Drawing, Label, Shape } from "../../render/drawing.ts";
import { BLACK } from "../../render/plain-board.ts";
import { linePath, type Rectangle } from "../../render/plane.ts";
import { type Book, noRoom, typeOf } from "../book.ts";
import { SHARE_BEFORE } from "../lettering.ts";
import type { Size } from "../paper.ts";
import { sturdy } from "../services.ts";
import { drawBlocks, fitted, flow, linesOf, type TextBlock } from "./text.ts";

type PageOf = (anchor: unknown) => number;

interface Placing {
  /** Between the head and the foot, or all that is inside the margins of a page without them. */
  body: Rectangle;
  /** Whether this is a left-hand page of a bound book. */
  isVerso: boolean;
  pageOf: PageOf;
}

export interface Page {
  /** The running head, beside the title. A page without it has no head and no number. */
  section?: string;
  /** Stands on the right, after a blank page if need be. */
  recto?: boolean;
  /** Whether it holds something to solve, and so shows best what the book is like. */
  hasTasks?: boolean;
  /** Whether it is there only to make up the number of pages. */
  isSpare?: boolean;
  /** What the contents or another page's foot can refer to. */
  anchors?: readonly unknown[];
  /** A note beside the page number: the first wording that fits. */
  foot?(pageOf: PageOf): string[];
  draw(placing: Placing): Shape[];
}

/** It is drawn only when asked, so that a preview pays for one page. */
export interface NumberedPage extends Pick<Page, "hasTasks" | "isSpare"> {
  draw(): Drawing;
}

interface Master {
  body: Size;
  /** Adds blank pages, and numbers all as they come. A page can refer to a later one once that has come too. */
  number(pages: Iterable<Page>): Iterable<NumberedPage>;
}

export const BLANK: Page = { draw: () => [] };

const TITLE_LEADING = 1.2;

/** `sections` are all the running heads that will be used. */
export function masterOf(book: Book, sections: readonly string[]): Master {
  const { paper, margins, bound, scale, typeface } = book;
  const width = paper.width - margins.outer - margins.inner;
  // The pictures on a loose lesson are finer than a press allows, but a home printer shows them well.
  const isSturdy = bound || !(book.worksheet || book.steps);
  const air = 16 * scale;
  // A loose sheet is known by its title. In a book the head only tells the reader where they are.
  const largest = typeOf(book, (bound ? 11 : book.largePrint ? 22 : 17) * scale, "start", !bound);
  const sectionType = typeOf(book, largest.size * (bound ? 1 : 0.88), "end", bound);
  const taken = Math.max(0, ...sections.map((text) => (text ? typeface.widthOf(text, sectionType) + air : 0)));
  const room = width - (bound ? 0 : taken);
  if (Math.min(room, width - taken) < 3 * largest.size) throw noRoom();
  const titleType = fitted(book, book.title, largest, Math.min(10, largest.size), room, 1);
  const lines = linesOf(book, book.title, titleType, room);
  const baseline = (line: number): number => margins.outer + largest.size * 0.8 + line * titleType.size * TITLE_LEADING;
  const headline = baseline(lines.length - 1);
  const rule = headline + largest.size * 0.5;
  const folioType = typeOf(book, Math.max(9.5, 10.5 * scale), "start", true);
  const footline = paper.height - margins.outer - folioType.size * 0.25;
  const top = rule + air;
  const height = footline - folioType.size * 0.7 - air - top;

  const head = (section: string, left: number, isVerso: boolean): Shape[] => {
    const right = left + width;
    const isOutside = bound && !isVerso;
    const type = { ...titleType, anchor: isOutside ? "end" : "start" } as const;
    const title = lines.map((text, line) => ({ x: isOutside ? right : left, y: baseline(line), text, type }));
    // Facing pages share one head: the title on the left, the section on the right.
    return [
      ...(isOutside && section ? [] : title),
      ...(section && !isVerso ? [{ x: right, y: headline, text: section, type: sectionType }] : []),
      { path: linePath({ x: left, y: rule }, { x: right, y: rule }), style: { stroke: BLACK, width: 0.6 } },
    ];
  };
  const foot = (number: number, notes: readonly string[], left: number, isVerso: boolean): Label[] => {
    const at = (side: "start" | "middle" | "end", text: string, type = folioType): Label => {
      const x = left + width * SHARE_BEFORE[side];
      return { x, y: footline, text, type: { ...type, anchor: side } };
    };
    const noteType = typeOf(book, Math.max(8.5, 9 * scale), "start");
    const fits = (text: string, space: number): boolean =>
      typeface.widthOf(text, noteType) + 3 * folioType.size <= space;
    const note = notes.find((text) => fits(text, width));
    const isCentred = !bound && fits(note ?? "", width / 2);
    const [numberSide, noteSide] = bound && !isVerso ? (["end", "start"] as const) : (["start", "end"] as const);
    return [...(note ? [at(noteSide, note, noteType)] : []), at(isCentred ? "middle" : numberSide, String(number))];
  };

  return {
    body: { width, height },
    *number(pages) {
      const numbers = new Map<unknown, number>();
      const pageOf: PageOf = (anchor) => numbers.get(anchor) ?? 0;
      const draw = (page: Page, index: number): Drawing => {
        const isVerso = bound && index % 2 === 1;
        const x = isVerso ? margins.outer : margins.inner;
        const whole = { x, y: margins.outer, width, height: paper.height - 2 * margins.outer };
        const shapes =
          page.section === undefined
            ? page.draw({ body: whole, isVerso, pageOf })
            : [
                ...head(page.section, x, isVerso),
                ...page.draw({ body: { x, y: top, width, height }, isVerso, pageOf }),
                ...foot(index + 1, page.foot?.(pageOf) ?? [], x, isVerso),
              ];
        return { frame: { x: 0, y: 0, ...paper }, title: book.title, shapes: isSturdy ? sturdy(shapes) : shapes };
      };
      let count = 0;
      for (const page of withBlanks(pages, bound)) {
        const index = count++;
        for (const anchor of page.anchors ?? []) numbers.set(anchor, count);
        yield { hasTasks: page.hasTasks, isSpare: page.isSpare, draw: () => draw(page, index) };
      }
    },
  };
}

/** A bound book consists of whole leaves. */
export function* withBlanks(pages: Iterable<Page>, bound: boolean): Iterable<Page> {
  let count = 0;
  for (const page of pages) {
    const next = page.recto && count % 2 === 1 ? [BLANK, page] : [page];
    count += next.length;
    yield* next;
  }
  if (bound && count % 2 === 1) yield BLANK;
}

export interface Columns {
  count: number;
  width: number;
  gap: number;
}

/** Sets blocks on as many pages as they need. */
export function flowingPages(blocks: readonly TextBlock[], section: string, body: Size, columns?: Columns): Page[] {
  const { count, width, gap } = columns ?? { count: 1, width: body.width, gap: 0 };
  return chunks(flow(blocks, body.height), count).map((page) => ({
    section,
    anchors: page.flat().flatMap(({ anchors = [] }) => anchors),
    draw: ({ body: { x, y } }) =>
      page.flatMap((column, index) => drawBlocks(column, { x: x + index * (width + gap), y })),
  }));
}
