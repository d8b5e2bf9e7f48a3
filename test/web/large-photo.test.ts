import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { jpeg, paint } from "../scan/pictures.ts";
import { inBrowser } from "./support/browser.ts";

const QUARTER_TURN = "ffe10022457869660000" + "4d4d002a00000008" + "0001011200030000000100060000" + "00000000";

inBrowser("a large JPEG", (open) => {
  test("is halved and turned as its EXIF says, whether or not the browser decodes at a fraction", async () => {
    const file = await jpeg(paint(2800, 64, (x, y) => Array(3).fill(x < 200 && y < 32 ? 0 : 255)));
    const turned = Buffer.concat([file.subarray(0, 2), Buffer.from(QUARTER_TURN, "hex"), file.subarray(2)]);
    const stdin = {
      contents: 'export * from "./browser.ts"; export * from "./decode.ts";',
      resolveDir: "src/scan/decode",
    };
    const [{ text }] = buildSync({ stdin, bundle: true, write: false, globalName: "window.scanner" }).outputFiles;
    const page = await open("");
    await page.evaluate(text);
    const decoded = () =>
      page.evaluate(
        async (bytes) => {
          const { pixels, scale } = await window.scanner.decode(new Uint8Array(bytes), window.scanner.decodeInBrowser);
          const { width, height, data } = pixels;
          return { width, height, scale, isDark: [2, width - 3].map((x) => data[4 * (10 * width + x)] < 128) };
        },
        [...turned],
      );
    const wanted = { width: 32, height: 1400, scale: 2, isDark: [false, true] };
    expect(await decoded()).toEqual(wanted);
    await page.evaluate("delete window.ImageDecoder");
    expect(await decoded()).toEqual(wanted);
  });
});
