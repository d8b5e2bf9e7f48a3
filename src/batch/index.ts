/**
 * `kandidat/batch`, for Node: many puzzles on all cores. Results come in input order, and input is taken only as
 * fast as results are, so memory stays flat. Leaving the loop ends the threads.
 */

import { isNumberGrid, isUnreadable, type PuzzleInput, type Unreadable } from "../core/input.ts";
import type { LanguageOptions } from "../core/language.ts";
import { named } from "../core/name.ts";
import { aFunction, anInteger, type OptionRules, readOptions } from "../core/options.ts";
import { Classes, type Deduped } from "../equivalence/dedupe.ts";
import { NORMALIZE_RULES, type Normalized, type NormalizeOptions, type normalize } from "../equivalence/normalize.ts";
import { EXPLAIN_RULES, type ExplainOptions, type ExplainResult } from "../explain/explain.ts";
import type { Reading, ReadOptions } from "../formats/internal.ts";
import { Reader, resultsOf } from "../formats/internal.ts";
import { GENERATE_RULES, type GenerateOptions, type GenerateResult, generate } from "../generate/generate.ts";
import { RATE_RULES, type RateOptions, type rate } from "../rating/rate.ts";
import { SOLVE_RULES, type SolveOptions, type solve } from "../solver/solve.ts";
import { gather, type Items } from "./gather.ts";
import { type Divisible, inOrder } from "./schedule.ts";
import { loadTask, type Setup } from "./tasks.ts";
import { MOST_JOBS, Threads } from "./threads.ts";

/** Functions cannot travel to other threads, so `maxWork` is the way to bound a puzzle here. */
export type BatchOptions<Options> = Omit<Options, "shouldStop" | "onStep" | "onShorter"> & {
  /** How many threads. 1 works on the calling thread. Default: that at first, and all cores once the run proves long. */
  jobs?: number;
};

export type Puzzles = Items<PuzzleInput>;

const ARRAYS: Divisible<unknown[]> = { size: (load) => load.length, slice: (load, from, to) => load.slice(from, to) };

/** The batch of a function that takes one puzzle. */
function batchOf<Options extends object, Result>(task: Setup["task"], rules: OptionRules<Options>) {
  return async function* (puzzles: Puzzles, options?: BatchOptions<Options>): AsyncGenerator<Result> {
    yield* overPuzzles(task, puzzles, readBatchOptions(options, rules));
  };
}

export const solveAll = batchOf<SolveOptions, ReturnType<typeof solve>>("solve", SOLVE_RULES);
export const explainAll = batchOf<ExplainOptions, ExplainResult>("explain", EXPLAIN_RULES);
export const rateAll = batchOf<RateOptions, ReturnType<typeof rate>>("rate", RATE_RULES);
export const normalizeAll = batchOf<NormalizeOptions, ReturnType<typeof normalize>>("normalize", NORMALIZE_RULES);

/** As `dedupe`: one result a puzzle, which says whether an equivalent came before. */
export async function* dedupeAll(
  puzzles: Puzzles,
  options: BatchOptions<LanguageOptions> = {},
): AsyncGenerator<Deduped | Unreadable> {
  const classes = new Classes();
  let number = 0;
  const minlex = { ...readBatchOptions<LanguageOptions>(options, {}), form: "minlex" };
  for await (const result of overPuzzles<Normalized | Unreadable>("normalize", puzzles, minlex)) {
    number++;
    yield isUnreadable(result) ? result : named(result, classes.enter(result.puzzle, result.grid, number));
  }
}

/** The same series as `generate` gives. */
export async function* generateAll(given: BatchOptions<GenerateOptions>): AsyncGenerator<GenerateResult> {
  const { jobs, ...options } = readBatchOptions(given, GENERATE_RULES);
  const series = generate(options);
  const { skip = 0, level, count = [level].flat().length, near } = options;
  // Each of these depends on those before it.
  if (near !== undefined) return yield* series;
  function* indexes(): Iterable<number> {
    for (let made = 0; made < count; made++) yield skip + made;
  }
  for await (const result of run<GenerateResult>({ task: "generate", options }, indexes(), jobs)) {
    yield result;
    if (result.status === "stopped") return;
  }
}

/** As `read` of `kandidat/formats`, for a stream of any size, such as that of `createReadStream`. */
export async function* readAll(
  chunks: Uint8Array | string | Items<Uint8Array | string>,
  options: ReadOptions = {},
): AsyncGenerator<Reading | Unreadable> {
  const reader = new Reader(options);
  for await (const chunk of typeof chunks === "string" || chunks instanceof Uint8Array ? [chunks] : chunks) {
    yield* resultsOf(reader.push(typeof chunk === "string" ? Buffer.from(chunk) : chunk));
    if (reader.done) break;
  }
  yield* resultsOf(await reader.end());
}

/** The options of the plain function, without its callbacks and with `jobs`. */
function readBatchOptions<Options extends object>(
  given: BatchOptions<Options> | undefined,
  rules: OptionRules<Options>,
): BatchOptions<Options> {
  const portable = Object.entries(rules).filter(([, rule]) => rule !== aFunction);
  const all = { ...Object.fromEntries(portable), jobs: anInteger(1, MOST_JOBS) };
  return readOptions<object>(given, all) as BatchOptions<Options>;
}

async function* overPuzzles<Result>(
  task: Setup["task"],
  puzzles: Puzzles,
  { jobs, ...options }: { jobs?: number },
): AsyncGenerator<Result> {
  // Options are checked before the input, so an empty one finds a wrong value here and not in a thread.
  const work = await loadTask({ task, options });
  work([""]);
  // A grid is iterable too, but one by one its cells or rows are no puzzles.
  yield* run<Result>(
    { task, options },
    typeof puzzles === "string" || isNumberGrid(puzzles) ? [puzzles] : puzzles,
    jobs,
  );
}

async function* run<Result>(setup: Setup, items: Items<unknown>, jobs?: number): AsyncGenerator<Result> {
  const here = await loadTask(setup);
  const threads = new Threads({ worker: new URL("worker.cjs", import.meta.url), setup, here, jobs });
  try {
    for await (const { result } of inOrder(gather(items), ARRAYS, threads)) yield* result as Result[];
  } finally {
    await threads.close();
  }
}
