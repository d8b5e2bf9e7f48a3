import { signal } from "@preact/signals";
import type { OwnQuestion } from "../../../coach/internal.ts";
import { type Candidate, type Cell, candidateAt, cellOf } from "../../../core/index.ts";
import { WorkerJob } from "../../engine/job.ts";
import type { TaskInput } from "../../engine/worker.ts";
import { GAME_WORDS, type Host } from "../../host.ts";
import type { GameEditor } from "../game-editor.ts";
import { ChainDraft } from "../questions/chain-draft.ts";
import { lastRightMove, stateOf } from "../reading.ts";
import { byButton, byKey, isDone } from "./obeying.ts";
import { Walk, type WalkPlace } from "./walk.ts";

export interface KeptHint {
  place: WalkPlace;
  done: number;
  digits: string;
  about?: OwnQuestion;
}

/** The hint of a game: one button asks for it, walks its stages, and carries it out. */
export class Coaching {
  readonly job = new WorkerJob("hint");
  readonly walk: Walk;
  /** The chain that the player draws. It outlasts a verdict against it, so that it can be changed. */
  readonly chain = signal<ChainDraft | undefined>(undefined);
  private readonly editor: GameEditor;
  private readonly host: Host;
  /** How many moves were done when the hint was asked for. */
  private askedAfter = 0;
  /** The player's own question, if this is its answer. */
  private about?: OwnQuestion;
  /** The place that is being reopened, until its pages are there. */
  private awaitedPlace?: WalkPlace;

  constructor(editor: GameEditor, host: Host) {
    this.editor = editor;
    this.host = host;
    this.walk = new Walk(host.pageLength);
    editor.toldInHint = (cell, digit) => {
      const [advice, page] = [this.job.output, this.walk.scene.value];
      return advice && page && byKey(advice, page, candidateAt(cell, digit));
    };
  }

  get isOpen(): boolean {
    return this.job.state.value.status !== "idle" || this.editor.asking.value !== undefined;
  }

  /** The chain, while the keys add to it. */
  get drawing(): ChainDraft | undefined {
    return this.editor.asking.value && this.chain.value;
  }

  /** Whether the first page of a hint is open while one empty cell is chosen. */
  get offersQuestions(): boolean {
    const { status } = this.job.output ?? {};
    const isHint = !this.about && (status === "hint" || status === "strike");
    return isHint && this.walk.isAtStart.value && this.chosenEmptyCell !== undefined;
  }

  readonly helpWithCell = (): void => {
    const cell = this.chosenEmptyCell;
    if (cell !== undefined) this.askAbout({ cell });
  };

  readonly awaitDigit = (): void => {
    this.close();
    this.editor.asking.value = (digit) =>
      digit ? this.askAbout({ cell: this.editor.selection.cursor.value, digit }) : this.close();
  };

  readonly drawChain = (): void => {
    const chain = this.chain.value ?? new ChainDraft();
    this.close();
    this.chain.value = chain;
    this.editor.asking.value = (digit) =>
      digit ? chain.add(this.editor.selection.cells.value, digit) : chain.takeBack();
  };

  askAbout(about: OwnQuestion): void {
    this.editor.asking.value = undefined;
    this.walk.close();
    this.ask(about);
  }

  /** What the button will do next. */
  get label(): string {
    const { hint, common, questions } = GAME_WORDS[this.host.language.value];
    const [advice, scene, following] = [this.job.output, this.walk.scene.value, this.walk.following.value];
    if (this.editor.asking.value) return this.drawing ? questions.chain.check : common.cancel;
    if (!advice || !scene) return hint.ask;
    if (!following && advice.status !== "other") return hint.carryOut[advice.status];
    if (!following) return this.chain.value ? questions.chain.change : common.close;
    if (advice.status === "other" || following.stage === scene.stage) return hint.goOn;
    const isAnswer = this.about && advice.status !== "mistake";
    return (isAnswer ? questions.reveal : hint.reveal[advice.status])[(following.stage ?? 4) - 2];
  }

  /** How many moves back the last right position lies, if there is a mistake and going back is a way to mend it. */
  get movesBack(): number {
    const [advice, game] = [this.job.output, this.editor.game.value];
    if (advice?.status !== "mistake") return 0;
    const done = lastRightMove(game, advice.mistakes);
    // Digits copied from the paper are one move in an unknown order, so going back would take the right ones too.
    const wasCopied = game.moves[done]?.filter(([, digit]) => digit !== 0).length > 1;
    return wasCopied ? 0 : game.done - done;
  }

  readonly advance = (): void => {
    if (this.offersQuestions) this.editor.selection.clear();
    if (this.drawing) {
      if (this.drawing.nodes.value.length > 1) this.askAbout({ chain: this.drawing.text.value });
    } else if (this.editor.asking.value) this.close();
    else if (this.walk.following.value) this.walk.next();
    else if (this.chain.value && this.job.output?.status === "other") this.drawChain();
    else if (this.walk.scene.value) this.carryOut();
    else if (!this.job.isWorking) this.ask();
  };

  readonly goBack = (): void => {
    this.editor.rewind(this.editor.game.value.done - this.movesBack);
    this.close();
  };

  readonly close = (): void => {
    this.job.cancel();
    this.walk.close();
    this.chain.value = this.editor.asking.value = undefined;
  };

  readonly closeIfDone = (): void => {
    if (this.job.output && isDone(this.job.output, this.editor.game.value)) this.close();
  };

  /** What it takes to show the open hint again after a reload. */
  get kept(): KeptHint | undefined {
    const place = this.walk.place.value ?? (this.job.isWorking ? this.awaitedPlace : undefined);
    return place && { place, done: this.askedAfter, digits: this.editor.digits.peek().join(""), about: this.about };
  }

  /** The notes may have changed since, so the hint is asked for the board as it was. */
  reopen({ place, done, digits, about }: KeptHint): void {
    if (digits === this.editor.digits.value.join("")) this.ask(about, done, place);
  }

  question(done = this.editor.game.value.done): TaskInput<"hint"> {
    const game = { ...this.editor.game.value, done };
    const writtenAt = [...this.editor.digits.value].map((digit, cell) =>
      game.moves
        .slice(0, done)
        .findLastIndex((move) => move.some((change) => change[0] === cell && change[1] === digit)),
    );
    return { state: stateOf(game), lang: this.host.language.value, learnt: this.host.learnt?.(), writtenAt };
  }

  private get chosenEmptyCell(): Cell | undefined {
    const [cell, ...others] = this.editor.selection.cells.value;
    return others.length === 0 && this.editor.digits.value[cell] === 0 ? cell : undefined;
  }

  private ask(about?: OwnQuestion, done = this.editor.game.value.done, place?: WalkPlace): void {
    this.askedAfter = done;
    this.awaitedPlace = place;
    this.about = about;
    this.job.start({ ...this.question(done), about }, ({ scenes }) => {
      this.walk.open(scenes, place);
      if (!place && !this.offersQuestions) this.editor.selection.clear();
    });
  }

  private carryOut(): void {
    const [advice, { editor }] = [this.job.output, this];
    if (!advice) return;
    const isWrong = (digit: number, cell: number): boolean =>
      advice.status === "mistake" && digit !== 0 && digit !== advice.mistakes.solution[cell];
    const cell =
      advice.status === "hint"
        ? cellOf(advice.conclusion.placements.at(-1) as Candidate)
        : editor.digits.value.findIndex(isWrong);
    editor.edit(byButton(advice));
    if (cell >= 0) editor.selection.choose(cell);
    this.close();
  }
}
