import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

export const PLAIN_ENV = { ...process.env, LC_ALL: "C", NO_COLOR: "", FORCE_COLOR: "" };

/** Runs the built command. `records()` parses its JSON Lines. */
export function kandidat(args, { input = "", env = {}, cwd = undefined } = {}) {
  const options = { input, cwd, env: { ...PLAIN_ENV, ...env }, encoding: "utf8", maxBuffer: 2 ** 28, timeout: 100_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args.map(String)], options);
  const lines = stdout.split("\n").slice(0, -1);
  return { status, stdout, stderr, lines, records: () => lines.map((line) => JSON.parse(line)) };
}

/** A folder that is removed when the running test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "kandidat-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
