/** The ways in which a command gets at its puzzles. */

import { KandidatError } from "../../core/errors.ts";
import { isUnreadable, type Unreadable } from "../../core/input.ts";
import type { Format, Reading } from "../../formats/internal.ts";
import { Reader } from "../../formats/internal.ts";
import type { Session } from "../session.ts";
import { placed } from "../streaming/run-load.ts";
import { type Streaming, stream } from "../streaming/stream.ts";
import { Input } from "./input.ts";
import { textOrPicture } from "./picture.ts";

export interface LocatedReading {
  reading: Reading | Unreadable;
  /** Puts the file and line before a message about this puzzle. */
  locate(message: string): string;
}

function puzzleInput(session: Session, inputs: readonly string[], from?: Format): Input {
  const { lang } = session.display;
  return new Input(inputs, (source) => textOrPicture(new Reader({ from, lang }), source, session), lang);
}

/** Through a job, on as many threads as it pays to use. Returns how many got their result. */
export function streamPuzzles<Options, Note>(
  session: Session,
  inputs: readonly string[],
  streaming: Streaming<Options, Note>,
): Promise<number> {
  return stream(session, puzzleInput(session, inputs, streaming.options.from), streaming);
}

/** One by one on the main thread. What cannot be read is reported here, and yielded too. `unnamed` stands for input that is no file. */
export function readPuzzles(
  session: Session,
  inputs: readonly string[],
  from?: Format,
  unnamed = "",
): AsyncIterable<LocatedReading> {
  // Opened at once, so that an input which is also the output is refused before anything is written.
  return readingsIn(puzzleInput(session, inputs, from), session, unnamed);
}

async function* readingsIn(input: Input, session: Session, unnamed: string): AsyncIterable<LocatedReading> {
  for await (const [reading, source] of input.items<Reading>()) {
    const locate = (message: string): string => placed(source || unnamed, reading, message, session.display.lang);
    if (isUnreadable(reading)) {
      session.say(locate(reading.message));
      session.report(2);
    }
    yield { reading, locate };
  }
}

/** The one puzzle of an option's grid, link or file. */
export async function readOnePuzzle(session: Session, argument: string, flag: string): Promise<Reading> {
  const readings: Reading[] = [];
  for await (const [reading, source] of puzzleInput(session, [argument]).items<Reading>()) {
    if (readings.length > 0) {
      throw new KandidatError("invalid-option", {
        en: `${flag} takes one puzzle, but this input holds several.`,
        de: `${flag} erwartet ein einzelnes Rätsel, doch diese Eingabe enthält mehrere.`,
      });
    }
    if (isUnreadable(reading)) {
      const message = `${flag}: ${placed(source, reading, reading.message, session.display.lang)}`;
      throw new KandidatError("invalid-option", { en: message, de: message });
    }
    readings.push(reading);
  }
  return readings[0];
}
