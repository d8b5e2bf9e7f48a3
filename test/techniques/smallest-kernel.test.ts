/** The kernel's searches against one target, beside plain versions. */

import { expect, test } from "vitest";
import { range } from "../../src/core/bits.ts";
import { Budget } from "../../src/core/budget.ts";
import { sees, sharedConstraints } from "../../src/core/constraints.ts";
import { generate } from "../../src/index.ts";
import { finnedChainsAgainst } from "../../src/techniques/chain/finned.ts";
import { ChainGraph } from "../../src/techniques/chain/graph.ts";
import { PLAIN } from "../../src/techniques/chain/search.ts";
import { smallestTrails } from "../../src/techniques/chain/smallest.ts";
import { hardPositions } from "./support.ts";

const POSITIONS = [...generate({ seed: 1, count: 4, level: "extreme" })]
  .flatMap(({ puzzle }) => hardPositions(puzzle))
  .filter((_, index) => index % 12 === 0);

/** The truths of the two smallest trails. It lowers each node's size until none changes. */
function plainSizes(graph, target) {
  const seen = new Set(graph.seenBy(target));
  const [falseAt, trueAt] = [new Map([...seen].map((node) => [node, 0])), new Map()];
  const lower = (sizes, node, size) => size <= 16 && size < (sizes.get(node) ?? Infinity) && sizes.set(node, size);
  for (const queue = [...seen]; queue.length > 0; ) {
    const node = queue.shift();
    for (let end = graph.firstEnd[node]; end >= 0; end = graph.nextEnd[end]) {
      const bridge = graph.bridgeAt[end];
      const size = falseAt.get(node) + graph.sizeOf[bridge];
      for (const other of graph.nodeAt.subarray(graph.startOf[bridge], graph.startOf[bridge + 1])) {
        if (other === node || !lower(trueAt, other, size) || seen.has(other)) continue;
        queue.push(...graph.rivalsOf(other).filter((rival) => lower(falseAt, rival, size)));
      }
    }
  }
  return [...seen]
    .flatMap((node) => trueAt.get(node) ?? [])
    .sort((a, b) => a - b)
    .slice(0, 2);
}

test("the trails against a target are the two of the fewest truths, and are chains", () => {
  let count = 0;
  for (const position of POSITIONS) {
    const graph = ChainGraph.of(position, { ...PLAIN, groups: true, sets: true, lean: true }, new Budget());
    const targets = position.candidates();
    const alone = targets.map((target) => smallestTrails(graph, [target], new Budget()));
    const sizeOf = (trail) => trail.reduce((sum, { bridge }) => sum + graph.sizeOf[bridge], 0);
    expect(alone.map((trails) => trails.map(sizeOf))).toEqual(targets.map((target) => plainSizes(graph, target)));
    const isLinked = ({ entry }, index, trail) => index === 0 || graph.rivalsOf(trail[index - 1].exit).includes(entry);
    expect(alone.flat().every((trail) => trail.every(isLinked))).toBe(true);
    // Passing over the harmless targets loses nothing.
    expect(smallestTrails(graph, targets, new Budget())).toEqual(alone.flat());
    count += alone.flat().length;
  }
  expect(count).toBeGreaterThan(100);
});

/** The truths and fins of the first chain, breadth first, from one single that the target leaves to another. */
function plainFinned(position, target) {
  const supposed = position.with(target);
  const chains = new Map();
  const reach = (truth, member, before) => chains.has(member) || chains.set(member, [...before, truth]);
  for (const truth of range(324))
    if (supposed.members(truth).length === 1) reach(truth, supposed.members(truth)[0], []);
  for (const [source, before] of chains) {
    if (before.length >= 10) return [];
    for (const rival of supposed.membersOfEach(sharedConstraints([source])).filter((other) => other !== source)) {
      if (chains.get(rival)?.length === 1) {
        const truths = [...before, ...chains.get(rival)];
        const gone = truths.map((truth) => position.members(truth).filter((member) => sees(member, target)));
        const ends = [gone[0].shift(), gone.at(-1).shift()];
        const fins = new Set(gone.flat());
        const areEnds = ends.every((end) => end !== undefined && !fins.has(end));
        if (areEnds && fins.size <= 4 && new Set(truths).size === truths.length)
          return fins.size > 0 ? [{ truths, fins: [...fins] }] : [];
      }
      for (const truth of sharedConstraints([rival])) {
        const others = supposed.members(truth).filter((member) => member !== rival);
        if (others.length === 1) reach(truth, others[0], before);
      }
    }
  }
  return [];
}

test("the finned chain against a target is the first of a plain search", () => {
  const found = POSITIONS.flatMap((position) =>
    finnedChainsAgainst(position, position.candidates(), new Budget()).map(({ pattern: { chain, fins } }) => ({
      truths: chain.links.flatMap(({ truths }) => truths),
      fins,
    })),
  );
  expect(found.length).toBeGreaterThan(20);
  expect(found).toEqual(
    POSITIONS.flatMap((position) => position.candidates().flatMap((target) => plainFinned(position, target))),
  );
});
