/** From the network's guesses to a position: the rules may mend givens, and never an entry. */

import { CELLS, type Cell, DIGITS, type Digit, PEERS } from "../../core/geometry.ts";
import type { Grid } from "../../core/grid.ts";
import { countSolutions, findSolutions } from "../../solver/solutions.ts";
import { WRITTEN } from "./network.ts";

/** For each cell, the probability of each label. */
export type Labels = readonly (readonly number[])[];

export interface Mended {
  givens: Grid;
  /** Givens and entries. */
  digits: Grid;
  doubtful: Cell[];
  /** Missing unless the givens have exactly one. */
  solution?: Grid;
  /** Other grids hold letters, larger numbers or nothing. What is read in them is unsure, breaks the rules, or is too little. */
  isSudoku: boolean;
}

/** Another reading of one cell. Its cost is the logarithm of how much less likely it is. */
interface Change {
  cell: Cell;
  given: Digit;
  cost: number;
}

/** Beyond these the picture is believed, and the puzzle is taken to be misprinted. */
const DEAREST_CHANGE = 7.5;
/** A given becomes another digit only if it looks somewhat like that one, and where nothing blurs it, a good deal. */
const DEAREST_OTHER_DIGIT = { photo: 6, drawn: 2 };
const DEAREST_READING = 14;
const MOST_READINGS = 4000;

const SURE = 0.9;
/** If the givens are no puzzle as they were seen, one is misread, and the rules may have mended the wrong one. */
const SURE_IF_AMISS = 0.99;
/** An entry that agrees with the solution is hardly misread by chance. */
const SURE_IF_RIGHT = 0.7;

export function mend(labels: Labels, isDrawn = false): Mended {
  const seen = labels.map(likeliest);
  const printed = Uint8Array.from(seen, (label) => (label <= WRITTEN ? label : 0));
  const givens = likeliestProper(printed, changesOf(labels, seen, DEAREST_OTHER_DIGIT[isDrawn ? "drawn" : "photo"]));
  const solution = givens && findSolutions(givens, 1)[0];
  const chosen = CELLS.map((cell) => {
    const given = (givens ?? printed)[cell];
    return given || likeliest(labels[cell].map((odds, label) => (label === 0 || label > WRITTEN ? odds : 0)));
  });
  const digits = Uint8Array.from(chosen, digitOf);

  const filled = CELLS.filter((cell) => digits[cell] > 0);
  const clashes = (cell: Cell): boolean =>
    digits[cell] > 0 && PEERS[cell].some((peer) => digits[peer] === digits[cell]);
  const sound = filled.filter((cell) => labels[cell][chosen[cell]] > 0.7 && !clashes(cell));
  const isSudoku = solution !== undefined || sound.length >= Math.max(12, 0.6 * filled.length);
  const suspects = solution || !isSudoku ? [] : suspectsAmong(printed);

  const isMended = CELLS.some((cell) => chosen[cell] !== seen[cell]);
  const isDoubtful = (cell: Cell): boolean => {
    const [label, digit] = [chosen[cell], digits[cell]];
    const odds = labels[cell][label];
    if (label !== seen[cell]) return true;
    if (!solution) return odds < SURE_IF_AMISS || clashes(cell) || suspects.includes(cell);
    // A wrong entry is the player's mistake or ours, and only the player can tell which.
    if (label > WRITTEN) return digit !== solution[cell] || odds < SURE_IF_RIGHT;
    return odds < (isMended ? SURE_IF_AMISS : SURE);
  };
  return {
    givens: givens ?? printed,
    digits,
    doubtful: CELLS.filter(isDoubtful),
    solution,
    isSudoku,
  };
}

/** If the givens have no solution, those without which they have one. */
function suspectsAmong(givens: Grid): Cell[] {
  if (countSolutions(givens, 1) > 0) return [];
  return CELLS.filter((cell) => givens[cell] > 0 && countSolutions(givens.with(cell, 0), 1) > 0);
}

export function likeliest(odds: readonly number[]): number {
  return odds.indexOf(Math.max(...odds));
}

export function digitOf(label: number): Digit {
  return label > WRITTEN ? label - WRITTEN : label;
}

/** The cheapest first. What looks written may turn out to be printed, but keeps its digit. */
function changesOf(labels: Labels, seen: number[], dearestOtherDigit: number): Change[] {
  return CELLS.flatMap((cell) => {
    const [odds, label] = [labels[cell], seen[cell]];
    const notGiven = Math.max(odds[0], ...odds.slice(WRITTEN + 1));
    const others = label > WRITTEN ? [digitOf(label)] : [0, ...DIGITS].filter((given) => given !== label);
    const isOtherDigit = (given: Digit): boolean => label > 0 && given > 0 && given !== digitOf(label);
    return others
      .map((given) => ({ cell, given, cost: Math.log(odds[label] / (given ? odds[given] : notGiven)) }))
      .filter(({ given, cost }) => cost < (isOtherDigit(given) ? dearestOtherDigit : DEAREST_CHANGE));
  }).sort((a, b) => a.cost - b.cost);
}

/** Tries sets of changes in the order of their cost. Each set leads to two dearer ones, and so all are reached once. */
function likeliestProper(printed: Grid, changes: Change[]): Grid | undefined {
  const queue = [{ chosen: [] as number[], cost: 0 }];
  for (let tries = 0; tries < MOST_READINGS; tries++) {
    const reading = queue.pop();
    if (!reading) break;
    const { chosen } = reading;
    const givens = printed.slice();
    for (const index of chosen) givens[changes[index].cell] = changes[index].given;
    if (countSolutions(givens, 2) === 1) return givens;
    const next = (chosen.at(-1) ?? -1) + 1;
    if (next === changes.length) continue;
    for (const kept of chosen.length === 0 ? [chosen] : [chosen, chosen.slice(0, -1)]) {
      const cost = kept.reduce((sum, index) => sum + changes[index].cost, changes[next].cost);
      if (cost > DEAREST_READING) continue;
      queue.splice(queue.findLastIndex((other) => other.cost > cost) + 1, 0, { chosen: [...kept, next], cost });
    }
  }
  return undefined;
}
