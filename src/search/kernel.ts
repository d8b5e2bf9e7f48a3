/** Loads the WebAssembly kernel on first use. Its exports are described in kernel/index.ts. */

import { KandidatError } from "../core/errors.ts";
import type { Grid } from "../core/grid.ts";
import { LINE_BYTES } from "../core/plain-lines.ts";
import { KERNEL_BASE64 } from "./binary.generated.ts";

interface Exports
  extends Record<"GRID" | "MARKS" | "SOLUTION" | "LINES" | "LINE_COUNTS" | "LINE_CAPACITY", WebAssembly.Global> {
  memory: WebAssembly.Memory;
  count(limit: number, withMarks: boolean, report: number): number;
  solveLines(length: number): number;
}

/** What a search tells its caller while it runs. Either function may throw to end it. */
export interface Listener {
  /** The grid is only lent: the next solution overwrites it. */
  onSolution?(solution: Grid): void;
  /** `work` is in the units of a `Budget`. */
  onWork?(work: number, solutionsSoFar: number): void;
}

const REPORT_WORK = 1;
const REPORT_SOLUTIONS = 2;

/** One instance of the kernel, with views of its buffers. It runs one search at a time. */
class Kernel {
  readonly lines: Uint8Array;
  readonly lineCounts: Uint8Array;
  readonly exports: Exports;
  private readonly grid: Grid;
  private readonly marks: Uint16Array;
  private listener?: Listener;

  constructor() {
    const host = {
      solutionFound: () => this.listener?.onSolution?.(solution),
      workDone: (work: number, solutions: number) => this.listener?.onWork?.(work, solutions),
    };
    this.exports = instantiate({ host });
    const { memory, GRID, MARKS, SOLUTION, LINES, LINE_COUNTS, LINE_CAPACITY } = this.exports;
    const solution = new Uint8Array(memory.buffer, SOLUTION.value, 81);
    this.grid = new Uint8Array(memory.buffer, GRID.value, 81);
    this.marks = new Uint16Array(memory.buffer, MARKS.value, 81);
    this.lines = new Uint8Array(memory.buffer, LINES.value, LINE_CAPACITY.value * LINE_BYTES);
    this.lineCounts = new Uint8Array(memory.buffer, LINE_COUNTS.value, LINE_CAPACITY.value);
  }

  count(grid: Grid, limit: number, marks?: Uint16Array, listener?: Listener): number {
    this.grid.set(grid);
    if (marks) this.marks.set(marks);
    this.listener = listener;
    const report = (listener?.onWork ? REPORT_WORK : 0) | (listener?.onSolution ? REPORT_SOLUTIONS : 0);
    return this.exports.count(limit, marks !== undefined, report);
  }
}

let compiled: WebAssembly.Module | undefined;
let idle: Kernel | undefined;

/** The kernel, for work that runs no caller's code. */
export function idleKernel(): Kernel {
  idle ??= new Kernel();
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

function instantiate(imports: WebAssembly.Imports): Exports {
  try {
    compiled ??= new WebAssembly.Module(decode(KERNEL_BASE64));
    return new WebAssembly.Instance(compiled, imports).exports as unknown as Exports;
  } catch (cause) {
    throw Object.assign(unavailable(cause), { cause });
  }
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

function unavailable(cause: unknown): KandidatError {
  if (cause instanceof RangeError && cause.message.includes("main thread")) {
    return new KandidatError("solver-needs-worker", {
      en: "This browser does not let the solver start on the main thread. Call it from a Web Worker, or use Chrome 115 or later.",
      de: "Dieser Browser lässt den Löser nicht im Hauptthread starten. Rufen Sie ihn aus einem Web Worker auf, oder verwenden Sie Chrome ab Version 115.",
    });
  }
  return new KandidatError("solver-unavailable", {
    en: `The solver could not start. It needs WebAssembly with SIMD (Chrome 91, Firefox 89, Safari 16.4 or later), and a Content Security Policy must allow 'wasm-unsafe-eval'. The cause: ${cause}`,
    de: `Der Löser konnte nicht starten. Er braucht WebAssembly mit SIMD (ab Chrome 91, Firefox 89 oder Safari 16.4), und eine Content Security Policy muss 'wasm-unsafe-eval' erlauben. Die Ursache: ${cause}`,
  });
}
