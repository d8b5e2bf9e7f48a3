/** Pages for tests, each with an empty storage of its own, at as little cost as Chromium allows. */

import { isDeepStrictEqual } from "node:util";
import { chromium } from "playwright-core";
import { pauseBetweenTaps } from "./taps.ts";

/** Chromium heeds only the last such list, so this one takes the place of Playwright's. */
const NEEDLESS_FEATURES = [
  // A whole browser starts these anew for each window, at twice the cost of the page.
  "InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton,PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  // It builds a frame anew for each document.
  "RenderDocument",
  // These call other hosts, or hold back input.
  "AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,HttpsUpgrades,PaintHolding",
];
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  `--disable-features=${NEEDLESS_FEATURES}`,
  // Else the smoothing of an edge depends on what was painted beside it before, and equal pages differ as pictures.
  "--disable-partial-raster",
  // A page lives for a second, which is too short for most optimised code to pay.
  "--js-flags=--invocation-count-for-maglev=5000 --invocation-count-for-turbofan=30000",
];

/** It saves about a seventh. Chromium does not support this mode, so it is kept to the headless shell's standing tabs. */
const inOneProcess = (executablePath) => (/headless.shell/.test(executablePath) ? ["--single-process"] : []);

const DEFAULTS = { locale: "en-GB", serviceWorkers: "block" };

export const launchChromium = (executablePath) => chromium.launch({ executablePath, args: FLAGS });

export class Pages {
  #executablePath;
  #app;
  #browser;
  /** Those that no test has at the moment. */
  #tabs = [];

  constructor(executablePath, app) {
    this.#executablePath = executablePath;
    this.#app = app;
  }

  /** Gives `{ page, giveBack }`. A plain device gets a standing tab, and all else a new context. */
  async lend(url, device) {
    const { viewport, hasTouch, isMobile, locale = DEFAULTS.locale, colorScheme = "light", ...special } = device;
    if (!viewport || Object.keys(special).length > 0) return this.#inNewContext(url, device);
    const kind = { hasTouch, isMobile, locale };
    const free = this.#tabs.findLastIndex((tab) => isDeepStrictEqual(tab.kind, kind));
    const tab =
      free < 0 ? await StandingTab.start(this.#executablePath, this.#app, kind) : this.#tabs.splice(free, 1)[0];
    await tab.show(viewport, colorScheme);
    const giveBack = async () => {
      if (await tab.clean(url.origin).catch(() => false)) this.#tabs.push(tab);
      else await tab.page.context().close();
    };
    return { page: tab.page, giveBack };
  }

  async #inNewContext(url, device) {
    this.#browser ??= await launchChromium(this.#executablePath);
    const context = await this.#browser.newContext({ ...DEFAULTS, baseURL: url.href, ...device });
    await context.addInitScript(pauseBetweenTaps);
    return { page: await context.newPage(), giveBack: () => context.close() };
  }

  close() {
    return Promise.all([this.#browser?.close(), ...this.#tabs.map(({ page }) => page.context().close())]);
  }
}

/** A browser whose one tab serves test after test. It keeps its process and the compiled app, which halves the cost of a page. */
class StandingTab {
  #scripts = [];

  static async start(executablePath, app, kind) {
    const args = [...FLAGS, ...inOneProcess(executablePath)];
    const options = { ...DEFAULTS, ...kind, baseURL: app, executablePath, args };
    const context = await chromium.launchPersistentContext("", options);
    await context.addInitScript(pauseBetweenTaps);
    const [page] = context.pages();
    const tab = new StandingTab(page, await context.newCDPSession(page));
    tab.kind = kind;
    tab.whenNew = await tab.#wipe(new URL(app).origin);
    return tab;
  }

  constructor(page, protocol) {
    this.page = page;
    this.protocol = protocol;
    for (const owner of [page, page.context()]) {
      const add = owner.addInitScript.bind(owner);
      owner.addInitScript = async (...script) => void this.#scripts.push(await add(...script));
    }
  }

  /** The page is laid out for the whole viewport, but only a corner becomes pixels, unless a test takes a picture. */
  async show(viewport, colorScheme) {
    await this.page.setViewportSize(viewport);
    await this.page.emulateMedia({ colorScheme });
    await this.protocol.send("Emulation.setVisibleSize", { width: 16, height: 16 });
  }

  /** Undoes what a test did. False if a trace is left, such as a fake clock: the tab is then of no more use. */
  async clean(origin) {
    const context = this.page.context();
    for (const other of context.pages()) if (other !== this.page) await other.close();
    for (const script of this.#scripts.splice(0)) await script.dispose();
    for (const owner of [this.page, context]) await owner.unrouteAll({ behavior: "ignoreErrors" });
    await context.setOffline(false);
    return isDeepStrictEqual(await this.#wipe(origin), this.whenNew);
  }

  /** On a file that runs nothing, since the app saves as it is left. Returns what a page can still see. */
  async #wipe(origin) {
    await this.page.goto(`${origin}/icon.svg`);
    await this.protocol.send("Storage.clearDataForOrigin", { origin, storageTypes: "cookies,indexeddb,cache_storage" });
    await this.protocol.send("Page.resetNavigationHistory");
    return this.page.evaluate(() => {
      localStorage.clear();
      sessionStorage.clear();
      const media = ["print", "(prefers-reduced-motion)", "(forced-colors)"];
      // What a script has put there. The browser's own accessors differ from origin to origin.
      const globals = Object.keys(window).filter((name) => "value" in Object.getOwnPropertyDescriptor(window, name));
      return [globals.sort(), media.map((query) => matchMedia(query).matches)];
    });
  }
}
