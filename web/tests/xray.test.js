// X-ray in the page, and its links into the book.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, chromiumOnly, open } from "./support/harness.js";

const moment = () => document.body.dataset.xray;

test("Sword is stepped one system at a time, and back", async (t) => {
  const arcade = await open(t, "?game=sword&seed=7");
  await arcade.reach("Playing");
  await arcade.frames(20);
  await arcade.keys("F2");
  const start = Number(await arcade.until(moment));
  await arcade.frames(3);
  await arcade.keys("e");
  await arcade.until(() => document.body.dataset.xray.endsWith(" effort::count_entities"));
  await arcade.keys("e");
  await arcade.until(() => document.body.dataset.xray.endsWith(" movement::remember"));
  assert.equal(await arcade.until(moment), `${start + 1} movement::remember`);
  await arcade.frames(3);
  await arcade.picture("xray-sword");
  await arcade.keys("q");
  await arcade.until(() => !document.body.dataset.xray.includes(" "));
  assert.equal(await arcade.until(moment), `${start}`);
  await arcade.keys("Escape");
  await arcade.reach("Paused");
});

test("its link opens the lesson in the book", chromiumOnly("follow a second tab"), async (t) => {
  const arcade = await open(t, "?game=fruit&seed=7");
  await arcade.reach("Playing");
  await arcade.keys("F2");
  await arcade.until(moment);
  await arcade.frames(4);
  await arcade.picture("xray-fruit");
  const opened = arcade.page.context().waitForEvent("page");
  await arcade.keys("o");
  await (await opened).waitForURL(/book\/learn\/xray\.html/);
});

test("a finger opens it from the pause menu, and steps a system", chromiumOnly("touch"), async (t) => {
  const arcade = await open(t, "?game=sword&seed=7", PHONE);
  await arcade.reach("Playing");
  await arcade.tap(32, 36);
  await arcade.reach("Paused");
  await arcade.frames(3);
  await arcade.tap(358, 36);
  await arcade.until(moment);
  await arcade.frames(3);
  await arcade.tap(340, 808);
  await arcade.until(() => document.body.dataset.xray.includes("::"));
  await arcade.frames(3);
  await arcade.picture("xray-touch");
});
