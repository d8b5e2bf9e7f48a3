/** What keeps a player from seeing or reaching a part of the screen. Each check returns a list, which should be empty. */

import { readFileSync } from "node:fs";
import { withSettings } from "./app.ts";
import { PHONE } from "./browser.ts";

export const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };
const LARGE = { prepare: withSettings({ largePrint: true }) };

export const SMALL_SCREENS = [
  ["upright, in German, in large print", { ...PHONE, ...LARGE, locale: "de-DE" }],
  ["sideways, in German", { ...SIDEWAYS, locale: "de-DE" }],
  ["sideways, in German, in large print", { ...SIDEWAYS, ...LARGE, locale: "de-DE" }],
  ["sideways, in English", SIDEWAYS],
];

/** Sizes must not depend on whether a font has arrived yet. */
const loadFonts = (page) =>
  page.evaluate(async () => void (await Promise.all([...document.fonts].map((font) => font.load()))));

/** What axe-core objects to, targets under 44 px outside the board, cramped labels, and sideways scrolling. */
export async function barriers(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  await loadFonts(page);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    const targets = [...document.querySelectorAll("a, button, input, select, textarea")].filter((one) =>
      one.checkVisibility(),
    );
    const isSmall = (target) =>
      Math.min(target.getBoundingClientRect().width, target.getBoundingClientRect().height) < 43.9;
    const isCramped = (label) => label.checkVisibility() && label.parentElement.offsetWidth - label.offsetWidth < 11;
    const labels = [...document.querySelectorAll(".button:not(.quiet) > span")];
    return [
      ...labels.filter(isCramped).map((label) => `cramped: ${label.textContent}`),
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      ...targets.filter(isSmall).map((target) => `too small: ${target.outerHTML}`),
      ...(document.documentElement.scrollWidth > document.documentElement.clientWidth ? ["scrolls sideways"] : []),
    ];
  });
}

/** The parts of a stage that are cut off, scrolled away or covered by another. */
export async function hiddenParts(page) {
  await loadFonts(page);
  return page.evaluate(() => {
    const parts = [".board", ".controls", ".scene"];
    const box = (part) => document.querySelector(part).getBoundingClientRect();
    const holds = (outer, { top, left, bottom, right }) =>
      top >= outer.top - 1 && left >= outer.left - 1 && bottom <= outer.bottom + 1 && right <= outer.right + 1;
    const overlap = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    const screen = { top: 0, left: 0, bottom: innerHeight, right: innerWidth };
    const hidden = parts.filter(
      (part) =>
        !holds(screen, box(part)) ||
        parts.some((other) => other !== part && overlap(box(part), box(other))) ||
        (part === ".scene" && !holds(box(".message"), box(part))) ||
        (part === ".board" && box(part).width < 250),
    );
    return hidden.map(
      (part) => `${part} at ${innerWidth}×${innerHeight}: ${document.querySelector(".scene").textContent}`,
    );
  });
}

/** A stage's buttons that are partly out of sight or too small for their words, and words broken in two. */
export async function clippedParts(page) {
  await loadFonts(page);
  return page.evaluate(() => {
    const isInSight = (button) => {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      const edges = [
        [left + 3, (top + bottom) / 2],
        [right - 3, (top + bottom) / 2],
        [(left + right) / 2, top + 3],
        [(left + right) / 2, bottom - 3],
      ];
      return edges.every(([x, y]) => button.contains(document.elementFromPoint(x, y)));
    };
    const buttons = [...document.querySelectorAll(".stage .button, .stage .switch")].filter((one) =>
      one.checkVisibility(),
    );
    const clipped = buttons.filter((one) => !isInSight(one) || one.scrollWidth > one.clientWidth + 1);
    const texts = document.createTreeWalker(document.querySelector(".stage"), NodeFilter.SHOW_TEXT);
    const broken = [];
    while (texts.nextNode()) {
      for (const { 0: word, index } of texts.currentNode.data.matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        if (range.getClientRects().length > 1) broken.push(word);
      }
    }
    return [...clipped.map((one) => one.ariaLabel ?? one.textContent), ...broken];
  });
}
