/** Lets Node import TypeScript. tsx would wrap each function to keep its name, so that none could be sent to a page. */

import { readFile } from "node:fs/promises";
import { register } from "node:module";
import { fileURLToPath } from "node:url";
import { transform } from "esbuild";

// Node loads hooks on a thread of their own, and this file is both ends.
if (!import.meta.url.endsWith("?hooks")) {
  register(`${import.meta.url}?hooks`);
  process.setSourceMapsEnabled(true);
}

export async function load(url, context, next) {
  const loader = /^file:.*\.(tsx?)(\?|$)/.exec(url)?.[1];
  if (!loader) return next(url, context);
  const sourcefile = fileURLToPath(url);
  const options = { loader, sourcefile, sourcemap: "inline", sourcesContent: false };
  const { code } = await transform(await readFile(sourcefile), {
    ...options,
    jsx: "automatic",
    jsxImportSource: "preact",
  });
  return { format: "module", source: code, shortCircuit: true };
}
