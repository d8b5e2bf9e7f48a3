import type { Result } from "./race.ts";
import type { Workload } from "./workloads.ts";

const HEADINGS = ["program", "puzzles", "seconds", "CPU", "µs a puzzle", "ratio", "answers"];

/** Kandidat's result comes first. Returns whether every program ran and all of Kandidat's answers passed. */
export function printResults(results: Result[], workload: Workload, puzzles: string[]): boolean {
  const [ours] = results;
  let allWell = results.every((result) => !result.failure);
  const rows = results.map((result) => {
    const { name, count, seconds, cpuSeconds, lines, failure } = result;
    if (failure) return [name, String(count), "", "", "", "", `failed: ${failure}`];
    const given = puzzles.slice(0, count);
    const score = result === ours ? workload.checkOurs(lines, given) : workload.checkPeer(lines, given, ours.lines);
    if (result === ours && score.passed !== count) allWell = false;
    const comparable = result !== ours && !ours.failure && score.passed > 0;
    const ratio = comparable ? rounded(microseconds(ours) / microseconds(result)) : "";
    const answers = `${score.passed === count ? "all" : `only ${score.passed}`} ${score.as}`;
    return [
      name,
      String(count),
      seconds.toFixed(3),
      cpuSeconds.toFixed(2),
      rounded(microseconds(result)),
      ratio,
      answers,
    ];
  });
  printTable([HEADINGS, ...rows]);
  return allWell;
}

function microseconds({ seconds, count }: Result): number {
  return (seconds * 1e6) / count;
}

function rounded(value: number): string {
  return String(Number(value.toPrecision(3)));
}

/** The first and last columns are text, and the others numbers. */
function printTable(rows: string[][]): void {
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  for (const [name, ...rest] of rows) {
    const numbers = rest.slice(0, -1).map((cell, column) => cell.padStart(widths[column + 1]));
    console.log(["", name.padEnd(widths[0]), ...numbers, rest.at(-1)].join("  "));
  }
}
