/** The booklet's typeface, shipped as text so that it needs no file, request or bundler set-up. Its licence goes along. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const PACKAGE = "node_modules/@expo-google-fonts/atkinson-hyperlegible-next";

const base64Of = (weight: string): string =>
  readFileSync(`${PACKAGE}/${weight}/AtkinsonHyperlegibleNext_${weight}.ttf`).toString("base64");
const licence = readFileSync(`${PACKAGE}/LICENSE_FONT`, "utf8");

// Bundlers keep a comment that starts with "!", so the licence follows the font into other people's apps.
writeFileSync(
  "src/print/fonts.generated.ts",
  `// Built by scripts/build/2-fonts.ts.
/*! ${licence.trim()} */
export const REGULAR_BASE64: string = "${base64Of("400Regular")}";
export const BOLD_BASE64: string = "${base64Of("700Bold")}";
`,
);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/LICENSE-atkinson-hyperlegible-next.txt", licence);
