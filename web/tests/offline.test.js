// Installing, playing offline and updating.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { chromiumOnly, open, site } from "./support/harness.js";
import { scratch } from "./support/native.js";
import { SPRINT, dropPieces, pause, piecesOfRuns } from "./support/steps.js";

const versionOf = (site) => readdirSync(site).find((name) => name.startsWith("app-"));

function buildNextVersion() {
  const [program, next] = ["program", "next-site"].map((name) => join(scratch, name));
  cpSync(join(site, versionOf(site)), program, { recursive: true });
  writeFileSync(join(program, "unpack.wasm"), gunzipSync(readFileSync(join(program, "unpack.bin"))));
  appendFileSync(join(program, "pentacade.js"), "\n// The next version.\n");
  execFileSync(fileURLToPath(new URL("../../scripts/assemble-site", import.meta.url)), [program, next]);
  return next;
}

const isKept = (arcade) =>
  arcade.until(async () => (await navigator.serviceWorker.getRegistration())?.active?.state === "activated");

/** Has the browser look for an update, and gives the state that its worker ends in. */
const update = (arcade) =>
  arcade.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => (worker.onstatechange = changed));
    }
    return worker.state;
  });

const loadedVersions = (arcade) =>
  arcade.page.evaluate(() => {
    const addresses = [...document.scripts].map(({ src }) => src);
    addresses.push(...performance.getEntriesByType("resource").map(({ name }) => name));
    return [...new Set(String(addresses).match(/app-[0-9a-f]{12}/g))];
  });

test("the page can be installed", chromiumOnly("say why it could not"), async (t) => {
  const arcade = await open(t);
  await isKept(arcade);
  const { errors, manifest } = await arcade.devtools("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl], [[], arcade.host.address]);
  const { installabilityErrors } = await arcade.devtools("Page.getInstallabilityErrors");
  // A test's profile is a private one.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});

test("after one visit a link plays offline", async (t) => {
  const arcade = await open(t);
  await isKept(arcade);
  arcade.host.isDown = true;
  await arcade.page.goto(`${arcade.host.address}index.html${SPRINT}`);
  await dropPieces(arcade, 1);
  await pause(arcade);
  assert.deepEqual(await piecesOfRuns(arcade), [1]);
});

test("an update is taken whole or not at all, and only by the next load", async (t) => {
  const next = buildNextVersion();
  const arcade = await open(t, SPRINT);
  await isKept(arcade);
  await dropPieces(arcade, 1);

  Object.assign(arcade.host, { site: next, withheld: /pentacade\.bin/ });
  assert.equal(await update(arcade), "redundant");
  arcade.host.isDown = true;
  await arcade.page.reload();
  await dropPieces(arcade, 1);
  assert.deepEqual(await loadedVersions(arcade), [versionOf(site)]);

  await arcade.page.evaluate(() => (window.isOldPage = true));
  Object.assign(arcade.host, { isDown: false, withheld: /^$/ });
  assert.equal(await update(arcade), "activated");
  await dropPieces(arcade, 1);
  assert.ok(await arcade.page.evaluate(() => window.isOldPage));

  arcade.host.isDown = true;
  await arcade.page.reload();
  await dropPieces(arcade, 1);
  await pause(arcade);
  assert.deepEqual(await loadedVersions(arcade), [versionOf(next)]);
  // More may have fallen by themselves while the update was fetched.
  assert.deepEqual((await piecesOfRuns(arcade)).map((pieces) => pieces >= 4), [true]);
});

test("a site that has been taken down lets go of its address", async (t) => {
  const arcade = await open(t);
  await isKept(arcade);
  arcade.host.withheld = /./;
  await arcade.page.reload();
  await arcade.until(async () => !(await navigator.serviceWorker.getRegistration()));
  await arcade.page.reload();
  await arcade.until(() => document.body.innerText === "Not here");
});
