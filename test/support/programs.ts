import { spawnSync } from "node:child_process";

/** Whether a test must do without an outside program. It says so, and with REQUIRE_PROGRAMS=1 it fails instead. */
export function lacks(program) {
  if (spawnSync("sh", ["-c", `command -v ${program}`]).status === 0) return false;
  if (process.env.REQUIRE_PROGRAMS) throw new Error(`The tests need ${program}.`);
  console.warn(`Skipped the tests that need ${program}, which is not installed.`);
  return true;
}
