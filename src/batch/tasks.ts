/** What the library's batches can do to a list of items, on whichever thread. */

import type { Language } from "../core/language.ts";
import { normalize } from "../equivalence/index.ts";
import { explain } from "../explain/explain.ts";
import { type GenerateOptions, limitsOf, puzzleAt, toSeries } from "../generate/generate.ts";
import { rate } from "../rating/index.ts";
import { solve } from "../solver/index.ts";
import { forOneSlice, type Portion } from "./schedule.ts";

const TASKS = {
  solve,
  explain,
  rate,
  normalize,
  generate: (index: number, options: GenerateOptions & { lang: Language }) =>
    puzzleAt(toSeries(options), index, limitsOf(options)),
};

export interface Setup {
  task: keyof typeof TASKS;
  options: object;
}

/** A worker thread runs this too, through worker.cts. */
export default function runTask({ setup, load }: { setup: Setup; load: unknown[] }): Portion<object[]> {
  const result: object[] = [];
  const task = TASKS[setup.task] as (item: unknown, options: object) => object;
  const progress = forOneSlice(load.length, (done) => {
    result.push(task(load[done], setup.options));
    return 1;
  });
  return { ...progress, result };
}
