/** A bare board: nothing but the grid. This imports neither a font nor the PDF library. */

import { KandidatError } from "../core/errors.ts";
import { CELLS } from "../core/geometry.ts";
import { allowedIn } from "../core/grid.ts";
import {
  isUnreadable,
  type PuzzleInput,
  type Sheet,
  type StatedSheet,
  toSheet,
  type Unreadable,
} from "../core/input.ts";
import type { LanguageOptions, Translated } from "../core/language.ts";
import { asWritten } from "../core/one-set.ts";
import { aChoice, checkedLater, readOptions } from "../core/options.ts";
import type { Drawing } from "../render/drawing.ts";
import { candidatesIn, digitsIn, ruledSquare } from "../render/plain-board.ts";
import { toSvg } from "../render/svg.ts";
import { properSolution, settle } from "../solver/index.ts";
import { tellVerdict } from "../wording/verdict.ts";
import { DIGIT_HEIGHT, DIGIT_RUNS } from "./digits.generated.ts";
import { lettering } from "./lettering.ts";
import { MM, requireLength } from "./paper.ts";

export const BOARDS = ["puzzle", "solution", "position"] as const;
export const BOARD_CANDIDATES = ["all", "marked"] as const;
export const BOARD_SIZES = { least: 20, most: 1000, usual: 90 };

export interface BoardOptions extends LanguageOptions {
  /** The givens, the solution, or the givens with entries and candidates. Default: the input as it stands. */
  board?: (typeof BOARDS)[number];
  /** `"marked"` shows a position's own pencil marks only. `"all"` fills them in where a cell has none. */
  candidates?: (typeof BOARD_CANDIDATES)[number];
  /** The side in millimetres, to the outer edge of the border. Default: 90. */
  size?: number;
}

const TITLES: Record<(typeof BOARDS)[number], Translated> = {
  puzzle: { en: "Sudoku", de: "Sudoku" },
  solution: { en: "The solution of a Sudoku", de: "Die Lösung eines Sudokus" },
  position: { en: "Sudoku", de: "Sudoku" },
};

/** A board as SVG. Its digits are outlines, so it looks the same in every program. */
export function drawBoard(input: PuzzleInput, options: BoardOptions = {}): string {
  const drawing = boardDrawing(input, options);
  const side = `${options?.size ?? BOARD_SIZES.usual}mm`;
  const outlines = lettering((digit, { bold = false }) => DIGIT_RUNS[Number(bold)][Number(digit) - 1]);
  return toSvg(drawing, { size: { width: side, height: side }, lettering: outlines });
}

/** Throws for an unreadable input, and for the solution of a puzzle that has not exactly one. */
export function boardDrawing(input: PuzzleInput, given: BoardOptions): Drawing {
  const options = readOptions(given, {
    board: aChoice(BOARDS),
    candidates: aChoice(BOARD_CANDIDATES),
    size: checkedLater,
  });
  const { lang, board = "position", candidates: shown = options.board ? "all" : "marked" } = options;
  const side = MM * requireLength("size", options.size ?? BOARD_SIZES.usual, BOARD_SIZES.least, BOARD_SIZES.most);
  const sheet = requireSheet(input);
  const { givens, digits, marks } = { position: asWritten, puzzle: puzzleOf, solution: solutionOf }[board](sheet);
  const entries = digits.map((digit, cell) => digit - givens[cell]);
  const masks = CELLS.map((cell) =>
    digits[cell] ? 0 : marks?.[cell] || (board === "position" && shown === "all" ? allowedIn(cell, digits) : 0),
  );

  const frame = { x: 0, y: 0, width: side, height: side };
  const { lines, grid } = ruledSquare(frame);
  const lettered = { share: 0.68, height: DIGIT_HEIGHT };
  const shapes = [
    ...lines,
    ...digitsIn(grid, givens, { ...lettered, bold: entries.some(Boolean) || masks.some(Boolean) }),
    ...digitsIn(grid, entries, { ...lettered, bold: false }),
    ...candidatesIn(grid, masks, DIGIT_HEIGHT),
  ];
  return { frame, shapes, title: TITLES[board][lang] };
}

function requireSheet(input: PuzzleInput): StatedSheet {
  const sheet = toSheet(input, "en");
  if (!isUnreadable(sheet)) return sheet;
  throw new KandidatError("unreadable", { en: sheet.message, de: (toSheet(input, "de") as Unreadable).message });
}

/** The marks of a Sukaku are part of the puzzle. */
function puzzleOf(sheet: StatedSheet): Sheet {
  const settled = sheet.marks && !sheet.sukaku ? settle(sheet) : sheet;
  return { givens: sheet.givens, digits: sheet.givens, marks: "status" in settled ? undefined : settled.sukaku };
}

function solutionOf(sheet: StatedSheet): Sheet {
  const solution = properSolution(sheet);
  if (solution instanceof Uint8Array) return { givens: sheet.givens, digits: solution };
  throw new KandidatError("improper-puzzle", tellVerdict(solution));
}
