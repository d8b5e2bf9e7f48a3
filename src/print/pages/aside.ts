/** What goes with a puzzle: a code that opens it in the app, and lines for notes. */

import { encode } from "uqr";
import { range } from "../../core/bits.ts";
import { writeOwnLink } from "../../formats/links/own.ts";
import type { Outline, Shape, Type } from "../../render/drawing.ts";
import { BLACK } from "../../render/plain-board.ts";
import { framePath, linePath, type Point, type Rectangle, tenths } from "../../render/plane.ts";
import { type Book, type Entry, typeOf } from "../book.ts";
import type { Needs, Slot } from "./table.ts";
import { drawBlocks, heightOf, paragraph } from "./text.ts";

/** Half a millimetre, which a phone reads from a reading distance, also on rough paper. */
const MODULE = 1.4;
/** The share of a slot that notes take at least. */
const NOTES = { beside: 0.27, below: 0.2 };
const RULE = { stroke: "#808080", width: 0.5 };

interface Aside {
  needs: Needs["aside"];
  draw(entry: Entry, slot: Slot): Shape[];
}

/** No code may be larger than that of the `sample`. All links are equally long, but for those of Sukakus. */
export function asideOf(book: Book, sample: Entry): Aside {
  const { scale, words, largePrint, typeface } = book;
  const gap = 13 * scale;
  const module = tenths(MODULE * Math.max(scale, 1));
  const code = book.qr ? modulesOf(book, sample).length * module : 0;
  const small = (anchor: Type["anchor"]): Type => typeOf(book, Math.max(7.5, 8.5 * scale), anchor);
  const caption = largePrint ? words.hint : words.scan;
  const codeWidth = book.qr
    ? Math.max(code, ...caption.split(" ").map((word) => typeface.widthOf(word, small("start"))))
    : 0;

  return {
    needs: ({ width, height }) => ({
      beside: Math.max(code && codeWidth + gap, book.notes ? width * NOTES.beside : 0),
      below: Math.max(code && code + gap, book.notes ? height * NOTES.below : 0),
      grows: book.notes,
    }),
    draw(entry, { aside, asideAt }) {
      const shapes: Shape[] = [];
      const free: Rectangle =
        asideAt === "below"
          ? { ...aside, y: aside.y + gap, height: aside.height - gap }
          : { ...aside, x: aside.x + (asideAt === "right" ? gap : 0), width: aside.width - gap };
      if (book.qr) {
        const x = asideAt === "left" ? free.x : free.x + free.width - code;
        const y = asideAt === "below" ? free.y : free.y + free.height - code;
        shapes.push(codeAt(modulesOf(book, entry), { x, y }, module));
        // Below a grid, the caption is to the left of the code. Beside one, it is above.
        const width = asideAt === "below" ? Math.min(free.width - code - gap / 2, codeWidth * 1.5) : codeWidth;
        const lines = paragraph(book, caption, small(asideAt === "left" ? "start" : "end"), width, 0, 1.2);
        const left = asideAt === "left" ? x : asideAt === "below" ? x - gap / 2 - width : x + code - width;
        const top = (asideAt === "below" ? y + code : y - gap / 2) - heightOf(lines);
        if (width >= codeWidth && top >= free.y) shapes.push(...drawBlocks(lines, { x: left, y: top }));
        if (asideAt === "below") free.width = left - gap / 2 - free.x;
        else free.height = top - gap / 2 - free.y;
      }
      return book.notes ? [...shapes, ...ruledLines(book, words.notes, free, small("start"))] : shapes;
    },
  };
}

function modulesOf({ qr }: Book, { givens, sukaku }: Entry): boolean[][] {
  return encode(qr + writeOwnLink({ givens, digits: givens, sukaku }), { ecc: "L", boostEcc: true, border: 0 }).data;
}

/** One outline for all modules, so that no viewer shows seams between them. */
function codeAt(modules: readonly boolean[][], corner: Point, module: number): Outline {
  const [left, top] = [tenths(corner.x), tenths(corner.y)];
  const runs = modules.flatMap((row, index) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map((run) =>
      framePath({
        x: left + run.index * module,
        y: top + index * module,
        width: run[0].length * module,
        height: module,
      }),
    ),
  );
  return { path: runs.join(""), style: { fill: BLACK } };
}

/** Lines to write on, under a label. */
export function ruledLines(book: Book, text: string, { x, y, width, height }: Rectangle, type: Type): Shape[] {
  const pitch = book.largePrint ? 30 : 23;
  const count = Math.floor((height - type.size) / pitch);
  if (count < 1 || book.typeface.widthOf(text, type) > width) return [];
  const lines = range(count).map((line) => y + height - (line * (height - type.size * 0.7)) / count);
  return [
    { x, y: y + type.size * 0.7, text, type },
    { path: lines.map((at) => linePath({ x, y: at }, { x: x + width, y: at })).join(""), style: RULE },
  ];
}
