/** Loads the WebAssembly kernel on first use. Its exports are described in kernel/index.ts. */

import type { Budget } from "../core/budget.ts";
import type { Cell } from "../core/geometry.ts";
import type { Grid } from "../core/grid.ts";
import { LINE_BYTES } from "../core/grid.ts";
import { instantiate } from "../core/wasm.ts";
import { KERNEL_BASE64, type KernelExports } from "./binary.generated.ts";
import { OrbitField, Report, TEXT_BYTES } from "./boundary.ts";

/** What a search tells its caller while it runs. Either may throw to end it. */
export interface Listener {
  /** The grid is only lent: the next solution overwrites it. */
  onSolution?(solution: Grid): void;
  budget?: Budget;
}

const LINE_CAPACITY = Math.floor(TEXT_BYTES / LINE_BYTES);

/** One instance of the kernel, with views of its buffers. It runs one search at a time. */
class SolverKernel {
  readonly lines: Uint8Array;
  readonly lineCounts: Uint8Array;
  readonly exports: KernelExports;
  private readonly grid: Grid;
  private readonly marks: Uint16Array;
  private readonly orbits: Uint8Array;
  private listener?: Listener;

  constructor() {
    const host = {
      solutionFound: () => this.listener?.onSolution?.(solution),
      workDone: (work: number) => this.listener?.budget?.spend(work),
    };
    this.exports = instantiate<KernelExports>(KERNEL_BASE64, { host });
    const { memory, GRID, MARKS, ORBITS, SOLUTION, LINES, LINE_COUNTS } = this.exports;
    const solution = new Uint8Array(memory.buffer, SOLUTION.value, 81);
    this.grid = new Uint8Array(memory.buffer, GRID.value, 81);
    this.marks = new Uint16Array(memory.buffer, MARKS.value, 81);
    this.orbits = new Uint8Array(memory.buffer, ORBITS.value);
    this.lines = new Uint8Array(memory.buffer, LINES.value, LINE_CAPACITY * LINE_BYTES);
    this.lineCounts = new Uint8Array(memory.buffer, LINE_COUNTS.value, LINE_CAPACITY);
  }

  count(grid: Grid, limit: number, marks?: Uint16Array, listener?: Listener): number {
    this.grid.set(grid);
    if (marks) this.marks.set(marks);
    this.listener = listener;
    const report = (listener?.budget ? Report.Work : 0) | (listener?.onSolution ? Report.Solutions : 0);
    return this.exports.count(limit, marks !== undefined, report);
  }

  dig(givens: Grid, orbits: readonly (readonly Cell[])[], fewest: number): number {
    let end = 0;
    for (const orbit of orbits) {
      this.orbits[end + OrbitField.Size] = orbit.length;
      end += OrbitField.FirstCell;
      for (let index = 0; index < orbit.length; index++) this.orbits[end++] = orbit[index];
    }
    this.orbits[end + OrbitField.Size] = 0;
    this.grid.set(givens);
    const tried = this.exports.dig(fewest);
    givens.set(this.grid);
    return tried;
  }
}

let idle: SolverKernel | undefined;

/** The kernel, for work that runs no caller's code. */
export function idleKernel(): SolverKernel {
  idle ??= new SolverKernel();
  return idle;
}

/** A listener may start a search of its own, which then gets another instance. */
export function countWithListener(
  grid: Grid,
  limit: number,
  marks: Uint16Array | undefined,
  listener: Listener,
): number {
  const kernel = idleKernel();
  idle = undefined;
  try {
    return kernel.count(grid, limit, marks, listener);
  } finally {
    idle = kernel;
  }
}
