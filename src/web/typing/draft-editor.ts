import { computed, signal } from "@preact/signals";
import { CELLS, type Cell, type Digit } from "../../core/index.ts";
import { Selection } from "../board/selection.ts";
import { passing } from "../controls/passing.ts";
import { withEntriesOf } from "../play/start.ts";
import { drafts, games } from "../storage/index.ts";
import { BLANK_DRAFT, type Draft, type DraftLayer, draftOf, END, typeDigit } from "./draft.ts";

/** Why a key wrote nothing. */
export type Skipped = { reason: "noCell" | "pastEnd" } | { reason: "printed"; cell: Cell; digit: Digit };

interface TypingStep {
  before: Draft;
  after: Draft;
  cell: Cell;
}

/** Types a draft as one reads a page: every key moves on by one cell. */
export class DraftEditor {
  readonly selection = new Selection();
  readonly layer = signal<DraftLayer>("puzzle");
  readonly past = signal<readonly TypingStep[]>([]);
  /** The game whose printed digits are being corrected. Its moves stay in the game, and may go on meanwhile. */
  readonly game = computed(() => games.get(this.id));
  readonly draft = computed(() => drafts.get(this.id) ?? this.untouched());
  /** The draft as the board shows it. */
  readonly shown = computed(() =>
    this.game.value ? withEntriesOf(this.game.value, this.draft.value) : this.draft.value,
  );
  readonly skipped = passing<Skipped>(() => this.selection.cells.value);
  /** The selection as the last key left it. Any other one is the player's own choice. */
  private advancedTo?: readonly Cell[];
  private readonly id: string;

  constructor(id: string) {
    this.id = id;
    const { layer, reached } = this.draft.value;
    if (!this.game.value) this.layer.value = layer;
    this.moveTo(this.game.value ? END : reached[layer]);
  }

  readonly type = (digit: Digit, advance = 1): void => {
    const [layer, [cell]] = [this.layer.value, this.selection.cells.value];
    const isInFlow = this.selection.cells.value === this.advancedTo;
    if (cell === undefined) {
      // If an earlier key was one too many, this one belongs in the last cell.
      if (isInFlow && layer === "puzzle") this.save((draft) => ({ ...draft, overflow: draft.overflow ?? digit }));
      this.skipped.value = { reason: isInFlow ? "pastEnd" : "noCell" };
      return;
    }
    this.change((draft) => {
      const reached = { ...draft.reached, [layer]: Math.max(draft.reached[layer], cell + advance) };
      const lastCell = cell === 80 && layer === "puzzle" && { overflow: undefined, lacksLastCell: undefined };
      return { ...typeDigit(draft, layer, cell, digit), layer, reached, ...lastCell };
    });
    this.moveTo(cell + advance);
    this.advancedTo = this.selection.cells.value;
    // Whoever copies a whole row passes over its printed digits with their own key or with "Blank".
    const printed = layer === "entries" ? Number(this.draft.value.puzzle[cell]) : 0;
    const passesOver = isInFlow && (digit === 0 || digit === printed);
    if (printed && !passesOver) this.skipped.value = { reason: "printed", cell, digit };
  };

  /** Like Backspace in a text. */
  rubOut(): void {
    const [cell = END] = this.selection.cells.value;
    this.selection.choose(Math.max(cell - 1, 0));
    this.type(0, 0);
  }

  /** One's own digits are copied in a second pass. Each pass goes on where it had got to. */
  readonly chooseLayer = (layer: DraftLayer): void => {
    if (layer === this.layer.value) return;
    const skipped = this.skipped.value;
    this.moveTo(skipped?.reason === "printed" ? skipped.cell : this.draft.value.reached[layer]);
    this.layer.value = layer;
  };

  /** For a printed digit that turns out to be mistyped while one's own are being added. */
  reprint(cell: Cell, digit: Digit): void {
    this.change((draft) => typeDigit(draft, "puzzle", cell, digit));
    this.skipped.value = undefined;
  }

  /** Takes over a repair or a pasted puzzle. */
  replace(change: (draft: Draft) => Draft): void {
    this.change(change);
    this.layer.value = "puzzle";
    this.moveTo(this.draft.value.reached.puzzle);
  }

  /** Takes back this tab's last key, and leaves whatever another tab has typed since. */
  readonly undo = (): void => {
    const last = this.past.value.at(-1);
    if (!last) return;
    const { before, after, cell } = last;
    this.past.value = this.past.value.slice(0, -1);
    this.save((now) => {
      if (hasSameDigits(now, after)) return before;
      const isAsLeft = (at: Cell): boolean =>
        now.puzzle[at] === after.puzzle[at] && now.entries[at] === after.entries[at];
      const reverted = (layer: DraftLayer): string =>
        CELLS.map((at) => (isAsLeft(at) ? before : now)[layer][at]).join("");
      return { ...now, puzzle: reverted("puzzle"), entries: reverted("entries") };
    });
    if (!this.game.value) this.layer.value = after.layer;
    this.selection.choose(cell);
  };

  /** After the last cell none is chosen, so that a key too many does no harm. */
  private moveTo(cell: number): void {
    if (cell < END) this.selection.choose(cell);
    else this.selection.clear();
  }

  private change(edit: (draft: Draft) => Draft): void {
    this.save((before) => {
      const after = edit(before);
      this.past.value = [...this.past.value, { before, after, cell: this.selection.cursor.value }];
      return after;
    });
  }

  /** A draft that says nothing new is not kept. */
  private save(change: (draft: Draft) => Draft): void {
    drafts.update(this.id, (draft) => ({ ...change(draft), touched: Date.now() }), this.untouched());
    if (hasSameDigits(this.draft.value, this.untouched())) drafts.remove(this.id);
  }

  private untouched(): Draft {
    const game = this.game.value;
    return game ? draftOf({ puzzle: game.puzzle }, game.touched) : BLANK_DRAFT;
  }
}

function hasSameDigits(one: Draft, other: Draft): boolean {
  return one.puzzle === other.puzzle && one.entries === other.entries;
}
