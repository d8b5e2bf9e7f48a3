/** Redraws the diagrams of docs/classroom.md: npx tsx scripts/structograms/main.ts */

import { writeFileSync } from "node:fs";
import { DIAGRAMS } from "./diagrams.ts";
import { drawDiagram } from "./svg.ts";

for (const [name, diagram] of Object.entries(DIAGRAMS)) {
  writeFileSync(new URL(`../../docs/classroom/${name}`, import.meta.url), drawDiagram(diagram));
}
