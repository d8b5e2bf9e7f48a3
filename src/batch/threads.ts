import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Piscina } from "piscina";
import { KandidatError } from "../core/errors.ts";
import type { Portion, Runner } from "./schedule.ts";

/** Threads take about this long to start and warm up, so shorter runs are better off without. */
const MILLISECONDS_BEFORE_THREADS = 120;

/** Quick work that was asked to use threads starts them at once, and meanwhile learns how large a load should be. */
const MILLISECONDS_TO_GAUGE = 8;

/** One in work, and some in reserve for the time in which the calling thread is busy. */
const LOADS_A_WORKER = 3;

export const MOST_JOBS = 256;

export interface Work<Load, Result> {
  /** A module whose default export takes `{ setup, load }` and does what `here` does. */
  worker: URL;
  setup: unknown;
  here(load: Load): Portion<Result>;
  /** Lets a load that is a view into a large buffer travel without the rest of it. */
  pack?(load: Load): Load;
  /** 1 works on the calling thread. By default it starts there and takes all cores once the run proves long. */
  jobs?: number;
  /**
   * Whether no item takes long. The calling thread can then be one of the jobs and still keep the others fed,
   * which saves starting a thread and loses no time while the others start.
   */
  isQuick?: boolean;
}

/** Runs loads on the calling thread or in a pool of worker threads. */
export class Threads<Load, Result> implements Runner<Load, Result> {
  private readonly work: Work<Load, Result>;
  private readonly workers: number;
  /** How much longer the calling thread works alone. */
  private patience = 0;
  private pool?: Promise<Piscina>;
  private loadsInPool = 0;

  constructor(work: Work<Load, Result>) {
    const jobs = work.jobs ?? availableParallelism();
    this.work = work;
    this.workers = work.isQuick ? jobs - 1 : jobs;
    if (jobs === 1) this.patience = Infinity;
    else if (work.jobs === undefined) this.patience = MILLISECONDS_BEFORE_THREADS;
    else if (work.isQuick) {
      this.patience = MILLISECONDS_TO_GAUGE;
      this.pool = this.openPool();
      // A failure is reported through the first load that needs the pool.
      this.pool.catch(() => {});
    }
  }

  get capacity(): number {
    return this.patience > 0 ? 1 : LOADS_A_WORKER * this.workers + (this.work.isQuick ? 1 : 0);
  }

  async run(load: Load): Promise<Portion<Result>> {
    if (this.patience <= 0 && this.loadsInPool < LOADS_A_WORKER * this.workers) return this.inPool(load);
    await setImmediate();
    const portion = this.work.here(load);
    this.patience -= portion.milliseconds;
    return portion;
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  private async inPool(load: Load): Promise<Portion<Result>> {
    const { setup, pack } = this.work;
    this.pool ??= this.openPool();
    this.loadsInPool++;
    try {
      return await (await this.pool).run({ setup, load: pack?.(load) ?? load });
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      throw new KandidatError("worker-failed", {
        en: `A worker thread failed: ${reason}`,
        de: `Ein Arbeitsthread ist ausgefallen: ${reason}`,
      });
    } finally {
      this.loadsInPool--;
    }
  }

  private async openPool(): Promise<Piscina> {
    const { Piscina } = await import("piscina");
    const pool = new Piscina({
      filename: this.work.worker.href,
      minThreads: this.workers,
      maxThreads: this.workers,
      // A load that waits at one thread could be stuck behind a slow item, so others wait in the common queue.
      concurrentTasksPerWorker: this.work.isQuick ? LOADS_A_WORKER : 1,
      // With the flags of a one-line script, a thread would refuse to load a file.
      execArgv: [],
      recordTiming: false,
      // Results are short-lived, so a larger young generation would only add to the peak memory.
      resourceLimits: { maxYoungGenerationSizeMb: 16 },
    });
    // Errors are reported through the loads that they hit.
    pool.on("error", () => {});
    return pool;
  }
}
