// A run is never lost, and never counted twice.

import assert from "node:assert/strict";
import test from "node:test";
import { DESK, open } from "./support/harness.js";
import { verify } from "./support/native.js";
import { blockedStorage, fullStorage, hiding } from "./support/stand-ins.js";
import { SPRINT, crashSnake, dropPieces, pause, piecesOfRuns, settings, turnEffectsDown } from "./support/steps.js";

test("a best outlasts a reload, and its replay downloads and verifies", async (t) => {
  const arcade = await open(t, "", DESK);
  await arcade.reach("Menu");
  await arcade.picture("menu");
  await arcade.keys("ArrowRight", "ArrowRight", "Enter", "Enter");
  await crashSnake(arcade);
  await arcade.picture("results");

  await arcade.page.reload();
  await arcade.reach("Menu");
  await arcade.keys("ArrowRight", "ArrowRight", "Enter");
  await arcade.picture("best-after-reload");
  // Records opens on the best run, if there is one.
  await arcade.page.mouse.click(1050, 45);
  await arcade.reach("Records");
  await arcade.keys("Enter");
  await arcade.reach("Watching");

  await arcade.keys("Escape", "Escape", "Escape", "v");
  await arcade.reach("Library");
  await arcade.picture("library");
  const report = verify(await arcade.download(920, 465));
  assert.deepEqual([report], await arcade.runs());
  assert.ok(report.game === "snake" && report.score >= 10);
});

test("settings outlast a reload", async (t) => {
  const arcade = await open(t);
  for (const volume of [70, 60]) {
    await turnEffectsDown(arcade);
    assert.match(await settings(arcade), new RegExp(`effects = ${volume}`));
    await arcade.page.reload();
  }
});

test("a hidden tab pauses and saves", async (t) => {
  const arcade = await open(t, SPRINT, { before: hiding });
  await dropPieces(arcade, 1);
  // Only what is done before the handler returns is sure to be done.
  const noted = await arcade.page.evaluate(() => {
    hide(true);
    return Object.keys(localStorage);
  });
  assert.match(String(noted), /unsaved\/replays\//);
  await arcade.until(() => document.body.dataset.screen === "Paused");
  const [run] = await arcade.runs();
  assert.deepEqual([run.mode, run.state.pieces], ["sprint", 1]);
});

test("a link's run goes on after a reload, with its last moves", async (t) => {
  const arcade = await open(t, "?game=blocks&mode=sprint");
  await dropPieces(arcade, 2);
  await arcade.page.reload();
  await dropPieces(arcade, 1);
  await pause(arcade);
  assert.deepEqual(await piecesOfRuns(arcade), [3]);
});

test("a closed tab keeps its last moves, even if its last transaction is aborted", async (t) => {
  const before = () => {
    addEventListener("beforeunload", () => (IDBTransaction.prototype.commit = IDBTransaction.prototype.abort));
  };
  const first = await open(t, SPRINT, { before });
  await dropPieces(first, 2);
  await first.page.evaluate(() => dispatchEvent(new Event("beforeunload")));
  await first.close();
  const second = await first.openTab();
  await second.reach("Menu");
  assert.deepEqual(await piecesOfRuns(second), [2]);
});

test("two tabs cannot both continue one saved run", async (t) => {
  const first = await open(t, SPRINT);
  await dropPieces(first, 1);
  await pause(first);
  const second = await first.openTab(SPRINT);
  await dropPieces(second, 1);
  await pause(second);

  await first.page.bringToFront();
  await dropPieces(first, 2);
  await pause(first);
  await first.says("continued in another window");
  const runs = (await first.replays()).map((bytes) => [verify(bytes).state.pieces, bytes.includes('"take-over"')]);
  assert.deepEqual(runs.sort(), [[2, false], [3, true]]);
});

test("two tabs cannot both make the first daily attempt", async (t) => {
  const first = await open(t);
  const chooseDaily = async (tab) => {
    await tab.reach("Menu");
    await tab.keys("Enter", ...Array(10).fill("ArrowDown"));
  };
  await chooseDaily(first);
  const second = await first.openTab();
  await chooseDaily(second);
  for (const tab of [second, first]) {
    await tab.page.bringToFront();
    await tab.keys("Enter");
    await dropPieces(tab, 1);
    await pause(tab);
  }
  const origins = (await first.replays()).map((bytes) => String(bytes).match(/"seed_origin":"(\w+)"/)[1]);
  assert.deepEqual(origins.sort(), ["chosen", "daily"]);
});

test("two tabs keep each other's settings", async (t) => {
  const first = await open(t);
  await first.reach("Menu");
  const second = await first.openTab();
  await turnEffectsDown(second);
  await first.page.bringToFront();
  await first.keys("o", "e", "e", "e", "ArrowDown", "Enter");
  assert.match(await settings(first), /effects = 70/);
  assert.match(await settings(first), /reduced.motion = true/);
});

for (const [storage, before] of Object.entries({ blocked: blockedStorage, full: fullStorage })) {
  test(`${storage} storage costs a notice, not the game`, async (t) => {
    const arcade = await open(t, "?game=snake", { before });
    await arcade.says("will not keep your runs");
    await crashSnake(arcade);
    await arcade.keys("v");
    await arcade.reach("Watching");
  });
}

function persistence() {
  window.asked = [];
  const persist = async () => {
    asked.push(document.body.dataset.screen);
    return location.hash === "#granted";
  };
  // The whole object, since a method set on WebKit's own is never called.
  Object.defineProperty(navigator, "storage", { value: { persist } });
}

test("persistent storage is asked for after a run, and a refusal is said once", async (t) => {
  const arcade = await open(t, "?game=snake", { before: persistence });
  await crashSnake(arcade);
  await arcade.says("may clear your runs");
  assert.deepEqual(await arcade.page.evaluate(() => asked), ["Results"]);

  await arcade.page.goto(arcade.host.address);
  await arcade.until(() => asked.length > 0);
  await arcade.reach("Menu");
  assert.deepEqual(await arcade.notices(), []);
});

test("persistent storage is not asked for with nothing to keep, and a grant is not announced", async (t) => {
  const arcade = await open(t, "#granted", { before: persistence });
  await arcade.reach("Menu");
  assert.deepEqual(await arcade.page.evaluate(() => asked), []);
  await turnEffectsDown(arcade);
  await arcade.until(() => asked.length > 0);
  await arcade.frames(3);
  assert.deepEqual(await arcade.notices(), []);
});
