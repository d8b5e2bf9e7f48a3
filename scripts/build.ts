/**
 * Runs the scripts in build/ in the order of their numbers. Name parts to run only those: `npm run build -- cli`.
 * With `--if-changed`, nothing is done while all files are as the last whole build left them.
 */

import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { globSync } from "tinyglobby";

const RECORD = "node_modules/.cache/kandidat-build.txt";
const GENERATED = "src/**/*.generated.*";

function describe(patterns: string[], ignore: string[] = []): string {
  const files = globSync(patterns, { ignore }).sort();
  return files.map((file) => `${file} ${statSync(file).ctimeMs}\n`).join("");
}

// The sources are noted first, so that an edit during the build counts as a change.
const sources = describe(["{src,kernel,scripts}/**", "*.json"], [GENERATED]);
const state = (): string => sources + describe(["dist/**", GENERATED]);

const { values, positionals: wanted } = parseArgs({
  options: { "if-changed": { type: "boolean" } },
  allowPositionals: true,
});
if (values["if-changed"] && existsSync(RECORD) && readFileSync(RECORD, "utf8") === state()) process.exit();

for (const script of readdirSync(new URL("build", import.meta.url)).sort()) {
  const part = script.replace(/^\d+-|\.ts$/g, "");
  if (wanted.length === 0 || wanted.includes(part)) await import(`./build/${script}`);
}

if (wanted.length === 0) {
  mkdirSync(dirname(RECORD), { recursive: true });
  writeFileSync(RECORD, state());
}
