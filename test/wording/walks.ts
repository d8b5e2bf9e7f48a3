/** A walk is done by hand: each line is held against the board that the lines before it have left. */

import { textOf } from "../../src/wording/sentence.ts";
import {
  areSame,
  candidatesIn,
  cellsIn,
  cellsOfHouses,
  digitsIn,
  open,
  placesOf,
  withStruck,
  withWritten,
} from "./reading.ts";

export const candidateOf = (cell, digit) => cellsIn(cell)[0] * 9 + Number(digit) - 1;

function write(board, cell, digit) {
  const wasOpen = board.marks[cellsIn(cell)[0]].includes(digit);
  board.marks = withWritten(board.marks, cellsIn(cell)[0], digit);
  board.forced = [...board.forced, candidateOf(cell, digit)];
  return wasOpen;
}

export function fails(board, hasFailed) {
  board.hasFailed = hasFailed;
  return hasFailed;
}

/** Each also carries out what it says. */
export const LINES = [
  [
    "(?:Suppose|suppose also that) CELLS:cell is DIGIT:digit\\.",
    "(?:Angenommen, in CELLS:cell|zusätzlich an, dass in CELLS:inner)(?: steht)? die DIGIT:digit",
    ({ cell, inner, digit }, board) => write(board, cell ?? inner, digit),
  ],
  [
    "Only the DIGIT:digit is left for CELLS:cell",
    "Für CELLS:cell bleibt nur die DIGIT:digit",
    ({ cell, digit }, board) => open(board, cellsIn(cell)) === digit && write(board, cell, digit),
  ],
  [
    "In HOUSES:house only CELLS:cell is left for the DIGIT:digit",
    "In HOUSES:house bleibt für die DIGIT:digit nur CELLS:cell",
    ({ house, cell, digit }, board) =>
      areSame(placesOf(board, house, digit), cellsIn(cell)) && write(board, cell, digit),
  ],
  [
    "No digit is left for CELLS:cell",
    "Für CELLS:cell bleibt keine Ziffer",
    ({ cell }, board) => fails(board, open(board, cellsIn(cell)) === ""),
  ],
  [
    "HOUSES:house has no place left for the DIGIT:digit",
    "In HOUSES:house bleibt kein Platz für die DIGIT:digit",
    ({ house, digit }, board) => fails(board, placesOf(board, house, digit).length === 0),
  ],
  [
    "Only DIGITS:digits are left for CELLS:cells",
    "Für CELLS:cells bleiben nur DIGITS:digits",
    ({ cells, digits }, board) => [...open(board, cellsIn(cells))].every((digit) => digits.includes(digit)),
  ],
  [
    "In HOUSES:house only CELLS:cells are left for DIGITS:digits",
    "In HOUSES:house bleiben für DIGITS:digits nur CELLS:cells",
    ({ house, cells, digits }, board) =>
      [...digitsIn(digits)].every((digit) =>
        placesOf(board, house, digit).every((cell) => cellsIn(cells).includes(cell)),
      ),
  ],
  [
    "In HOUSES:bases the DIGIT:digit now fits only in HOUSES:covers",
    "In HOUSES:bases passt die DIGIT:digit jetzt nur noch in HOUSES:covers",
    ({ bases, digit, covers }, board) =>
      placesOf(board, bases, digit).every((cell) => cellsOfHouses(covers).includes(cell)),
  ],
  [
    "That rules out TEXT:struck\\.",
    "Das schließt TEXT:struck aus\\.",
    ({ struck }, { marks }) => candidatesIn(struck).every(([cell, digit]) => !marks[cell].includes(digit)),
  ],
  [
    ", that rules out TEXT:struck\\.",
    ", schließt das TEXT:struck aus\\.",
    ({ struck }, board) => {
      for (const [cell, digit] of candidatesIn(struck)) board.marks = withStruck(board.marks, [cell], digit);
      return true;
    },
  ],
];

/** Each line with the board of its case. A line that opens a case gets a copy, so what it supposes ends with the case. */
export function* linesOf(details, start) {
  const boards = [{ ...start, cases: [] }];
  for (const [index, { depth, sentences }] of details.entries()) {
    const supposes = details[index + 1]?.depth > depth;
    if (supposes) {
      boards[depth + 1] = { ...boards[depth], cases: [] };
      boards[depth].cases.push(boards[depth + 1]);
    }
    yield { sentences: sentences.map((sentence) => textOf([sentence])), board: boards[supposes ? depth + 1 : depth] };
    if (!supposes) boards[depth].cases = [];
  }
}
