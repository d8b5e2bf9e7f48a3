import { NO_GAP, type Row, type RowKind, widened } from "./row.ts";

/** The programs that frame each grid of a saved game in a way of their own. */
export type GridFrame = "ss" | "hodoku";

/** Memory stays flat: an unbroken run is cut after this many rows, a multiple of 81, and of 9, 10 and 11 lines a grid. */
export const MOST_ROWS_HELD = 8910;
const SIMPLE_SUDOKU_FRAME = /^ *\*-{11}\* *$/;
const HODOKU_FRAME = /^ *(?:\.-{7,}){3}\. *$/;

/** Successive rows, each with the blank lines and lines of a frame that stood before it. */
export class RowRun {
  private rows: Row[] = [];
  private frame?: GridFrame;
  private gap = NO_GAP;
  /** Rows since the last blank line: those that cannot be a margin, and the full ones among them. */
  private paragraph = { rows: 0, full: 0 };

  get isEmpty(): boolean {
    return this.rows.length === 0;
  }

  get isFull(): boolean {
    return this.rows.length === MOST_ROWS_HELD;
  }

  /** Whether the rows since the last blank line are enough for a grid, and not just a band of one. */
  get endsInGrid(): boolean {
    return this.paragraph.rows >= 9 && this.paragraph.full >= 7;
  }

  add(number: number, text: string, kind: RowKind): void {
    if (kind === "rule") {
      if (SIMPLE_SUDOKU_FRAME.test(text)) this.frame = "ss";
      else if (HODOKU_FRAME.test(text)) this.frame ??= "hodoku";
      this.gap = widened(this.gap, { rules: 1 });
      return;
    }
    this.rows.push({ number, text, kind, gap: this.gap });
    this.gap = NO_GAP;
    if (kind !== "hollow") this.paragraph.rows++;
    if (kind === "full") this.paragraph.full++;
  }

  addBlankLine(): void {
    this.paragraph = { rows: 0, full: 0 };
    this.gap = widened(this.gap, { blanks: 1 });
  }

  /** Trimming a pasted spreadsheet takes the tabs that end its last row, along with the line end. */
  restoreTabs(lastLine: number): void {
    const [above, last] = this.rows.slice(-2);
    if (last?.number !== lastLine || !/^[^\t]*\t.*\S$/.test(last.text)) return;
    const lost = above.text.split("\t").length - last.text.split("\t").length;
    last.text += "\t".repeat(Math.max(0, lost));
  }

  take(): { rows: Row[]; frame?: GridFrame } {
    const { rows, frame } = this;
    this.rows = [];
    this.frame = undefined;
    this.paragraph = { rows: 0, full: 0 };
    return { rows, frame };
  }
}
