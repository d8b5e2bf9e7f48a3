/**
 * What the techniques' kernel and its drivers must agree on. Both import this file, so it holds only what TypeScript and
 * AssemblyScript read alike.
 */

/** Ends a list of the chains' graph. */
export const NONE = -1;

/** A sweep follows this many suppositions at once, one to a bit of a vector. */
export const SUPPOSITIONS = 128;

/**
 * The first bit of each part of a set's label. `house` and `addedCell` count from 1, so a bridge that is no set can
 * have its truth as its label.
 */
export enum SetLabel {
  places = 0,
  house = 9,
  addedCell = 14,
}

/** The first of each kind of matrix in which locked sets are sought. Add a house to the first two, and a digit to the others. */
export enum FirstMatrix {
  naked = 0,
  hidden = 27,
  columnFish = 54,
  rowFish = 63,
}

// What the scans report: each enum lists the fields of a finding. A finding may have a `list` too. A `bit` is a digit − 1.

export const MOST_FIELDS = 8;
export const LONGEST_LIST = 30;

export enum LockedSetFound {
  matrix,
  truths,
}

export const MOST_FINNED_LINKS = 10;

/** Its list has each strong link's truth, the member that is true there, and but for the last the weak link to the next. */
export enum FinnedChainFound {
  target,
}

export enum FinnedFishFound {
  matrix,
  bases,
  covers,
}

/** Three constraints: the pair, the line that leads from it into the box, and the box. */
export enum EmptyRectangleFound {
  pair,
  line,
  box,
}

export enum WingFound {
  pivot,
  first,
  second,
}

/** The two cells, the digit that joins them, its house, and there the peer of each cell. */
export enum WWingFound {
  a,
  b,
  bit,
  house,
  nearA,
  nearB,
}

/** The list has its cells. */
export enum DeadlyLoopFound {
  digits,
}

/** The corner with two candidates, the opposite one, and the digit that is confined to the rectangle. */
export enum HiddenRectangleFound {
  cell,
  opposite,
  bit,
}

/** The core is given as places of the line, and the partners as places of their house. */
export enum SueDeCoqFound {
  line,
  box,
  core,
  linePartners,
  boxPartners,
  lineDigits,
  boxDigits,
}

/** The base cells, each with the digits that some filling gives it. A pair has `c` = `b`. The list has the excluders. */
export enum ExclusionFound {
  a,
  b,
  c,
  forA,
  forB,
  forC,
}

export enum CrossingFound {
  rows,
  columns,
}

/** The list has, for each digit, the joints at which it is counted. */
export enum SkLoopFound {
  topLeft,
  topRight,
  bottomRight,
  bottomLeft,
}

/** `fitsBase` is 1 if each base digit has a template through the base. */
export enum ExocetFound {
  firstBase,
  secondBase,
  firstTarget,
  secondTarget,
  fitsBase,
}

/** The list has the twelve cells: box by box in reading order, and in each from top to bottom. */
export enum TridagonFound {
  digits,
}
