/**
 * What chains run on. A node says "the digit is in one of these cells". A bridge joins nodes of which at most one
 * can be false, so any two of them are strongly linked. Nodes that cannot both be true are rivals: a weak link.
 */

import { BITS, lowestBit, type Mask, SIZE } from "../core/bits.ts";
import {
  CANDIDATE_COUNT,
  type Candidate,
  CONSTRAINT_COUNT,
  CONSTRAINTS_OF,
  type Constraint,
  constraintHouse,
  digitIn,
  MEMBER_BIT,
  MEMBERS,
} from "../core/constraints.ts";
import { CELLS_OF } from "../core/geometry.ts";
import type { Position } from "../core/position.ts";
import { type AlmostLockedSet, almostLockedSets } from "./almost-locked.ts";
import { isInOneSegment, segmentsIn } from "./segments.ts";

export interface Node {
  readonly index: number;
  readonly members: readonly Candidate[];
  /** The open candidates that see all members. */
  readonly targets: readonly Candidate[];
  readonly bridges: Bridge[];
  rivals: readonly Node[];
}

export interface Bridge {
  readonly index: number;
  readonly nodes: readonly Node[];
  /** A cell with two candidates, a digit in a house, or the cells of `set`. */
  readonly truths: Constraint[];
  readonly set: AlmostLockedSet | undefined;
}

/** The kinds of link that a graph is made of. */
export interface Ingredients {
  /** Cells with two candidates. */
  cells: boolean;
  /** Digits with two places in a house. */
  pairs: boolean;
  /** Digits whose places in a house lie in two segments. */
  groups: boolean;
  /** Almost locked sets. */
  sets: boolean;
  /** Weak links between the candidates of one cell. */
  withinCells: boolean;
}

const NO_NODES: readonly Node[] = [];

export class ChainGraph {
  readonly nodes: Node[] = [];
  readonly bridges: Bridge[] = [];
  /** The candidates that see some node, so that a chain might remove them. */
  readonly suspects: Candidate[] = [];
  private readonly seen: (Node[] | undefined)[] = new Array(CANDIDATE_COUNT);
  /** By candidate, or by 512 × constraint + places. It is null for a node that sees nothing. */
  private readonly known = new Map<number, Node | null>();
  private readonly open: Uint16Array;
  private readonly withinCells: boolean;

  constructor(position: Position, { cells, pairs, groups, sets, withinCells }: Ingredients) {
    this.open = position.open;
    this.withinCells = withinCells;
    if (cells) this.addTwoWays(0, 81);
    if (pairs) this.addTwoWays(81, CONSTRAINT_COUNT);
    if (groups) this.addGroups();
    if (sets) for (const set of almostLockedSets(position)) this.addSet(set);
    this.findRivals();
  }

  /** The nodes that are false if the candidate is true. */
  seenBy(candidate: Candidate): readonly Node[] {
    return this.seen[candidate] ?? NO_NODES;
  }

  private addTwoWays(from: Constraint, to: Constraint): void {
    for (let truth = from; truth < to; truth++) {
      const places = this.open[truth];
      if (SIZE[places] !== 2) continue;
      // A pair in a box and a line counts for the line.
      if (truth < digitIn(18, 1) || !isInOneSegment(18, places)) this.addSplit(truth, places & -places);
    }
  }

  private addGroups(): void {
    for (let truth = 81; truth < CONSTRAINT_COUNT; truth++) {
      const places = this.open[truth];
      if (SIZE[places] < 3 || SIZE[places] > 6) continue;
      const house = constraintHouse(truth);
      if (isInOneSegment(house, places)) continue;
      let previous = 0;
      for (const segment of segmentsIn(house)) {
        const part = places & segment;
        if (part === 0 || part === previous || !isInOneSegment(house, places & ~part)) continue;
        this.addSplit(truth, part);
        previous = places & ~part;
      }
    }
  }

  private addSplit(truth: Constraint, part: Mask): void {
    const first = this.nodeAt(truth, part);
    const second = first && this.nodeAt(truth, this.open[truth] & ~part);
    if (first && second) this.addBridge([first, second], [truth], undefined);
  }

  private addSet(set: AlmostLockedSet): void {
    const nodes: Node[] = [];
    for (let rest = set.digits; rest !== 0; rest &= rest - 1) {
      const constraint = digitIn(set.house, lowestBit(rest) + 1);
      const node = this.nodeAt(constraint, this.open[constraint] & set.places);
      if (node) nodes.push(node);
    }
    if (nodes.length < 2) return;
    const cells = BITS[set.places].map((index) => CELLS_OF[set.house][index]);
    this.addBridge(nodes, cells, set);
  }

  private addBridge(nodes: Node[], truths: Constraint[], set: AlmostLockedSet | undefined): void {
    const bridge = { index: this.bridges.length, nodes, truths, set };
    this.bridges.push(bridge);
    for (const node of nodes) node.bridges.push(bridge);
  }

  private nodeAt(constraint: Constraint, places: Mask): Node | null {
    const key = SIZE[places] === 1 ? MEMBERS[constraint * 9 + lowestBit(places)] : constraint * 512 + places;
    let node = this.known.get(key);
    if (node === undefined) {
      node = this.newNode(BITS[places].map((index) => MEMBERS[constraint * 9 + index]));
      this.known.set(key, node);
    }
    return node;
  }

  private newNode(members: Candidate[]): Node | null {
    const targets = this.targetsOf(members);
    if (targets.length === 0) return null;
    const node: Node = { index: this.nodes.length, members, targets, bridges: [], rivals: NO_NODES };
    this.nodes.push(node);
    for (const target of targets) {
      const seen = this.seen[target];
      if (seen) seen.push(node);
      else {
        this.seen[target] = [node];
        this.suspects.push(target);
      }
    }
    return node;
  }

  /** Whatever sees all of some cells of a house shares one house with them all. */
  private targetsOf(members: readonly Candidate[]): Candidate[] {
    const targets: Candidate[] = [];
    for (let kind = this.withinCells ? 0 : 1; kind < 4; kind++) {
      const constraint = CONSTRAINTS_OF[members[0] * 4 + kind];
      let rest = this.open[constraint];
      for (const member of members) {
        rest = CONSTRAINTS_OF[member * 4 + kind] === constraint ? rest & ~MEMBER_BIT[member * 4 + kind] : 0;
      }
      for (; rest !== 0; rest &= rest - 1) {
        const target = MEMBERS[constraint * 9 + lowestBit(rest)];
        if (kind < 3 || !targets.includes(target)) targets.push(target);
      }
    }
    return targets;
  }

  private findRivals(): void {
    for (const node of this.nodes) {
      const { members } = node;
      node.rivals = this.seenBy(members[0]);
      if (members.length === 1) continue;
      const rivals: Node[] = [];
      for (const other of node.rivals) {
        let seen = 1;
        while (seen < members.length && other.targets.includes(members[seen])) seen++;
        if (seen === members.length) rivals.push(other);
      }
      node.rivals = rivals;
    }
  }
}
