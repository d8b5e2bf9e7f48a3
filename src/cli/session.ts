import type { Display } from "./display.ts";
import { printable, printableJson } from "./io/printable.ts";
import { describeProgress, Progress } from "./io/progress.ts";
import { writeOutput } from "./io/standard-output.ts";
import type { ExitStatus, JobDisplay } from "./streaming/job.ts";

/** One run of a command: its output, its messages and how it will end. */
export class Session {
  readonly display: Display;
  /** The name of the command that was called. */
  readonly command?: string;
  readonly progress = new Progress();
  status: ExitStatus = 0;
  /** A seed that we chose, which a resumed run has to be told. */
  chosenSeed?: number;

  constructor(display: Display, command?: string) {
    this.command = command;
    this.display = display;
  }

  /** To standard output. Waiting for it is what holds back the rest of the run when the reader is slow. */
  write(data: string | Uint8Array): Promise<void> {
    const { terminal, json } = this.display;
    if (terminal) this.progress.clear();
    return writeOutput(terminal && json && typeof data === "string" ? printableJson(data) : data);
  }

  /** A line for people, on standard error. It may quote the input. */
  say(message: string): void {
    this.progress.clear();
    process.stderr.write(`${printable(message)}\n`);
  }

  /** For a search on this thread. */
  get watcher(): Pick<JobDisplay, "lang" | "showProgress"> {
    const { display, progress } = this;
    return { lang: display.lang, showProgress: progress.enabled ? (text) => progress.show(text) : undefined };
  }

  /** How many items are done, and how long the rest will take. */
  showCount(done: number, total?: number): void {
    const { display, progress } = this;
    if (progress.enabled) progress.show(describeProgress(done, total, progress.seconds, display.lang));
  }

  /** Waits until all that was said has gone out. */
  drain(): Promise<unknown> {
    this.progress.clear();
    return new Promise((resolve) => process.stderr.write("", resolve));
  }

  /** The worst status of a run is its exit status. */
  report(status: ExitStatus): void {
    if (status > this.status) this.status = status;
  }
}
