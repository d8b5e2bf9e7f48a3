/** One of Sudoku Explainer's three passes for cycles and forcing chains: a breadth-first search from each vertex. */

import { Variety } from "../../../src/rating/se/boundary";
import { clear, Ints, Shorts } from "../../arrays";
import { CANDIDATES } from "../../shared/geometry";
import { BestFindings, Finding, lengthBonus, NO_KEY } from "../findings";
import { Graph } from "../graph";
import { add, has, newSets, VertexSet } from "../sets";
import { Slot } from "../slots";
import { Closure } from "./closure";
import { Links } from "./links";

/** Of equal steps, that of the earlier pass wins. */
export enum PassKind {
  OneDigit,
  TwoCandidateCells,
  Mixed,
}

/** The first value of a chain's proof. Its path follows from the end to the start, true and false in turn. */
export enum Shape {
  FromTrue,
  FromFalse,
  Cycle,
}

/** Orders steps by value, then complexity, then pass. */
function keyOf(baseTenths: i32, complexity: i32, kind: PassKind): i32 {
  const tenths = baseTenths + lengthBonus(complexity);
  // The original adds tenths in floating point, which leaves X-chains of these values just under their equals.
  const isUnder = baseTenths === 66 && tenths < 80 && (tenths % 5 === 2 || tenths % 5 === 4);
  return ((tenths * 2 - <i32>isUnder) << 14) | (complexity << 2) | kind;
}

/** The ceiling that lets through exactly the steps up to this value. */
export function chainCeiling(tenths: i32): i32 {
  return (tenths * 2 + 1) << 14;
}

@unmanaged
export class Pass {
  closure: Closure;
  private links: Links;
  private cycleTenths: i32;
  private chainTenths: i32;
  /** The start, then the hop that first reached each true vertex, and the slot that each hop came from. */
  private queue: Ints = Ints.of(CANDIDATES + 2);
  private parents: Shorts = Shorts.of(CANDIDATES + 2);
  /** The last layer's hops back to the start, as `via << 16 | slot`. */
  private returns: Ints = Ints.of(4 * 28);
  private returnCount: i32 = 0;
  /** These hold the number of the search that marked them, so that they need no clearing in between. */
  private reached: Ints = Ints.of(CANDIDATES);
  private seesStart: Ints = Ints.of(CANDIDATES);
  private seesCycle: Ints = Ints.of(CANDIDATES);
  private onCycle: Ints = Ints.of(81);
  private stamp: i32 = 0;
  private removed: VertexSet = newSets(1);

  constructor(
    private graph: Graph,
    private kept: BestFindings,
    private kind: PassKind,
  ) {
    const firstSlot = kind === PassKind.OneDigit ? Slot.Box : Slot.Cell;
    const links = new Links(graph, firstSlot, kind === PassKind.TwoCandidateCells ? Slot.Cell : Slot.Column);
    this.links = links;
    this.closure = new Closure(links);
    this.cycleTenths = kind === PassKind.Mixed ? 70 : 65;
    this.chainTenths = kind === PassKind.Mixed ? 70 : 66;
  }

  /** The most nodes with which a step of this pass can still win. */
  mostNodes(): i32 {
    const ceiling = this.kept.ceiling;
    if (ceiling === NO_KEY) return 2 * CANDIDATES;
    let nodes = 2;
    while (keyOf(this.cycleTenths, nodes + 2, this.kind) < ceiling) nodes += 2;
    return nodes;
  }

  /** Whether a chain of this pass that is short enough to win refutes anything. If not, there is no cycle either. */
  refutesAny(): bool {
    if (!this.kept.wantsAll) return this.closure.hopUntilRefuted(this.mostNodes() / 2);
    this.closure.complete();
    return this.closure.findRefuted();
  }

  run(): void {
    const links = this.links;
    const closure = this.closure;
    const kept = this.kept;
    const onlyCycles = this.kind === PassKind.TwoCandidateCells;
    if (!this.refutesAny()) return;
    // Where one step is wanted, the first of the shortest chains sets the length, and only a cycle may be longer.
    const chainKey = kept.wantsAll ? 0 : keyOf(this.chainTenths, 2 * closure.hops + 2, this.kind);
    if (!kept.wantsAll && !onlyCycles) kept.ceiling = min(kept.ceiling, chainKey + 1);
    const mostNodes = this.mostNodes();
    closure.complete(mostNodes / 2);
    if (!closure.findCycleEnds() && onlyCycles) return;
    links.listHops(onlyCycles);
    this.clearStamps();
    for (let start = 0; start < this.graph.size; start++) {
      const mayChain = !onlyCycles && chainKey < kept.ceiling;
      const isRefuted = mayChain && has(closure.refuted, start);
      const mayCycle = closure.mayCycle(start);
      if (isRefuted || mayCycle) this.supposeTrue(start, isRefuted, mayCycle, mostNodes);
      if (mayChain && this.hasRefutedPartner(start)) this.supposeFalse(start, mostNodes);
    }
  }

  private clearStamps(): void {
    const bytes = 4 * this.graph.size;
    clear(this.reached.at(0), bytes);
    clear(this.seesStart.at(0), bytes);
    clear(this.seesCycle.at(0), bytes);
    clear(this.onCycle.at(0), 4 * 81);
    this.stamp = 0;
  }

  private hasRefutedPartner(vertex: i32): bool {
    for (let slot = vertex * 4, end = slot + this.links.partnerCounts[vertex]; slot < end; slot++) {
      if (has(this.closure.refuted, this.links.partners[slot])) return true;
    }
    return false;
  }

  /** Finds the cycles through the start, and the shortest chain that makes it false. */
  private supposeTrue(start: i32, isRefuted: bool, mayCycle: bool, mostNodes: i32): void {
    const queue = this.queue;
    const seesStart = this.seesStart;
    const graph = this.graph;
    const stamp = ++this.stamp;
    for (let index = this.links.firstSeen[start]; isRefuted && index < graph.firstRival[start + 1]; index++) {
      seesStart[graph.rivals[index]] = stamp;
    }
    let chainEnd = -1;
    queue[0] = start;
    this.reached[start] = stamp;
    for (let nodes = 2, head = 0, tail = 1; head < tail && nodes <= mostNodes; nodes += 2) {
      for (let slot = head; isRefuted && chainEnd < 0 && slot < tail; slot++) {
        if (seesStart[queue[slot] & 0xffff] === stamp) chainEnd = slot;
      }
      if (!mayCycle && (chainEnd >= 0 || nodes + 2 > mostNodes)) break;
      const layerEnd = tail;
      tail = this.expand(head, tail, start, stamp);
      head = layerEnd;
      for (let index = 0; mayCycle && index < this.returnCount; index++) this.offerCycle(this.returns[index], nodes);
    }
    if (chainEnd >= 0) this.offerChain(chainEnd, -1);
  }

  /** Finds the shortest chain that makes a false start true. */
  private supposeFalse(start: i32, mostNodes: i32): void {
    const stamp = ++this.stamp;
    let tail = 1;
    this.queue[0] = start;
    for (let index = 0; index < this.links.partnerCounts[start]; index++) {
      const partner = this.links.partners[start * 4 + index];
      this.queue[tail] = (start << 16) | partner;
      this.parents[tail++] = 0;
      this.reached[partner] = stamp;
    }
    for (let nodes = 4, head = 1; head < tail && nodes <= mostNodes; nodes += 2) {
      const layerEnd = tail;
      tail = this.expand(head, tail, start, stamp);
      head = layerEnd;
      if (this.returnCount === 0) continue;
      this.offerChain(this.returns[0] & 0xffff, this.returns[0] >> 16);
      return;
    }
  }

  /** Queues the layer after this one, notes the hops back to the start, and returns the new end of the queue. */
  private expand(layerStart: i32, layerEnd: i32, start: i32, stamp: i32): i32 {
    const hops = this.links.hops;
    const firstHop = this.links.firstHop;
    const queue = this.queue;
    const parents = this.parents;
    const reached = this.reached;
    let tail = layerEnd;
    this.returnCount = 0;
    for (let slot = layerStart; slot < layerEnd; slot++) {
      const vertex = queue[slot] & 0xffff;
      for (let index = firstHop[vertex], last = firstHop[vertex + 1]; index < last; index++) {
        const hop = hops[index];
        const target = hop & 0xffff;
        if (target === start) this.returns[this.returnCount++] = hop - target + slot;
        // Written always and kept only if new, since a branch here would be mispredicted half of the time.
        queue[tail] = hop;
        parents[tail] = slot;
        tail += <i32>(reached[target] !== stamp);
        reached[target] = stamp;
      }
    }
    return tail;
  }

  /** The chain ends in the slot `last` if its start is true. If that is false, it goes on through `closing`. */
  private offerChain(last: i32, closing: i32): void {
    const kept = this.kept;
    const start = this.queue[0];
    const isPlaced = closing >= 0;
    const complexity = 2 * this.hopsTo(last) + 2;
    const key = keyOf(this.chainTenths, complexity, this.kind);
    if (key >= kept.keyToBeat(start, isPlaced)) return;
    const variety = this.kind === PassKind.OneDigit && complexity === 6 ? Variety.TurbotFish : this.variety();
    const finding = kept.draft(key, this.chainTenths + lengthBonus(complexity), variety, complexity);
    kept.conclude(finding, start, isPlaced);
    this.writePath(finding, isPlaced ? Shape.FromFalse : Shape.FromTrue, last, closing);
    kept.keep(finding);
  }

  private offerCycle(closingHop: i32, complexity: i32): void {
    const kept = this.kept;
    const last = closingHop & 0xffff;
    const closing = closingHop >> 16;
    const key = keyOf(this.cycleTenths, complexity, this.kind);
    if (key >= kept.ceiling || !this.findRemoved(last, closing, key)) return;
    const finding = kept.draft(key, this.cycleTenths + lengthBonus(complexity), this.variety(), complexity);
    for (let vertex = 0; vertex < this.graph.size; vertex++) if (has(this.removed, vertex)) finding.addRemoved(vertex);
    this.writePath(finding, Shape.Cycle, last, closing);
    kept.keep(finding);
  }

  /** A cycle removes the vertices in other cells that see both a true and a false node of their digit. Says whether it wins any. */
  private findRemoved(last: i32, closing: i32, key: i32): bool {
    const queue = this.queue;
    const seesCycle = this.seesCycle;
    const graph = this.graph;
    const stamp = ++this.stamp;
    for (let slot = last; ; slot = this.parents[slot]) {
      const on = queue[slot] & 0xffff;
      const off = slot === 0 ? closing : queue[slot] >> 16;
      if (slot !== 0 && off === closing) return false;
      this.onCycle[graph.constraints[on * 4]] = stamp;
      this.onCycle[graph.constraints[off * 4]] = stamp;
      for (let index = graph.firstHouseRival[on]; index < graph.firstRival[on + 1]; index++) {
        seesCycle[graph.rivals[index]] = stamp;
      }
      if (slot === 0) break;
    }
    let wins = false;
    clear(this.removed, graph.setBytes);
    for (let slot = last; ; slot = this.parents[slot]) {
      const off = slot === 0 ? closing : queue[slot] >> 16;
      for (let index = graph.firstHouseRival[off]; index < graph.firstRival[off + 1]; index++) {
        const rival = graph.rivals[index];
        if (seesCycle[rival] !== stamp || this.onCycle[graph.constraints[rival * 4]] === stamp) continue;
        add(this.removed, rival);
        if (key < this.kept.keyToBeat(rival, false)) wins = true;
      }
      if (slot === 0) break;
    }
    return wins;
  }

  private hopsTo(last: i32): i32 {
    let hops = 0;
    for (let slot = last; slot !== 0; slot = this.parents[slot]) hops++;
    return hops;
  }

  /** From the end, which is the start again, back to the start. */
  private writePath(finding: Finding, shape: Shape, last: i32, closing: i32): void {
    finding.addToProof(shape);
    finding.addToProof(this.queue[0]);
    if (closing >= 0) finding.addToProof(closing);
    for (let slot = last; slot !== 0; slot = this.parents[slot]) {
      finding.addToProof(this.queue[slot] & 0xffff);
      finding.addToProof(this.queue[slot] >> 16);
    }
    if (shape !== Shape.FromFalse) finding.addToProof(this.queue[0]);
  }

  private variety(): Variety {
    return this.kind === PassKind.OneDigit
      ? Variety.Usual
      : this.kind === PassKind.Mixed
        ? Variety.Aic
        : Variety.XyChain;
  }
}
