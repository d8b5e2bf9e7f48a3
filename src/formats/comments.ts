/** A comment that is nothing but a puzzle has been commented out, and is not skipped without a word. */

import type { Translated } from "../core/language.ts";
import { dotted, hasClash } from "./cells.ts";
import { classify } from "./grids/row.ts";
import type { Outcome, TextLine } from "./reading.ts";

const COMMENT_SIGN = /^(?:[#%]+|\/\/) ?/;
const LEADING_GRID = /^\s*([\d._*xX?-]{81})(?![\w.])/;

export class Comments {
  /** Successive comment lines that are rows or lines of a frame. */
  private block = { first: 0, last: -1, rows: 0 };

  /** The refusal of the puzzle that this comment holds or completes. */
  puzzleEndingWith({ number, text }: TextLine): Outcome | undefined {
    const body = text.replace(COMMENT_SIGN, "");
    const grid = LEADING_GRID.exec(body)?.[1];
    if (grid) return isPuzzle(dotted(grid)) ? { line: number, messages: commentedOut("line") } : undefined;
    const kind = classify(body)?.kind;
    if (!kind || kind === "sparse") return undefined;
    if (this.block.last !== number - 1) this.block = { first: number, last: number, rows: 0 };
    const { block } = this;
    block.last = number;
    if (kind !== "full" || ++block.rows < 9) return undefined;
    block.last = -1;
    return { line: block.first, messages: commentedOut("grid") };
  }
}

/** A solution, a ruler and a line of dashes are none. */
function isPuzzle(grid: string): boolean {
  return grid.includes(".") && /[1-9]/.test(grid) && !hasClash(grid);
}

function commentedOut(format: string): Translated {
  return {
    en: `This grid stands in a comment and was not read. Remove the comment sign, or use --from ${format} to skip comments.`,
    de: `Dieses Gitter steht in einem Kommentar und wurde nicht gelesen. Entfernen Sie das Kommentarzeichen, oder verwenden Sie --from ${format}, um Kommentare zu übergehen.`,
  };
}
