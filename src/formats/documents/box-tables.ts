/** Many pages draw a grid as a table of nine small tables, one for each box. This puts their rows together again. */

export interface TableRow {
  line: number;
  cells: string[];
}

/** The rows of small tables within one row of an outer table, by its column. */
type Band = TableRow[][];

export class BoxTables {
  /** The row in hand of each open table, outermost first. */
  private readonly bands: Band[] = [];

  openTable(): void {
    this.bands.push([]);
  }

  closeTable(): void {
    this.bands.pop();
  }

  openCell(): void {
    this.bands.at(-1)?.push([]);
  }

  /** Keeps the row if it may be a third of a box. */
  keeps(row: TableRow): boolean {
    const box = this.bands.at(-2)?.at(-1);
    if (!box || row.cells.length !== 3 || row.cells.some((cell) => cell.length > 1)) return false;
    box.push(row);
    return true;
  }

  /** What was kept within the row that ends: joined if it is three boxes side by side, or else as it came. */
  endRow(): TableRow[] {
    const boxes = (this.bands.at(-1)?.splice(0) ?? []).filter((rows) => rows.length > 0);
    if (boxes.length !== 3 || boxes.some((rows) => rows.length !== 3)) return boxes.flat();
    return boxes[0].map(({ line }, index) => ({ line, cells: boxes.flatMap((rows) => rows[index].cells) }));
  }
}
