/** Runs the library in workers. Each task has a worker to itself, so none waits behind another. */

import { Signal } from "@preact/signals";
import type { Reply, Request, TaskProgress } from "./protocol.ts";
import type { TaskInput, TaskName, TaskOutput } from "./worker.ts";

interface RunOptions {
  signal?: AbortSignal;
  onProgress?: (progress: TaskProgress) => void;
}

export interface TaskWorker {
  onmessage: ((event: MessageEvent) => void) | null;
  onerror: ((event: ErrorEvent) => void) | null;
  postMessage(request: Request): void;
  terminate(): void;
}

const MOST_IDLE = 2;
/** A cancelled task gets this long to end by itself, which is cheaper than starting a new worker. */
const GRACE_MILLISECONDS = 250;

/** What the host or the browser does not let run. No second try gets past it. */
export const obstacle = new Signal<"worker" | "blobWorker" | "solver" | undefined>(undefined);

const idle: TaskWorker[] = [];
/** By task: settles when the worker of its cancelled run is free again, or gone. */
const leaving = new Map<TaskName, Promise<unknown>>();
let startWorker: () => TaskWorker;

/** A bundle's entry says which worker it has, so that it carries only its own tasks. */
export function startWorkersWith(start: () => TaskWorker): void {
  startWorker = start;
  addEventListener("securitypolicyviolation", ({ effectiveDirective, disposition, blockedURI }) => {
    if (effectiveDirective !== "worker-src" || disposition !== "enforce") return;
    obstacle.value = blockedURI.startsWith("blob") ? "blobWorker" : "worker";
  });
}

/** A cancelled task never settles: whoever cancelled it has moved on. */
export function run<Name extends TaskName>(
  task: Name,
  input: TaskInput<Name>,
  { signal, onProgress }: RunOptions = {},
): Promise<TaskOutput<Name>> {
  // Keys may come faster than answers, and each would start a worker of its own.
  const previous = leaving.get(task);
  if (previous) return previous.then(() => run(task, input, { signal, onProgress }));
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return;
    const worker = idle.pop() ?? startWorker();
    let grace: ReturnType<typeof setTimeout> | undefined;
    let letNextRun: (() => void) | undefined;
    const cancel = (): void => {
      grace = setTimeout(() => finish(false), GRACE_MILLISECONDS);
      const left = new Promise<void>((free) => (letNextRun = free)).then(() => leaving.delete(task));
      leaving.set(task, left);
    };
    const finish = (isSound: boolean, settle?: () => void): void => {
      clearTimeout(grace);
      signal?.removeEventListener("abort", cancel);
      if (isSound && idle.length < MOST_IDLE) idle.push(worker);
      else worker.terminate();
      if (!signal?.aborted) settle?.();
      letNextRun?.();
    };
    signal?.addEventListener("abort", cancel);
    worker.onerror = (event) => finish(false, () => reject(new Error(event.message)));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("error" in data && data.code === "solver-unavailable") obstacle.value = "solver";
      if ("output" in data) finish(true, () => resolve(data.output as TaskOutput<Name>));
      else if ("error" in data) finish(false, () => reject(new Error(data.error)));
      else if (!signal?.aborted) onProgress?.(data.progress);
    };
    worker.postMessage({ task, input } satisfies Request);
  });
}
