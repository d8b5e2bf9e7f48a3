import { computed, signal } from "@preact/signals";
import { bitOf, type Cell, type Digit, type Mask } from "../../core/index.ts";
import { Selection } from "../board/selection.ts";
import type { CellView } from "../board/view.ts";
import { passing } from "../controls/passing.ts";
import { type Edit, erase, toggleColour, toggleNote, toggleNoteColour, writeDigit } from "./edits.ts";
import { type Game, isGiven, play, redo, type Square, squaresOf, undo, withDone } from "./game.ts";
import { clashes, gridOf, isSolved, keptDigits, plainNotesOf, unseenDigits } from "./reading.ts";

/** The modes that have a button among the expert tools. */
export const TOOL_MODES = ["digit", "corner", "centre", "colour", "filter"] as const;
/** In "candidate", a key chooses the candidate that the colours go to. */
export const MODES = [...TOOL_MODES, "candidate"] as const;

/** What the digit keys do. */
export type Mode = (typeof MODES)[number];

/** Why a key did nothing. */
export type NoEffect =
  "solved" | "noCell" | "printed" | "written" | "filled" | "blocked" | "noNote" | "ruledOut" | "empty";

export interface ToldEdit {
  edit: Edit;
  strikes: boolean;
}

/** Where a game is kept. */
interface GameStore {
  read(): Game;
  update(change: (game: Game) => Game): void;
}

/** A game while it is played: with the chosen cells, the mode and the filter. */
export class GameEditor {
  readonly selection = new Selection();
  /** Without the expert tools, a cell has one place for its notes. */
  readonly hasTools = signal(false);
  /** The player's own choice. */
  readonly chosenMode = signal<Mode>("digit");
  /** The mode that an open hint calls for. It holds until the hint moves on or the player chooses another. */
  readonly askedMode = signal<Mode | undefined>(undefined);
  readonly mode = computed(() => {
    const mode = this.askedMode.value ?? this.chosenMode.value;
    return !this.hasTools.value && (mode === "corner" || mode === "centre") ? this.plainNotes : mode;
  });
  /** The digit whose places are lit, or 0. */
  readonly filter = signal<Digit>(0);
  /** The candidate that the colours go to, or 0 for whole cells. */
  readonly coloured = signal<Digit>(0);
  readonly game = computed(() => this.store.read());
  readonly squares = computed(() => squaresOf(this.game.value));
  readonly digits = computed(() => gridOf(this.squares.value));
  readonly isSolved = computed(() => isSolved(this.digits.value));
  readonly cells = computed(() => this.view());
  /** What the keys will do, which is also how they look. One digit in several cells can only be meant as a note. */
  readonly keyMode = computed(() =>
    this.mode.value === "digit" && this.selection.cells.value.length > 1 ? this.notesForSeveral : this.mode.value,
  );
  /** Why the last key did nothing, until the player does something else. */
  readonly noEffect = passing<{ reason: NoEffect; digit: Digit }>(() =>
    JSON.stringify([this.selection.cells.value, this.mode.value, this.game.value.done]),
  );
  /** What the open page of a hint says to do with a digit in a cell, if anything. */
  toldInHint?: (cell: Cell, digit: Digit) => ToldEdit | undefined;
  /** Set while a question waits for digits. The keys then go to it and not to the board, the eraser as 0. */
  readonly asking = signal<((digit: Digit) => void) | undefined>(undefined);
  private readonly store: GameStore;

  constructor(store: GameStore) {
    this.store = store;
  }

  get plainNotes(): "corner" | "centre" {
    return plainNotesOf(this.squares.value, this.game.value.automatic);
  }

  get isNoting(): boolean {
    return this.mode.value === "corner" || this.mode.value === "centre";
  }

  press(digit: Digit, mode = this.keyMode.value): void {
    if (this.asking.value) this.asking.value(digit);
    else if (mode === "filter") this.filter.value = this.filter.value === digit ? 0 : digit;
    else if (mode === "candidate") this.colourCandidate(digit);
    else if (mode === "colour") this.colour(digit);
    else this.write(digit, mode);
  }

  readonly erase = (): void => {
    const mode = this.mode.value;
    if (this.asking.value) this.asking.value(0);
    else if (mode === "filter") this.filter.value = 0;
    else if (mode === "candidate") this.colourCandidate(0);
    else if (mode === "colour") this.colour(0);
    else this.editByKey(erase(this.selection.cells.value), this.isOnGivens ? "printed" : "empty");
  };

  /** Choosing a mode again leaves it. The filter stays lit under other modes, until its own is left in that way. */
  toggleMode(mode: Mode): void {
    const leaves = this.mode.value === mode && !(mode === "colour" && this.coloured.value);
    if (mode === "filter") this.filter.value = leaves ? 0 : this.filter.value || this.chosenDigit();
    if (mode === "colour") this.coloured.value = 0;
    this.chooseMode(!leaves ? mode : mode === "candidate" ? "colour" : "digit");
  }

  chooseMode(mode: Mode): void {
    this.chosenMode.value = mode;
    this.askedMode.value = undefined;
  }

  showTools(on: boolean): void {
    this.hasTools.value = on;
    if (on) return;
    // The simple view has no buttons for the other modes.
    this.chooseMode(this.isNoting ? this.plainNotes : "digit");
    this.filter.value = 0;
  }

  /** A Sukaku cannot be played without its candidates. */
  setAutomatic(automatic: boolean): void {
    this.store.update((game) => (game.sukaku ? game : { ...game, automatic }));
  }

  edit(edit: Edit): void {
    this.store.update((game) => play(game, edit));
  }

  change(change: (game: Game) => Game): void {
    this.store.update(change);
  }

  get canUndo(): boolean {
    return this.game.value.done > 0;
  }

  readonly undo = (): void => {
    if (this.canUndo) this.store.update(undo);
  };

  readonly redo = (): void => this.store.update(redo);

  /** The moves after it can still be redone. */
  rewind(done: number): void {
    this.store.update((game) => withDone(game, Math.min(done, game.done)));
  }

  private get notesForSeveral(): Mode {
    return this.game.value.automatic ? "centre" : "corner";
  }

  private get isOnGivens(): boolean {
    return this.selection.cells.value.every((cell) => isGiven(this.game.value, cell));
  }

  private write(digit: Digit, mode: "digit" | "corner" | "centre"): void {
    const cells = this.selection.cells.value;
    // Whatever the mode: nobody means to note the digit that a hint tells them to write, or to write one that it strikes.
    const told = cells.length === 1 ? this.toldInHint?.(cells[0], digit) : undefined;
    if (this.isOnGivens) this.editByKey((squares) => squares, "printed");
    else if (told?.strikes) {
      this.edit(told.edit);
      // The hint's picture stays as it is, so the strike is confirmed in words.
      this.noEffect.value = { reason: "ruledOut", digit };
    } else if (told || mode === "digit") this.editByKey(told?.edit ?? writeDigit(cells[0], digit), "written", digit);
    else {
      const isFilled = cells.every((cell) => this.digits.value[cell]);
      this.editByKey(
        toggleNote(cells, this.hasTools.value ? mode : "plain", digit),
        isFilled ? "filled" : "blocked",
        digit,
      );
    }
  }

  private colourCandidate(digit: Digit): void {
    this.coloured.value = digit;
    this.chooseMode("colour");
  }

  private colour(colour: number): void {
    const [cells, digit] = [this.selection.cells.value, this.coloured.value];
    if (!digit) {
      this.editByKey(toggleColour(cells, colour), "empty");
      return;
    }
    const noted = cells.filter((cell) => {
      const { digit: written, corner = 0, centre = 0, candidates = 0 } = this.cells.value[cell];
      return !written && (corner | centre | candidates) & bitOf(digit);
    });
    this.editByKey(toggleNoteColour(noted, digit, colour), noted.length > 0 ? "empty" : "noNote", digit);
  }

  /** Every key that writes goes through here, so that none fails silently and none spoils a solved board. */
  private editByKey(edit: Edit, otherwise: NoEffect, digit: Digit = 0): void {
    const game = this.game.value;
    const hindrance = this.isSolved.value ? "solved" : this.selection.cells.value.length === 0 ? "noCell" : undefined;
    const reason = hindrance ?? (play(game, edit) === game ? otherwise : undefined);
    this.noEffect.value = reason && { reason, digit };
    if (!reason) this.edit(edit);
  }

  private chosenDigit(): Digit {
    const cells = this.selection.cells.value;
    return cells.length === 1 ? this.digits.value[cells[0]] : 0;
  }

  private view(): CellView[] {
    const [game, digits, filter] = [this.game.value, this.digits.value, this.filter.value];
    const stressed = filter || this.chosenDigit();
    const plain = this.hasTools.value ? undefined : this.plainNotes;
    const notesShown = ({ corner, centre }: Square, candidates: Mask): Partial<CellView> => {
      if (game.automatic) return plain ? { candidates } : { corner, candidates };
      return plain ? { [plain]: corner | centre } : { corner, centre };
    };
    return this.squares.value.map((square, cell) => {
      const open = unseenDigits(digits, cell, game) & keptDigits(square, game.automatic);
      return {
        digit: square.digit,
        given: isGiven(game, cell),
        ...notesShown(square, open),
        colour: square.colour,
        noteColours: square.noteColours,
        clash: clashes(digits, cell),
        twin: stressed !== 0 && square.digit === stressed,
        lit: filter !== 0 && open & bitOf(filter) ? filter : undefined,
      };
    });
  }
}
