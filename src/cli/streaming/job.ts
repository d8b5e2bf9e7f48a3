/** The part of a streaming command that may run on any thread: what its file in commands/ exports as `createJob`. */

import type { Unreadable } from "../../core/input.ts";
import type { Reading } from "../../formats/internal.ts";
import { asText } from "../../render/terminal.ts";
import type { Display } from "../display.ts";

/** 0: all went well. 1: improper, not finished or refused. 2: wrong usage or unreadable input. */
export type ExitStatus = 0 | 1 | 2;

export interface Outcome<Note = never> {
  /** For standard output: whole lines, each with its line feed. */
  text?: string;
  /** For standard error. The place in the input is put before it. */
  message?: string;
  status?: ExitStatus;
  /** Handed to the command's `collect` on the main thread, in input order. It must be plain data. */
  note?: Note;
  /** Ends the run after this item. */
  last?: boolean;
}

export interface Job<Item = Reading, Note = never> {
  /** `index` counts the items of the whole run from 0, skipped ones included. */
  run(item: Item, index: number): Outcome<Note>;
  /** A shortcut for the `bytes` of `PlainLines`. It must write what `run` would, and no more bytes than it got. */
  runLines?(bytes: Uint8Array): { bytes: Uint8Array; status: ExitStatus };
  /** What stands in for a puzzle that could not be read. By default: its JSON, or the word "unreadable" in a pipe. */
  unreadable?(problem: Unreadable, index: number): Pick<Outcome<Note>, "text" | "note">;
}

export interface JobDisplay extends Display {
  /** Whether the input is exactly one puzzle. Found out only for a terminal, where it shapes the view. */
  alone: boolean;
  /** Shows how one long item is getting on, on a terminal's standard error. Not set where nobody would see it. */
  showProgress?: (text: string) => void;
}

export type CreateJob<Options, Item = Reading, Note = never> = (
  options: Options,
  display: JobDisplay,
) => Job<Item, Note>;

/** The lines for one puzzle, set off from those of the next. */
export function block(lines: readonly string[], { alone }: JobDisplay): string {
  return asText(alone ? lines : [...lines, ""]);
}

export function jsonLine(value: unknown): string {
  return `${JSON.stringify(value)}\n`;
}
