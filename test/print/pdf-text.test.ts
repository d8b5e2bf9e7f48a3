import { expect, test } from "vitest";
import { toPdf } from "../../src/print/pdf.ts";
import { byWord, Typeface } from "../../src/print/typeface.ts";
import { HAS_POPPLER, poppler } from "./support.ts";

const typeface = new Typeface();

test.runIf(HAS_POPPLER).each([false, true])("kerned words end where they were measured to, with bold %s", (bold) => {
  const type = { size: 30, bold, colour: "#000000", anchor: "end" };
  const texts = ["AVATAR To, Wy.", "(4)r8c8 = (4-3)r1c8", "q\u0308 Łódź"];
  const shapes = texts.map((text, line) => ({ x: 400, y: 50 + 50 * line, text, type }));
  const page = { frame: { x: 0, y: 0, width: 500, height: 200 }, title: "", shapes };
  const boxes = poppler("pdftotext", toPdf([page], { title: "", lang: "en", typeface }), "-bbox");
  for (const last of ["Wy.", "(4-3)r1c8", "Łódź"]) {
    const line = boxes.split("\n").find((line) => line.includes(`>${last}<`));
    expect(Number(/xMax="([\d.]+)"/.exec(line)[1])).toBeCloseTo(400, 1);
  }
});

test("words are remembered, but not without end", () => {
  let calls = 0;
  const set = byWord(() => ++calls);
  expect([set("first"), set("first")]).toEqual([1, 1]);
  for (let word = 0; word < 20_000; word++) set(String(word));
  expect(set("first")).toBe(20_002);
});
