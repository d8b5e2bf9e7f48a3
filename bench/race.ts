/** Runs programs in turn, so that a slow minute of the machine hits them all. */

import { spawnSync } from "node:child_process";
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Program } from "./programs.ts";

export interface Entry extends Program {
  /** How many puzzles it gets, or is to make. */
  count: number;
}

export interface Result extends Entry {
  seconds: number;
  /** User and system time of all its threads and children. */
  cpuSeconds: number;
  lines: string[];
  /** Why the run does not count. */
  failure?: string;
}

const TIMES = "times";

/** Each entry's quickest run, or the one that failed. */
export function race(entries: Entry[], puzzles: string[], runs: number): Result[] {
  let best = entries.map((entry) => runOnce(entry, puzzles));
  for (let run = 1; run < runs; run++) {
    best = best.map((earlier, index) => {
      if (earlier.failure) return earlier;
      const later = runOnce(entries[index], puzzles);
      return later.failure || later.seconds < earlier.seconds ? later : earlier;
    });
  }
  return best;
}

/** Input and output are files, so that this process is idle meanwhile. */
function runOnce(entry: Entry, puzzles: string[]): Result {
  const cwd = mkdtempSync(join(tmpdir(), "kandidat-bench-"));
  const [input, output, errors, answers] = ["puzzles.txt", "stdout", "stderr", "answers.txt"].map((name) =>
    join(cwd, name),
  );
  try {
    writeFileSync(
      input,
      puzzles
        .slice(0, entry.count)
        .map((puzzle) => `${puzzle}\n`)
        .join(""),
    );
    const stdio = [openSync(input, "r"), openSync(output, "w"), openSync(errors, "w")];
    const env = { ...process.env, COUNT: String(entry.count) };
    const start = performance.now();
    const { status, signal, error } = spawnSync(timed(entry.command), { shell: true, cwd, stdio, env });
    const seconds = (performance.now() - start) / 1000;
    stdio.forEach(closeSync);
    const lines = readFileSync(existsSync(answers) ? answers : output, "utf8").split("\n");
    const result = { ...entry, seconds, cpuSeconds: readTimes(join(cwd, TIMES)), lines };
    if (status === 0) return result;
    const lastWords = readFileSync(errors, "utf8").trim().split("\n").at(-1);
    return { ...result, failure: `${error?.message ?? signal ?? `exit status ${status}`} ${lastWords}` };
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

/** Node cannot ask what a child has used, but the shell can. */
function timed(command: string): string {
  return `(${command}\n); status=$?; times > ${TIMES}; exit $status`;
}

/** The shell writes each time as in 0m1.250s. A shell that could not parse the command writes none. */
function readTimes(file: string): number {
  const times = existsSync(file) ? [...readFileSync(file, "utf8").matchAll(/(\d+)m([\d.,]+)s/g)] : [];
  return times.reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds.replace(",", ".")), 0);
}
