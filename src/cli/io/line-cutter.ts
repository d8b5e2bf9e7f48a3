import type { Unreadable } from "../../core/input.ts";
import type { Language } from "../../core/language.ts";
import { Decoding, LineBuffer } from "../../formats/internal.ts";
import { type Cutter, Input } from "./input.ts";

export interface NumberedLine {
  /** Counted from 1. */
  line: number;
  text: string;
}

/** The path of the hardest known puzzle takes a few megabytes. */
const MOST_MEGABYTES = 128;

export function lineInput(inputs: readonly string[], lang: Language): Input {
  return new Input(inputs, () => new LineCutter(lang), lang);
}

/** Cuts a text into its lines that are not blank. */
export class LineCutter implements Cutter {
  done = false;
  private readonly lang: Language;
  private decoding?: Decoding;
  private readonly buffer = new LineBuffer((bytes) => (this.decoding as Decoding).line(bytes));
  private hasGivenAny = false;

  constructor(lang: Language) {
    this.lang = lang;
  }

  push(chunk: Uint8Array): (NumberedLine | Unreadable)[] {
    this.decoding ??= new Decoding(chunk);
    this.buffer.append(this.decoding.chunk(chunk));
    const lines = this.wholeLines();
    if (this.buffer.unended <= MOST_MEGABYTES * 2 ** 20) return lines;
    this.done = true;
    return this.problem(this.buffer.number, {
      en: `The line is longer than ${MOST_MEGABYTES} MB.`,
      de: `Die Eingabezeile ist länger als ${MOST_MEGABYTES} MB.`,
    });
  }

  end(): (NumberedLine | Unreadable)[] {
    if (this.done) return [];
    this.buffer.endLastLine();
    const lines = this.wholeLines();
    return this.hasGivenAny ? lines : this.problem(1, { en: "The input is empty.", de: "Die Eingabe ist leer." });
  }

  private wholeLines(): NumberedLine[] {
    const lines: NumberedLine[] = [];
    for (let next = this.buffer.nextLine(); next; next = this.buffer.nextLine()) {
      if (next.text.trim() !== "") lines.push({ line: next.number, text: next.text });
    }
    this.hasGivenAny ||= lines.length > 0;
    return lines;
  }

  private problem(line: number, messages: Record<Language, string>): Unreadable[] {
    return [{ status: "unreadable", line, message: messages[this.lang] }];
  }
}
