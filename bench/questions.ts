/**
 * How quick and how long the answers of `why` are. docs/questions.md says how they are chosen.
 *
 *     npx tsx bench/questions.ts PUZZLES COUNT
 *
 * Each line of the file is a grid and its ER. Of each band it takes COUNT puzzles, evenly spread, and asks about every
 * seventh candidate where the basics have run out.
 */

import { max, median } from "simple-statistics";
import { cellCode } from "../src/core/atoms.ts";
import { cellOf, digitOf } from "../src/core/constraints.ts";
import { toGrid } from "../src/core/grid.ts";
import { Position } from "../src/core/position.ts";
import { verify, why } from "../src/index.ts";
import { pastBasics, ratedPuzzles, spread } from "./puzzles.ts";

const [file, count] = [process.argv[2], Number(process.argv[3])];
const rated = ratedPuzzles(file);

/** Processor time, so that other work on the machine does not count. */
function measure(puzzle: string): { milliseconds: number; steps: number }[] {
  const progress = pastBasics(puzzle);
  const candidates = Position.fromGivens(toGrid(progress)).candidates();
  return spread(candidates, Math.ceil(candidates.length / 7)).map((candidate) => {
    const start = process.cpuUsage();
    const answer = why({ puzzle, progress }, `${cellCode(cellOf(candidate))}=${digitOf(candidate)}`);
    const milliseconds = process.cpuUsage(start).user / 1000;
    if (!("claim" in answer) || !verify(answer).valid) throw new Error(`No proof for ${candidate} in ${progress}`);
    return { milliseconds, steps: answer.steps.length };
  });
}

for (const [from, to] of [
  [4, 6.9],
  [7, 7.9],
  [8, 8.9],
  [9, 9.9],
]) {
  const puzzles = spread(
    rated.filter(({ er }) => er >= from && er <= to),
    count,
  );
  const answers = puzzles.flatMap(({ puzzle }) => measure(puzzle));
  const times = answers.map(({ milliseconds }) => Math.round(milliseconds));
  const inOneStep = Math.round((100 * answers.filter(({ steps }) => steps === 1).length) / answers.length);
  console.log({ er: `${from}-${to}`, answers: answers.length, medianMs: median(times), mostMs: max(times), inOneStep });
}
