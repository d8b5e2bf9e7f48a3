/** Streams a command's items through its job to standard output, in order and in flat memory. */

import { setTimeout } from "node:timers/promises";
import { inOrder, type Portion } from "../../batch/schedule.ts";
import { Threads } from "../../batch/threads.ts";
import type { Translated } from "../../core/language.ts";
import type { StreamingOptions } from "../arguments/shared-options.ts";
import { INTERRUPTED_STATUS, Interrupted, interruptibly, watchForInterrupt } from "../io/interrupt.ts";
import type { Session } from "../session.ts";
import type { CreateJob } from "./job.ts";
import { LOADS, type Load, packed } from "./load.ts";
import { type JobSetup, type LoadOutput, runLoad } from "./run-load.ts";

export interface Streaming<Options, Note> {
  /** As the command's file exports it, where other threads look for it. */
  createJob: CreateJob<Options, never, Note>;
  /** Plain data for it. `jobs` and `skip` are read here too. */
  options: NoInfer<Options> & StreamingOptions;
  /** Gets each outcome's note, in input order. What it returns is written in that place. */
  collect?: Collect<Note>;
  /** Whether the job and `collect` see the skipped items too. Nothing is written or said for those. */
  replays?: boolean;
  /** Written before the first result. A resumed run adds to a file that has it already. */
  header?: string;
  /** The options with which a run goes on at this item, if --skip alone does not do. A seed is added to them. */
  resumeWith?(next: number): string;
}

type Collect<Note> = ((note: Note) => string | undefined) | undefined;

export interface Supply {
  /** With `replays`, the skipped items come too, but in loads of their own. */
  loads(skip: number, replays?: boolean): AsyncIterable<Load>;
  /** The index after the last item, as far as it can be told. */
  expectedEnd(): number | undefined;
}

/** How long an interrupted run waits for a reader to take the last lines. */
const MILLISECONDS_FOR_THE_READER = 1000;
const PROGRESS_MILLISECONDS = 200;

/** Returns how many items got their result. */
export async function stream<Options, Note>(
  session: Session,
  supply: Supply,
  streaming: Streaming<Options, Note>,
): Promise<number> {
  const { display, progress } = session;
  const { skip = 0, jobs } = streaming.options;
  const first = streaming.replays ? 0 : skip;
  const all = supply.loads(skip, streaming.replays);
  const { loads, alone } = display.terminal && !display.json ? await lookAhead(all) : { loads: all, alone: false };
  const setup: JobSetup = { command: session.command, options: streaming.options, display: { ...display, alone } };
  const job = streaming.createJob(streaming.options, { ...setup.display, ...session.watcher });
  // Until there is output to keep whole, Ctrl-C may have its default effect. That spares a single puzzle the watchdog.
  let stopWatching: (() => void) | undefined;
  const here = (load: Load): Portion<LoadOutput> => {
    const work = (): Portion<LoadOutput> => runLoad(job, setup.display, load);
    // The shortcut always ends within its slice, and is too quick to pay for a watchdog.
    return !stopWatching || ("lines" in load && job.runLines) ? work() : interruptibly(work);
  };
  const worker = new URL("worker.js", import.meta.url);
  const isQuick = job.runLines !== undefined;
  const spare: SharedArrayBuffer[] | undefined = isQuick ? [] : undefined;
  const threads = new Threads({ worker, setup, here, pack: (load) => packed(load, spare), jobs, isQuick });

  let count = 0;
  let writing: Promise<void> = Promise.resolve();
  let interruption: Promise<never> | undefined;
  const interrupt = (): void => {
    interruption ??= leave();
  };
  const leave = async (): Promise<never> => {
    const isStalled = await Promise.race([writing.catch(() => {}), setTimeout(MILLISECONDS_FOR_THE_READER, true)]);
    const next = Math.max(first + count, skip);
    const seed = session.chosenSeed === undefined ? "" : `--seed ${session.chosenSeed} `;
    const resume = seed + (streaming.resumeWith?.(next) ?? `--skip ${next}`);
    session.say((isStalled ? STALLED : resumeAdvice(resume))[display.lang]);
    process.exit(INTERRUPTED_STATUS);
  };
  const showProgress = (): void => {
    const end = supply.expectedEnd();
    session.showCount(count, end === undefined ? end : end - first);
  };
  const ticker = progress.enabled ? setInterval(showProgress, PROGRESS_MILLISECONDS) : undefined;
  try {
    if (skip === 0 && streaming.header) await session.write(streaming.header);
    for await (const { done, result } of inOrder(loads, LOADS, threads)) {
      if (interruption) break;
      stopWatching ??= watchForInterrupt(interrupt);
      writing = first + count < skip ? replay(result, streaming.collect) : deliver(session, result, streaming.collect);
      count += done;
      await writing;
      const [output] = result.segments;
      if (output instanceof Uint8Array && output.buffer instanceof SharedArrayBuffer) spare?.push(output.buffer);
      if (result.last) break;
    }
  } catch (error) {
    if (error instanceof Interrupted) interrupt();
    // Ctrl-C reaches the reader too, which then closes the pipe.
    if (!interruption) throw error;
  } finally {
    clearInterval(ticker);
    stopWatching?.();
    progress.clear();
    // Not awaited: the process is about to end, and a thread may be deep in a search.
    threads.close().catch(() => {});
  }
  return interruption ?? count;
}

/** Gives the job the numbers from `options.skip` on, `count` of them. */
export function streamSeries<Options>(
  session: Session,
  count: number,
  streaming: Streaming<Options, never>,
): Promise<number> {
  const index = streaming.options.skip ?? 0;
  async function* loads(): AsyncIterable<Load> {
    yield { index, source: "", count };
  }
  const resumeWith = (next: number): string => `--count ${index + count - next} --skip ${next}`;
  return stream(session, { loads, expectedEnd: () => index + count }, { resumeWith, ...streaming });
}

async function deliver<Note>(session: Session, written: LoadOutput, collect: Collect<Note>): Promise<void> {
  session.report(written.status);
  let pending: (string | Uint8Array)[] = [];
  const flush = async (): Promise<void> => {
    const parts = pending;
    pending = [];
    if (parts.length === 1) await session.write(parts[0]);
    else if (parts.every((part) => typeof part === "string")) await session.write(parts.join(""));
    else await session.write(Buffer.concat(parts.map((part) => (typeof part === "string" ? Buffer.from(part) : part))));
  };
  for (const segment of written.segments) {
    if (typeof segment === "string" || segment instanceof Uint8Array) pending.push(segment);
    else if ("notes" in segment) pending.push(segment.notes.map((note) => collect?.(note as Note) ?? "").join(""));
    else {
      await flush();
      session.say(segment.message);
    }
  }
  await flush();
}

async function replay<Note>({ segments }: LoadOutput, collect: Collect<Note>): Promise<void> {
  for (const segment of segments) {
    if (typeof segment === "object" && "notes" in segment) for (const note of segment.notes) collect?.(note as Note);
  }
}

/** Reads until it is clear whether there is just one item. */
async function lookAhead(loads: AsyncIterable<Load>): Promise<{ loads: AsyncIterable<Load>; alone: boolean }> {
  const iterator = loads[Symbol.asyncIterator]();
  const seen: Load[] = [];
  let items = 0;
  while (items < 2) {
    const next = await iterator.next();
    if (next.done) break;
    seen.push(next.value);
    items += LOADS.size(next.value);
  }
  async function* all(): AsyncIterable<Load> {
    yield* seen;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { loads: all(), alone: items === 1 };
}

const STALLED: Translated = {
  en: "Interrupted while the reader took no output. Its last line may be cut short.",
  de: "Abgebrochen, während der Empfänger keine Ausgabe annahm. Seine letzte Zeile kann unvollständig sein.",
};

function resumeAdvice(options: string): Translated {
  return {
    en: `Interrupted. To go on from here, add ${options}.`,
    de: `Abgebrochen. Mit ${options} geht es an dieser Stelle weiter.`,
  };
}
