/** A graph's bridges as parts of a proof. */

import { ALL_NINE, pick } from "../../core/bits.ts";
import {
  type Candidate,
  type Constraint,
  candidateAt,
  cellOf,
  digitOf,
  sharedConstraints,
} from "../../core/constraints.ts";
import { bitOf, CELLS_OF, digitsOf } from "../../core/geometry.ts";
import type { Cover } from "../../core/proof.ts";
import { SetLabel } from "../shared/boundary.ts";
import type { Bridge, ChainGraph, Node } from "./graph.ts";

/** If no candidate of `entry` is true, one of `exit` is. The cover proves it. */
export interface ProvedLink extends Cover<Constraint> {
  entry: Candidate[];
  exit: Candidate[];
}

export function truthsOfBridge(graph: ChainGraph, bridge: Bridge): Constraint[] {
  const label = graph.labelOf[bridge];
  if (label >> SetLabel.house === 0) return [label];
  const addedCell = (label >> SetLabel.addedCell) - 1;
  const house = ((label % (1 << SetLabel.addedCell)) >> SetLabel.house) - 1;
  const cells = pick(CELLS_OF[house], label & ALL_NINE);
  return addedCell < 0 ? cells : [...cells, addedCell].sort((a, b) => a - b);
}

/** In a set, each digit but those of the two nodes fits only once. */
export function strongLink(graph: ChainGraph, bridge: Bridge, from: Node, to: Node): ProvedLink {
  const [truths, entry, exit] = [truthsOfBridge(graph, bridge), graph.membersOf(from), graph.membersOf(to)];
  if (truths.length === 1) return { truths, links: [], entry, exit };
  const digits = truths.reduce((mask, cell) => mask | graph.open[cell], 0);
  const inner = digitsOf(digits & ~bitOf(digitOf(entry[0])) & ~bitOf(digitOf(exit[0])));
  const links = inner.map((digit) => {
    const places: Candidate[] = [];
    for (const cell of truths) if (graph.open[cell] & bitOf(digit)) places.push(candidateAt(cell, digit));
    return sharedConstraints(places).filter((link) => link !== cellOf(places[0]))[0];
  });
  return { truths, links, entry, exit };
}
