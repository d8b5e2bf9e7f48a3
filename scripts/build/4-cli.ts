/**
 * The command line, as one CommonJS script with its bytecode: Node takes longer to link and compile ES modules
 * than to solve a puzzle. A module of the bundle still runs only when a command asks for it.
 */

import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { writeLicences } from "../licences.ts";

/** Each of these saves some milliseconds of every start, or of every start of threads. */
const quickStart: Plugin = {
  name: "quick-start",
  setup(bundler) {
    // Most inputs need no parser for CSV, XML, HTML or lz-string.
    bundler.onResolve({ filter: /\/libraries\.ts$/ }, () => ({ path: resolve("src/cli/lazy-libraries.ts") }));
    // Commander asks for this to run subcommands that are programs of their own, and we have none.
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ importer, path }) =>
      importer.includes("commander") ? { path, namespace: "unused" } : undefined,
    );
    bundler.onLoad({ filter: /^/, namespace: "unused" }, () => ({ contents: "" }));
    // Picocolors would open standard output to guess at colour, which we decide ourselves.
    bundler.onLoad({ filter: /picocolors\.js$/ }, ({ path }) => ({
      contents: `const process = {};\n${readFileSync(path, "utf8")}`,
    }));
    // Piscina starts its threads from a file beside its own, which is bundled into pool/ below.
    bundler.onLoad({ filter: /piscina[\\/]dist[\\/]index\.js$/ }, ({ path }) => ({
      contents: `const __dirname = require("node:path").join(__filename, "../pool");\n${readFileSync(path, "utf8")}`,
    }));
  },
};

const FOR_NODE: BuildOptions = {
  outdir: "dist/cli",
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node20",
  logLevel: "warning",
};

rmSync("dist/cli", { recursive: true, force: true });
const { metafile } = await build({
  ...FOR_NODE,
  entryPoints: ["src/cli/bundle.ts"],
  // These find files of their own at run time.
  external: ["pdfkit", "fontkit"],
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "bundleUrl" },
  banner: {
    js: `(function (module, require, __filename) { "use strict";
const bundleUrl = require("node:url").pathToFileURL(__filename).href;`,
  },
  footer: { js: "})" },
  minifyWhitespace: true,
  plugins: [quickStart],
  metafile: true,
});
// esbuild writes ASCII but for regular expressions, where these escapes mean the same.
const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
writeFileSync("dist/cli/bundle.js", readFileSync("dist/cli/bundle.js", "utf8").replace(/[\u0080-\uffff]/g, escaped));
writeLicences(Object.keys(metafile.inputs), "dist/cli");

await build({ ...FOR_NODE, entryPoints: ["main", "worker", "warm-up"].map((name) => `src/cli/launch/${name}.ts`) });
await build({
  ...FOR_NODE,
  entryPoints: { "pool/worker": join(createRequire(import.meta.url).resolve("piscina"), "../worker.js") },
  // Only for threads of lower priority.
  external: ["@napi-rs/nice"],
});
writeFileSync("dist/cli/package.json", '{ "type": "commonjs" }\n');
chmodSync("dist/cli/main.js", 0o755);

execFileSync(process.execPath, ["dist/cli/warm-up.js"], { stdio: ["ignore", "ignore", "pipe"] });
rmSync("dist/cli/warm-up.js");
