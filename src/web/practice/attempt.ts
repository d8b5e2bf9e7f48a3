import { computed, signal } from "@preact/signals";
import type { Action, Exercise, Marking, PlayerMove } from "../../coach/internal.ts";
import {
  allowedIn,
  bitOf,
  candidateAt,
  cellOf,
  type Digit,
  digitOf,
  isUnreadable,
  type Language,
  type Mask,
  toGrid,
  toSheet,
} from "../../core/index.ts";
import { Selection } from "../board/selection.ts";
import type { CellView } from "../board/view.ts";
import { pageLength } from "../controls/page-length.ts";
import { passing } from "../controls/passing.ts";
import { WorkerJob } from "../engine/job.ts";
import { Walk, type WalkPlace } from "../play/hint/walk.ts";
import { viewOfGrids } from "../play/view.ts";

/** Why a key made no move, or what the keys do from now on. */
type KeyRemark = "solved" | "empty" | "noCell" | "filled" | "noCandidate" | "markedCell" | "writing" | "striking";

/** `clean` is right at the first try and without a hint. `wrong` is also said when the answer is looked up. */
export type Outcome = "clean" | "right" | "wrong";

/** What it takes to show an attempt again after a reload. */
export interface KeptAttempt {
  action: Action;
  move?: PlayerMove;
  noted: Mask;
  isClean: boolean;
  place?: WalkPlace;
}

/** A try at an exercise. The position never changes: one move lies on top of it, until the next takes its place. */
export class Attempt {
  readonly selection = new Selection();
  /** The hints, or the reason for the move's verdict. */
  readonly walk = new Walk(pageLength);
  readonly marking = new WorkerJob("mark");
  readonly action = signal<Action>("write");
  readonly move = signal<PlayerMove | undefined>(undefined);
  readonly isClean = signal(true);
  readonly verdict = computed(() => this.marking.output?.verdict);
  readonly scene = computed(() => this.walk.scene.value ?? this.exercise.task);
  readonly cells = computed(() => this.view());
  readonly remark = passing<{ name: KeyRemark; digit: Digit }>(() => String(this.selection.cells.value));
  /** The right notes so far, in a task of notes. */
  private readonly noted = signal<Mask>(0);
  private readonly marks?: ArrayLike<Mask>;
  private readonly exercise: Exercise;
  private readonly lang: Language;
  private readonly report: (outcome: Outcome) => void;

  constructor(exercise: Exercise, lang: Language, report: (outcome: Outcome) => void) {
    const sheet = toSheet(exercise.goal.state, lang);
    if (isUnreadable(sheet)) throw new TypeError(sheet.message);
    this.marks = sheet.marks;
    this.exercise = exercise;
    this.lang = lang;
    this.report = report;
    this.action.value = exercise.action;
  }

  get showsHint(): boolean {
    return !this.move.value && this.walk.scene.value !== undefined;
  }

  /** Whether the next page of the hints is the first of the answer. */
  get isBeforeAnswer(): boolean {
    return !this.showsAnswer && this.walk.following.value?.title === this.exercise.hints.at(-1)?.title;
  }

  private get showsAnswer(): boolean {
    return this.showsHint && this.walk.place.value?.[0] === this.exercise.hints.length - 1;
  }

  press(digit: Digit): void {
    const move = this.verdict.value === "right" ? "solved" : this.moveFor(digit);
    this.tell(typeof move === "string" ? move : undefined, digit);
    if (typeof move === "string") return;
    this.judge(move, undefined, (verdict) => {
      if (verdict === "wrong") this.isClean.value = false;
      if (verdict === "wrong" || verdict === "right") this.report(this.isClean.value ? "clean" : verdict);
    });
  }

  /** Also closes a hint. A right answer stays. */
  readonly takeBack = (): void => {
    if (this.verdict.value === "right") return;
    this.marking.cancel();
    this.move.value = undefined;
    this.walk.close();
    this.tell(undefined);
  };

  readonly erase = (): void => {
    if (this.verdict.value === "right") this.tell("solved");
    else if (this.move.value && this.verdict.value !== "partly") this.takeBack();
    else this.tell("empty");
  };

  readonly switchAction = (): void => {
    if (!this.exercise.canStrike) return;
    this.action.value = this.action.value === "strike" ? "write" : "strike";
    this.tell(this.action.value === "strike" ? "striking" : "writing");
  };

  /** Opens the hints, or turns the page of whatever is open. */
  readonly goOn = (): void => {
    if (this.walk.following.value) this.walk.next();
    else if (!this.marking.isWorking) {
      this.takeBack();
      this.isClean.value = false;
      this.walk.open(this.exercise.hints);
    }
    this.tell(undefined);
    if (this.showsAnswer) this.report("wrong");
  };

  get kept(): KeptAttempt {
    const [action, move, noted, isClean] = [this.action.value, this.move.value, this.noted.value, this.isClean.value];
    return { action, move, noted, isClean, place: this.walk.place.value };
  }

  reopen({ action, move, noted, isClean, place }: KeptAttempt): void {
    this.action.value = action;
    this.noted.value = noted;
    this.isClean.value = isClean;
    if (move) this.judge(move, place);
    else if (place) this.walk.open(this.exercise.hints, place);
  }

  private moveFor(digit: Digit): PlayerMove | KeyRemark {
    const { cellToNote, state } = this.exercise.goal;
    const [cell = cellToNote] = this.selection.cells.value;
    if (cell === undefined) return "noCell";
    const candidate = candidateAt(cell, digit);
    if (cellToNote !== undefined) return cell === cellToNote ? { action: "note", candidate } : "markedCell";
    if (state.progress[cell] !== ".") return "filled";
    // Nobody means to strike the digit that a hint tells them to write, or the other way round.
    const marks = this.showsHint ? this.scene.value.picture.candidates : [];
    const role = marks.find((mark) => mark.candidate === candidate)?.role;
    const action =
      role === "place" ? "write" : role === "eliminate" && this.exercise.canStrike ? "strike" : this.action.value;
    return action === "strike" && !((this.marks?.[cell] ?? 0) & bitOf(digit)) ? "noCandidate" : { action, candidate };
  }

  private judge(move: PlayerMove, place?: WalkPlace, then?: (verdict: Marking["verdict"]) => void): void {
    const { goal } = this.exercise;
    const [cell, bit] = [cellOf(move.candidate), bitOf(digitOf(move.candidate))];
    // At once, since the next key cancels this one's verdict.
    if (move.action === "note") this.noted.value |= bit & allowedIn(cell, toGrid(goal.state.progress));
    this.move.value = move;
    this.walk.close();
    this.marking.start({ goal, move, noted: this.noted.value, lang: this.lang }, ({ verdict, scene }) => {
      this.walk.open([scene], place);
      then?.(verdict);
    });
  }

  private tell(name: KeyRemark | undefined, digit: Digit = 0): void {
    this.remark.value = name && { name, digit };
  }

  private view(): CellView[] {
    const { goal, task, lit } = this.exercise;
    const [scene, move] = [this.scene.value, this.move.value];
    // A hint must not show less than the task did.
    const isLit = scene === task || (this.showsHint && !this.showsAnswer);
    const isDrawn = scene.picture.candidates.some(({ candidate }) => candidate === move?.candidate);
    const [moved, digit] = move && !isDrawn ? [cellOf(move.candidate), digitOf(move.candidate)] : [];
    const progress = [...goal.state.progress].map((one, cell) =>
      cell === moved && move?.action === "write" ? digit : one,
    );
    return viewOfGrids(goal.state.puzzle, progress.join(""), scene.marks ?? this.marks).map((view, cell) => {
      const changed = cell === moved && digit ? bitOf(digit) : 0;
      const shown = view.candidates ?? 0;
      const candidates = cell === goal.cellToNote ? shown | this.noted.value | changed : shown & ~changed;
      return { ...view, candidates, lit: isLit && lit && candidates & bitOf(lit) ? lit : undefined };
    });
  }
}
