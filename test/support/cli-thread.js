/** Runs command lines on the built bundle, which is compiled just once. Starting Node costs more than most commands. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Socket } from "node:net";
import { Readable } from "node:stream";
import { compileFunction } from "node:vm";
import { workerData } from "node:worker_threads";

const { bundle, port, answered } = workerData;
const require = createRequire(bundle);
const evaluate = compileFunction(readFileSync(bundle, "utf8"), ["module", "require", "process", "__filename"], {
  filename: bundle,
});

/** With one core, threads start where `--jobs` asks for them, and not because the machine is busy. */
const requireOnOneCore = (name) =>
  name === "node:os" ? { ...require(name), availableParallelism: () => 1 } : require(name);

/** A pipe is a socket to Node. */
function pipeInto(chunks) {
  const write = (data, done) => {
    chunks.push(Buffer.from(data));
    if (done) setImmediate(done);
  };
  return Object.assign(new Socket(), { write });
}

port.on("message", async ({ args, input }) => {
  const [stdout, stderr] = [[], []];
  const ownProcess = Object.create(process, {
    stdin: { value: Readable.from([Buffer.from(input)]) },
    stdout: { value: pipeInto(stdout) },
    stderr: { value: pipeInto(stderr) },
  });
  try {
    // Each run has modules of its own, and so no memory of the last. This library refuses to be started twice.
    delete require.cache[require.resolve("@resvg/resvg-wasm")];
    const module = {};
    evaluate(module, requireOnOneCore, ownProcess, bundle);
    const status = await module.exports.runProgram(args);
    port.postMessage({ status, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr) });
  } catch (error) {
    port.postMessage({ error });
  }
  Atomics.add(answered, 0, 1);
  Atomics.notify(answered, 0);
});
