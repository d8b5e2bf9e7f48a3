/**
 * What a worker thread loads. It is CommonJS because the pool tries `require` first, and Node 20 aborts the whole
 * process if a thread is ended while it is requiring an ES module, as happens when a short batch is soon done.
 */

type Setup = import("./tasks.ts").Setup;

const tasks = import("./tasks.ts");

export = async ({ setup, load }: { setup: Setup; load: unknown[] }): Promise<object> =>
  (await (await tasks).loadTask(setup))(load);
