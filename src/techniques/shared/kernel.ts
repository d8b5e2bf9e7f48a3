/** Loads the kernel in kernel/techniques, whose files say what its arrays hold. */

import type { Mask } from "../../core/bits.ts";
import { type Budget, scratch } from "../../core/budget.ts";
import { type Candidate, CONSTRAINT_COUNT } from "../../core/constraints.ts";
import type { Position } from "../../core/position.ts";
import { instantiate } from "../../core/wasm.ts";
import { KERNEL_BASE64 } from "../binary.generated.ts";

type IntArray =
  | "FIRST_SLOT"
  | "NEXT_SLOT"
  | "FIRST_END"
  | "NEXT_END"
  | "NODE_AT"
  | "BRIDGE_AT"
  | "START_OF"
  | "LABEL_OF"
  | `TRAIL_${"LENGTH" | "SIZE" | "ENTRY" | "BEFORE"}`
  | "FOUND"
  | "COUNTS"
  | "CLASHES"
  | "IS_EMPTIED";
type ShortArray = "OPEN" | "CONSTRAINT_AT" | "PLACES_AT" | "SUPPOSED" | "MATRICES";
type Counter = "nodeCount" | "bridgeCount";

interface Exports extends Record<IntArray | ShortArray | "SIZE_OF" | "SETTLED" | Counter, WebAssembly.Global> {
  memory: WebAssembly.Memory;
  startSingles(firstKind: number): void;
  linesToRefute(candidate: Candidate): number;
  scanCrossings(): void;
  scanDeadlyLoops(fewestCells: number, mostCells: number): void;
  scanEmptyRectangles(digits: Mask): void;
  scanExocets(): void;
  scanFinnedFish(digits: Mask): void;
  scanHiddenRectangles(): void;
  scanLockedSets(count: number, size: number, findsAll: boolean): void;
  scanSkLoops(): void;
  scanSueDeCoq(houses: number): void;
  scanTridagons(): void;
  scanWings(pivotSize: 2 | 3): void;
  scanWWings(): void;
  clearGraph(withinCells: boolean): void;
  addCells(): void;
  addPairs(areAll: boolean): void;
  addGroups(): void;
  addSets(withBent: boolean, isLean: boolean): void;
  clearTrails(): void;
  startTrails(node: number): void;
  extendTrails(longest: number): void;
  queueCandidates(nodesLast: boolean): void;
  suppose(): 0 | 1;
  dropHarmless(): void;
  spread(longest: number): number;
  emptyOver(bridges: number): void;
}

export class TechniqueKernel {
  readonly calls = instantiate<Exports>(KERNEL_BASE64);
  /** The position in hand. */
  readonly open = this.shorts("OPEN").subarray(0, CONSTRAINT_COUNT);
  readonly settled = new Uint8Array(this.calls.memory.buffer, this.calls.SETTLED.value, CONSTRAINT_COUNT);
  readonly matrices = this.shorts("MATRICES");
  readonly found = this.ints("FOUND");
  readonly counts = this.ints("COUNTS");
  readonly supposed = this.shorts("SUPPOSED");
  readonly clashes = this.ints("CLASHES");
  readonly isEmptied = this.ints("IS_EMPTIED");
  readonly trails = {
    length: this.ints("TRAIL_LENGTH"),
    size: this.ints("TRAIL_SIZE"),
    entry: this.ints("TRAIL_ENTRY"),
    before: this.ints("TRAIL_BEFORE"),
  };

  ints(name: IntArray): Int32Array {
    return new Int32Array(this.calls.memory.buffer, this.calls[name].value);
  }

  shorts(name: ShortArray): Uint16Array {
    return new Uint16Array(this.calls.memory.buffer, this.calls[name].value);
  }
}

export const techniqueKernel: () => TechniqueKernel = scratch(() => new TechniqueKernel());

/** In the units of `Budget`. */
const WORK_OF_A_TRY = 0.03;

/** Of a finding. */
const END = -1;

/** A net has no `settled`, and runs only scans that need none. */
type Scanned = Pick<Position, "open"> & Partial<Pick<Position, "settled">>;

/** Runs one of the kernel's scans for patterns, and returns its findings. */
export function scan(
  { open, settled }: Scanned,
  budget: Budget,
  run: (calls: Exports, kernel: TechniqueKernel) => void,
): number[][] {
  const kernel = techniqueKernel();
  const { found, counts } = kernel;
  kernel.open.set(open);
  if (settled) kernel.settled.set(settled);
  counts[0] = counts[1] = 0;
  run(kernel.calls, kernel);
  const findings: number[][] = [];
  for (let at = 0; at < counts[0]; at++) {
    const finding: number[] = [];
    while (found[at] !== END) finding.push(found[at++]);
    findings.push(finding);
  }
  budget.spend(counts[1] * WORK_OF_A_TRY);
  return findings;
}
