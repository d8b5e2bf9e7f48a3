/** Takes structured documents out of a text and reads them. All other lines pass through. */

import { LIMITS } from "../limits.ts";
import { outcomesOf, type ReadOutcome, type TextLine } from "../reading.ts";
import { readOwnJson } from "../saves/own-json.ts";
import { SoloSave } from "../saves/solo.ts";
import type { DocumentReader } from "./document.ts";
import { LiteralDocument } from "./literal.ts";
import { MarkupDocument } from "./markup.ts";

/** A line of plain text, or what a document held. */
type DocumentPart = TextLine | ReadOutcome[];

/** A row in brackets, such as [5, 3, 0, …], is no document. */
const BRACKETED_ROW = /^[^[{(]{0,20}(?:[[{(][^[\]{}():]{0,70}[\]})][ ,;|]{0,4}){1,9}\s{0,40}(?:$|#|\/\/)/;

/** What became of the start of a line, and the text behind it that is still to be read. */
interface Taken {
  outcomes: ReadOutcome[];
  rest?: string;
}

export class DocumentSplitter {
  private open?: DocumentReader;
  /** The characters of that document since it last gave something out. */
  private held = 0;

  get isIdle(): boolean {
    return !this.open;
  }

  /** The first line of the open document, if this line would take it past the limit. */
  overlongWith({ text }: TextLine): number | undefined {
    return this.open && this.held + text.length > LIMITS.document ? this.open.line : undefined;
  }

  push(line: TextLine): DocumentPart[] {
    const parts = this.open?.isBrokenBy?.(line.text) ? this.end() : [];
    let taken = this.open ? this.continue(this.open, line) : this.start(line);
    if (!taken) parts.push(line);
    // Several documents may share a line. What else follows one is code or punctuation, unless it holds a grid.
    while (taken) {
      parts.push(taken.outcomes);
      if (taken.rest === undefined) break;
      const rest = { number: line.number, text: taken.rest.replace(/^[\s,;]+/, "") };
      taken = this.start(rest);
      if (!taken && /[\d.]{81}/.test(rest.text)) parts.push(rest);
    }
    return parts;
  }

  end(): DocumentPart[] {
    return this.open ? [this.close(this.open)] : [];
  }

  /** Nothing if the line starts no document, or only one without a puzzle. */
  private start(line: TextLine): Taken | undefined {
    if (!/[[{(<]|^SAVEFILE/.test(line.text.slice(0, 300))) return undefined;
    const own = readOwnJson(line);
    if (own) return { outcomes: [own] };
    if (BRACKETED_ROW.test(line.text)) return undefined;
    const [document, start] =
      SoloSave.startingIn(line) ?? MarkupDocument.startingIn(line) ?? LiteralDocument.startingIn(line) ?? [];
    if (!document) return undefined;
    [this.open, this.held] = [document, 0];
    const { outcomes, rest } = this.continue(document, { number: line.number, text: line.text.slice(start) });
    if (rest === undefined) return { outcomes };
    const [first] = outcomes;
    if (!first) return undefined;
    if (!("found" in first)) return { outcomes };
    if (outcomes.length === 1 && !/\w/.test(rest)) first.source = line.text;
    return { outcomes, rest };
  }

  private continue(document: DocumentReader, line: TextLine): Taken {
    const rest = document.push(line);
    const outcomes = rest === undefined ? (document.takeRead?.() ?? []) : this.close(document);
    this.held = outcomes.length > 0 ? 0 : this.held + line.text.length + 1;
    return { outcomes, rest };
  }

  private close(document: DocumentReader): ReadOutcome[] {
    this.open = undefined;
    return outcomesOf(document.line, () => document.read());
  }
}
