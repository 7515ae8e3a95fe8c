// Each game, played by keys and by touch. The run that the page stores is checked natively.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, chromiumOnly, open } from "./support/harness.js";

const TOUCH = chromiumOnly("touch");
const times = (count, point) => Array(count).fill(point);

const GAMES = {
  blocks: {
    keys: (arcade) => arcade.keys("c", "Space", "Space"),
    async touch(arcade) {
      for (const x of [235, 325, 325]) await arcade.tap(x, 795);
    },
    check: ({ pieces, hold }) => assert.ok(pieces === 2 && hold !== null),
  },
  cubes: {
    keys: (arcade) => arcade.keys("ArrowLeft", "Space"),
    async touch(arcade) {
      await arcade.touch([[[150, 300], [170, 310], [190, 320]]]);
      await arcade.tap(325, 795);
    },
    check: ({ pieces_placed }) => assert.equal(pieces_placed, 1),
  },
  snake: {
    mode: "classic",
    keys: (arcade) => arcade.keys("ArrowRight"),
    touch: (arcade) => arcade.touch([[[100, 700], [200, 700]]]),
    // A turn waits for the next step, and this one leads to the far wall.
    endsBySelf: true,
    check: ({ crash }) => assert.equal(crash.cell[0], 25),
  },
  fruit: {
    async keys(arcade) {
      await arcade.page.keyboard.down("ArrowLeft");
      await arcade.frames(6);
      await arcade.keys("Space");
    },
    touch: (arcade) => arcade.touch([[[195, 500], [140, 500], [90, 500]]]),
    check: ({ drops, fruit }) => assert.ok(drops === 1 && fruit[0].x < 224),
  },
  sword: {
    mode: "classic",
    async keys(arcade) {
      await arcade.page.keyboard.down("d");
      await arcade.frames(6);
      await arcade.keys("j");
    },
    touch: (arcade) => arcade.touch([[[60, 600], ...times(3, [120, 600])], [[320, 720]]]),
    check: ({ hero }) => assert.ok(hero.x > 150),
  },
};

for (const [game, { mode, endsBySelf, check, ...play }] of Object.entries(GAMES)) {
  for (const [by, options] of [["keys", {}], ["touch", PHONE]]) {
    test(`${game} by ${by}`, by === "touch" ? TOUCH : {}, async (t) => {
      const arcade = await open(t, `?game=${game}&seed=7${mode ? `&mode=${mode}` : ""}`, options);
      await arcade.reach("Playing");
      await play[by](arcade);
      await arcade.picture(`${game}-${by}`);
      if (!endsBySelf) await (by === "keys" ? arcade.keys("Escape") : arcade.tap(32, 32));
      await arcade.reach(endsBySelf ? "Results" : "Paused");
      const [run] = await arcade.runs();
      assert.deepEqual([run.game, run.seed], [game, 7]);
      check(run.state);
    });
  }
}

test("a cancelled touch drops no fruit", TOUCH, async (t) => {
  const arcade = await open(t, "?game=fruit", { ...PHONE, deviceScaleFactor: 2 });
  await arcade.reach("Playing");
  await arcade.touch([[[195, 500], [90, 500]]], { end: "touchCancel" });
  await arcade.tap(32, 32);
  await arcade.reach("Paused");
  const [{ state }] = await arcade.runs();
  assert.ok(state.drops === 0 && state.dropper < 224);
});
