/** The back of a cover: the blurb, what the book offers, and room for the bar code. */

import { KandidatError } from "../../core/errors.ts";
import type { Translated } from "../../core/language.ts";
import { LEVEL_NAMES } from "../../core/level.ts";
import type { Shape, Type } from "../../render/drawing.ts";
import { framePath, inset, type Rectangle } from "../../render/plane.ts";
import type { Book, Entry } from "../book.ts";
import { puzzlesOf } from "../pages/puzzle-book.ts";
import { centre, fitted, heightOf, paragraph, proseBlocks, type TextBlock } from "../pages/text.ts";
import { INCH } from "../paper.ts";
import { CREAM, GOLD, WHITE } from "./colours.ts";
import { SAFETY } from "./front.ts";

/** The service prints the code itself, this far from the spine and the foot. */
const BAR_CODE = { width: 2 * INCH, height: 1.2 * INCH, distance: INCH / 4 };
const SMALLEST_BLURB = 9;

const OFFERS: Translated<Record<"unique" | "largePrint" | "techniques" | "hints" | "qr" | "solutions", string>> = {
  en: {
    unique: "Each has exactly one solution",
    largePrint: "Large print throughout",
    techniques: "The techniques explained, with pictures",
    hints: "Hints that give no digit away",
    qr: "A code for help on your phone",
    solutions: "All solutions included",
  },
  de: {
    unique: "Jedes mit genau einer Lösung",
    largePrint: "Durchgehend in Großdruck",
    techniques: "Die Techniken mit Bildern erklärt",
    hints: "Hinweise, die keine Ziffer verraten",
    qr: "Codes für Hilfe auf dem Telefon",
    solutions: "Mit allen Lösungen",
  },
};

export function backOf(book: Book, panel: Rectangle, entries: readonly Entry[], isLarge: boolean): Shape[] {
  const { title, blurb = [], scale } = book;
  const { width, height, distance } = BAR_CODE;
  const code = {
    x: panel.x + panel.width - distance - width,
    y: panel.y + panel.height - distance - height,
    width,
    height,
  };
  const safe = inset(panel, Math.max(SAFETY, panel.width * 0.11));
  const room = { ...safe, height: code.y - distance - safe.y };
  const offers = offersOf(book, entries, isLarge);
  for (let size = Math.max(16 * scale, SMALLEST_BLURB); size >= SMALLEST_BLURB; size -= 0.5) {
    const type: Type = { size, colour: CREAM, anchor: "start" };
    const heading = fitted(book, title, { ...type, size: size * 1.8, bold: true }, size, room.width, 2);
    const blocks = [
      ...paragraph(book, title, { ...heading, colour: GOLD }, room.width, 0, 1.15),
      ...proseBlocks(book, blurb, type, room.width, size),
      ...offers.flatMap((offer, index) =>
        bulleted(book, offer, { ...type, colour: WHITE }, room.width, size * (index ? 0.4 : 1.4)),
      ),
    ];
    if (heightOf(blocks) <= room.height)
      return [{ path: framePath(code), style: { fill: WHITE } }, ...centre(blocks, room)];
  }
  throw new KandidatError("no-room", {
    en: "The text does not fit on the back of the cover. Shorten the blurb, or choose larger paper.",
    de: "Der Text passt nicht auf die Rückseite des Umschlags. Kürzen Sie den Klappentext, oder wählen Sie größeres Papier.",
  });
}

function offersOf(book: Book, entries: readonly Entry[], largePrint: boolean): string[] {
  const { words, lang, levels, sections, techniques, hints, qr, solutions, calendar } = book;
  const puzzles = puzzlesOf(book, entries);
  if (puzzles.length === 0) return [];
  const shares = levels.map(
    (level) => `${puzzles.filter((entry) => entry.level === level).length}\u00a0${LEVEL_NAMES[level][lang]}`,
  );
  const has = {
    unique: true,
    largePrint,
    techniques: sections && techniques,
    hints,
    qr,
    solutions: solutions || calendar,
  };
  return [
    words.count(puzzles.length) + (sections && levels.length > 1 ? `: ${shares.join(", ")}` : ""),
    ...(Object.keys(has) as (keyof typeof has)[]).filter((offer) => has[offer]).map((offer) => OFFERS[lang][offer]),
  ];
}

function bulleted(book: Book, text: string, type: Type, width: number, above: number): TextBlock[] {
  const [side, indent] = [type.size * 0.5, type.size * 1.2];
  return paragraph(book, text, type, width - indent, above).map((line, index) => ({
    ...line,
    draw: ({ x, y }) => [
      ...(index === 0
        ? [{ path: framePath({ x, y: y + type.size * 0.42, width: side, height: side }), style: { fill: GOLD } }]
        : []),
      ...line.draw({ x: x + indent, y }),
    ],
  }));
}
