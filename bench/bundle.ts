import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

/** What an app pays for `import { solve } from "kandidat"`, kernel included. */
export function describeSolveBundle(): string {
  const resolveDir = fileURLToPath(new URL("..", import.meta.url));
  const stdin = { contents: 'export { solve } from "./src/index.ts";', resolveDir };
  const [{ contents }] = buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false }).outputFiles;
  const kilobytes = (bytes: Uint8Array): string => `${(bytes.length / 1000).toFixed(1)} kB`;
  return `A bundle that only solves: ${kilobytes(contents)} minified, ${kilobytes(gzipSync(contents))} gzipped.`;
}
