/**
 * What a proof must look like to bear a technique's name. The checker knows rules and no techniques, so `verify` tests
 * the label here, once the proof is accepted. A general name covers its special cases: an X-Chain is an AIC too.
 */

import { SIZE } from "../core/bits.ts";
import type { Technique } from "../core/catalogue.ts";
import {
  type Constraint,
  cellOf,
  constraintDigit,
  constraintHouse,
  digitOf,
  isCellConstraint,
} from "../core/constraints.ts";
import { boxOf, CELLS_OF, kindOf, sharedHouses } from "../core/geometry.ts";
import type { Position } from "../core/position.ts";
import { affirms, type Cover, coverOf, type Line, type Proof, subjectOf, usesUniqueness } from "../core/proof.ts";
import type { Deduction } from "../core/step.ts";
import { isContradiction, isFlat, isForcing, isOfOneDigit, linesOf } from "./forcing/shapes.ts";

/** With `hasStrays`, it may still hold candidates that spoil the pattern, though not its proof. */
export type Board = Position & { hasStrays?: boolean };

type Shape = (step: Deduction, position: Board) => boolean;
type Sets = Cover<Constraint>;

const distinct = <T>(items: readonly T[]): number => new Set(items).size;
const areCells = (constraints: readonly Constraint[]): boolean => constraints.every(isCellConstraint);
const kind = (of: Constraint): string => (isCellConstraint(of) ? "cell" : kindOf(constraintHouse(of)));
/** Such as "box row". */
const kinds = (constraints: readonly Constraint[]): string => [...new Set(constraints.map(kind))].sort().join(" ");
const countOf = (of: readonly Constraint[], part: (each: Constraint) => number): number =>
  of.some(isCellConstraint) ? 0 : distinct(of.map(part));
const haveOneDigit = (constraints: readonly Constraint[]): boolean => countOf(constraints, constraintDigit) === 1;
const haveOneHouse = (constraints: readonly Constraint[]): boolean => countOf(constraints, constraintHouse) === 1;
const arePairs = (truths: readonly Constraint[], { open, hasStrays }: Board): boolean =>
  hasStrays === true || truths.every((truth) => SIZE[open[truth]] === 2);
const areAnyLarger = (truths: readonly Constraint[], { open }: Board): boolean =>
  truths.some((truth) => SIZE[open[truth]] > 2);
const haveDigits = (cells: readonly Constraint[], wanted: number, { open, hasStrays }: Board): boolean => {
  const found = SIZE[cells.reduce((digits, cell) => digits | open[cell], 0)];
  return hasStrays ? found >= wanted : found === wanted;
};
const truthsIn = (proof: Proof<number>): Constraint[] => [
  ...(proof.rule === "cases" && proof.truth !== undefined ? [proof.truth] : []),
  ...linesOf(proof).flatMap(({ truths }) => truths),
];

const count =
  (fits: (sets: Sets, position: Board) => boolean): Shape =>
  ({ proof }, position) =>
    proof.rule === "count" && !proof.deadly && fits(proof, position);

/** As many links as truths. */
const balanced = (fits: (sets: Sets, position: Board) => boolean, size?: number): Shape =>
  count((sets, position) => {
    const { length } = sets.truths;
    return length === sets.links.length && length === (size ?? length) && fits(sets, position);
  });

const single =
  (fits: (truth: Constraint, position: Board) => boolean): Shape =>
  (step, position) =>
    count(({ truths, links }) => truths.length === 1 && links.length === 0 && fits(truths[0], position))(
      step,
      position,
    ) && step.placements.length === 1;

const naked = (size: number): Shape => balanced(({ truths, links }) => areCells(truths) && haveOneHouse(links), size);
const hidden = (size: number): Shape => balanced(({ truths, links }) => haveOneHouse(truths) && areCells(links), size);

/** One digit, with the kinds of its base houses and of its covers written as "row/col". */
const fish = (fits: (houses: string, hasFins: boolean, position: Board) => boolean, size?: number): Shape =>
  balanced(({ truths, links }, position) => {
    const covered = position.membersOfEach(links);
    const hasFins = position.membersOfEach(truths).some((place) => !covered.includes(place));
    return haveOneDigit([...truths, ...links]) && fits(`${kinds(truths)}/${kinds(links)}`, hasFins, position);
  }, size);

const isBasic = (houses: string): boolean => /^(row\/col|col\/row)$/.test(houses);
const isFranken = (houses: string): boolean => !/row.*\/.*row|col.*\/.*col|col row/.test(houses);
const basicFish = (size: number): Shape =>
  fish((houses, hasFins, { hasStrays = false }) => isBasic(houses) && (hasStrays || !hasFins), size);
const fromTwo =
  (shape: Shape): Shape =>
  (step, position) =>
    truthsIn(step.proof).length >= 2 && shape(step, position);

/** A chain in which each strong link is one truth. */
const chain =
  (fits: (truths: Constraint[], position: Board, weak: Constraint[]) => boolean): Shape =>
  ({ proof }, position) =>
    proof.rule === "chain" &&
    proof.strong.length >= 2 &&
    proof.strong.every(({ truths, links }) => truths.length === 1 && links.length === 0) &&
    fits(coverOf(proof).truths, position, proof.weak);

const turbot = (houses: RegExp): Shape =>
  chain(
    (truths, position, weak) =>
      weak.length === 1 &&
      truths.length === 2 &&
      haveOneDigit(truths) &&
      arePairs(truths, position) &&
      houses.test(`${kinds(truths)}/${kinds(weak)}`),
  );

/** Whether the truth has two members, or its places lie in two groups where a line meets a box. */
function splitsInTwo(truth: Constraint, position: Board): boolean {
  const cells = position.members(truth).map(cellOf);
  const isGroup = (some: number[]): boolean => some.length === 0 || sharedHouses(some).length > 1;
  if (isCellConstraint(truth) || position.hasStrays) return arePairs([truth], position);
  return CELLS_OF.some(
    (house) =>
      isGroup(cells.filter((cell) => house.includes(cell))) && isGroup(cells.filter((cell) => !house.includes(cell))),
  );
}

const sets =
  (fewest: number, most: number): Shape =>
  ({ proof }) =>
    proof.rule === "chain" && proof.strong.length >= fewest && proof.strong.length <= most && areCells(truthsIn(proof));

const deadly =
  (fits: (cells: number[], isPartlyFilled: boolean, truths: Constraint[], position: Board) => boolean): Shape =>
  ({ proof }, position) => {
    if (proof.rule !== "count" || !proof.deadly) return false;
    const cells = [...new Set(proof.deadly.map(cellOf))];
    return fits(
      cells,
      cells.some((cell) => position.digits[cell] !== 0),
      proof.truths,
      position,
    );
  };

/** Two cases from one pair, each of which goes on along pairs. */
const coloring =
  (fits: (truths: Constraint[], position: Board) => boolean): Shape =>
  ({ proof }, position) => {
    if (proof.rule !== "cases" || proof.truth === undefined || proof.cases.length !== 2) return false;
    const lines = proof.cases.flatMap((each) => each.lines);
    const truths = [proof.truth, ...lines.filter(({ facts }) => facts.length > 0).flatMap(truthsIn)];
    const isSingle = (line: Line<number>): boolean => line.rule === "count" && line.truths.length === 1;
    return lines.every(isSingle) && arePairs(truths, position) && fits(truths, position);
  };

/** Whether the pairs hang together by their candidates. */
function isOneCluster(pairs: readonly Constraint[], position: Board): boolean {
  const reached = new Set(position.members(pairs[0]));
  for (const candidate of reached) {
    for (const members of pairs.map((pair) => position.members(pair))) {
      if (members.includes(candidate)) for (const member of members) reached.add(member);
    }
  }
  return reached.size === distinct(position.membersOfEach(pairs));
}

/** Guardians taken in turn. `fits` is shown the truths that fail without them, and the position without them. */
const guarded =
  (fits: (truths: Constraint[], unguarded: Board, isDeadly: boolean) => boolean): Shape =>
  ({ proof }, position) => {
    const unguarded = position.clone();
    let lines: Proof<number>[] = [proof];
    for (
      let [next] = lines;
      next?.rule === "cases" && next.truth === undefined && next.cases.length === 2;
      [next] = lines
    ) {
      unguarded.eliminate(subjectOf(next.cases[0].suppose));
      lines = next.cases.find(({ suppose }) => !affirms(suppose))?.lines ?? [];
    }
    return lines[0] !== proof && fits(lines.flatMap(truthsIn), unguarded, usesUniqueness(proof));
  };

/** The cases of one cell, where `fits` is shown the lines of all of them. */
const byCell =
  (fits: (lines: Line<number>[], truths: Constraint[]) => boolean): Shape =>
  ({ proof }) =>
    proof.rule === "cases" &&
    proof.truth !== undefined &&
    isCellConstraint(proof.truth) &&
    fits(
      proof.cases.flatMap(({ lines }) => lines),
      truthsIn(proof),
    );

const isBurst = ({ truths, links }: Sets): boolean => kinds(truths) === "col row" && kinds(links).startsWith("box");
const lockedFirework = balanced((cover) => isBurst(cover) && kinds(cover.links) === "box cell");
const pairedFirework = byCell(
  (lines) => lines.length === 2 && lines.every((line) => line.rule === "count" && isBurst(line)),
);

export const PROOF_SHAPES: Readonly<Record<Technique, Shape>> = {
  "full-house": single(
    (truth, { digits }) =>
      !isCellConstraint(truth) && CELLS_OF[constraintHouse(truth)].filter((cell) => digits[cell] === 0).length === 1,
  ),
  "hidden-single": single((truth) => !isCellConstraint(truth)),
  "naked-single": single(isCellConstraint),
  pointing: fish((houses) => /^box\/(row|col)$/.test(houses), 1),
  claiming: fish((houses) => /^(row|col)\/box$/.test(houses), 1),
  "block-block": fish((houses) => /^box\/(row|col)$/.test(houses), 2),
  "naked-pair": naked(2),
  "naked-triple": naked(3),
  "naked-quad": naked(4),
  "hidden-pair": hidden(2),
  "hidden-triple": hidden(3),
  "hidden-quad": hidden(4),
  "hidden-quint": hidden(5),
  "x-wing": basicFish(2),
  swordfish: basicFish(3),
  jellyfish: basicFish(4),
  "finned-fish": fromTwo(fish((houses, hasFins) => isBasic(houses) && hasFins)),
  "franken-fish": fromTwo(fish((houses) => isFranken(houses) && !isBasic(houses))),
  "mutant-fish": fromTwo(fish((houses) => !isFranken(houses))),
  skyscraper: turbot(/^(row\/col|col\/row)$/),
  "two-string-kite": turbot(/^col row\/box$/),
  "turbot-fish": turbot(/./),
  "empty-rectangle": chain(
    (truths) => truths.length === 2 && haveOneDigit(truths) && /^box (row|col)$/.test(kinds(truths)),
  ),
  "simple-coloring": coloring((truths, position) => haveOneDigit(truths) && isOneCluster(truths, position)),
  "multi-coloring": coloring((truths, position) => haveOneDigit(truths) && !isOneCluster(truths, position)),
  medusa: coloring((truths) => !haveOneDigit(truths)),
  "remote-pair": coloring((cells, position) => areCells(cells) && haveDigits(cells, 2, position)),
  "xy-wing": chain(
    (cells, position) =>
      cells.length === 3 && areCells(cells) && arePairs(cells, position) && haveDigits(cells, 3, position),
  ),
  "xyz-wing": count(
    ({ truths, links }, position) =>
      truths.length === 3 && links.length === 2 && areCells(truths) && haveDigits(truths, 3, position),
  ),
  "w-wing": chain(
    ([a, joint, b, ...more], position) =>
      more.length === 0 && areCells([a, b]) && !isCellConstraint(joint) && haveDigits([a, b], 2, position),
  ),
  "x-chain": chain((truths, position) => haveOneDigit(truths) && arePairs(truths, position)),
  "xy-chain": chain((truths, position) => areCells(truths) && arePairs(truths, position)),
  aic: chain(arePairs),
  "grouped-aic": chain(
    (truths, position) => areAnyLarger(truths, position) && truths.every((truth) => splitsInTwo(truth, position)),
  ),
  "finned-chain": chain((truths, position) => areAnyLarger(truths, position)),
  "als-xz": sets(2, 2),
  "als-xy-wing": sets(3, 3),
  "als-chain": sets(4, Infinity),
  "als-aic": ({ proof }) => proof.rule === "chain" && proof.strong.some(({ truths }) => truths.length > 1),
  "unique-rectangle": deadly((cells, isPartlyFilled) => cells.length === 4 && !isPartlyFilled),
  "hidden-rectangle": deadly((cells, _, truths) => cells.length === 4 && kinds(truths) === "col row"),
  "avoidable-rectangle": deadly((cells, isPartlyFilled) => cells.length === 4 && isPartlyFilled),
  "unique-loop": ({ proof }) =>
    proof.rule === "count" && !!proof.deadly && proof.deadly.length > 8 && distinct(proof.deadly.map(digitOf)) === 2,
  bug: deadly((cells, _, __, { emptyCells }) => cells.length === emptyCells),
  "extended-rectangle": guarded((_, __, isDeadly) => isDeadly),
  "sue-de-coq": balanced(
    ({ truths, links }) => areCells(truths) && countOf(links, constraintHouse) === 2 && kinds(links).startsWith("box "),
  ),
  "death-blossom": byCell(
    (lines, truths) =>
      areCells(truths) &&
      lines.length >= 2 &&
      lines.every(({ rule, facts }) => rule === "count" && facts.length > 0 && !facts.some(affirms)),
  ),
  "aligned-exclusion": byCell((lines, truths) => areCells(truths) && lines.every(({ facts }) => facts.length === 0)),
  firework: (step, position) => lockedFirework(step, position) || pairedFirework(step, position),
  oddagon: guarded(
    (truths, unguarded, isDeadly) =>
      !isDeadly && (haveOneDigit(truths) || (areCells(truths) && haveDigits(truths, 2, unguarded))),
  ),
  tridagon: guarded((truths, unguarded, isDeadly) => !isDeadly && areCells(truths) && haveDigits(truths, 3, unguarded)),
  "sk-loop": balanced(({ truths }) => areCells(truths) && truths.length >= 13 && distinct(truths.map(boxOf)) === 4),
  msls: balanced(({ truths }) =>
    areCells(truths)
      ? truths.length >= 14
      : /^(row|col)$/.test(kinds(truths)) && !haveOneDigit(truths) && !haveOneHouse(truths),
  ),
  exocet: byCell((lines) => lines.some((line) => line.rule === "cases" && line.truth === undefined)),
  template: (step) => isContradiction(step) && isOfOneDigit(step),
  nishio: (step) => isContradiction(step) && isFlat(step) && isOfOneDigit(step),
  "cell-forcing": (step) => isForcing(step, true),
  "house-forcing": (step) => isForcing(step, false),
  "dynamic-forcing": (step) => isContradiction(step) && isFlat(step),
  "nested-forcing": isContradiction,
};
