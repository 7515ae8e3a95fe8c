// A review in the page, and what it keeps.

import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { PHONE, chromiumOnly, open } from "./support/harness.js";
import { cli, scratch, scratchFile } from "./support/native.js";

const isReviewed = () => document.body.dataset.review === "100";

function careless() {
  const [script, replay] = [scratchFile("drops.txt", "tap hard-drop\nwait 1s\n".repeat(40)), join(scratch, "lost.replay")];
  cli("sim", "blocks", "--seed", "3", "--script", script, "--record", replay);
  return replay;
}

async function puzzles(arcade) {
  const files = [...(await arcade.files())].filter(([path]) => /^moments.*\.toml$/.test(path));
  return files.map(([, bytes]) => bytes.toString());
}

test("the page finds the point of no return that the command line does, and keeps it as a puzzle", async (t) => {
  const replay = careless();
  const { no_return } = JSON.parse(cli("review", "--json", replay));
  const arcade = await open(t);
  await arcade.reach("Menu");
  await arcade.drop(replay);
  await arcade.reach("Watching");
  await arcade.keys("c");
  await arcade.until(isReviewed);
  await arcade.frames(3);
  await arcade.picture("review-keys");
  await arcade.keys("n");
  await arcade.says("Your puzzles");
  await arcade.keys("t");
  await arcade.reach("Results");
  const [puzzle] = await puzzles(arcade);
  assert.match(puzzle, new RegExp(`^tick = ${no_return}$`, "m"));
  assert.deepEqual(await arcade.replays(), []);
});

test("a finger opens a review, and tries from it", chromiumOnly("touch"), async (t) => {
  const arcade = await open(t, "?game=snake&seed=7", PHONE);
  await arcade.reach("Playing");
  await arcade.touch([[[195, 700], [195, 600]]]);
  await arcade.reach("Results");
  await arcade.tap(330, 36);
  await arcade.until(isReviewed);
  await arcade.frames(3);
  await arcade.picture("review-touch");
  await arcade.tap(300, 792);
  await arcade.reach("Results");
  await arcade.picture("try-touch");
  assert.equal((await arcade.replays()).length, 1);
});
