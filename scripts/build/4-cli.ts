/** The command line, bundled: Node takes longer to find and link many small modules than to solve a puzzle. */

import { chmodSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { build, type Plugin } from "esbuild";
import { writeLicences } from "../licences.ts";

/** Most inputs need no parser for CSV, XML or lz-string, so the command line loads those on first use. */
const lazyLibraries: Plugin = {
  name: "lazy-libraries",
  setup(bundler) {
    bundler.onResolve({ filter: /\/libraries\.ts$/ }, () => ({ path: resolve("src/cli/lazy-libraries.ts") }));
  },
};

rmSync("dist/cli", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/cli/main.ts", "src/cli/worker.ts"],
  outdir: "dist/cli",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // These find files of their own at run time.
  external: ["piscina", "pdfkit", "fontkit"],
  // Bundled CommonJS libraries ask for Node's modules through `require`.
  banner: { js: "const require = process.getBuiltinModule;" },
  plugins: [lazyLibraries],
  metafile: true,
  logLevel: "warning",
});
chmodSync("dist/cli/main.js", 0o755);
writeLicences(Object.keys(metafile.inputs), "dist/cli");
