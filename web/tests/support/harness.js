// Opens the built page for a test.

import assert from "node:assert/strict";
import { after } from "node:test";
import { Arcade } from "./arcade.js";
import { browserName, launch } from "./browsers.js";
import { Host } from "./host.js";
import { removeScratch } from "./native.js";
import { PATIENCE_MS } from "./waiting.js";

export const site = process.env.PENTACADE_SITE;
export const DESK = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** A test's options, which skip it elsewhere because of `what`. */
export const chromiumOnly = (what) => ({ skip: browserName !== "chromium" && `only Chromium's driver can ${what}` });

const browser = await launch();

after(async () => {
  await browser.close();
  removeScratch();
});

// This runs in the page. Errors are kept where they outlast a reload.
function watch(locale) {
  window.notices = [];
  Object.defineProperty(navigator, "languages", { value: [locale] });
  addEventListener("DOMContentLoaded", () => {
    const note = (changes) => changes.forEach((change) => notices.push(change.addedNodes[0].data));
    new MutationObserver(note).observe(document.querySelector("#notices"), { childList: true });
  });
  const note = (error) => window.mayLogErrors || (sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\n`);
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  console.error = (...parts) => note(parts.join(" "));
}

/**
 * Opens the page in a profile of its own, which must log no error until the test ends.
 * `before` is a function, or several, to run in the page first. `hosting` starts what serves it.
 */
export async function open(test, query = "", { before = [], hosting = Host, locale = "en-US", ...options } = {}) {
  const scripts = [`(${watch})("${locale}")`, ...[before].flat().map((script) => `(${script})()`)];
  const host = await hosting.start(site, scripts.join(";"));
  test.after(() => host.close());
  const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
  context.setDefaultTimeout?.(PATIENCE_MS);
  const tabs = [];
  test.after(async () => {
    const errors = [];
    try {
      for (const tab of tabs) errors.push(...(await tab.errors()));
    } finally {
      await context.close();
    }
    assert.deepEqual(errors, []);
  });
  const openTab = async (query = "") => {
    const tab = new Arcade(await context.newPage(), { host, openTab });
    await tab.page.goto(host.address + query);
    tabs.push(tab);
    return tab;
  };
  return openTab(query);
}
