/** Work that nobody waits for yet. It runs one task after another, so that all of it shares one warm worker. */

import { run } from "./client.ts";
import type { Report } from "./protocol.ts";
import type { TaskInput, TaskName, TaskOutput } from "./worker.ts";

/** What a guess at the player's next wish may cost the battery. */
const MOST_MILLISECONDS = 20_000;

export interface WorkAhead<Output> {
  /** Never settles once the work is dropped. */
  output: Promise<Output>;
  isDone: boolean;
  /** Ends the work. A result that is in already stays. */
  drop(): void;
  /** Somebody waits for it from now on, so it starts at once and has no time limit. */
  hurry(onProgress: Report): void;
}

/** Each task's latest. */
const prepared = new Map<TaskName, WorkAhead<unknown> & { key: string }>();
let queue: Promise<unknown> = Promise.resolve();

/** The work that was begun ahead for this very input. Inputs are compared as JSON. */
export function preparedFor<Name extends TaskName>(
  task: Name,
  input: TaskInput<Name>,
): WorkAhead<TaskOutput<Name>> | undefined {
  const work = prepared.get(task);
  return work && work.key === JSON.stringify(input) ? (work as WorkAhead<TaskOutput<Name>>) : undefined;
}

/** Runs the task unseen, for a job with the same input to take over. */
export function workAhead<Name extends TaskName>(task: Name, input: TaskInput<Name>): WorkAhead<TaskOutput<Name>> {
  const known = preparedFor(task, input);
  if (known) return known;
  const controller = new AbortController();
  let listener: Report | undefined;
  let begin: () => void;
  const turn = new Promise<void>((resolve) => (begin = resolve));
  const output = turn.then(() => {
    setTimeout(() => listener ?? drop(), MOST_MILLISECONDS);
    return run(task, input, { signal: controller.signal, onProgress: (progress) => listener?.(progress) });
  });
  const drop = (): void => {
    if (work.isDone) return;
    controller.abort();
    if (prepared.get(task) === work) prepared.delete(task);
  };
  const hurry = (onProgress: Report): void => {
    listener = onProgress;
    begin();
  };
  const work = { key: JSON.stringify(input), output, isDone: false, drop, hurry };
  const ended = new Promise((resolve) => {
    controller.signal.addEventListener("abort", resolve);
    // A failure is for a job to meet again, and to show.
    output.then(() => (work.isDone = true), drop).then(resolve);
  });
  queue = Promise.all([queue.then(() => begin()), ended]);
  prepared.set(task, work);
  return work;
}

export function afterWorkAhead(): Promise<unknown> {
  return queue;
}
