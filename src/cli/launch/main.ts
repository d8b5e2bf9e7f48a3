#!/usr/bin/env node
import { bundle } from "./load-bundle.ts";

// An open standard input or a busy thread must not keep a finished run alive.
bundle.runProgram(process.argv.slice(2)).then((status) => process.exit(status));
