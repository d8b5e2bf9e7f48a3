/** A chain's nodes, read back from its proof; and its picture and its Eureka notation. */

import {
  type Candidate,
  type Constraint,
  cellOf,
  cellsOf,
  digitOf,
  digitsAmong,
  isCellConstraint,
  isMember,
} from "../../core/constraints.ts";
import type { Picture, Role } from "../../core/picture.ts";
import type { Conclusion, Position } from "../../core/position.ts";
import type { Cover } from "../../core/proof.ts";
import type { Deduction } from "../../core/step.ts";
import { markCandidates, markCells, markHouses, pictureOf } from "../../wording/painting.ts";
import { cellsCode, conclusionCode } from "../shared/notation.ts";
import { type Complement, complementOf, paintComplement } from "./complement.ts";

/** One digit in one or more cells. It is true if one of them is. */
export type NodeCandidates = Candidate[];

/** If `entry` is false, `exit` is true. */
export interface StrongLink {
  /** A cell, a digit in a house, or the cells of an almost locked set. */
  truths: Constraint[];
  entry: NodeCandidates;
  exit: NodeCandidates;
  /** The candidates of a set's other digits. */
  inner: Candidate[];
  complement?: Complement;
}

export interface Chain {
  links: StrongLink[];
  isLoop: boolean;
}

/** Splits a strong cover at the node that `isNode` accepts, which becomes its entry. */
function splitCover(position: Position, cover: Cover<Constraint>, isNode: (member: Candidate) => boolean): StrongLink {
  const { truths, links } = cover;
  const members = position.membersOfEach(truths);
  const inner = members.filter((member) => links.some((link) => isMember(member, link)));
  const ends = members.filter((member) => !inner.includes(member));
  // In a set, a node is all places of its digit.
  const isWhole = (member: Candidate): boolean =>
    !isCellConstraint(truths[0]) || ends.every((other) => digitOf(other) !== digitOf(member) || isNode(other));
  const entry = ends.filter((member) => isNode(member) && isWhole(member));
  const complement = isCellConstraint(truths[0]) ? complementOf(position, truths) : undefined;
  return { truths, entry, exit: ends.filter((member) => !entry.includes(member)), inner, complement };
}

export function chainOf({ proof, technique }: Deduction, position: Position): Chain {
  if (proof.rule !== "chain") throw new TypeError(`${technique} is proved by a chain`);
  const { strong, weak } = proof;
  const first = splitCover(position, strong[0], (member) => isMember(member, weak[0]));
  const links = [{ ...first, entry: first.exit, exit: first.entry }];
  for (let index = 1; index < strong.length; index++) {
    // Where two links share a candidate, the one before does not rule it out.
    const { exit } = links[index - 1];
    links.push(
      splitCover(position, strong[index], (member) => isMember(member, weak[index - 1]) && !exit.includes(member)),
    );
  }
  return { links, isLoop: weak.length === strong.length };
}

export function endsOf({ links }: Chain): [NodeCandidates, NodeCandidates] {
  return [links[0].entry, links[links.length - 1].exit];
}

/** Neighbouring sets differ, and the middle one of three is the pivot. */
export function roleOfSet(index: number, count: number): Role {
  if (count === 3) return (["pattern", "special", "other"] as const)[index];
  return index % 2 === 0 ? "pattern" : "other";
}

/** Nodes taken as false and as true, with an arrow for each link. */
export function paintLinks(conclusion: Conclusion, { links, isLoop }: Chain): Picture {
  const picture = pictureOf(conclusion);
  for (const [index, { truths, entry, exit, inner, complement }] of links.entries()) {
    markCandidates(picture, entry, "other");
    markCandidates(picture, exit, "pattern");
    if (isLoop) markCandidates(picture, inner, "special");
    if (truths.length > 1 && !complement) markCells(picture, truths, roleOfSet(index, links.length));
    picture.arrows.push({ from: entry, to: exit, kind: "strong" });
    if (isLoop || index + 1 < links.length) {
      picture.arrows.push({ from: exit, to: links[(index + 1) % links.length].entry, kind: "weak" });
    }
  }
  const taken = links.flatMap(({ truths }) => (truths.length > 1 ? truths : []));
  for (const { complement } of links) if (complement) paintComplement(picture, complement, taken);
  return picture;
}

export function paintChain(deduction: Deduction, position: Position): Picture {
  return paintLinks(deduction, chainOf(deduction, position));
}

/** For short patterns, where the houses of the strong links help and do not clutter. */
export function paintChainWithHouses(deduction: Deduction, position: Position): Picture {
  const chain = chainOf(deduction, position);
  const picture = paintLinks(deduction, chain);
  markHouses(
    picture,
    chain.links.flatMap((link) => link.truths),
    "base",
  );
  return picture;
}

/** The digits in some cells, which may be joined by links: "(5=3)r1c2". */
interface Term {
  digits: string;
  cells: string;
}

/** A set lists all its other digits after the one that it loses. */
function termsOf({ truths, entry, exit, inner }: StrongLink): Term[] {
  if (!isCellConstraint(truths[0])) {
    return [entry, exit].map((node) => ({ digits: String(digitOf(node[0])), cells: cellsCode(cellsOf(node)) }));
  }
  return [{ digits: `${digitOf(entry[0])}=${digitsAmong([...inner, ...exit]).join("")}`, cells: cellsCode(truths) }];
}

/** A weak link within a cell is written inside the brackets: "(3-9)r8c5". */
function linksCode(links: readonly StrongLink[]): string {
  let code = "";
  let last: Term | undefined;
  for (const link of links) {
    const [first, second] = termsOf(link);
    if (last?.cells === first.cells && last.digits.length + first.digits.length === 2)
      first.digits = `${last.digits}-${first.digits}`;
    else if (last) code += `${termCode(last)} - `;
    if (second) code += `${termCode(first)} = `;
    last = second ?? first;
  }
  return last ? code + termCode(last) : code;
}

function termCode({ digits, cells }: Term): string {
  return `(${digits})${cells}`;
}

/** "(5=3)r1c2 - (3)r1c8 = (3)r5c8 - (3=5)r5c4 => r1c4<>5": = is a strong link, and - a weak one. */
export function eureka({ links, isLoop }: Chain, conclusion: Conclusion, fins: readonly Candidate[] = []): string {
  const chain = `${linksCode(links)}${isLoop ? " - loop" : ""}`;
  const finCodes = fins.map((fin) => `(${digitOf(fin)})${cellsCode([cellOf(fin)])}`);
  return `${fins.length > 0 ? `${finCodes.join("|")} = [${chain}]` : chain} => ${conclusionCode(conclusion)}`;
}
