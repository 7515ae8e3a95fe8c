// Measures a first visit to the page, on the real server. `./bench page` runs it.

import { launch } from "../support/browsers.js";
import { removeScratch } from "../support/native.js";
import { Server, botsRoom } from "../support/server.js";

const VISITS = 5;
const LINE = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };

// This runs in the page, whose clock starts as the link is followed.
function noteTimes() {
  window.times = {};
  const notePicture = ({ target }) => target.matches?.("#room img") && (times.picture = performance.now());
  document.addEventListener("load", notePicture, true);
  const note = () => document.body.dataset.screen && (times.arcade ??= performance.now());
  new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-screen"] });
}

/** Opens an address with nothing cached, and gives the bytes and milliseconds until the arcade is up. */
async function visit(browser, address, locale) {
  const context = await browser.newContext({ viewport: { width: 640, height: 360 }, locale, serviceWorkers: "block" });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  let bytes = 0;
  devtools.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINE);
  await page.goto(address);
  await page.waitForFunction(() => times.arcade, undefined, { timeout: 120_000 });
  const times = await page.evaluate(() => window.times);
  await context.close();
  return { bytes, ...times };
}

const median = (values) => values.sort((one, other) => one - other)[values.length >> 1];
const script = `(${noteTimes})()`;
const [browser, server] = await Promise.all([launch(), Server.start(process.env.PENTACADE_SITE, script)]);
try {
  console.log("| What | Ours | Target |\n|---|---|---|");
  for (const [locale, language] of [["en-US", "English"], ["ja-JP", "Japanese or Chinese"]]) {
    const { bytes } = await visit(browser, server.address, locale);
    console.log(`| Download before the menu, in ${language} | ${(bytes / 1e6).toFixed(2)} MB | 6 MB, and aim for 4 |`);
  }
  const visits = [];
  while (visits.length < VISITS) {
    const room = await botsRoom(server.address);
    visits.push(await visit(browser, room.link, "en-US").finally(room.close));
  }
  const seconds = (key) => (median(visits.map((it) => it[key])) / 1000).toFixed(2);
  console.log(`| From a room's link to its picture | ${seconds("picture")} s | 1 s |`);
  console.log(`| From the link to the arcade's first frame | ${seconds("arcade")} s | |`);
} finally {
  server.close();
  await browser.close();
  removeScratch();
}
