import { gridText } from "../core/grid.ts";
import { dotted, splitEntries } from "./cells.ts";
import { HODOKU_LINE, readHodoku } from "./hodoku.ts";
import type { TextLine } from "./reading.ts";
import type { Results } from "./results.ts";

/** Says what each line is, and gathers the lines that belong together. */
export class Parser {
  private readonly results: Results;
  private rows: TextLine[] = [];

  constructor(results: Results) {
    this.results = results;
  }

  get takesPlainLines(): boolean {
    return this.results.accepts("line");
  }

  notePlainLines(_line: number, count: number): void {
    this.flush();
    this.results.count += count;
  }

  push({ number, text }: TextLine): void {
    const { results } = this;
    const trimmed = text.trim();
    if (/^(#|[-+=|*\s]*$)/.test(trimmed)) return;
    const cells = trimmed.replace(/[\s|]/g, "");
    if (/^[\d._*xX?-]{9}$/.test(cells)) {
      if (this.rows.push({ number, text: cells }) === 9) this.flush();
      return;
    }
    this.flush();
    const long = /[\d._*xX?-]{30,}/.exec(trimmed)?.[0];
    results.attempt(number, () => {
      if (HODOKU_LINE.test(trimmed)) results.add(number, readHodoku(trimmed), text);
      else if (long) results.add(number, { format: "line", puzzle: gridText(splitEntries(long).givens) }, text);
    });
  }

  endlessLine(line: number): void {
    this.flush();
    this.results.giveUp(line, { en: "This line is too long.", de: "Diese Zeile ist zu lang." });
  }

  end(): void {
    this.flush();
    if (this.results.count > 0) return;
    this.results.refuse(1, { en: "No Sudoku was found.", de: "Es wurde kein Sudoku gefunden." });
  }

  private flush(): void {
    const rows = this.rows.splice(0);
    if (rows.length === 9) {
      this.results.add(rows[0].number, { format: "grid", puzzle: dotted(rows.map((row) => row.text).join("")) });
    } else if (rows.length > 0) {
      this.results.refuse(rows[0].number, {
        en: `A grid has 9 rows, but this one has ${rows.length}.`,
        de: `Ein Gitter hat 9 Zeilen, dieses aber hat ${rows.length}.`,
      });
    }
  }
}
