import { candidateAt, cellOf } from "../../core/constraints.ts";
import type { Picture, Role } from "../../core/picture.ts";

export interface Span {
  text: string;
  isName: boolean;
  /** Set if the words name something that the picture marks. */
  role?: Role | "base" | "cover" | "ray";
}

/** In the order of the houses' numbers: rows, columns, boxes. */
const HOUSE_WORDS = ["rows?|Zeilen?", "columns?|Spalten?", "box(?:es)?|Block|Blöcken?"];
/** "row 3, column 7" or "r3c7". */
const CELL_NAME = /(?:row|Zeile) \d, (?:column|Spalte) \d|r\dc\d|Z\dS\d/;
/** "rows 1, 3 and 5" or "box 2". */
const HOUSES_NAME =
  /(?:rows|columns|boxes|Zeilen|Spalten|Blöcken?) \d(?:, \d)* (?:and|und) \d|(?:row|column|box|Zeile|Spalte|Block) \d/;
const LIST_GOES_ON = /^(?:\)?(?:,| and| und) | \()$/;
const NAME = new RegExp(`\\b(${CELL_NAME.source}|${HOUSES_NAME.source})\\b`, "i");

/** Cuts a lesson's text at the names of cells and houses. */
export function spansOf(text: string, picture: Picture): Span[] {
  const parts = text.split(NAME);
  return parts.map((part, index) => ({
    text: part,
    // A name that only spells out the one before it needs no second mark.
    role: index % 2 && parts[index - 1] !== " (" ? roleOf(part, parts.slice(0, index), picture) : undefined,
    isName: index % 2 === 1,
  }));
}

function roleOf(name: string, before: readonly string[], picture: Picture): Span["role"] {
  const numbers = (name.match(/\d/g) ?? []).map((digit) => Number(digit) - 1);
  if (new RegExp(CELL_NAME, "i").test(name)) {
    const cell = numbers[0] * 9 + numbers[1];
    // "the 5 in r3c7 and r3c8" names a candidate of each cell.
    const lead = before.findLast((part, index) => index % 2 === 0 && !LIST_GOES_ON.test(part)) ?? "";
    const named = candidateAt(cell, Number(/(\d) (?:in|from|aus) $/.exec(lead)?.[1]));
    return picture.candidates.find(({ candidate }) => candidate === named)?.role ?? roleOfCell(cell, picture);
  }
  const kind = HOUSE_WORDS.findIndex((word) => new RegExp(`^(${word}) `, "i").test(name));
  const [first, ...others] = numbers.map((number) => roleOfHouse(kind * 9 + number, picture));
  return others.every((role) => role === first) ? first : undefined;
}

/** The digit to place counts before the cell's own role, and that before those of its other candidates, the struck last. */
function roleOfCell(cell: number, { cells, candidates }: Picture): Role | undefined {
  const inside = candidates.filter(({ candidate }) => cellOf(candidate) === cell).map(({ role }) => role);
  return inside.includes("place")
    ? "place"
    : (cells.find((mark) => mark.cell === cell)?.role ?? inside.find((role) => role !== "eliminate") ?? inside[0]);
}

function roleOfHouse(house: number, { houses, rays }: Picture): Span["role"] {
  const isScanned = rays.some((ray) => ray.house === house);
  return houses.find((mark) => mark.house === house)?.role ?? (isScanned ? "ray" : undefined);
}

/** Whole sentences, as many to a part as fit into `length` characters. A longer one is cut at its semicolons. */
export function portions(text: string, length: number): string[] {
  const parts: string[] = [];
  const sentences = text.split(/(?<=[.!?])\s+(?=\p{Lu}|\d|r\dc\d)/u);
  for (const sentence of sentences.flatMap((whole) => (whole.length > length ? whole.split(/(?<=;)\s/) : whole))) {
    const last = parts.length - 1;
    if (last >= 0 && parts[last].length + sentence.length < length) parts[last] += ` ${sentence}`;
    else parts.push(sentence);
  }
  return parts;
}
