/** Writes the guide to the techniques, in both languages and with its pictures: `npx tsx scripts/guide.ts`. */

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { guideFiles, PICTURES } from "./guide/files.ts";

const files = guideFiles();
rmSync(`docs/${PICTURES}`, { recursive: true, force: true });
mkdirSync(`docs/${PICTURES}`);
for (const [name, text] of files) writeFileSync(`docs/${name}`, text);
