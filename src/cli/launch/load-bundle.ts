/**
 * Compiling the command line takes longer than answering a puzzle, so the build stores V8's bytecode beside it.
 * Another version of Node does not find it, and compiles as usual.
 */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import type * as Bundle from "../bundle.ts";

const SOURCE = join(__dirname, "bundle.js");
const BYTECODE = join(__dirname, `bundle-${process.version}-${process.arch}.bytecode`);

// The build writes it as one function expression in ASCII, which is quicker to read than UTF-8.
const script = new Script(readFileSync(SOURCE, "latin1"), {
  filename: SOURCE,
  cachedData: existsSync(BYTECODE) ? readFileSync(BYTECODE) : undefined,
});

const loaded = { exports: {} as typeof Bundle };
script.runInThisContext()(loaded, require, SOURCE);

export const bundle: typeof Bundle = loaded.exports;

/** For the build: the bytecode of every function that has run so far. */
export function storeBytecode(): void {
  writeFileSync(BYTECODE, script.createCachedData());
}
