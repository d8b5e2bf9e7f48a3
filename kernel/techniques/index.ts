/** Sweeps a position for chains, and scans it for patterns. src/techniques/shared/kernel.ts drives it. */

export { OPEN, SETTLED } from "./board";
export {
  BRIDGE_AT,
  bridgeCount,
  CONSTRAINT_AT,
  clearGraph,
  FIRST_END,
  FIRST_SLOT,
  firstKind,
  LABEL_OF,
  NEXT_END,
  NEXT_SLOT,
  NODE_AT,
  nodeCount,
  PLACES_AT,
  SIZE_OF,
  START_OF,
} from "./chains/graph";
export { findSmallest, followedCount, SMALLEST_EXITS, startSmallest } from "./chains/smallest";
export { addCells, addGroups, addPairs, addSets } from "./chains/strong-links";
export {
  CLASHES,
  dropHarmless,
  emptyOver,
  IS_EMPTIED,
  queueCandidates,
  SUPPOSED,
  spread,
  suppose,
} from "./chains/sweep";
export {
  clearTrails,
  extendTrails,
  startTrails,
  TRAIL_BEFORE,
  TRAIL_ENTRY,
  TRAIL_LENGTH,
  TRAIL_SIZE,
} from "./chains/trails";
export { scanCrossings } from "./patterns/crossings";
export { scanDeadlyLoops } from "./patterns/deadly-loops";
export { scanEmptyRectangles } from "./patterns/empty-rectangles";
export { scanExclusions } from "./patterns/exclusions";
export { scanExocets } from "./patterns/exocets";
export { scanFinnedChain } from "./patterns/finned-chains";
export { scanFinnedFish } from "./patterns/finned-fish";
export { FIELDS, LIST, takeTries } from "./patterns/found";
export { scanHiddenRectangles } from "./patterns/hidden-rectangles";
export { MATRICES, scanLockedSets } from "./patterns/locked-sets";
export { scanSkLoops } from "./patterns/sk-loops";
export { scanSueDeCoq } from "./patterns/sue-de-coq";
export { scanTridagons } from "./patterns/tridagons";
export { scanWings, scanWWings } from "./patterns/wings";
export { linesToRefute, startSingles } from "./singles";
