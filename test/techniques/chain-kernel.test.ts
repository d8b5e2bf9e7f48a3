/** The kernel of the chains, beside plain versions that work on lists of candidates. */

import { describe, expect, test } from "vitest";
import { range } from "../../src/core/bits.ts";
import { Budget } from "../../src/core/budget.ts";
import { isBasic, TECHNIQUES } from "../../src/core/catalogue.ts";
import { digitIn, digitOf, sees, sharedConstraints } from "../../src/core/constraints.ts";
import { CELLS_OF, DIGITS, HOUSES, sharedHouses } from "../../src/core/geometry.ts";
import { generate } from "../../src/index.ts";
import { ChainGraph } from "../../src/techniques/chain/graph.ts";
import { SET_CHAINS, X_CHAINS, XY_CHAINS } from "../../src/techniques/chain/search.ts";
import { emptiers, soonestRefuted } from "../../src/techniques/chain/sweep.ts";
import { bestTrailTo, findTrails } from "../../src/techniques/chain/trails.ts";
import { findFirst, hardPositions } from "./support.ts";

const PATHS = [...generate({ seed: 1, count: 8, level: "extreme" })].flatMap(({ puzzle }) => hardPositions(puzzle));
const POSITIONS = PATHS.filter((_, index) => index % 5 === 0);
/** A graph leaves out what an intersection or a subset says already. */
const PAST_BASICS = PATHS.filter((position) => !TECHNIQUES.some((name) => isBasic(name) && findFirst(name, position)));
const PLAIN = { cells: true, pairs: true, withinCells: true };
const GRAPHS = {
  pairs: { pairs: true },
  plain: PLAIN,
  groups: { ...PLAIN, groups: true },
  sets: { cells: true, sets: true },
};

const cellsOf = (candidates) => candidates.map((candidate) => Math.floor(candidate / 9));
const subsetsOf = (items) => range(2 ** items.length).map((mask) => items.filter((_, index) => mask & (1 << index)));
const keyOf = (bridge) => bridge.map(String).sort().join(" = ");

/** Each bridge as its nodes, and each node as its candidates. */
function plainBridges(position, { cells, pairs, groups, sets }, withPadded = false) {
  const isGroup = (node) =>
    node.length === 1 || (groups && node.length > 1 && sharedHouses(cellsOf(node)).length === 2);
  const splits = (truth) => {
    const members = position.members(truth);
    if (members.length > 2 && (truth < 81 || isGroup(members))) return [];
    const halves = subsetsOf(members).map((part) => [part, members.filter((member) => !part.includes(member))]);
    return halves.filter((nodes) => nodes.every(isGroup));
  };
  const byDigit = (set) =>
    DIGITS.map((digit) => position.membersOfEach(set).filter((member) => digitOf(member) === digit)).filter(
      (node) => node.length > 0,
    );
  const mayHaveRival = (house, node) =>
    node.length < position.members(digitIn(house, digitOf(node[0]))).length || sharedHouses(cellsOf(node)).length > 1;
  const setsIn = (house) => {
    const empty = CELLS_OF[house].filter((cell) => position.open[cell] !== 0);
    const isPadded = (set) => subsetsOf(set).some((part) => part.length > 0 && byDigit(part).length <= part.length);
    return subsetsOf(empty)
      .filter((set) => set.length > 1 && byDigit(set).length === set.length + 1 && (withPadded || !isPadded(set)))
      .map((set) => byDigit(set).filter((node) => mayHaveRival(house, node)))
      .filter((nodes) => nodes.length > 1);
  };
  return [
    ...(cells ? range(81).flatMap(splits) : []),
    ...(pairs ? HOUSES.flatMap((house) => DIGITS.flatMap((digit) => splits(digitIn(house, digit)))) : []),
    ...(sets ? HOUSES.flatMap(setsIn) : []),
  ];
}

/** The fewest strong links by which the candidate makes a node true that it rules out. */
function plainLength(graph, candidate) {
  const seen = graph.seenBy(candidate);
  const isFalse = new Set(seen);
  for (let length = 1, front = seen; front.length > 0; length++) {
    const risen = front.flatMap((node) => {
      const others = [];
      for (let end = graph.firstEnd[node]; end >= 0; end = graph.nextEnd[end]) {
        const bridge = graph.bridgeAt[end];
        for (let at = graph.startOf[bridge]; at < graph.startOf[bridge + 1]; at++) {
          if (graph.nodeAt[at] !== node) others.push(graph.nodeAt[at]);
        }
      }
      return others;
    });
    if (risen.some((node) => seen.includes(node))) return length;
    front = [...new Set([...new Set(risen)].flatMap((node) => graph.rivalsOf(node)))].filter(
      (node) => !isFalse.has(node),
    );
    for (const node of front) isFalse.add(node);
  }
  return Infinity;
}

describe.each(Object.entries(GRAPHS))("the graph of %s", (_, ingredients) => {
  test("has the bridges and the rivals of the definition", () => {
    expect(PAST_BASICS.length).toBeGreaterThan(20);
    for (const position of PAST_BASICS.slice(0, 40)) {
      const graph = ChainGraph.of(position, ingredients, new Budget());
      const nodes = range(graph.nodeCount).map((node) => graph.membersOf(node));
      const bridges = range(graph.bridgeCount).map((bridge) =>
        [...graph.nodeAt.subarray(graph.startOf[bridge], graph.startOf[bridge + 1])].map((node) => nodes[node]),
      );
      // A set that a naked subset pads is true but needless, and may be left out.
      expect(bridges.map(keyOf)).toEqual(expect.arrayContaining(plainBridges(position, ingredients).map(keyOf)));
      expect(plainBridges(position, ingredients, true).map(keyOf)).toEqual(expect.arrayContaining(bridges.map(keyOf)));
      const areRivals = (a, b) =>
        sees(a[0], b[0]) &&
        !a.some((member) => b.includes(member)) &&
        sharedConstraints([...a, ...b]).some((link) => link >= 81 || ingredients.withinCells);
      const rivals = nodes.map((own) => new Set(range(nodes.length).filter((other) => areRivals(own, nodes[other]))));
      expect(range(nodes.length).map((node) => new Set(graph.rivalsOf(node)))).toEqual(rivals);
    }
  });

  test("refutes soonest what a search from each candidate does, and has a trail of that length", () => {
    let refuted = 0;
    for (const position of POSITIONS) {
      const graph = ChainGraph.of(position, ingredients, new Budget());
      const lengths = position.candidates().map((candidate) => plainLength(graph, candidate));
      const least = Math.min(...lengths);
      const expected = position.candidates().filter((_, index) => lengths[index] === least && least < Infinity);
      expect(soonestRefuted(graph, new Budget()).candidates).toEqual(expected);
      for (const candidate of expected) {
        findTrails(graph, graph.seenBy(candidate), least);
        expect(bestTrailTo(graph, graph.seenBy(candidate)).length).toBe(least);
      }
      refuted += expected.length;
    }
    expect(refuted).toBeGreaterThan(0);
  });
});

test("the screen for forcing chains lets every candidate through whose chains empty a truth", () => {
  let [passed, all] = [0, 0];
  for (const position of POSITIONS) {
    const screened = emptiers(position, new Budget());
    for (const victim of position.candidates()) {
      const [isTrue, isFalse] = [new Set([victim]), new Set()];
      for (const placed of isTrue) {
        for (const rival of position.membersOfEach(sharedConstraints([placed])).filter((other) => other !== placed)) {
          isFalse.add(rival);
          const pairs = sharedConstraints([rival])
            .map((truth) => position.members(truth))
            .filter((members) => members.length === 2);
          for (const other of pairs.flat()) if (other !== rival) isTrue.add(other);
        }
      }
      const emptied = range(324).filter(
        (truth) => position.open[truth] && position.members(truth).every((member) => isFalse.has(member)),
      );
      if (emptied.some((truth) => truth < 81)) expect(screened.cell).toContain(victim);
      if (emptied.some((truth) => truth >= 81)) expect(screened.house).toContain(victim);
    }
    passed += screened.cell.length;
    all += position.candidates().length;
  }
  expect(passed).toBeGreaterThan(0);
  expect(passed).toBeLessThan(all);
});

test("chains along a path are those that a search without memory finds", () => {
  for (const chains of [X_CHAINS, XY_CHAINS, SET_CHAINS]) {
    const budget = new Budget();
    const inTurn = PATHS.map((position) => chains.shortest(position, budget));
    expect(inTurn).toEqual(PATHS.map((position) => chains.shortest(position, new Budget())));
  }
});
