/** Takes one load through a job, on whichever thread. */

import { forOneSlice, type Portion } from "../batch/schedule.ts";
import { isUnreadable, type Unreadable } from "../core/input.ts";
import type { Language } from "../core/language.ts";
import type { PlainLines } from "../core/plain-lines.ts";
import { expandPlainLines } from "../formats/plain-run.ts";
import { type ExitStatus, type Job, type JobSetting, jsonLine, type Outcome } from "./job.ts";
import { LOADS, type Load } from "./load.ts";

/** All that a thread needs to make a job. */
export interface JobSetup {
  job: string;
  options: object;
  setting: Omit<JobSetting, "showProgress">;
}

export type Segment = string | Uint8Array | { message: string } | { note: unknown };

export interface Written {
  segments: Segment[];
  status: ExitStatus;
  last: boolean;
}

type AnyJob = Job<unknown, unknown>;

/** The clock is read once for so many lines: a few milliseconds of the hardest puzzles. */
const LINES_AT_ONCE = 128;

export async function loadJob(setup: JobSetup, showProgress: (text: string) => void): Promise<AnyJob> {
  const { createJob } = await import(`./jobs/${setup.job}.ts`);
  return createJob(setup.options, { ...setup.setting, showProgress });
}

export function runLoad(job: AnyJob, setting: JobSetup["setting"], load: Load): Portion<Written> {
  const written: Written = { segments: [], status: 0, last: false };
  const size = LOADS.size(load);
  if ("lines" in load && job.runLines) {
    const progress = forOneSlice(size, (done) => {
      const end = Math.min(done + LINES_AT_ONCE, size);
      const part = LOADS.slice(load, done, end) as { lines: PlainLines };
      const { bytes, status } = (job as Required<AnyJob>).runLines(part.lines.bytes);
      add(written, bytes, status);
      return end - done;
    });
    return { ...progress, result: written };
  }
  const items = "lines" in load ? expandPlainLines(load.lines) : "items" in load ? load.items : undefined;
  const progress = forOneSlice(size, (done) => {
    if (written.last) return size - done;
    const index = load.index + done;
    const item = items?.[done];
    const outcome = item && isUnreadable(item) ? refuse(job, setting, item, index) : job.run(item ?? index, index);
    add(written, outcome.text, outcome.status);
    if (outcome.note !== undefined) add(written, { note: outcome.note });
    if (outcome.message) add(written, { message: placed(load.source, item, outcome.message, setting.lang) });
    written.last = outcome.last === true;
    return 1;
  });
  return { ...progress, result: written };
}

function add(written: Written, segment: Segment | undefined, status: ExitStatus = 0): void {
  const { segments } = written;
  if (status > written.status) written.status = status;
  if (typeof segment === "string" && typeof segments.at(-1) === "string") segments[segments.length - 1] += segment;
  else if (segment) segments.push(segment);
}

function refuse(job: AnyJob, { json, terminal }: JobSetup["setting"], problem: Unreadable, index: number): Outcome {
  const text = job.unreadable?.(problem, index) ?? (json ? jsonLine(problem) : terminal ? "" : "unreadable\n");
  return { text, message: problem.message, status: 2 };
}

/** "puzzles.sdm, line 12: …". */
export function placed(source: string, item: object | undefined, message: string, lang: Language): string {
  const line = item && "line" in item && item.line ? `${{ en: "line", de: "Zeile" }[lang]} ${item.line}` : "";
  const place = [source, line].filter(Boolean).join(", ");
  return place ? `${place}: ${message}` : message;
}
