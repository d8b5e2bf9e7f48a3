/** Runs the scripts in build/ in the order of their numbers. Name parts to run only those: `npm run build -- cli`. */

import { readdirSync } from "node:fs";

const wanted = process.argv.slice(2);
for (const script of readdirSync(new URL("build", import.meta.url)).sort()) {
  const part = script.replace(/^\d+-|\.ts$/g, "");
  if (wanted.length === 0 || wanted.includes(part)) await import(`./build/${script}`);
}
