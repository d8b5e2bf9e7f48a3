import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { workAhead } from "../../src/web/engine/ahead.ts";
import { run, startWorkersWith } from "../../src/web/engine/client.ts";
import { WorkerJob } from "../../src/web/engine/job.ts";
import { overdue } from "../../src/web/engine/overdue.ts";

let workers = [];
/** Another for each test, since results are kept. */
let input = 0;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("addEventListener", () => {});
  workers = [];
  input++;
  startWorkersWith(() => {
    const worker = { tasks: [], postMessage: ({ task }) => worker.tasks.push(task), terminate: vi.fn() };
    workers.push(worker);
    return worker;
  });
});

afterEach(async () => {
  // A task that breaks down takes an idle worker with it.
  vi.spyOn(console, "error").mockImplementation(() => {});
  for (const _ of [...workers]) run("check", 0).catch(() => {});
  for (const worker of workers) worker.onerror({ message: "ended" });
  await pass();
  vi.restoreAllMocks();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const pass = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);
const tasks = () => workers.map((worker) => worker.tasks);

function reply(data, worker = workers[0]) {
  worker.onmessage({ data });
  return pass();
}

test("work ahead takes turns in one worker, and a job with the same input takes its result", async () => {
  workAhead("hint", input);
  workAhead("path", input);
  await pass();
  await reply({ output: "first" });
  await reply({ output: "second" });
  const job = new WorkerJob("hint");
  await job.start(input);
  expect([job.output, tasks()]).toEqual(["first", [["hint", "path"]]]);
  job.start(-input);
  expect([job.output, tasks()]).toEqual([undefined, [["hint", "path", "hint"]]]);
});

test("what somebody waits for waits behind nothing, shows its progress and has no time limit", async () => {
  workAhead("hint", input);
  workAhead("path", input);
  const job = new WorkerJob("path");
  await pass();
  job.start(input);
  await pass(60_000);
  expect(tasks()).toEqual([["hint"], ["path"]]);
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
  await reply({ progress: { done: 1, total: 2 } }, workers[1]);
  expect(job.state.value).toEqual({ status: "working", progress: { done: 1, total: 2 } });
  job.cancel();
  await pass(1000);
  expect(workers[1].terminate).toHaveBeenCalled();
});

test("work that fails ahead holds up nothing, and is tried again", async () => {
  workAhead("hint", input);
  workAhead("path", input);
  await pass();
  await reply({ error: "broken" });
  new WorkerJob("hint").start(input);
  expect(tasks()).toEqual([["hint"], ["path"], ["hint"]]);
});

test("inputs that come faster than answers share a worker, and only the last is worked on", async () => {
  const job = new WorkerJob("check");
  for (let key = 0; key < 20; key++) job.start(key);
  await reply({ output: "of the first" });
  expect([job.output, tasks()]).toEqual([undefined, [["check", "check"]]]);
  await reply({ output: "of the last" });
  expect(job.output).toBe("of the last");
});

test("a cancelled task that does not end holds up the next one only briefly", async () => {
  const job = new WorkerJob("check");
  job.start(1);
  job.start(2);
  await pass(300);
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
  await reply({ output: "done" }, workers[1]);
  expect(job.output).toBe("done");
});

test("a job is overdue within a second, until it is done or cancelled", async () => {
  const job = new WorkerJob("check");
  job.start(input);
  await pass(100);
  expect(overdue.value).toEqual([]);
  await pass(800);
  expect(overdue.value).toHaveLength(1);
  await reply({ output: "done" });
  expect(overdue.value).toEqual([]);
  job.start(-input);
  await pass(900);
  overdue.value[0].cancel();
  expect([overdue.value, job.state.value]).toEqual([[], { status: "idle" }]);
});
