/**
 * What the scanner's kernel and its drivers must agree on. Both import this file, so it holds only what TypeScript and
 * AssemblyScript read alike.
 */

/** Brightness is kept in 15 bits, from 0 for black. */
export const WHITE = 255 * 128;

/** The most pixels a side of a square that is cut out. */
export const LARGEST_SQUARE = 80;

/** A line is sought in steps of this share of a cell's width. */
export const LINE_STEPS = 32;

/** A region of paper is its area, and then x and y of four corners, clockwise. */
export const REGION_FIELDS = 9;
/** Smaller regions are left out. */
export const LEAST_AREA = 70;
