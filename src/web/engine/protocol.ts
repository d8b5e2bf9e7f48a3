/** What passes between the page and a worker. */

export interface TaskProgress {
  done: number;
  total: number;
}

export type Report = (progress: TaskProgress) => void;

export interface Request {
  task: string;
  input: unknown;
}

export type Reply = { output: unknown } | { error: string; code?: string } | { progress: TaskProgress };

/** The page draws itself anew for each report, which takes time from the work. */
const MILLISECONDS_BETWEEN_REPORTS = 100;

/** In a worker: answers each request with its task, which is loaded first. Buffers that a task adds to `given` are not copied. */
export function serve(tasks: Record<string, () => Promise<unknown>>): void {
  const reply = (message: Reply, transfer?: Transferable[]): void => postMessage(message, { transfer });

  addEventListener("message", async ({ data: { task, input } }: MessageEvent<Request>) => {
    try {
      const perform = (await tasks[task]()) as (input: unknown, report: Report, given: Transferable[]) => unknown;
      let reported = performance.now();
      const report: Report = (progress) => {
        if (performance.now() - reported < MILLISECONDS_BETWEEN_REPORTS) return;
        reported = performance.now();
        reply({ progress });
      };
      const given: Transferable[] = [];
      reply({ output: await perform(input, report, given) }, given);
    } catch (error) {
      reply({ error: String(error), code: (error as { code?: string }).code });
    }
  });
}
