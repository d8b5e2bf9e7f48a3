/** `kandidat/formats`: reads and writes puzzles as people save and paste them. It runs in browsers too. */

export type { Unreadable } from "../core/input.ts";
export type { Loss } from "./losses.ts";
export { read } from "./read.ts";
export { readEach } from "./read-each.ts";
export { FORMATS, type Format, OUTPUT_FORMATS, type OutputFormat, type Reading, type ReadOptions } from "./reading.ts";
export { type WriteOptions, type Written, write } from "./write.ts";
