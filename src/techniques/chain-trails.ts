/** Chains as ways through a graph, and their proofs. */

import type { Technique } from "../core/catalogue.ts";
import { type Constraint, digitIn, digitOf, isMember, sharedConstraints } from "../core/constraints.ts";
import { bitOf, digitsOf } from "../core/geometry.ts";
import type { Position } from "../core/position.ts";
import type { Cover } from "../core/proof.ts";
import type { Deduction } from "../core/step.ts";
import type { Bridge, ChainGraph, Node } from "./chain-graph.ts";
import { changesSomething, counted, eitherEnd } from "./conclusions.ts";

/** If `entry` is false, `exit` is true. */
export interface StrongLink {
  bridge: Bridge;
  entry: Node;
  exit: Node;
}

/** A chain, held by its last strong link. */
export interface Trail extends StrongLink {
  before: Trail | undefined;
  length: number;
  /** The number of truths, which is greater than the length where there are almost locked sets. */
  size: number;
}

/** For each node that must be true if all of `starts` are false, the shortest trail to it. */
export function trailsFrom(graph: ChainGraph, starts: readonly Node[], longest: number): (Trail | undefined)[] {
  const trails = new Array<Trail | undefined>(graph.nodes.length);
  const isEntered = new Array<boolean>(graph.nodes.length);
  let reached: Node[] = [];
  const enter = (entries: readonly Node[], before: Trail | undefined, length: number): void => {
    for (const entry of entries) {
      if (before && leavesAt(before, entry)) turnBack(trails, before, entry);
      else if (!isEntered[entry.index]) cross(entry, before, length);
    }
  };
  const cross = (entry: Node, before: Trail | undefined, length: number): void => {
    isEntered[entry.index] = true;
    for (const bridge of entry.bridges) {
      const size = (before?.size ?? 0) + bridge.truths.length;
      for (const exit of bridge.nodes) {
        const known = trails[exit.index];
        if (exit === entry || (known && (known.length < length || known.size <= size))) continue;
        if (entersAt(before, exit)) continue;
        if (!known) reached.push(exit);
        trails[exit.index] = { bridge, entry, exit, before, length, size };
      }
    }
  };
  enter(starts, undefined, 1);
  for (let length = 2; length <= longest && reached.length > 0; length++) {
    const level = reached.map(({ index }) => trails[index] as Trail).sort((a, b) => a.size - b.size);
    reached = [];
    for (const trail of level) enter(trail.exit.rivals, trail, length);
  }
  return trails;
}

/** A trail that rules out the digit by which it left its first set may end in that set again. */
function turnBack(trails: (Trail | undefined)[], before: Trail, entry: Node): void {
  let first = before;
  while (first.before) first = first.before;
  if (first.exit !== entry || !first.bridge.set || before.length < 3) return;
  const { bridge, entry: exit } = first;
  trails[exit.index] ??= { bridge, entry, exit, before, length: before.length + 1, size: before.size + first.size };
}

function leavesAt(trail: Trail | undefined, node: Node): boolean {
  for (let link = trail; link; link = link.before) if (link.exit === node) return true;
  return false;
}

/** Only its very start may a trail reach again, which shows that node to be true. */
function entersAt(trail: Trail | undefined, node: Node): boolean {
  for (let link = trail; link?.before; link = link.before) if (link.entry === node) return true;
  return false;
}

/** The trail's links in order. One that starts and ends on the same digit of a set is a loop through that set. */
export function linksOf(trail: Trail): StrongLink[] {
  const links: StrongLink[] = [];
  for (let link: Trail | undefined = trail; link; link = link.before) links.unshift(link);
  const [{ bridge, entry, exit }, ...rest] = links;
  if (rest.length < 2 || bridge !== trail.bridge || entry !== trail.exit || exit === trail.entry) return links;
  return [{ bridge, entry: trail.entry, exit }, ...rest.slice(0, -1)];
}

/** Nothing for a chain that runs into itself: a shorter one says as much. */
export function chainDeduction(technique: Technique, position: Position, links: StrongLink[]): Deduction | undefined {
  const [first, last] = [links[0], links[links.length - 1]];
  const passed = first.bridge.set && first.entry === last.exit && first.exit === last.entry ? links.slice(1) : links;
  const nodes = passed.flatMap(({ entry, exit }) => [entry, exit]);
  if (new Set(nodes).size < nodes.length - (passed[0].entry === last.exit ? 1 : 0)) return undefined;
  if (new Set(passed.map(({ bridge }) => bridge)).size < passed.length) return undefined;
  const weak: Constraint[] = [];
  for (let index = 1; index < links.length; index++) {
    const link = weakLink(links[index - 1], links[index]);
    if (link === undefined) return undefined;
    weak.push(link);
  }
  const strong = links.map(coverOfLink);
  const closing = last.exit.rivals.includes(first.entry) ? weakLink(last, first) : undefined;
  if (closing !== undefined) {
    const loop = counted(technique, position, { rule: "chain", strong, weak: [...weak, closing] });
    if (changesSomething(loop)) return loop;
  }
  const ends = [...first.entry.members, ...last.exit.members];
  return eitherEnd(technique, position, { rule: "chain", strong, weak }, ends);
}

/** A constraint that holds the near ends of two strong links, but neither far end. */
function weakLink(from: StrongLink, to: StrongLink): Constraint | undefined {
  const holds = (link: Constraint, { members }: Node): boolean => members.every((member) => isMember(member, link));
  return sharedConstraints([...from.exit.members, ...to.entry.members]).find(
    (link) => !holds(link, from.entry) && !holds(link, to.exit),
  );
}

export function coverOfLink({ bridge: { truths, set }, entry, exit }: StrongLink): Cover<Constraint> {
  if (!set) return { truths, links: [] };
  const inner = set.digits & ~bitOf(digitOf(entry.members[0])) & ~bitOf(digitOf(exit.members[0]));
  return { truths, links: digitsOf(inner).map((digit) => digitIn(set.house, digit)) };
}
