#!/usr/bin/env node
import { runProgram } from "./program.ts";

const status = await runProgram(process.argv.slice(2));
// An open standard input or a busy thread must not keep a finished run alive. Pending messages go out first.
for (const channel of [process.stdout, process.stderr]) {
  if (channel.writableLength > 0) await new Promise((resolve) => channel.write("", resolve));
}
process.exit(status);
