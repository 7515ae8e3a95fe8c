// The modes with rivals, puzzles, twists and rooms, played by a finger on a phone. Each run is checked natively.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, chromiumOnly, open } from "./support/harness.js";

const swipeLeft = (arcade) => arcade.touch([[[250, 600], [150, 600]]]);
const dropFruit = (arcade) => arcade.touch([[[195, 550], [120, 550]]]);
const dropCubes = (arcade) => arcade.tap(325, 795);

const MODES = [
  // The lawn stands on its left end, so the left of the screen is its top.
  ["snake", "twists", swipeLeft, ({ state }) => assert.equal(state.twists.length, 3)],
  ["snake", "party", swipeLeft, ({ players }) => assert.equal(players.length, 4)],
  ["snake", "maze", swipeLeft, ({ state }) => assert.equal(state.heading, "up")],
  ["fruit", "versus", dropFruit, ({ state, players }) => assert.deepEqual([state.drops, players.length], [1, 2])],
  ["fruit", "puzzles", dropFruit, ({ state }) => assert.equal(state.drops, 1)],
  ["cubes", "versus", dropCubes, ({ state, players }) => assert.deepEqual([state.pieces_placed, players.length], [1, 2])],
  [
    "cubes",
    "puzzles",
    async (arcade) => {
      await arcade.tap(98, 720);
      await dropCubes(arcade);
    },
    ({ state }) => assert.equal(state.pieces_placed, 1),
  ],
  [
    "sword",
    "quest",
    swipeLeft,
    ({ state }) => assert.deepEqual([state.quest.region, Math.abs(state.hero.facing)], ["garden", 180]),
  ],
];

for (const [game, mode, play, check] of MODES) {
  test(`${game} ${mode} by touch`, chromiumOnly("touch"), async (t) => {
    const arcade = await open(t, `?game=${game}&mode=${mode}&seed=7`, PHONE);
    await arcade.reach("Playing");
    await arcade.picture(`${game}-${mode}-start`);
    await play(arcade);
    await arcade.frames(12);
    await arcade.picture(`${game}-${mode}-touch`);
    await arcade.tap(32, 32);
    // A snake may have met the fence by now.
    await arcade.until(() => ["Paused", "Results"].includes(document.body.dataset.screen));
    const [run] = await arcade.runs();
    assert.deepEqual([run.game, run.mode], [game, mode]);
    check(run);
  });
}
