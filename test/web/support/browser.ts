import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { MAIN, PLAIN_ENV } from "../../support/cli.ts";
import { Pages } from "./chromium.ts";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1366, height: 768 } };

/** Generous, for a slow machine that has other work: a test that passes never waits for it. */
export const PATIENCE = 90_000;

export function findChromium() {
  if (process.env.CHROMIUM) return existsSync(process.env.CHROMIUM) ? process.env.CHROMIUM : undefined;
  return findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
}

export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Runs the built `serve` command on a free port. */
export async function serve(...args) {
  const server = spawn(process.execPath, [MAIN, "serve", "--port", "0", ...args], { env: PLAIN_ENV });
  const exited = once(server, "exit");
  const [said] = await Promise.race([once(server.stdout, "data"), exited]);
  if (server.exitCode !== null) throw new Error(`serve ended: ${server.stderr.read()}`);
  return { url: String(said).trim(), stop: () => server.kill("SIGINT") && exited };
}

/** All files that a worker runs share one server and its pages. */
// biome-ignore lint/correctness/noEmptyPattern: Vitest reads from the pattern what a fixture needs.
const sharing = test.extend("app", { scope: "worker" }, async ({}, { onCleanup }) => {
  const { url, stop } = await serve();
  const pages = new Pages(findChromium(), url);
  onCleanup(() => Promise.all([pages.close(), stop()]));
  return { url, pages };
});

/** Tests in Chromium. `open(address, device)` gives a page with a storage of its own. */
export function inBrowser(name, define) {
  if (!findChromium()) return withoutBrowser(name, "no Chromium was found. Install it, or set CHROMIUM to its path.");
  describe(name, () => {
    let shared: { url: string; pages: Pages };
    sharing.beforeAll(({ app }) => {
      shared = app;
    });

    define(async (address, { prepare, ...device } = DESKTOP) => {
      const url = new URL(address, shared.url);
      const { page, giveBack } = await shared.pages.lend(url, device);
      const context = page.context();
      const faults = [];
      const noteError = (error) => faults.push(error.error().stack);
      const noteRequest = (request) => request.url().includes(url.origin) || faults.push(request.url());
      context.setDefaultTimeout(PATIENCE);
      context.on("weberror", noteError).on("request", noteRequest);
      onTestFinished(async () => {
        await giveBack();
        context.off("weberror", noteError).off("request", noteRequest);
        expect(faults, "uncaught errors, and requests to others").toEqual([]);
      });
      await prepare?.(context);
      await page.goto(url.href);
      return page;
    });
  });
}

export function withoutBrowser(name, reason) {
  if (process.env.REQUIRE_BROWSER === "1") {
    test(name, () => expect.unreachable(`REQUIRE_BROWSER is set, but ${reason}`));
    return;
  }
  process.stderr.write(`SKIPPED the browser tests of "${name}": ${reason}\n`);
  test.skip(`${name} (needs its browser)`);
}

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE, interval: 100 });
