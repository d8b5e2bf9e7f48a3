/**
 * The command line, as one CommonJS script with its bytecode: Node takes longer to link and compile ES modules
 * than to solve a puzzle. A module of the bundle still runs only when a command asks for it.
 */

import { execFileSync } from "node:child_process";
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { writeLicences } from "../licences.ts";

/** Most inputs need no parser for CSV, XML or lz-string, so the command line loads those on first use. */
const lazyLibraries: Plugin = {
  name: "lazy-libraries",
  setup(bundler) {
    bundler.onResolve({ filter: /\/libraries\.ts$/ }, () => ({ path: resolve("src/cli/lazy-libraries.ts") }));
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
  external: ["piscina", "pdfkit", "fontkit"],
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "bundleUrl" },
  banner: {
    js: `(function (module, require, __filename) { "use strict";
const bundleUrl = require("node:url").pathToFileURL(__filename).href;`,
  },
  footer: { js: "})" },
  minifyWhitespace: true,
  plugins: [lazyLibraries],
  metafile: true,
});
writeLicences(Object.keys(metafile.inputs), "dist/cli");

await build({ ...FOR_NODE, entryPoints: ["main", "worker", "warm-up"].map((name) => `src/cli/launch/${name}.ts`) });
writeFileSync("dist/cli/package.json", '{ "type": "commonjs" }\n');
chmodSync("dist/cli/main.js", 0o755);

execFileSync(process.execPath, ["dist/cli/warm-up.js"], { stdio: ["ignore", "ignore", "pipe"] });
rmSync("dist/cli/warm-up.js");
