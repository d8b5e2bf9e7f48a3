/** Firefox and WebKit as Debian ships them, behind one small interface. Playwright drives only its own builds of them. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { vi } from "vitest";
import { findProgram, PATIENCE } from "./browser.ts";

/** WebKit's window cannot be narrower. */
const WINDOW = { width: 450, height: 760 };

/** The app is served by number, so Firefox needs no names, and without them it calls nobody. */
const QUIET_FIREFOX = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "intl.accept_languages": "en-GB",
  "dom.ipc.processPrelaunch.enabled": false,
};

async function startFirefox(executablePath) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox: QUIET_FIREFOX,
    defaultViewport: WINDOW,
    timeout: 2 * PATIENCE,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script, ...args) => page.evaluate(script, ...args),
    click: (x, y, count) => page.mouse.click(x, y, { count }),
    type: (text) => page.keyboard.type(text),
    resize: (width, height) => page.setViewport({ width, height }),
    stop: () => browser.close(),
  };
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function startWebKit(binary) {
  const port = await freePort();
  const env = {
    ...process.env,
    LANGUAGE: "en_GB",
    GIO_USE_PROXY_RESOLVER: "dummy",
    GIO_USE_NETWORK_MONITOR: "base",
    // Without a graphics card, compositing would be emulated for each frame.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    // As in Chromium, the last tier of optimising would not pay.
    JSC_useFTLJIT: "0",
  };
  const command = ["-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`];
  // In a group of its own, so that the display and the browser end with it.
  const driver = spawn("xvfb-run", command, { env, detached: true, stdio: "ignore" });
  const end = () => process.kill(-driver.pid);
  const request = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(2 * PATIENCE),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await vi.waitFor(() => request("/status"), { timeout: PATIENCE });
    const alwaysMatch = { "webkitgtk:browserOptions": { binary, args: ["--automation"] } };
    const { sessionId } = await request("/session", { capabilities: { alwaysMatch } });
    const call = (path, body, method) => request(`/session/${sessionId}${path}`, body, method);
    const act = (type, actions) => call("/actions", { actions: [{ type, id: type, actions }] });
    const press = [
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    const stroke = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
    await call("/window/rect", WINDOW);
    return {
      goto: (url) => call("/url", { url }),
      reload: () => call("/refresh", {}),
      run: (script, ...args) => call("/execute/sync", { script: `return (${script})(...arguments)`, args }),
      click: (x, y, count) => act("pointer", [{ type: "pointerMove", x, y }, ...Array(count).fill(press).flat()]),
      type: (text) => act("key", [...text].flatMap(stroke)),
      resize: (width, height) => call("/window/rect", { width, height }),
      stop: () => call("", undefined, "DELETE").finally(end),
    };
  } catch (error) {
    end();
    throw error;
  }
}

function findMiniBrowser() {
  if (!findProgram("WebKitWebDriver") || !findProgram("xvfb-run")) return undefined;
  return readdirSync("/usr/lib")
    .flatMap((machine) => ["4.1", "4.0"].map((version) => `/usr/lib/${machine}/webkit2gtk-${version}/MiniBrowser`))
    .find(existsSync);
}

export const ENGINES = [
  { name: "Firefox", program: findProgram("firefox-esr", "firefox"), start: startFirefox, packages: "firefox-esr" },
  { name: "WebKit", program: findMiniBrowser(), start: startWebKit, packages: "webkit2gtk-driver, xvfb and xauth" },
];
