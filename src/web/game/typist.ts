import { signal } from "@preact/signals";
import type { Cell, Digit } from "../../core/geometry.ts";
import { Selection } from "../board/selection.ts";
import { drafts } from "../storage/index.ts";
import { BLANK_DRAFT, type Draft, type Layer, typeDigit } from "./draft.ts";

/** Types a draft as one reads a page: every key moves on by one cell. */
export class Typist {
  readonly selection = new Selection();
  readonly layer = signal<Layer>("puzzle");
  readonly past = signal<readonly { draft: Draft; cell: Cell }[]>([]);
  private readonly id: string;

  constructor(id: string) {
    this.id = id;
    this.selection.choose(0);
  }

  readonly type = (digit: Digit, advance = 1): void => {
    const cell = this.selection.cursor.value;
    this.past.value = [...this.past.value, { draft: drafts.get(this.id) ?? BLANK_DRAFT, cell }];
    this.save((draft) => typeDigit(draft, this.layer.value, cell, digit));
    this.selection.choose(Math.min(cell + advance, 80));
  };

  /** Like Backspace in a text. The cursor cannot pass the last cell, so a digit there goes first. */
  rubOut(): void {
    const cell = this.selection.cursor.value;
    const holdsLast = cell === 80 && (drafts.get(this.id) ?? BLANK_DRAFT)[this.layer.value][80] !== ".";
    if (!holdsLast) this.selection.choose(Math.max(cell - 1, 0));
    this.type(0, 0);
  }

  readonly undo = (): void => {
    const last = this.past.value.at(-1);
    if (!last) return;
    this.past.value = this.past.value.slice(0, -1);
    this.save(() => last.draft);
    this.selection.choose(last.cell);
  };

  private save(change: (draft: Draft) => Draft): void {
    drafts.update(this.id, (draft) => ({ ...change(draft), touched: Date.now() }), BLANK_DRAFT);
    const { puzzle, entries } = drafts.get(this.id) ?? BLANK_DRAFT;
    if (puzzle === BLANK_DRAFT.puzzle && entries === BLANK_DRAFT.entries) drafts.remove(this.id);
  }
}
