/** Names of things on the board. None needs an article or changes with its case, so sentences can hold them anywhere. */

import {
  type Candidate,
  type Constraint,
  cellOf,
  constraintDigit,
  constraintHouse,
  digitOf,
  isCellConstraint,
} from "../core/constraints.ts";
import {
  bitOf,
  type Cell,
  colOf,
  digitsOf,
  type House,
  type HouseKind,
  kindOf,
  numberOf,
  rowOf,
} from "../core/geometry.ts";
import { type Language, listAll, listAny, type Translated } from "../core/language.ts";
import type { Conclusion } from "../core/position.ts";

const HOUSE_WORDS: Translated<Record<HouseKind, string>> = {
  en: { row: "row", col: "column", box: "box" },
  de: { row: "Zeile", col: "Spalte", box: "Block" },
};

const CELL_LETTERS: Translated = { en: "rc", de: "ZS" };

const NUMBER_WORDS: Translated<readonly string[]> = {
  en: ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"],
  de: ["null", "eins", "zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun"],
};

export class Words {
  readonly lang: Language;

  constructor(lang: Language) {
    this.lang = lang;
  }

  /** "1, 2 and 3". */
  all(items: readonly (string | number)[]): string {
    return listAll(items, this.lang);
  }

  /** "1, 2 or 3". */
  any(items: readonly (string | number)[]): string {
    return listAny(items, this.lang);
  }

  /** "three". */
  number(count: number): string {
    return NUMBER_WORDS[this.lang][count] ?? String(count);
  }

  /** "row 3". */
  house(house: House): string {
    return `${HOUSE_WORDS[this.lang][kindOf(house)]} ${numberOf(house)}`;
  }

  /** "row 3 and column 5". No comma may part a row from a column, since "row 3, column 5" is a cell. */
  houses(houses: readonly House[]): string {
    const cut = houses.findIndex(
      (house, index) => index > 0 && kindOf(houses[index - 1]) === "row" && kindOf(house) === "col",
    );
    if (cut > 0 && cut < houses.length - 1) {
      const asWellAs = { en: "as well as", de: "sowie" }[this.lang];
      return `${this.houses(houses.slice(0, cut))} ${asWellAs} ${this.houses(houses.slice(cut))}`;
    }
    return this.all(houses.map((house) => this.house(house)));
  }

  /** "row 3, column 7". */
  place(cell: Cell): string {
    return `${this.house(rowOf(cell))}, ${this.house(9 + colOf(cell))}`;
  }

  /** "r3c7", in German "Z3S7". */
  cell(cell: Cell): string {
    const [row, col] = CELL_LETTERS[this.lang];
    return `${row}${rowOf(cell) + 1}${col}${colOf(cell) + 1}`;
  }

  /** "r3c7 and r3c8". */
  cells(cells: readonly Cell[]): string {
    return this.all(cells.map((cell) => this.cell(cell)));
  }

  /** "r3c7 or r3c8". */
  anyCell(cells: readonly Cell[]): string {
    return this.any(cells.map((cell) => this.cell(cell)));
  }

  /** "5 in r3c7". */
  candidate(candidate: Candidate): string {
    return `${digitOf(candidate)} in ${this.cell(cellOf(candidate))}`;
  }

  /** "r3c7" or "5 in row 3". */
  constraint(constraint: Constraint): string {
    if (isCellConstraint(constraint)) return this.cell(constraint);
    return `${constraintDigit(constraint)} in ${this.house(constraintHouse(constraint))}`;
  }
}

export const en: Words = new Words("en");
export const de: Words = new Words("de");

/** The different cells of some candidates, in reading order. */
export function cellsOf(candidates: readonly Candidate[]): Cell[] {
  return [...new Set(candidates.map(cellOf))].sort((a, b) => a - b);
}

/** A closing sentence: "So strike 5 from r1c2 and r1c3." Digits that go from the same cells are named together. */
export function conclude({ placements, eliminations }: Conclusion): Translated {
  const groups = new Map<string, { digits: number[]; cells: Cell[] }>();
  for (const digit of digitsOf(eliminations.reduce((mask, candidate) => mask | bitOf(digitOf(candidate)), 0))) {
    const cells = cellsOf(eliminations.filter((candidate) => digitOf(candidate) === digit));
    groups.set(`${cells}`, { digits: [...(groups.get(`${cells}`)?.digits ?? []), digit], cells });
  }
  const struck = (words: Words, from: string): string =>
    [...groups.values()].map(({ digits, cells }) => `${words.all(digits)} ${from} ${words.cells(cells)}`).join("; ");
  const written = (words: Words): string => words.all(placements.map((candidate) => words.candidate(candidate)));
  if (placements.length === 0) {
    return { en: `So strike ${struck(en, "from")}.`, de: `Streichen Sie also ${struck(de, "in")}.` };
  }
  if (eliminations.length === 0) return { en: `So write ${written(en)}.`, de: `Tragen Sie also ${written(de)} ein.` };
  return {
    en: `So write ${written(en)}, and strike ${struck(en, "from")}.`,
    de: `Tragen Sie also ${written(de)} ein und streichen Sie ${struck(de, "in")}.`,
  };
}

/** Joins sentences, language by language. */
export function sentences(...parts: (Translated | undefined)[]): Translated {
  const joined = { en: "", de: "" };
  for (const part of parts) {
    if (!part) continue;
    joined.en += joined.en ? ` ${part.en}` : part.en;
    joined.de += joined.de ? ` ${part.de}` : part.de;
  }
  return joined;
}
