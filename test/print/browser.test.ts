import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { print } from "../../src/print/index.ts";
import { findChromium } from "../web/support/browser.ts";
import { launchChromium } from "../web/support/chromium.ts";
import { HAS_POPPLER, PUZZLES, poppler, TITLE } from "./support.ts";

const CHROMIUM = findChromium();

async function bundle() {
  const root = mkdtempSync(join(tmpdir(), "kandidat-"));
  try {
    const input = join(root, "main.js");
    const library = JSON.stringify(resolve("src/print/index.ts"));
    writeFileSync(input, `import { print } from ${library}; globalThis.printBooklet = print;`);
    const options = { write: false, minify: false, rollupOptions: { input } };
    const { output } = await build({ root, configFile: false, logLevel: "silent", build: options });
    return output[0].code;
  } finally {
    rmSync(root, { recursive: true });
  }
}

test.skipIf(!CHROMIUM || !HAS_POPPLER)(
  "Vite bundles it with no set-up, and Chromium prints what Node does",
  async () => {
    const code = await bundle();
    expect(code).not.toContain("vite-browser-external");
    const browser = await launchChromium(CHROMIUM);
    try {
      const page = await browser.newPage();
      await page.addScriptTag({ content: code, type: "module" });
      await page.waitForFunction("globalThis.printBooklet");
      const both = async (format) => {
        const call = [PUZZLES.slice(0, 3), { format, title: TITLE, solutions: true }];
        const bytes = await page.evaluate((given) => globalThis.printBooklet(...given).bytes, call);
        return [Buffer.from(bytes), Buffer.from(print(...call).bytes)];
      };
      const [svg, nodeSvg] = await both("svg");
      expect(svg.equals(nodeSvg)).toBe(true);
      // The two compress differently, so the PDFs are compared by each word and its place.
      const [words, nodeWords] = (await both("pdf")).map((pdf) => poppler("pdftotext", pdf, "-bbox"));
      expect(words).toContain("Łódź");
      expect(words).toBe(nodeWords);
    } finally {
      await browser.close();
    }
  },
);
