/** The library: one module a source file, so that a user's bundler can drop what is not called. */

import { execSync } from "node:child_process";
import { rmSync } from "node:fs";

rmSync("dist/lib", { recursive: true, force: true });
execSync("npx --no -- tsc -p tsconfig.lib.json", { stdio: "inherit" });
