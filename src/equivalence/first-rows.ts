/**
 * A short cut to the minlex form of a solved grid. There, every line in every one of 1,296 orders reads 123456789 as a
 * first row, so only the second row can tell them apart. Each of its digits is named after the place of the column
 * that holds it in the first row. So that column must take the earliest place open to it, which leaves few choices.
 */

import { ALL_NINE } from "../core/bits.ts";
import { bitOf, CELLS_OF } from "../core/geometry.ts";
import type { Grid } from "../core/grid.ts";

/** A first row and an order of columns, counted from 0. */
interface FirstRow {
  transposed: number;
  row: number;
  cols: Int8Array;
}

const NONE = -1;

/** The first rows that allow the least second row; nothing unless the grid is solved. Takes the grid and its transpose. */
export function bestFirstRows(views: readonly Grid[]): FirstRow[] | undefined {
  if (!isSolved(views[0])) return undefined;
  const search = new FirstRowSearch();
  views.forEach((cells, transposed) => {
    for (let row = 0; row < 9; row++) {
      for (const step of [1, 2]) search.tryRows(cells, transposed, row, row - (row % 3) + ((row + step) % 3));
    }
  });
  return search.firstRows;
}

function isSolved(grid: Grid): boolean {
  if (grid.includes(0)) return false;
  return CELLS_OF.every((cells) => cells.reduce((seen, cell) => seen | bitOf(grid[cell]), 0) === ALL_NINE);
}

class FirstRowSearch {
  firstRows: FirstRow[] = [];
  private readonly best = new Int8Array(9).fill(9);
  /** For each column, the column whose first row holds this one's second digit. */
  private readonly partner = new Int8Array(9);
  private readonly colAt = new Int8Array(9).fill(NONE);
  private readonly placeOf = new Int8Array(9).fill(NONE);
  private transposed = 0;
  private row = 0;

  tryRows(cells: Grid, transposed: number, row: number, second: number): void {
    for (let col = 0; col < 9; col++) this.partner[col] = cells.indexOf(cells[second * 9 + col], row * 9) - row * 9;
    this.transposed = transposed;
    this.row = row;
    this.fill(0);
  }

  private fill(place: number): void {
    if (place === 9) {
      this.firstRows.push({ transposed: this.transposed, row: this.row, cols: this.colAt.slice() });
    } else if (this.colAt[place] !== NONE) {
      this.followPartner(place);
    } else {
      for (let col = 0; col < 9; col++) {
        if (this.placeOf[col] !== NONE || this.earliestPlace(col) !== place) continue;
        this.put(col, place);
        this.followPartner(place);
        this.lift(col);
      }
    }
  }

  private followPartner(place: number): void {
    const { best } = this;
    const partner = this.partner[this.colAt[place]];
    const isNew = this.placeOf[partner] === NONE;
    const value = isNew ? this.earliestPlace(partner) : this.placeOf[partner];
    if (value > best[place]) return;
    if (value < best[place]) {
      best.fill(9, place)[place] = value;
      this.firstRows = [];
    }
    if (isNew) this.put(partner, value);
    this.fill(place + 1);
    if (isNew) this.lift(partner);
  }

  /** Beside the other columns of its stack, or else at the start of the first open stack. */
  private earliestPlace(col: number): number {
    const { colAt, placeOf } = this;
    const first = col - (col % 3);
    const last = Math.max(placeOf[first], placeOf[first + 1], placeOf[first + 2]);
    if (last !== NONE) return last + 1;
    return colAt[0] === NONE ? 0 : colAt[3] === NONE ? 3 : 6;
  }

  private put(col: number, place: number): void {
    this.colAt[place] = col;
    this.placeOf[col] = place;
  }

  private lift(col: number): void {
    this.colAt[this.placeOf[col]] = NONE;
    this.placeOf[col] = NONE;
  }
}
