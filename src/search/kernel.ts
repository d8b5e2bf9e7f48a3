import type { Budget } from "../core/budget.ts";
import type { Grid } from "../core/grid.ts";
import { KERNEL_BASE64 } from "./binary.generated.ts";

interface Exports {
  memory: WebAssembly.Memory;
  cellsAddress(): number;
  marksAddress(): number;
  solutionAddress(): number;
  count(limit: number, withMarks: boolean, report: boolean): number;
}

let loaded: { exports: Exports; cells: Uint8Array; marks: Uint16Array; solution: Uint8Array } | undefined;
let collected: Grid[] = [];
let activeBudget: Budget | undefined;

function load(): NonNullable<typeof loaded> {
  const module = new WebAssembly.Module(Uint8Array.from(atob(KERNEL_BASE64), (char) => char.charCodeAt(0)));
  const index = {
    solutionFound: () => collected.push(solution.slice()),
    workDone: (work: number) => activeBudget?.spend(work),
  };
  const exports = new WebAssembly.Instance(module, { index }).exports as unknown as Exports;
  const { buffer } = exports.memory;
  const solution = new Uint8Array(buffer, exports.solutionAddress(), 81);
  const cells = new Uint8Array(buffer, exports.cellsAddress(), 81);
  return { exports, cells, solution, marks: new Uint16Array(buffer, exports.marksAddress(), 81) };
}

function run(grid: Grid, limit: number, marks: Uint16Array | undefined, report: boolean, budget?: Budget): number {
  loaded ??= load();
  activeBudget = budget;
  loaded.cells.set(grid);
  if (marks) loaded.marks.set(marks);
  return loaded.exports.count(limit, marks !== undefined, report);
}

/** How many solutions there are, up to `limit`. A mask of 0 in `marks` allows every digit. Clashing digits give 0. */
export function countSolutions(grid: Grid, limit: number, marks?: Uint16Array): number {
  return run(grid, limit, marks, false);
}

/** Up to `limit` solutions. Which ones come first is repeatable, but may change with the kernel. */
export function findSolutions(grid: Grid, limit: number, marks?: Uint16Array): Grid[] {
  collected = [];
  run(grid, limit, marks, true);
  return collected;
}

export function countWithin(budget: Budget, grid: Grid, limit: number, marks?: Uint16Array): number {
  return run(grid, limit, marks, false, budget);
}
