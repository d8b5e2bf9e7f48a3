import type { ReadOutcome, TextLine } from "../reading.ts";

/** A structured document, which is gathered line by line and read when it is whole. */
export interface DocumentReader {
  /** Its first line. */
  readonly line: number;
  /** Whether this line shows that the document was cut short, and starts something else. */
  isBrokenBy?(text: string): boolean;
  /** Takes a line. Once the document is whole, returns what is left of that line. */
  push(line: TextLine): string | undefined;
  /** What it can give out before it is whole. */
  takeRead?(): ReadOutcome[];
  /** Nothing if it holds nothing that looks like a puzzle. May throw a `ReadFault`. */
  read(): ReadOutcome[];
}
