import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { solve } from "../../src/index.ts";
import { board, button, link, mainButton, says, shows, typeIn } from "./support/app.ts";
import { eventually, inBrowser, PHONE } from "./support/browser.ts";
import { EASY } from "./support/puzzles.ts";

/** The header of docs/web.md, so that the page cannot promise one that does not work. */
const POLICY = /^ *Content-Security-Policy: (.*)$/m.exec(readFileSync("docs/web.md", "utf8"))[1];

const underPolicy = (policy) => (context) =>
  context.route("**/*", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": policy } });
  });

inBrowser("no dead ends", (open) => {
  test("the solution opens on the same method, however late the level comes in", async () => {
    let letGo: () => void;
    const held = new Promise((resolve) => (letGo = resolve));
    const prepare = (context) => context.route("**/make-*.js", (route) => held.then(() => route.continue()));
    const page = await open(`#p=${EASY}`, { ...PHONE, prepare });
    await button(page, "Menu").tap();
    await link(page, "The solution, step by step").tap();
    await page.getByRole("heading", { name: "The solution" }).waitFor();
    letGo();
    await page.locator(".scene").waitFor();
    expect(await button(page, "With a pen").getAttribute("aria-pressed")).toBe("true");
  });

  test("Back after a lesson's puzzle shows it solved, and starts no second game", async () => {
    const page = await open("#/lesson/full-house.5.back", PHONE);
    await page.locator(".slides").waitFor();
    const puzzle = await board(page);
    const { solution } = solve(puzzle);
    await mainButton(page).tap();
    await button(page, "Hint").waitFor();
    for (const [index, sign] of [...puzzle].entries()) if (sign === ".") await typeIn(page, index, solution[index]);
    await says(page, /Well done/);
    await page.goBack();
    await page.locator(".slides").waitFor();
    await shows(page, solution);
    await mainButton(page).tap();
    await says(page, /Well done/);
    expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".game.")).length)).toBe(1);
  });

  test("the classroom's arrow leads to where one came from, also from another puzzle and after a reload", async () => {
    const page = await open(`#p=${EASY}`, PHONE);
    await button(page, "Hint").waitFor();
    const about = page.url().replace("/play/", "/about/");
    await page.goto(about);
    await page.locator("a[href^='#/classroom']").tap();
    await link(page, "One on which it stalls").tap();
    await page.reload();
    await link(page, "Back").tap();
    await eventually(() => page.url()).toBe(about);
  });

  test.each([
    ["upright", PHONE],
    ["sideways", { ...PHONE, viewport: { width: 640, height: 360 } }],
  ])("on a phone held %s, the classroom's step and its diagram are in view together", async (_name, device) => {
    const page = await open("#/classroom", { ...device, locale: "de-DE" });
    const closeUp = page.locator(".close-up-of-diagram");
    for (const step of ["Weiter", "Zur nächsten Ziffer", "Weiter"]) {
      await button(page, step).tap();
      for (const part of [page.locator(".board"), page.locator(".scene"), closeUp, button(page, "Weiter")]) {
        const { y, height } = await part.boundingBox();
        expect([y >= 0, y + height <= device.viewport.height]).toEqual([true, true]);
      }
      const svg = decodeURIComponent(await closeUp.getAttribute("src"));
      const [top, height] = /viewBox="\S+ (\S+) \S+ (\S+)"/.exec(svg).slice(1).map(Number);
      const current = Number(/class="current" x="\S+" y="(\S+)"/.exec(svg)[1]);
      expect([current >= top, current + 28 <= top + height]).toEqual([true, true]);
    }
  });

  test.each([
    ["default-src 'self'", /Content Security Policy must allow script-src 'wasm-unsafe-eval'/],
    [`${POLICY}; worker-src 'none'`, /Content Security Policy.*worker-src 'self'/],
  ])("under the policy %s, the app names the cause", async (policy, cause) => {
    const page = await open(`#p=${EASY}`, { ...PHONE, prepare: underPolicy(policy) });
    await page.getByText(cause).waitFor();
  });

  test("under the documented policy, a hint and the classroom's diagrams show", async () => {
    const page = await open(`#p=${EASY}`, { ...PHONE, prepare: underPolicy(POLICY) });
    await button(page, "Hint").tap();
    await page.locator(".scene").waitFor();
    await page.goto("#/classroom");
    await eventually(() =>
      page
        .locator(".diagram img")
        .first()
        .evaluate((image) => image.naturalWidth),
    ).toBeGreaterThan(0);
  });
});
