/** Chains as ways through a graph. kernel/techniques/chains/trails.ts finds them. */

import { NONE } from "../shared/boundary.ts";
import type { Bridge, ChainGraph, Node } from "./graph.ts";
import type { FoundChain } from "./proof.ts";
import { strongLink } from "./strong-links.ts";

/** A chain's strong links in order. It is empty where there is no chain. */
export type Trail = { bridge: Bridge; entry: Node; exit: Node }[];

/** Finds the shortest trail to each node that must be true if all of `starts` are false. They last until the next call. */
export function findTrails({ kernel: { calls } }: ChainGraph, starts: readonly Node[], longest: number): void {
  calls.clearTrails();
  for (const start of starts) calls.startTrails(start);
  calls.extendTrails(longest);
}

export function trailTo(graph: ChainGraph, last: Node): Trail {
  const { length, entry, before } = graph.kernel.trails;
  const trail: Trail = [];
  for (let exit = last; exit !== NONE && length[exit] > 0; exit = before[exit]) {
    trail.unshift({ bridge: graph.bridgeAt[entry[exit]], entry: graph.nodeAt[entry[exit]], exit });
  }
  return trail;
}

/** The shortest trail to any of these, and of those the smallest. */
export function bestTrailTo(graph: ChainGraph, exits: readonly Node[]): Trail {
  const { length, size } = graph.kernel.trails;
  let best = NONE;
  for (const exit of exits) {
    if (length[exit] > 0 && (best === NONE || (length[exit] - length[best] || size[exit] - size[best]) < 0))
      best = exit;
  }
  return trailTo(graph, best);
}

/**
 * No links for a trail that crosses a bridge twice on its way. One that starts and ends on the same digit of a set is
 * a loop through that set.
 */
export function chainAlong(graph: ChainGraph, trail: Trail): FoundChain {
  const [first, last] = [trail[0], trail[trail.length - 1]];
  const returns = trail.length > 2 && first.bridge === last.bridge && first.entry === last.exit;
  const bridges = trail.slice(returns ? 1 : 0).map(({ bridge }) => bridge);
  if (!first || bridges.some((bridge, index) => bridges.indexOf(bridge) < index)) return { links: [], closes: false };
  const passed =
    returns && first.exit !== last.entry ? [{ ...first, entry: last.entry }, ...trail.slice(1, -1)] : trail;
  return {
    links: passed.map(({ bridge, entry, exit }) => strongLink(graph, bridge, entry, exit)),
    closes: graph.rivalsOf(passed[0].entry).includes(passed[passed.length - 1].exit),
  };
}
