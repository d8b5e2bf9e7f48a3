/** What stands above a grid: its number or name, and its level and minutes. */

import { capitalize } from "../../core/language.ts";
import { LEVEL_NAMES, type Level } from "../../core/level.ts";
import { describeTime } from "../../rating/index.ts";
import type { Shape } from "../../render/drawing.ts";
import { BLACK } from "../../render/plain-board.ts";
import { circlePath, type Point, type Rectangle } from "../../render/plane.ts";
import { type Book, type Entry, typeOf } from "../book.ts";
import { THINNEST_LINE } from "../services.ts";
import { linesOf } from "./text.ts";

export interface Caption {
  name: string;
  details?: string;
  /** Shown as dots, if the book has several levels. */
  level?: Level;
}

interface Headings {
  /** Of the tallest, so that all grids of a book are equally large. */
  height(side: number): number;
  draw(caption: Caption, square: Rectangle): Shape[];
}

/** As shares of the type's size. */
const PIP = { radius: 0.24, pitch: 0.68 };
const LIFT = 0.55;
const LEADING = 1.2;

export function captionOf(book: Book, entry: Entry): Caption {
  const [hasLevel, hasMinutes] = [book.labels.includes("level"), book.labels.includes("minutes")];
  const details = [
    hasLevel && levelName(book, entry.level),
    hasMinutes && describeTime(entry, { lang: book.lang, short: true }),
  ].filter(Boolean);
  const name = entry.name ?? book.words.puzzle(entry.number);
  return { name, details: details.join(" · "), level: hasLevel && book.levels.length > 1 ? entry.level : undefined };
}

export function levelName({ lang }: Book, level: Level): string {
  return capitalize(LEVEL_NAMES[level][lang]);
}

/** The details stand at the right of the name. Where one of the `captions` has no room for that, all have them below it. */
export function headingsOf(book: Book, captions: readonly Caption[]): Headings {
  const { typeface } = book;
  const measure = (side: number) => {
    const name = typeOf(book, (6.3 + side * 0.025) * (book.largePrint ? 1.25 : 1), "start", true);
    const detail = typeOf(book, Math.max(name.size * 0.76, 7.5), "start");
    const dots = ({ level }: Caption): number => (level ? (book.levels.length * PIP.pitch + 0.3) * detail.size : 0);
    const length = (caption: Caption): number =>
      typeface.widthOf(caption.name, name) +
      detail.size +
      typeface.widthOf(caption.details ?? "", detail) +
      dots(caption);
    const isStacked = captions.some((caption) => caption.details && length(caption) > side);
    const rows = (caption: Caption) => [
      ...linesOf(book, caption.name, name, side - (isStacked ? dots(caption) : 0)).map((text) => ({
        text,
        type: name,
      })),
      ...(isStacked && caption.details ? linesOf(book, caption.details, detail, side) : []).map((text) => ({
        text,
        type: detail,
      })),
    ];
    const tall = (caption: Caption): number => rows(caption).reduce((sum, { type }) => sum + type.size * LEADING, 0);
    return { name, detail, dots, isStacked, rows, height: Math.max(...captions.map(tall)) + name.size * (LIFT - 0.4) };
  };
  const measured = new Map<number, ReturnType<typeof measure>>();
  const at = (side: number): ReturnType<typeof measure> => {
    const found = measured.get(side) ?? measure(side);
    measured.set(side, found);
    return found;
  };

  return {
    height: (side) => at(side).height,
    draw(caption, { x, y: top, width: side }) {
      const { name, detail, dots, isStacked, rows } = at(side);
      const [right, bottom] = [x + side, top - name.size * LIFT];
      const lines = rows(caption);
      const labels = lines.map((line, index) => {
        const lower = lines.slice(index + 1).reduce((sum, { type }) => sum + type.size * LEADING, 0);
        return { x, y: bottom - lower, ...line };
      });
      const { details, level } = caption;
      const beside = { x: right - dots(caption), y: bottom, type: { ...detail, anchor: "end" as const } };
      return [
        ...labels,
        ...(details && !isStacked ? [{ ...beside, text: details }] : []),
        ...(level ? pips(book, level, { x: right, y: labels[0].y }, detail.size) : []),
      ];
    },
  };
}

export function pipsWidth({ levels }: Book, size: number): number {
  return ((levels.length - 1) * PIP.pitch + 2 * PIP.radius) * size;
}

/** One dot for each level of the book, filled up to this one, on a line of type of this size. */
export function pips({ levels }: Book, level: Level, end: Point, size: number): Shape[] {
  const width = Math.max(size / 16, THINNEST_LINE);
  return levels.map((_, index) => {
    const x = end.x - width / 2 - (PIP.radius + (levels.length - 1 - index) * PIP.pitch) * size;
    const style = { stroke: BLACK, width, ...(index <= levels.indexOf(level) && { fill: BLACK }) };
    return { path: circlePath({ x, y: end.y - size * 0.33 }, PIP.radius * size), style };
  });
}
