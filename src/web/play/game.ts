/** A game is its puzzle and its moves. The board, undo and redo all follow from replaying them. */

import type { GameLog } from "../../coach/internal.ts";
import { bitOf, CELLS, type Cell, type Digit, type Level, type Mask, PEERS, toGrid } from "../../core/index.ts";

/** What is written in one cell. */
export interface Square {
  /** 0 for none. */
  digit: Digit;
  /** Reminders, often of the places that a digit has left in a box. */
  corner: Mask;
  /** The player's own list of the cell's candidates. */
  centre: Mask;
  /** What is ruled out: struck from the automatic candidates, or by a hint. It holds where no note shows it. */
  struck: Mask;
  /** 1 to 9, or 0 for none. */
  colour: number;
  /** Notes that a peer's digit has rubbed out. They come back when no peer holds that digit any more. */
  hiddenCorner: Mask;
  hiddenCentre: Mask;
  /** A decimal place for the colour of each candidate, the last one for the 1. */
  noteColours: number;
}

export type Squares = readonly Square[];

/** A cell and all that it holds after a move. The last three are left out if all of them are 0. */
type CellChange = [
  cell: Cell,
  digit: Digit,
  corner: Mask,
  centre: Mask,
  struck: Mask,
  colour: number,
  hiddenCorner?: Mask,
  hiddenCentre?: Mask,
  noteColours?: number,
];

export interface Game {
  puzzle: string;
  /** What a Sukaku allows in each cell. Such a game always has automatic candidates. */
  sukaku?: Mask[];
  moves: CellChange[][];
  /** How many of the moves are on the board. The rest can be redone. */
  done: number;
  seconds: number;
  /** When it was last played, in milliseconds since 1970. */
  touched: number;
  /** Whether automatic candidates take the place of centre notes. */
  automatic: boolean;
  level?: Level;
  minutes?: number;
  /** The moves that started the game over, each with the time that it took off the clock and that undo puts back. */
  restarts?: [move: number, seconds: number][];
  log?: GameLog;
  /** A value of `done` to return to. */
  bookmark?: number;
  /** Set if the board came by a link or a file. */
  received?: true;
}

export function blankGame(puzzle: string): Game {
  return { puzzle, moves: [], done: 0, seconds: 0, touched: 0, automatic: false };
}

/** The board after the first `done` moves. */
export function squaresOf(game: Game, done = game.done): Squares {
  const squares = Array.from(toGrid(game.puzzle), (digit, cell) => squareOf([cell, digit, 0, 0, 0, 0]));
  for (const move of game.moves.slice(0, done)) for (const change of move) squares[change[0]] = squareOf(change);
  return squares;
}

/** Records whatever the edit changes as one move. An edit that changes nothing leaves redo intact. */
export function play(game: Game, edit: (squares: Squares, game: Game) => Squares): Game {
  const before = squaresOf(game);
  const after = withNotesBack(edit(before, game));
  const move = CELLS.map((cell) => changeOf(cell, after[cell])).filter(
    (change, cell) => change.join() !== changeOf(cell, before[cell]).join(),
  );
  if (move.length === 0) return game;
  const restarts = game.restarts && { restarts: game.restarts.filter(([index]) => index < game.done) };
  const bookmark = (game.bookmark ?? 0) > game.done && { bookmark: undefined };
  return { ...game, ...restarts, ...bookmark, moves: [...game.moves.slice(0, game.done), move], done: game.done + 1 };
}

/** Back to the givens and to 0:00, as a move that can be undone. */
export function startOver(game: Game): Game {
  const cleared = play(game, () => squaresOf(game, 0));
  if (cleared === game) return { ...game, seconds: 0 };
  return { ...cleared, seconds: 0, restarts: [...(cleared.restarts ?? []), [game.done, game.seconds]] };
}

export function hasJustStartedOver({ restarts = [], done }: Game): boolean {
  return restarts.some(([move]) => move === done - 1);
}

/** The game with more or fewer of its moves on the board. */
export function withDone(game: Game, wanted: number): Game {
  const done = Math.max(0, Math.min(wanted, game.moves.length));
  const takenOff = (moves: number): number =>
    (game.restarts ?? []).reduce((sum, [move, seconds]) => (move < moves ? sum + seconds : sum), 0);
  return { ...game, done, seconds: Math.max(game.seconds + takenOff(game.done) - takenOff(done), 0) };
}

export function undo(game: Game): Game {
  return withDone(game, game.done - 1);
}

export function redo(game: Game): Game {
  return withDone(game, game.done + 1);
}

export function isGiven({ puzzle }: Game, cell: Cell): boolean {
  return puzzle[cell] !== ".";
}

function withNotesBack(squares: Squares): Squares {
  return squares.map((square, cell) => {
    const { corner, centre, hiddenCorner, hiddenCentre } = square;
    if (!hiddenCorner && !hiddenCentre) return square;
    const seen = PEERS[cell].reduce(
      (mask, peer) => (squares[peer].digit ? mask | bitOf(squares[peer].digit) : mask),
      0,
    );
    return {
      ...square,
      corner: corner | (hiddenCorner & ~seen),
      centre: centre | (hiddenCentre & ~seen),
      hiddenCorner: hiddenCorner & seen & ~corner,
      hiddenCentre: hiddenCentre & seen & ~centre,
    };
  });
}

function squareOf(change: CellChange): Square {
  const [, digit, corner, centre, struck, colour, hiddenCorner = 0, hiddenCentre = 0, noteColours = 0] = change;
  return { digit, corner, centre, struck, colour, hiddenCorner, hiddenCentre, noteColours };
}

function changeOf(cell: Cell, square: Square): CellChange {
  const { digit, corner, centre, struck, colour, hiddenCorner, hiddenCentre, noteColours } = square;
  return hiddenCorner || hiddenCentre || noteColours
    ? [cell, digit, corner, centre, struck, colour, hiddenCorner, hiddenCentre, noteColours]
    : [cell, digit, corner, centre, struck, colour];
}
