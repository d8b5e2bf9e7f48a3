import { computed, signal } from "@preact/signals";
import type { Cell, Digit } from "../../core/index.ts";
import { Selection } from "../board/selection.ts";
import { passing } from "../controls/passing.ts";
import { transcript } from "./photo.ts";
import { confirmed, type Transcript, withDigit } from "./transcript.ts";

/** Mends the transcript. The doubtful cells come up one by one, and any other can be chosen. */
export class TranscriptEditor {
  readonly selection = new Selection();
  readonly cell = computed((): Cell | undefined => this.selection.cells.value[0]);
  readonly past = signal<readonly { before: Transcript; cell: Cell }[]>([]);
  /** Why the last key changed nothing. */
  readonly noEffect = passing<"noCell" | "noDigit">(() => this.selection.cells.value);

  constructor(first: Transcript) {
    this.showNextDoubt(first);
  }

  write(digit: Digit, isPrinted: boolean): void {
    this.change((now, cell) => withDigit(now, cell, digit, isPrinted));
  }

  setKind(isPrinted: boolean): void {
    const cell = this.cell.value;
    const digit = cell === undefined ? 0 : Number(transcript.value?.progress[cell]);
    if (digit) this.write(digit, isPrinted);
    else this.noEffect.value = cell === undefined ? "noCell" : "noDigit";
  }

  readonly confirm = (): void => this.change(confirmed);

  readonly undo = (): void => {
    const last = this.past.value.at(-1);
    if (!last) return;
    this.past.value = this.past.value.slice(0, -1);
    transcript.value = last.before;
    this.selection.choose(last.cell);
  };

  /** Answers a doubt with what stands in the cell. */
  settle(cell: Cell, digit: Digit): void {
    this.selection.choose(cell);
    const now = transcript.value;
    if (digit === (Number(now?.progress[cell]) || 0)) this.confirm();
    else this.write(digit, now?.puzzle[cell] !== ".");
  }

  private change(edit: (now: Transcript, cell: Cell) => Transcript): void {
    const [before, cell] = [transcript.value, this.cell.value];
    this.noEffect.value = cell === undefined ? "noCell" : undefined;
    if (!before || cell === undefined) return;
    const after = edit(before, cell);
    if (JSON.stringify(after) === JSON.stringify(before)) return;
    this.past.value = [...this.past.value, { before, cell }];
    transcript.value = after;
    if (after.doubtful.length < before.doubtful.length) this.showNextDoubt(after);
  }

  private showNextDoubt({ doubtful }: Transcript): void {
    if (doubtful.length > 0) this.selection.choose(doubtful[0]);
    else this.selection.clear();
  }
}
