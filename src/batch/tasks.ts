/** What the library's batches can do to a list of items, on whichever thread. */

import type { Language } from "../core/language.ts";
import type { GenerateOptions } from "../generate/generate.ts";
import { forOneSlice, type Portion } from "./schedule.ts";

/** A thread loads the code of its own task alone, which is most of the time that it takes to start. */
const TASKS = {
  solve: async () => (await import("../solver/index.ts")).solve,
  explain: async () => (await import("../explain/explain.ts")).explain,
  rate: async () => (await import("../rating/index.ts")).rate,
  normalize: async () => (await import("../equivalence/index.ts")).normalize,
  async generate() {
    const { limitsOf, puzzleAt, toSeries } = await import("../generate/generate.ts");
    return (index: number, options: GenerateOptions & { lang: Language }) =>
      puzzleAt(toSeries(options), index, limitsOf(options));
  },
};

export interface Setup {
  task: keyof typeof TASKS;
  options: object;
}

/** A worker thread calls this too, through worker.cts. */
export async function loadTask({ task, options }: Setup): Promise<(load: unknown[]) => Portion<object[]>> {
  const resultOf = (await TASKS[task]()) as (item: unknown, options: object) => object;
  return (load) => {
    const result: object[] = [];
    const progress = forOneSlice(load.length, (done) => {
      result.push(resultOf(load[done], options));
      return 1;
    });
    return { ...progress, result };
  };
}
