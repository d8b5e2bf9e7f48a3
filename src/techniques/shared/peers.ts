import { CELLS, CELLS_OF, type Cell, HOUSES_OF } from "../../core/geometry.ts";

/** Each cell's peers: its box, then the rest of its row, then the rest of its column. */
export const PEERS_BOX_FIRST: readonly (readonly Cell[])[] = CELLS.map((cell) => {
  const [row, column, box] = HOUSES_OF[cell];
  const isOutsideBox = (peer: Cell): boolean => HOUSES_OF[peer][2] !== box;
  const inBox = CELLS_OF[box].filter((peer) => peer !== cell);
  return inBox.concat(CELLS_OF[row].filter(isOutsideBox), CELLS_OF[column].filter(isOutsideBox));
});
