/** What a worker thread of the command line runs. A pool serves one job, so that is made once. */

import { setImmediate } from "node:timers/promises";
import type { Portion } from "../../batch/schedule.ts";
import type { Job } from "./job.ts";
import type { Load } from "./load.ts";
import { type JobSetup, type LoadOutput, runLoad } from "./run-load.ts";

let job: Job<unknown, unknown>;

export async function work({ setup, load }: { setup: JobSetup; load: Load }): Promise<Portion<LoadOutput>> {
  job ??= (await import(`../commands/${setup.command}.ts`)).createJob(setup.options, setup.display);
  // Loads that arrive together would be answered together, and the thread would then stand idle until more came.
  await setImmediate();
  return runLoad(job, setup.display, load);
}
