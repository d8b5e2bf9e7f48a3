/** What callers hand to the library, checked and turned into trusted values. */

import type { Mask } from "./bits.ts";
import { bitOf, CELLS, colOf, digitsOf, rowOf } from "./geometry.ts";
import { type Grid, gridText, toGrid } from "./grid.ts";
import type { Language, Translated } from "./language.ts";

/** A puzzle with whatever a player has added to it. */
export interface PuzzleState {
  /** The givens: 81 characters, row by row, with `.` or `0` for an empty cell. */
  puzzle: string;
  /** The givens plus the player's digits. */
  progress?: string;
  /** Pencil marks: 81 strings of digits. An empty string means that the cell has no marks. */
  candidates?: readonly string[];
}

/** What `read`, `generate` and `shuffle` give where they have no puzzle. Passed on, it is answered as unreadable. */
export type NoPuzzle = Unreadable | { status: "stopped" | "exhausted"; message: string };

/** A grid of 81 characters, or a puzzle with entries and pencil marks. */
export type PuzzleInput = string | PuzzleState | NoPuzzle;

export interface Unreadable {
  status: "unreadable";
  /** Where the problem is, counted from 1. */
  line: number;
  message: string;
}

/** Well formed, though perhaps without a solution. */
export interface Sheet {
  givens: Grid;
  /** Givens and entries. */
  digits: Grid;
  /** One mask a cell; 0 where there are no marks. */
  marks?: Uint16Array;
}

export function isUnreadable(value: object): value is Unreadable {
  return "status" in value && value.status === "unreadable";
}

export function toSheet(input: PuzzleInput, lang: Language): Sheet | Unreadable {
  const given = typeof input === "object" && input !== null ? input : { puzzle: input };
  if (!("puzzle" in given) && "message" in given) {
    return { status: "unreadable", line: "line" in given ? given.line : 1, message: given.message };
  }
  const sheet = parse(given);
  return "givens" in sheet ? sheet : { status: "unreadable", line: 1, message: sheet[lang] };
}

/** One puzzle stands for a list of one. A string is iterable too, but one by one its characters are no puzzles. */
export function asList(inputs: PuzzleInput | Iterable<PuzzleInput>): Iterable<PuzzleInput> {
  return typeof inputs === "object" && inputs !== null && Symbol.iterator in inputs ? inputs : [inputs];
}

/** The inverse of `toSheet`. A filled cell's pencil mark is its digit. */
export function toState({ givens, digits, marks }: Sheet): PuzzleState & { progress: string } {
  const state = { puzzle: gridText(givens), progress: gridText(digits) };
  if (!marks) return state;
  return { ...state, candidates: CELLS.map((cell) => String(digits[cell] || digitsOf(marks[cell]).join(""))) };
}

function parse({ puzzle, progress, candidates }: PuzzleState): Sheet | Translated {
  const givens = parseGrid(puzzle);
  if (!(givens instanceof Uint8Array)) return givens;
  const digits = progress === undefined ? givens : parseGrid(progress);
  if (!(digits instanceof Uint8Array)) return digits;
  const changed = digits === givens ? undefined : CELLS.find((cell) => givens[cell] && givens[cell] !== digits[cell]);
  if (changed !== undefined) {
    const [row, col] = [rowOf(changed) + 1, colOf(changed) + 1];
    return {
      en: `The progress must repeat the givens, but it lacks the given ${givens[changed]} in row ${row}, column ${col}.`,
      de: `Der Spielstand muss alle Vorgaben enthalten, doch die ${givens[changed]} in Zeile ${row}, Spalte ${col} fehlt.`,
    };
  }
  if (candidates === undefined) return { givens, digits };
  if (!Array.isArray(candidates) || candidates.length !== 81 || !candidates.every(isDigitString)) {
    return {
      en: "Pencil marks must be 81 strings of the digits 1 to 9.",
      de: "Notizen müssen aus 81 Zeichenketten mit den Ziffern 1 bis 9 bestehen.",
    };
  }
  return { givens, digits, marks: Uint16Array.from(candidates, maskOf) };
}

function parseGrid(value: unknown): Grid | Translated {
  if (typeof value !== "string") {
    return {
      en: "A grid must be a string of 81 characters.",
      de: "Ein Gitter muss eine Zeichenkette aus 81 Zeichen sein.",
    };
  }
  const text = value.trim();
  if (text.length !== 81) {
    return {
      en: `A grid has 81 characters, but this one has ${text.length}.`,
      de: `Ein Gitter hat 81 Zeichen, dieses aber hat ${text.length}.`,
    };
  }
  const stray = text.search(/[^0-9._*xX?-]/);
  if (stray < 0) return toGrid(text);
  const shown = JSON.stringify(text[stray]);
  return {
    en: `Character ${stray + 1} of the grid is ${shown}, which is neither a digit nor an empty cell.`,
    de: `Zeichen ${stray + 1} des Gitters ist ${shown}, also weder eine Ziffer noch ein leeres Feld.`,
  };
}

function isDigitString(value: unknown): boolean {
  return typeof value === "string" && /^[1-9]{0,9}$/.test(value);
}

function maskOf(digits: string): Mask {
  return [...digits].reduce((mask, digit) => mask | bitOf(Number(digit)), 0);
}
