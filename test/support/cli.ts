import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { onTestFinished } from "vitest";

export const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

export const PLAIN_ENV = { ...process.env, LC_ALL: "C", NO_COLOR: "", FORCE_COLOR: "" };

const TIMEOUT = 240_000;

/**
 * Runs the built command. `records()` parses its JSON Lines, and `bytes` is its output as it came.
 * It shares a thread with other runs, unless it is given an `env`, even an empty one: then it is a process of its own.
 */
export function kandidat(args, { input = "", env = undefined, cwd = "." } = {}) {
  const { status, ...output } = (env ? asProcess : onThread)(args.map(String), { input, env, cwd });
  const bytes = Buffer.from(output.stdout);
  const [stdout, stderr] = [String(bytes), String(Buffer.from(output.stderr))];
  const lines = stdout.split("\n").slice(0, -1);
  return { status, stdout, stderr, bytes, lines, records: () => lines.map((line) => JSON.parse(line)) };
}

function asProcess(args, { input, env, cwd }) {
  const options = { input, cwd, env: { ...PLAIN_ENV, ...env }, maxBuffer: 2 ** 28, timeout: TIMEOUT };
  return spawnSync(process.execPath, [MAIN, ...args], options);
}

let thread: ReturnType<typeof startThread> | undefined;

function startThread() {
  const { port1, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(new URL("cli-thread.js", import.meta.url), {
    workerData: { bundle: join(MAIN, "../bundle.js"), port: port2, answered },
    transferList: [port2],
    env: PLAIN_ENV,
    execArgv: [],
  });
  worker.unref();
  return { worker, port: port1, answered };
}

function onThread(args, { input, cwd }) {
  thread ??= startThread();
  const { worker, port, answered } = thread;
  const [home, answers] = [process.cwd(), Atomics.load(answered, 0)];
  process.chdir(cwd);
  port.postMessage({ args, input });
  Atomics.wait(answered, 0, answers, TIMEOUT);
  process.chdir(home);
  const answer = receiveMessageOnPort(port)?.message ?? { error: new Error(`kandidat ${args.join(" ")} did not end.`) };
  if (!answer.error) return answer;
  worker.terminate();
  thread = undefined;
  throw answer.error;
}

/** A folder that is removed when the running test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "kandidat-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
