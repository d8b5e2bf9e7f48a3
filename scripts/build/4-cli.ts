/** The command line, bundled: Node takes longer to find and link many small modules than to solve a puzzle. */

import { chmodSync, rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist/cli", { recursive: true, force: true });
await build({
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
  logLevel: "warning",
});
chmodSync("dist/cli/main.js", 0o755);
