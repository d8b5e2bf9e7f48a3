import { expect, test } from "vitest";
import { openBook } from "../../src/print/book.ts";
import { tellPath } from "../../src/print/lessons/told-path.ts";
import { formOf } from "../../src/web/printing/form.ts";
import { textOf } from "../../src/wording/sentence.ts";

const WITH_NET = ".64.8....7....9.......7.56..4876....9.75.4....5...........4123............6....58";

test("printed steps are whole without an option, and the closing singles are one short sentence", () => {
  const { parts } = tellPath({ puzzle: WITH_NET }, "short", openBook({}));
  const nets = parts.filter(({ scene }) => /forcing/.test(scene.title));
  expect(nets.length).toBeGreaterThan(0);
  for (const { scene } of nets) expect(scene.details.length).toBeGreaterThan(3);
  expect(textOf(parts.at(-1).scene.sentences.slice(-1))).toMatch(/^Singles give the last \d+ digits\.$/);
});

test("a game is printed by a method that finishes it", () => {
  const methodAt = (level) => formOf({ kind: "steps", changes: {} }, { level }).method;
  expect(["easy", "medium", "hard", undefined].map(methodAt)).toEqual(["paper", "paper", "short", "short"]);
});
