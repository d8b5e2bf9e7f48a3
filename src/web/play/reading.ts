/** What anyone can see on a board without reasoning about it. */

import type { FoundMistakes } from "../../coach/internal.ts";
import {
  ALL_NINE,
  allowedIn,
  bitOf,
  CELLS,
  type Cell,
  type Digit,
  digitsOf,
  type Grid,
  type Mask,
  PEERS,
  type PuzzleState,
  toGrid,
  toState,
} from "../../core/index.ts";
import type { LinkNotes } from "../../formats/internal.ts";
import { type Game, type Square, type Squares, squaresOf } from "./game.ts";
import { takenAway } from "./taken-away.ts";

export function gridOf(squares: Squares): Grid {
  return Uint8Array.from(squares, (square) => square.digit);
}

export function digitsOn(game: Game): Grid {
  return gridOf(squaresOf(game));
}

export function clashes(digits: Grid, cell: Cell): boolean {
  return digits[cell] !== 0 && PEERS[cell].some((peer) => digits[peer] === digits[cell]);
}

export function isSolved(digits: Grid): boolean {
  return CELLS.every((cell) => digits[cell] !== 0 && !clashes(digits, cell));
}

export function isSolvedGame(game: Game): boolean {
  return isSolved(digitsOn(game));
}

/** The digits that an empty cell does not see, and that the puzzle allows there. */
export function unseenDigits(digits: Grid, cell: Cell, { sukaku }: Game): Mask {
  return digits[cell] !== 0 ? 0 : allowedIn(cell, digits) & (sukaku?.[cell] || ALL_NINE);
}

/** The digits that the player's notes leave for a cell. Corner notes rule nothing out. */
export function keptDigits({ centre, struck }: Square, automatic: boolean): Mask {
  return (!automatic && centre) || ALL_NINE & ~struck;
}

/** Where the simple view keeps its one kind of note: as the kind that is on the board already, or else in the corners. */
export function plainNotesOf(squares: Squares, automatic: boolean): "corner" | "centre" {
  return automatic || squares.some(({ centre }) => centre) ? "centre" : "corner";
}

export function timesWritten(digits: Grid, digit: Digit): number {
  return digits.filter((written) => written === digit).length;
}

/** The puzzle, without all that the player has added. */
export function puzzleOf({ puzzle, sukaku }: Game): PuzzleState {
  return sukaku ? { puzzle, sukaku: sukaku.map((mask) => digitsOf(mask).join("")) } : { puzzle };
}

/** The position, for a hint or for handing on. It says what the notes are and what is struck, so nobody need guess. */
export function stateOf(game: Game): PuzzleState & { progress: string } {
  const { digits, marks, struck } = marksOf(game);
  const isBare = !game.automatic && !marks.some(Boolean) && !struck.some(Boolean);
  return toState({
    givens: toGrid(game.puzzle),
    digits,
    marks: marks.some(Boolean) ? marks : undefined,
    marksAre: isBare ? undefined : game.automatic ? "candidates" : "mixed",
    // Candidates show what is struck, unless that is all of them.
    struck: struck.map((mask, cell) => (game.automatic && marks[cell] ? 0 : mask)),
    sukaku: game.sukaku && Uint16Array.from(game.sukaku),
  });
}

function marksOf(game: Game): { digits: Grid; marks: Uint16Array; struck: Uint16Array } {
  const squares = squaresOf(game);
  const digits = gridOf(squares);
  const marks = Uint16Array.from(squares, ({ digit, corner, centre, struck }, cell) =>
    game.automatic ? unseenDigits(digits, cell, game) & ~struck : digit ? 0 : corner | centre,
  );
  const taken = game.automatic ? [] : takenAway(game);
  const struck = marks.map(
    (noted, cell) => (squares[cell].struck | (taken[cell] ?? 0)) & unseenDigits(digits, cell, game) & ~noted,
  );
  return { digits, marks, struck };
}

/** Every note and colour that the board shows. */
export function visibleNotesOf(game: Game): LinkNotes {
  const { automatic } = game;
  const squares = squaresOf(game);
  const digits = gridOf(squares);
  const whereEmpty = (read: (square: Square, cell: Cell) => number): number[] =>
    squares.map((square, cell) => (square.digit ? 0 : read(square, cell)));
  return {
    corner: whereEmpty(({ corner }) => corner),
    centre: whereEmpty(({ centre, struck }, cell) => (automatic ? unseenDigits(digits, cell, game) & ~struck : centre)),
    colours: squares.map(({ colour }) => colour),
    noteColours: whereEmpty(({ noteColours }) => noteColours),
    automatic,
  };
}

/** Whether the board is free of wrong digits, and of the wrong notes that a hint has found. */
export function isRight(game: Game, { solution, wrongNotes }: FoundMistakes): boolean {
  const { digits, marks, struck } = marksOf(game);
  const isLost = (cell: Cell): boolean =>
    (struck[cell] & bitOf(solution[cell])) !== 0 && (game.automatic || marks[cell] !== 0);
  return digits.every((digit, cell) => digit === 0 || digit === solution[cell]) && !wrongNotes.some(isLost);
}

/** How many moves were done when that was last so. */
export function lastRightMove(game: Game, mistakes: FoundMistakes): number {
  let done = game.done;
  while (done > 0 && !isRight({ ...game, done }, mistakes)) done--;
  return done;
}
