import { gridText } from "../core/grid.ts";
import { LINE_BYTES } from "../core/plain-lines.ts";
import type { ImproperResult } from "./results.ts";
import { solve } from "./solve.ts";

export interface SolvedLines {
  /** One line a puzzle: the 81 digits of its only solution, or else its status word. */
  bytes: Uint8Array;
  /** The puzzles without exactly one solution. `index` counts the input's lines from 0. */
  improper: { index: number; status: ImproperResult["status"] }[];
}

/** Solves the `bytes` of `PlainLines`. */
export function solveLines(bytes: Uint8Array): SolvedLines {
  const improper: SolvedLines["improper"] = [];
  let text = "";
  for (let index = 0; index * LINE_BYTES < bytes.length; index++) {
    const line = bytes.subarray(index * LINE_BYTES, index * LINE_BYTES + 81);
    const result = solve(gridText(line.map((byte) => (byte > 48 ? byte - 48 : 0))));
    if (result.status !== "unique" && result.status !== "unreadable") improper.push({ index, status: result.status });
    text += `${result.status === "unique" ? result.solution : result.status}\n`;
  }
  return { bytes: new TextEncoder().encode(text), improper };
}
