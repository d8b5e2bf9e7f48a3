/** Reading and writing puzzles, piece by piece as streams need it. index.ts is the public part. */

export { looksLikeLiteral } from "./argument.ts";
export { Decoding } from "./bytes/encoding.ts";
export { LineBuffer } from "./bytes/line-buffer.ts";
export { expandPlainLines, type PlainLines, withBlanks } from "./bytes/plain-run.ts";
export { parsedJson } from "./documents/brackets.ts";
export { type LinkNotes, readLinkNotes, writeOwnLink } from "./links/own.ts";
export { readSoundOwnLink } from "./links/own-alone.ts";
export { describeLoss, type Loss } from "./losses.ts";
export { readEach, resultsOf } from "./read-each.ts";
export { Reader } from "./reader.ts";
export { FORMATS, type Format, OUTPUT_FORMATS, type Reading, type ReadOptions, type Result } from "./reading.ts";
export { asCsvText, CSV_START } from "./records/csv.ts";
export { quotedName } from "./records/names.ts";
export { startOf, WRITERS, type WriteOptions, write, writeRecord } from "./write.ts";
