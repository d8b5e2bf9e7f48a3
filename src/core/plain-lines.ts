/** Bytes a line: 81 cells and a line feed. */
export const LINE_BYTES = 82;

/**
 * A run of one-line grids with nothing else on them. Big files travel from the reader to the workers and the
 * kernel in this form, since an object a puzzle would cost more than solving it.
 */
export interface PlainLines {
  /** The line of the first grid, counted from 1. The others follow without a gap. */
  line: number;
  /** `LINE_BYTES` a grid: the ASCII digits 1 to 9, with `.` or `0` for an empty cell. */
  bytes: Uint8Array;
}
