// A stock Firefox over WebDriver BiDi, with as much of Playwright's interface as the tests use.
// Playwright's own BiDi client sends commands that Firefox ESR lacks.

import puppeteer from "puppeteer-core";
import { PATIENCE_MS } from "./waiting.js";

// Puppeteer's own Enter is the number pad's.
const KEYS = { Enter: "\uE006", Space: " " };

export async function launchFirefox(executablePath) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    // It has WebGL only with a display, and on a software renderer only if it is told to.
    headless: false,
    extraPrefsFirefox: { "webgl.force-enabled": true },
    timeout: PATIENCE_MS,
  });
  return { newContext: ({ viewport }) => newContext(browser, viewport), close: () => browser.close() };
}

async function newContext(browser, viewport) {
  const context = await browser.createBrowserContext();
  return {
    async newPage() {
      // Another player's page must not hide this one, since a tab that is behind gets no frames.
      const isAnotherPlayer = browser.browserContexts().length > 2 && (await context.pages()).length === 0;
      const page = await context.newPage({ type: isAnotherPlayer ? "window" : "tab" });
      page.setDefaultTimeout(PATIENCE_MS);
      await page.setViewport(viewport);
      const { keyboard } = page;
      const press = keyboard.press.bind(keyboard);
      keyboard.press = async (chord) => {
        const keys = chord.split("+").map((key) => KEYS[key] ?? key);
        const last = keys.pop();
        for (const key of keys) await keyboard.down(key);
        await press(last);
        for (const key of keys) await keyboard.up(key);
      };
      return page;
    },
    close: () => context.close(),
  };
}
