import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { preparedFor } from "./ahead.ts";
import { run } from "./client.ts";
import { beginWait } from "./overdue.ts";
import type { TaskProgress } from "./protocol.ts";
import type { TaskInput, TaskName, TaskOutput } from "./worker.ts";

export type WorkerJobState<Output> =
  | { status: "idle" }
  | { status: "working"; progress?: TaskProgress }
  | { status: "done"; output: Output }
  | { status: "failed" };

/** One task at a time, as state that a screen can show. Starting again cancels the last run. */
export class WorkerJob<Name extends TaskName> {
  readonly state = signal<WorkerJobState<TaskOutput<Name>>>({ status: "idle" });
  /** Set if its screen starts it. Leaving that screen is then the way to cancel. */
  runsByItself = false;
  private readonly task: Name;
  private controller?: AbortController;

  constructor(task: Name) {
    this.task = task;
  }

  get output(): TaskOutput<Name> | undefined {
    const state = this.state.value;
    return state.status === "done" ? state.output : undefined;
  }

  get isWorking(): boolean {
    return this.state.value.status === "working";
  }

  async start(input: TaskInput<Name>, then?: (output: TaskOutput<Name>) => unknown): Promise<void> {
    this.controller?.abort();
    this.controller = new AbortController();
    const { signal } = this.controller;
    const ahead = preparedFor(this.task, input);
    // A result that is in already saves drawing the screen twice.
    if (!ahead?.isDone) this.state.value = { status: "working" };
    const onProgress = (progress: TaskProgress): void => {
      this.state.value = { status: "working", progress };
    };
    const endWait = beginWait({ cancel: this.runsByItself ? undefined : this.cancel });
    signal.addEventListener("abort", endWait);
    ahead?.hurry(onProgress);
    if (ahead) signal.addEventListener("abort", ahead.drop);
    try {
      const output = await (ahead?.output ?? run(this.task, input, { signal, onProgress }));
      if (signal.aborted) return;
      this.state.value = { status: "done", output };
      await then?.(output);
    } catch (error) {
      // A player can do nothing with the cause, but whoever looks into the fault can.
      console.error(error);
      this.state.value = { status: "failed" };
    } finally {
      endWait();
    }
  }

  readonly cancel = (): void => {
    this.controller?.abort();
    this.state.value = { status: "idle" };
  };
}

/** A job that ends with the component. With an input it runs by itself, and again whenever the input changes. */
export function useJob<Name extends TaskName>(task: Name, input?: TaskInput<Name>): WorkerJob<Name> {
  const job = useMemo(() => new WorkerJob(task), [task]);
  useLayoutEffect(() => {
    job.runsByItself = input !== undefined;
    if (input !== undefined) job.start(input);
    return job.cancel;
  }, [job, JSON.stringify(input)]);
  return job;
}

/** The last output stands until the next is in, so that a screen does not flicker with each key. */
export function useLatest<Name extends TaskName>({ output }: WorkerJob<Name>): TaskOutput<Name> | undefined {
  const latest = useRef(output);
  latest.current = output ?? latest.current;
  return latest.current;
}
