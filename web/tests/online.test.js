// Rooms, on the real server.

import assert from "node:assert/strict";
import test from "node:test";
import { DESK, open } from "./support/harness.js";
import { Server, botsRoom, start } from "./support/server.js";
import { hiding } from "./support/stand-ins.js";
import { until } from "./support/waiting.js";

const inLobby = (arcade, name) => arcade.until((name) => document.body.dataset.lobby === name, name);

/** From the first screen, makes a room for Blocks, and returns its code. */
async function makeRoom(arcade) {
  await arcade.reach("Menu");
  await arcade.keys("n");
  await inLobby(arcade, "Online");
  await arcade.frames(3);
  await arcade.keys("t");
  await inLobby(arcade, "Room");
  return arcade.page.evaluate(() => new URLSearchParams(location.search).get("room"));
}

async function dropUntilResults(arcade) {
  while ((await arcade.screen()) === "Playing") await arcade.keys("Space");
  await arcade.reach("Results");
}

test("two pages and a terminal client finish a match, through a reload and a hidden tab", async (t) => {
  const host = await open(t, "", { hosting: Server, before: hiding });
  const code = await makeRoom(host);
  const guest = await open(t, code, { hosting: { start: () => host.host } });
  await inLobby(guest, "Room");
  const terminal = start("pentacade-cli", "join", host.host.address, code, "--bot", "--json");
  t.after(terminal.close);
  await terminal.firstLine;
  await host.frames(3);
  await host.picture("room");

  await host.keys("t");
  await Promise.all([host.reach("Playing"), guest.reach("Playing")]);
  await guest.keys("Space");
  await host.page.evaluate(() => hide(true));
  await guest.reloadsAfter(() => guest.page.evaluate(() => void setTimeout(() => location.reload())));
  await guest.until(() => ["Playing", "Ending", "Results"].includes(document.body.dataset.screen));
  await guest.picture("match");
  await host.page.evaluate(() => hide(false));
  await Promise.all([host, guest].map(dropUntilResults));

  const events = () => terminal.lines.map((line) => JSON.parse(line));
  const { players } = await until(() => events().find(({ event }) => event === "ended"), "the match's end");
  assert.equal(players.length, 3);
  for (const arcade of [host, guest]) {
    const [run] = await until(async () => (await arcade.replays()).length && arcade.runs(), "a saved match");
    assert.deepEqual(run.players, players);
  }
});

test("a link shows its room before the arcade has come, in the reader's language", async (t) => {
  const before = () => (WebAssembly.compileStreaming = () => new Promise(() => {}));
  const guest = await open(t, "", { hosting: Server, before, locale: "ja-JP", ...DESK });
  const room = await botsRoom(guest.host.address);
  t.after(room.close);
  await guest.page.goto(room.link);
  await guest.shows("のルーム");
  await guest.shows("スネーク");
  await guest.until(() => document.querySelector("#room img").naturalWidth > 0);
  await guest.picture("invitation");
});

test("a link to a room that is not there is refused in words", async (t) => {
  const arcade = await open(t, "KQ7M3XPD", { hosting: Server });
  await arcade.says("there is no room with that code");
  await inLobby(arcade, "Online");
});

test("a board's link opens its run's replay", async (t) => {
  const first = await open(t, "", { hosting: Server });
  const terminal = start("pentacade-cli", "ranked", first.host.address, "snake", "--script", "/dev/null", "--json");
  t.after(terminal.close);
  await until(() => terminal.lines.some((line) => JSON.parse(line).rank === 1), "a rank");
  const board = await fetch(`${first.host.address}api/leaderboards/snake/arcade?who=bots`);
  const [run] = (await board.json()).rows[0].replay.match(/\d+/);
  const viewer = await open(t, `?run=${run}`, { hosting: { start: () => first.host } });
  await viewer.reach("Watching");
  await viewer.keys("Escape");
  await inLobby(viewer, "Online");
  await viewer.keys("o");
  await inLobby(viewer, "Boards");
});
