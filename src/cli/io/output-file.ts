/** Files that are written whole or not at all. */

import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { Interrupted, SIGNALS } from "./interrupt.ts";
import { refuseInputs } from "./own-input.ts";
import { writingTo } from "./system-error.ts";

export interface OutputFile {
  name: string;
  data: Uint8Array | string | Iterable<Uint8Array>;
}

interface Target {
  path: string;
  existing?: fs.Stats;
}

/** Fails at once for a name that could not be written after a long wait for the input. */
export function requireWritable(name: string): void {
  writingTo(name, () => targetOf(name));
}

/**
 * Each is written beside its target, and none takes a target's place before all of them are on the disk. Only then
 * are the `leftovers` deleted. A signal ends the run with all of the files or none.
 */
export async function writeFiles(
  files: readonly OutputFile[],
  leftovers: readonly string[] = [],
  onSaved?: (count: number) => void,
): Promise<void> {
  refuseInputs([...files.map(({ name }) => name), ...leftovers]);
  const targets = files.map((file) => ({ ...file, ...writingTo(file.name, () => targetOf(file.name)) }));
  // Renaming would replace a device or a named pipe instead of writing to it.
  const isDevice = ({ existing }: Target): boolean => existing !== undefined && !existing.isFile();
  await replaceFiles(
    targets.filter((target) => !isDevice(target)),
    leftovers,
    onSaved,
  );
  for (const { name, data } of targets.filter(isDevice)) writingTo(name, () => writeParts(name, "w", data));
}

async function replaceFiles(
  files: readonly (OutputFile & Target)[],
  leftovers: readonly string[],
  onSaved?: (count: number) => void,
): Promise<void> {
  const drafts = files.map(({ path }) => join(dirname(path), `.kandidat-${randomUUID()}.tmp`));
  let isInterrupted = false;
  const interrupt = (): void => {
    isInterrupted = true;
  };
  // Even a second signal waits, as a closing terminal sends two, and no draft must stay behind.
  for (const signal of SIGNALS) process.on(signal, interrupt);
  const takeSignals = async (): Promise<void> => {
    await setImmediate();
    if (isInterrupted) throw new Interrupted();
  };
  try {
    for (const [index, { name, data, existing }] of files.entries()) {
      writingTo(name, () => {
        writeParts(drafts[index], "wx", data);
        if (existing) fs.chmodSync(drafts[index], existing.mode);
      });
      onSaved?.(index + 1);
      await takeSignals();
    }
    for (const [index, { name, path }] of files.entries()) writingTo(name, () => fs.renameSync(drafts[index], path));
    for (const name of leftovers) writingTo(name, () => fs.rmSync(name, { force: true }));
    await takeSignals();
  } finally {
    for (const draft of drafts) fs.rmSync(draft, { force: true });
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}

function writeParts(path: string, flag: "w" | "wx", data: OutputFile["data"]): void {
  const file = fs.openSync(path, flag);
  try {
    for (const part of typeof data === "string" || data instanceof Uint8Array ? [data] : data)
      fs.writeFileSync(file, part);
    if (fs.fstatSync(file).isFile()) fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}

/** A link is followed, and a file that is marked read-only stays as it is. */
function targetOf(name: string): Target {
  const existing = fs.statSync(name, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw Object.assign(new Error("EISDIR"), { code: "EISDIR" });
  if (existing) fs.accessSync(name, fs.constants.W_OK);
  if (existing && !existing.isFile()) return { path: name, existing };
  const path = existing ? fs.realpathSync(name) : name;
  fs.accessSync(dirname(path), fs.constants.W_OK);
  return { path, existing };
}
