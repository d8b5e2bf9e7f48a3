import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { MAIN, PLAIN_ENV } from "../../support/cli.ts";
import { pauseBetweenTaps } from "./taps.ts";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1366, height: 768 } };

/** Generous, for a slow machine that has other work: a test that passes never waits for it. */
export const PATIENCE = 90_000;

/** Chromium heeds only the last such list, so this one takes the place of Playwright's. */
const NEEDLESS_FEATURES = [
  // A whole browser starts these anew for each context, at twice the cost of the page.
  "InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton,PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  // These call other hosts, or hold back input.
  "AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,HttpsUpgrades,PaintHolding",
];
const FLAGS = ["--disable-gpu", "--disable-quic", `--disable-features=${NEEDLESS_FEATURES}`];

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

/** All files that a worker runs share one browser and one server. */
const sharing = test
  // biome-ignore-start lint/correctness/noEmptyPattern: Vitest reads from the pattern what a fixture needs.
  .extend("browser", { scope: "worker" }, async ({}, { onCleanup }) => {
    const browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
    onCleanup(() => browser.close());
    return browser;
  })
  .extend("server", { scope: "worker" }, async ({}, { onCleanup }) => {
    const server = await serve();
    onCleanup(server.stop);
    return server;
  });
// biome-ignore-end lint/correctness/noEmptyPattern: see above

/** Tests in Chromium. `open(address, device)` gives a page with a storage of its own. */
export function inBrowser(name, define) {
  if (!findChromium()) return withoutBrowser(name, "no Chromium was found. Install it, or set CHROMIUM to its path.");
  describe(name, () => {
    let shared: { browser; server };
    sharing.beforeAll(({ browser, server }) => {
      shared = { browser, server };
    });

    define(async (address, { prepare, ...device } = DESKTOP) => {
      const { browser, server } = shared;
      const url = new URL(address, server.url);
      const context = await browser.newContext({
        baseURL: url.href,
        locale: "en-GB",
        serviceWorkers: "block",
        ...device,
      });
      const faults = [];
      context.setDefaultTimeout(PATIENCE);
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on("request", (request) => request.url().includes(url.origin) || faults.push(request.url()));
      onTestFinished(async () => {
        await context.close();
        expect(faults, "uncaught errors, and requests to others").toEqual([]);
      }, PATIENCE);
      await context.addInitScript(pauseBetweenTaps);
      await prepare?.(context);
      const page = await context.newPage();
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

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE });
