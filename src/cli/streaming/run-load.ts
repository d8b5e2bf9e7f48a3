/** Takes one load through a job, on whichever thread. */

import { forOneSlice, type Portion } from "../../batch/schedule.ts";
import { LINE_BYTES } from "../../core/grid.ts";
import { isUnreadable, type Unreadable } from "../../core/input.ts";
import type { Language } from "../../core/language.ts";
import { type ExitStatus, type Job, type JobDisplay, jsonLine, type Outcome } from "./job.ts";
import { itemsOf, LOADS, type Load } from "./load.ts";

/** All that a thread needs to make a job. */
export interface JobSetup {
  command?: string;
  options: object;
  display: Omit<JobDisplay, "showProgress">;
}

type Segment = string | Uint8Array | { message: string } | { notes: unknown[] };

export interface LoadOutput {
  segments: Segment[];
  status: ExitStatus;
  last: boolean;
}

type AnyJob = Job<unknown, unknown>;

/** The clock is read once for so many lines: a few milliseconds of the hardest puzzles. */
const LINES_AT_ONCE = 128;

export function runLoad(job: AnyJob, display: JobSetup["display"], load: Load): Portion<LoadOutput> {
  if ("lines" in load && job.runLines) return runLines(job.runLines, load.lines.bytes);
  const written: LoadOutput = { segments: [], status: 0, last: false };
  const size = LOADS.size(load);
  const items = itemsOf(load);
  const progress = forOneSlice(size, (done) => {
    if (written.last) return size - done;
    const index = load.index + done;
    const item = items.at(done);
    const outcome = item && isUnreadable(item) ? refuse(job, display, item, index) : job.run(item ?? index, index);
    add(written, outcome.text, outcome.status);
    if (outcome.note !== undefined) addNote(written, outcome.note);
    if (outcome.message) add(written, { message: placed(load.source, item, outcome.message, display.lang) });
    written.last = outcome.last === true;
    return 1;
  });
  return { ...progress, result: written };
}

/** The output goes over the input, so that it needs no buffer of its own. */
function runLines(shortcut: Required<AnyJob>["runLines"], lines: Uint8Array): Portion<LoadOutput> {
  let length = 0;
  let worst: ExitStatus = 0;
  const progress = forOneSlice(lines.length / LINE_BYTES, (done) => {
    const part = lines.subarray(done * LINE_BYTES, (done + LINES_AT_ONCE) * LINE_BYTES);
    const { bytes, status } = shortcut(part);
    lines.set(bytes, length);
    length += bytes.length;
    if (status > worst) worst = status;
    return part.length / LINE_BYTES;
  });
  return { ...progress, result: { segments: [lines.subarray(0, length)], status: worst, last: false } };
}

function add(written: LoadOutput, segment: Segment | undefined, status: ExitStatus = 0): void {
  const { segments } = written;
  if (status > written.status) written.status = status;
  if (typeof segment === "string" && typeof segments.at(-1) === "string") segments[segments.length - 1] += segment;
  else if (segment) segments.push(segment);
}

function addNote({ segments }: LoadOutput, note: unknown): void {
  const last = segments.at(-1);
  if (typeof last === "object" && "notes" in last) last.notes.push(note);
  else segments.push({ notes: [note] });
}

function refuse(
  job: AnyJob,
  { json, terminal }: JobSetup["display"],
  problem: Unreadable,
  index: number,
): Outcome<unknown> {
  const text = json ? jsonLine(problem) : terminal ? "" : "unreadable\n";
  return { ...(job.unreadable?.(problem, index) ?? { text }), message: problem.message, status: 2 };
}

/** "puzzles.sdm, line 12: …". */
export function placed(source: string, item: object | undefined, message: string, lang: Language): string {
  const line = item && "line" in item && item.line ? `${{ en: "line", de: "Eingabezeile" }[lang]} ${item.line}` : "";
  const place = [source, line].filter(Boolean).join(", ");
  return place ? `${place}: ${message}` : message;
}
