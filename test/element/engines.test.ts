/** Firefox and WebKit are slow to start, so they play the element in web/engines.test.ts. */

import { onTestFinished, test } from "vitest";
import { findChromium, withoutBrowser } from "../web/support/browser.ts";
import { launchChromium } from "../web/support/chromium.ts";
import { playTheElement } from "./any-engine.ts";

if (!findChromium()) withoutBrowser("the element in Chromium", "Chromium was not found. On Debian, install chromium.");
else
  test("the element in Chromium makes a day's puzzle, coaches, and keeps the game", async () => {
    const browser = await launchChromium(findChromium());
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 450, height: 760 } });
    await playTheElement({
      goto: (url) => page.goto(url),
      reload: () => page.reload(),
      run: (script, argument) => page.evaluate(script, argument),
      click: (x, y) => page.mouse.click(x, y),
      type: (text) => page.keyboard.type(text),
    });
  });
