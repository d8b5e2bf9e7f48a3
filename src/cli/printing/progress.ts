import { setFlagsFromString } from "node:v8";
import type { PuzzleInput } from "../../core/input.ts";
import { inMemory, printInto } from "../../print/booklet.ts";
import type { LessonOptions } from "../../print/options.ts";
import { Interrupted, interruptibly } from "../io/interrupt.ts";
import type { Session } from "../session.ts";
import { NOTHING_WRITTEN } from "./boards.ts";
import { openSpool } from "./spool.ts";

/** Makes the files, but writes none of them, so Ctrl-C can end it at any moment. */
export function printWithProgress(
  readings: PuzzleInput[],
  options: LessonOptions,
  split: boolean,
  session: Session,
): ReturnType<typeof printInto> {
  const { lang } = session.display;
  const onProgress = (share: number): void => {
    const [percent, seconds] = [Math.floor(100 * share), Math.floor(session.progress.seconds)];
    session.progress.show(
      { en: `Printing: ${percent}% · ${seconds} s`, de: `Setze die Seiten: ${percent} % · ${seconds} s` }[lang],
    );
  };
  // Left to itself, V8 lets the heap grow to four times what is in use before it collects.
  if (options.steps) setFlagsFromString("--heap-growing-percent=100");
  const keep = options.steps ? openSpool() : inMemory;
  try {
    return interruptibly(() => printInto(keep, readings, { ...options, onProgress }, split));
  } catch (error) {
    if (error instanceof Interrupted)
      session.say(`${{ en: "Interrupted.", de: "Abgebrochen." }[lang]} ${NOTHING_WRITTEN[lang]}`);
    throw error;
  } finally {
    session.progress.clear();
  }
}
