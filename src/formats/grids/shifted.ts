/** A lost or doubled row shifts rows into other boxes and grids, where their digits mostly clash. That shows the fault. */

import { range } from "../../core/bits.ts";
import { hasClash } from "../cells.ts";
import { chunks } from "../lists.ts";
import { orFault } from "../reading.ts";
import { readGrid } from "./grid.ts";
import type { Row } from "./row.ts";

export function seemsShifted(stack: readonly Row[]): boolean {
  return clashes(stack) === true;
}

/**
 * Frees the sound grids of a stack of many that has one row too few or too many. Grids above the fault line up
 * with the stack's top, and those below it with its end. All grids in which the fault may lie stay together.
 */
export function aroundFault(stack: Row[]): Row[][] {
  const count = Math.round(stack.length / 9);
  if (count < 2 || Math.abs(stack.length - 9 * count) !== 1) return [stack];
  const soundRun = (start: (index: number) => number) =>
    range(count).findIndex(
      (index) => index === count - 1 || clashes(stack.slice(start(index), start(index) + 9)) !== false,
    );
  const lastSuspect = soundRun((index) => 9 * index);
  const firstSuspect = count - 1 - soundRun((index) => stack.length - 9 * (index + 1));
  if (firstSuspect > lastSuspect) return [stack];
  const [start, end] = [9 * firstSuspect, stack.length - 9 * (count - 1 - lastSuspect)];
  return [...chunks(stack.slice(0, start), 9), stack.slice(start, end), ...chunks(stack.slice(end), 9)];
}

/** Nothing if the rows are no grid at all. */
function clashes(stack: readonly Row[]): boolean | undefined {
  const grids = stack.length === 9 ? orFault(() => readGrid(stack, "grid")) : undefined;
  return Array.isArray(grids) ? hasClash(grids[0].puzzle) : undefined;
}
