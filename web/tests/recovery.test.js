// A lost WebGL context.

import assert from "node:assert/strict";
import test from "node:test";
import { open } from "./support/harness.js";
import { hiding } from "./support/stand-ins.js";
import { SPRINT, dropPieces, pause, piecesOfRuns } from "./support/steps.js";

const loseContext = (arcade) =>
  arcade.page.evaluate(() => {
    // If the engine is making a texture just then, it gives up aloud. The page is about to reload.
    window.mayLogErrors = true;
    document.querySelector("#arcade").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  });

test("a lost context comes back to the paused run, and never reloads twice by itself", async (t) => {
  const arcade = await open(t, SPRINT);
  await dropPieces(arcade, 2);
  await arcade.reloadsAfter(() => loseContext(arcade));
  await arcade.until(() => document.body.dataset.screen === "Paused");
  assert.deepEqual(await piecesOfRuns(arcade), [2]);

  await arcade.reloadsAfter(async () => {
    await loseContext(arcade);
    await arcade.shows("has reset the graphics");
    await arcade.picture("lost-graphics");
    assert.ok(await arcade.page.evaluate(() => window.isOldPage));
    await arcade.page.keyboard.press("Enter");
  });
  await arcade.until(() => document.body.dataset.screen === "Paused");
  await dropPieces(arcade, 1);
  await pause(arcade);
  assert.deepEqual(await piecesOfRuns(arcade), [3]);
});

test("the run is saved though a frame comes before the browser tells of the loss", async (t) => {
  const before = () => addEventListener("webglcontextlost", (event) => event.stopPropagation(), true);
  const arcade = await open(t, SPRINT, { before });
  await dropPieces(arcade, 2);
  await arcade.reach("Playing");
  await arcade.reloadsAfter(() => loseContext(arcade));
  await arcade.until(() => document.body.dataset.screen === "Paused");
  assert.deepEqual(await piecesOfRuns(arcade), [2]);
});

test("a context that is lost in the background is mended once the page is seen", async (t) => {
  const arcade = await open(t, SPRINT, { before: hiding });
  await dropPieces(arcade, 1);
  await arcade.reloadsAfter(async () => {
    await arcade.page.evaluate(() => hide(true));
    await loseContext(arcade);
    await arcade.shows("has reset the graphics");
    assert.ok(await arcade.page.evaluate(() => window.isOldPage));
    await arcade.page.evaluate(() => void setTimeout(hide, 0, false));
  });
  await arcade.until(() => document.body.dataset.screen === "Paused");
  assert.deepEqual(await piecesOfRuns(arcade), [1]);
});
