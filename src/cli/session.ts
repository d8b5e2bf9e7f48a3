import type { Display } from "./display.ts";
import { printable, printableJson } from "./io/printable.ts";
import { Progress } from "./io/progress.ts";
import { writeOutput } from "./io/standard-output.ts";
import type { ExitStatus } from "./streaming/job.ts";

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

  /** Waits until all that was said has gone out. */
  drain(): Promise<unknown> {
    return new Promise((resolve) => process.stderr.write("", resolve));
  }

  /** The worst status of a run is its exit status. */
  report(status: ExitStatus): void {
    if (status > this.status) this.status = status;
  }
}
