/** Exocets, patterns with guardians, and aligned exclusion: each sentence of their lessons and walks is read, and none may go unchecked. */

import { expect, test } from "vitest";
import { draftOf, teach } from "../../src/explain/teach.ts";
import { sceneOf } from "../../src/wording/scene.ts";
import { textOf } from "../../src/wording/sentence.ts";
import { solutionsOf } from "../support/oracle.ts";
import { FIXTURES, find, stateOf } from "../techniques/support.ts";
import {
  arePeers,
  areSame,
  candidatesIn,
  cellsIn,
  cellsOfHouses,
  digitsIn,
  held,
  marksOf,
  numberIn,
  open,
  placesOf,
  readerOf,
  withStruck,
  withWritten,
} from "./reading.ts";
import { fails, LINES, linesOf } from "./walks.ts";

const has = (board, cells, digit) => held(board, cells).includes(digit);
const hasNone = (board, cells, digits) => [...digitsIn(digits)].every((digit) => !has(board, cells, digit));
const areFalse = (text, { solution }) =>
  candidatesIn(text).length > 0 && candidatesIn(text).every(([cell, digit]) => solution[cell] !== digit);
const housesIn = (text) => text.match(/\w+ \d/g);

/** Notes what a sentence calls base, targets or guardians, for the sentences after it. */
const named = (board, parts) => Object.assign(board.named, parts);

function strike(board, cells, digit) {
  board.marks = withStruck(board.marks, cellsIn(cells), digit);
  return true;
}

/** Whether each of the houses can get the digit. */
const hasRoom = (marks, [house, ...rest], digit) =>
  !house ||
  placesOf({ marks }, house, digit).some((cell) => {
    const others = rest.filter((other) => !cellsOfHouses(other).includes(cell));
    return hasRoom(withWritten(marks, cell, digit), others, digit);
  });

/** With the digit in either base cell, and not in the target at hand, or in neither. */
function isShort({ houses, digit }, { marks, named: { base, targets, target = targets } }) {
  const missed = withStruck(marks, cellsIn(target), digit);
  const places = cellsIn(base).filter((cell) => missed[cell].includes(digit));
  return places.every((cell) => {
    const others = housesIn(houses).filter((house) => !cellsOfHouses(house).includes(cell));
    return !hasRoom(withWritten(missed, cell, digit), others, digit);
  });
}

/** The cells of the cross-lines, within the base's band or outside it. */
function crossing({ base, lines }, isWithin) {
  const bandOf = (cell) => (lines.startsWith("column") ? Math.floor(cell / 27) : Math.floor((cell % 9) / 3));
  return cellsOfHouses(lines).filter((cell) => (bandOf(cell) === bandOf(cellsIn(base)[0])) === isWithin);
}

const mayHold = ({ marks, solution }, cell, digit) => marks[cell].includes(digit) || solution[cell] === digit;

function isMirror({ target, cells }, board) {
  return named(board, { mirror: cells }) && has(board, cells, held(board, target));
}

const EXOCET = [
  [
    "Every case ends in a contradiction",
    "Jeder Fall endet in einem Widerspruch",
    (_, board) => fails(board, board.cases.length > 0 && board.cases.every(({ hasFailed }) => hasFailed)),
  ],
  [
    "The base CELLS:base holds (?:two of )?DIGITS:digits",
    "In der Basis CELLS:base stehen (?:zwei der Ziffern )?DIGITS:digits",
    ({ base, digits }, board) =>
      named(board, { base, digits: digitsIn(digits), target: undefined }) &&
      open(board, cellsIn(base)) === digitsIn(digits),
  ],
  [
    "The targets are CELLS:targets",
    "Die Zielfelder sind CELLS:targets",
    ({ targets }, board) => named(board, { targets }) && cellsIn(targets).length === 2,
  ],
  [
    "three times in the cross-lines, HOUSES:lines",
    "dreimal in den Querlinien HOUSES:lines",
    ({ lines }, board) => named(board, { lines }) && new Set(cellsOfHouses(lines)).size === 27,
  ],
  [
    "DIGITS:digits only in HOUSES:houses(?=[;.])",
    "DIGITS:digits nur in HOUSES:houses(?=[;.])",
    ({ digits, houses }, board) =>
      housesIn(houses).length <= 2 &&
      crossing(board.named, false).every(
        (cell) =>
          cellsOfHouses(houses).includes(cell) || [...digitsIn(digits)].every((digit) => !mayHold(board, cell, digit)),
      ),
  ],
  [
    "must also stand on a cross-line within",
    "auch innerhalb der \\p{L}+ auf einer Querlinie stehen",
    (_, { named, solution }) =>
      [...named.digits].every((digit) => crossing(named, true).some((cell) => solution[cell] === digit)),
  ],
  [
    "only be in a target, since the companions CELLS:cells take no base digit",
    "nur in einem Zielfeld, denn in die Begleitfelder CELLS:cells passt keine Basisziffer",
    ({ cells }, board) => {
      const { base, targets, digits } = board.named;
      const unseen = crossing(board.named, true).filter((cell) => !cellsIn(base).every((own) => arePeers(own, cell)));
      const isFree = (cell) => [...digits].every((digit) => !mayHold(board, cell, digit));
      return areSame(unseen, cellsIn(`${targets} ${cells}`)) && cellsIn(cells).every(isFree);
    },
  ],
  [
    "Suppose the DIGIT:digit is in the base, but in neither target",
    "die DIGIT:digit steht in der Basis, aber in keinem Zielfeld",
    ({ digit }, board) => board.named.digits.includes(digit) && strike(board, board.named.targets, digit),
  ],
  [
    "HOUSES:houses then has no place for the DIGIT:digit",
    "ür die DIGIT:digit hat HOUSES:houses dann keinen Platz",
    isShort,
  ],
  [
    "HOUSES:houses then cannot (?:both|all) get their DIGIT:digit",
    "ie DIGIT:digit lässt sich dann nicht zugleich in HOUSES:houses unterbringen",
    isShort,
  ],
  [
    "Both digits of the base thus stand in the targets",
    "Die beiden Ziffern der Basis stehen somit auch in den Zielfeldern",
    (_, board) => held(board, board.named.base) === held(board, board.named.targets),
  ],
  [
    "no place for DIGITS:digits in either target",
    "Für DIGITS:digits ist daher in keinem Zielfeld Platz",
    ({ digits }, board) => [...digitsIn(digits)].every((digit) => !board.named.digits.includes(digit)),
  ],
  [
    "If the DIGIT:digit is in the base, it is in CELLS:target too",
    "Steht die DIGIT:digit in der Basis, dann auch in CELLS:target",
    ({ digit, target }, board) =>
      named(board, { digit, target }) &&
      (!board.isWalked || strike(board, target, digit)) &&
      has(board, board.named.base, digit) === has(board, target, digit),
  ],
  [
    "So it is never the digit of CELLS:cell",
    "Sie ist also nie die Ziffer von CELLS:cell",
    ({ cell }, board) => !has(board, cell, board.named.digit),
  ],
  [
    "The digit of CELLS:target is also in the base, which leaves HOUSES:box only the mirror for it: CELLS:cells",
    "Die Ziffer von CELLS:target steht auch in der Basis, also bleibt ihr in HOUSES:box nur \\w+ Spiegelfeld: CELLS:cells",
    (parts, board) =>
      isMirror(parts, board) && cellsIn(parts.cells).every((cell) => cellsOfHouses(parts.box).includes(cell)),
  ],
  [
    "the digit of CELLS:target has its mirror in CELLS:cells",
    "die Ziffer von CELLS:target ihr Spiegelfeld in CELLS:cells",
    isMirror,
  ],
  [
    "There is no place for DIGITS:digits there",
    "Für DIGITS:digits ist dort kein Platz",
    ({ digits }, board) => hasNone(board, board.named.mirror, digits),
  ],
  [
    "No target is left for DIGITS:digits",
    "Für DIGITS:digits bleibt kein Zielfeld",
    ({ digits }, board) => hasNone(board, `${board.named.base} ${board.named.targets}`, digits),
  ],
  ["Only CELLS:cells can mirror CELLS:target", "Als Spiegelfeld von CELLS:target kommt nur CELLS:cells", isMirror],
  [
    "Thus CELLS:cells hold the same digit",
    "In CELLS:cells steht somit dieselbe Ziffer",
    ({ cells }, board) => new Set(held(board, cells)).size === 1,
  ],
  [
    "CELLS:cells take the digit of CELLS:target and the DIGIT:digit of HOUSES:house",
    "In CELLS:cells stehen die Ziffer von CELLS:target und die DIGIT:digit von HOUSES:house",
    ({ cells, target, digit }, board) => areSame(held(board, cells), [held(board, target), digit]),
  ],
  [
    "That leaves DIGITS:digits for the base",
    "für die Zielfelder bleiben damit DIGITS:digits",
    ({ digits }, board) => held(board, board.named.base) === digitsIn(digits),
  ],
  [
    "The DIGIT:digit is surely in the base",
    "Die DIGIT:digit steht sicher in der Basis",
    ({ digit }, board) => named(board, { digit }) && has(board, board.named.base, digit),
  ],
  [
    "so in HOUSES:houses it stands on a cross-line",
    "also steht sie in HOUSES:houses auf einer Querlinie",
    ({ houses }, { named, solution }) =>
      cellsOfHouses(houses).every(
        (cell) => solution[cell] !== named.digit || cellsOfHouses(named.lines).includes(cell),
      ),
  ],
];

const othersIn = ({ marks }, cells, digits) =>
  cells.flatMap((cell) => [...marks[cell]].filter((digit) => !digits.includes(digit)).map((digit) => [cell, digit]));

const GUARDED = [
  [
    "these twelve cells held only DIGITS:digits: TEXT:cells\\.",
    "in diesen zwölf Feldern stünden nur DIGITS:digits: TEXT:cells\\.",
    ({ digits, cells }, board) =>
      named(board, { cells, guardians: othersIn(board, cellsIn(cells), digits) }) &&
      new Set(cellsIn(cells)).size === 12,
  ],
  [
    "at the box's other edge: in HOUSES:boxes",
    "über den Blockrand hinweg: in HOUSES:boxes",
    ({ boxes }, board) => {
      const diagonals = board.named.cells.split(";");
      const slantsLeft = (text) => new Set(cellsIn(text).map((cell) => (Math.floor(cell / 9) + cell) % 3)).size === 1;
      return (
        named(board, { boxes }) &&
        areSame(
          housesIn(boxes),
          diagonals.filter(slantsLeft).map((text) => text.slice(-5)),
        )
      );
    },
  ],
  [
    "would thus turn (?:(?<once>once)|three times)",
    "die Folge also (?:(?<once>einmal)|dreimal) um",
    ({ once }, { named }) => housesIn(named.boxes).length === (once ? 1 : 3),
  ],
  [
    "The cells CELLS:cells form a ring(?:, joined by HOUSES:houses)?",
    "Die Felder CELLS:cells bilden einen Ring(?:, verbunden durch HOUSES:houses)?",
    ({ cells, houses }, board) =>
      named(board, { cells, houses }) &&
      cellsIn(cells).every((cell, index, ring) => arePeers(cell, ring.at(index - 1))),
  ],
  [
    "If they held only DIGITS:digits, TEXT:rest round WORD:count cells",
    "Stünden dort nur DIGITS:digits, TEXT:rest bei WORD:count Feldern",
    ({ digits, count }, board) => isOddRing(board, count, othersIn(board, cellsIn(board.named.cells), digits)),
  ],
  [
    "had its DIGIT:digit on the ring, TEXT:rest round WORD:count cells",
    "ihre DIGIT:digit auf dem Ring, TEXT:rest bei WORD:count Feldern",
    ({ digit, count }, board) => {
      const outside = placesOf(board, board.named.houses, digit).filter(
        (cell) => !cellsIn(board.named.cells).includes(cell),
      );
      return isOddRing(
        board,
        count,
        outside.map((cell) => [cell, digit]),
      );
    },
  ],
  [
    "guardian (?:can prevent that|must be true): TEXT:listed\\.",
    "Wächter (?:verhindern|wahr sein): TEXT:listed\\.",
    ({ listed }, board) =>
      areSame(candidatesIn(listed).map(String), board.named.guardians.map(String)) && !areFalse(listed, board),
  ],
  [
    "The (?<guardian>\\d in r\\dc\\d) (?:forces TEXT:forced(?:\\.|, and that fails)|fails|needs no further step)",
    "(?:Aus der|Die) (?<guardian>\\d in r\\dc\\d) (?:folg(?:t|en) TEXT:forced(?:\\.|; das scheitert)|scheitert|braucht keinen)",
    ({ guardian, forced = "" }, board) =>
      candidatesIn(`${guardian}; ${forced}`).every((each, index) => follow(board, each, index)),
  ],
  [
    "Each case (?:that holds up )?rules out TEXT:struck\\.",
    "Jeder (?:Fall, der nicht scheitert,|dieser Fälle) schließt TEXT:struck aus",
    ({ struck }, board) => areFalse(struck, board),
  ],
];

function isOddRing(board, count, guardians) {
  const { length } = cellsIn(board.named.cells);
  return named(board, { guardians }) && length === numberIn(count) && length % 2 === 1;
}

/** A branch starts from a guardian, and each digit after that is a single. */
function follow(board, [cell, digit], index) {
  const isAlone = () => {
    const rivals = board.marks.flatMap((own, other) => (own.includes(digit) && arePeers(cell, other) ? other : []));
    const houses = ["row", "column", "box"].flatMap((kind) =>
      [..."123456789"].map((number) => cellsOfHouses(`${kind} ${number}`)),
    );
    return (
      board.marks[cell] === digit ||
      houses.some((house) => house.includes(cell) && !rivals.some((one) => house.includes(one)))
    );
  };
  const holds = index === 0 ? board.named.guardians.map(String).includes(`${cell},${digit}`) : isAlone();
  const wasOpen = board.marks[cell].includes(digit);
  board.marks = withWritten(board.marks, cell, digit);
  return holds && wasOpen;
}

const ALIGNED = [
  [
    "fill the base CELLS:base in which CELLS:cell is DIGITS:digits",
    "Belegung der Basis CELLS:base, bei der in CELLS:cell die DIGITS:digits steht",
    ({ base, cell, digits }, board) => named(board, { base }) && base.includes(cell) && hasNone(board, cell, digits),
  ],
  [
    "Every base cell sees the excluders? CELLS:cells",
    "Jedes Basisfeld sieht \\w+ Ausschlussfeld(?:er)? CELLS:cells",
    ({ cells }, { named }) => cellsIn(named.base).every((own) => cellsIn(cells).every((cell) => arePeers(own, cell))),
  ],
  [
    "With TEXT:filling, nothing is left for CELLS:cell",
    "Trägt man TEXT:filling ein, bleibt für CELLS:cell nichts übrig",
    ({ filling, cell }, { marks }) =>
      candidatesIn(filling).reduce((left, written) => withWritten(left, ...written), marks)[cellsIn(cell)[0]] === "",
  ],
];

const CONCLUSIONS = [
  [
    "So strike TEXT:struck\\.",
    "Streichen Sie also TEXT:struck\\.",
    ({ struck }, board) => areFalse(struck.replaceAll(" from ", " in "), board),
  ],
  [
    "So write the DIGIT:digit in CELLS:cell",
    "Tragen Sie also die DIGIT:digit in CELLS:cell ein",
    ({ digit, cell }, board) => has(board, cell, digit),
  ],
];

/** They tell the idea, and are the same on every board. */
const IDEAS =
  /^(Each of these ways|Jede dieser Belegungen|Try each of|Setzen Sie jede|A candidate that clashes|Ein Kandidat, der|Falsch ist jeder|Each box would|Jeder Block hätte|Boxes (side by|above)|Blöcke (neben|über)einander)/;

test("every sentence on an exocet, on guardians or on aligned exclusion holds where it stands, in both languages", () => {
  const [patterns, lines] = [readerOf([...EXOCET, ...GUARDED, ...ALIGNED, ...CONCLUSIONS]), readerOf(LINES)];
  const unread = new Set();
  for (const { technique, position } of FIXTURES.filter(({ technique }) => /exocet|dagon|aligned/.test(technique))) {
    const { puzzle, progress = puzzle } = stateOf(position);
    const start = { puzzle, solution: solutionsOf(progress, 1)[0], marks: marksOf(position), forced: [] };
    for (const found of find(technique, position).slice(0, 10)) {
      for (const lang of ["en", "de"]) {
        const { sentences, details = [] } = sceneOf(draftOf(teach(found, position), true), lang);
        const inSummary = { ...start, named: {} };
        const read = (text, board) => {
          const claims = patterns.read(text, lang, board) + lines.read(text, lang, board);
          if (claims === 0 && !IDEAS.test(text)) unread.add(text);
        };
        for (const sentence of sentences) read(textOf([sentence]), { ...inSummary });
        for (const line of linesOf(details, { ...start, named: {}, isWalked: true })) {
          for (const text of line.sentences) read(text, line.board);
        }
      }
    }
  }
  expect([...patterns.untrue, ...lines.untrue]).toEqual([]);
  expect([...unread]).toEqual([]);
  expect(patterns.untested()).toEqual([]);
});
