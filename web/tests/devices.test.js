// The screen, the keys, the clipboard and gamepads.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, chromiumOnly, open } from "./support/harness.js";
import { scratchFile } from "./support/native.js";
import { gamepad, strictGestures } from "./support/stand-ins.js";
import { BUTTONS, SPRINT, pause, settings } from "./support/steps.js";
import { PATIENCE_MS } from "./support/waiting.js";

const TO_DISPLAY = ["o", "e", "e", "e"];

test("the canvas fills the page at its density", chromiumOnly("change the density"), async (t) => {
  const arcade = await open(t);
  await arcade.reach("Menu");
  const metrics = { width: 400, height: 300, deviceScaleFactor: 2, mobile: false };
  await arcade.devtools("Emulation.setDeviceMetricsOverride", metrics);
  await arcade.until(() => {
    const { clientWidth, clientHeight, width, height } = document.querySelector("#arcade");
    return String([clientWidth, clientHeight, width, height]) === "400,300,800,600";
  });
});

test("only game keys are held back", async (t) => {
  const arcade = await open(t);
  await arcade.reach("Menu");
  await arcade.page.evaluate(() => {
    window.heldBack = [];
    addEventListener("keydown", (event) => {
      if (event.defaultPrevented) heldBack.push(event.code);
      // Or some browsers would really reload.
      event.preventDefault();
    });
  });
  await arcade.keys("ArrowDown", "F5", "Alt+ArrowUp");
  assert.deepEqual(await arcade.page.evaluate(() => heldBack), ["ArrowDown"]);
});

test("the full screen row follows the browser, and is not saved", async (t) => {
  const arcade = await open(t);
  await arcade.reach("Menu");
  await arcade.keys(...TO_DISPLAY, "Enter");
  await arcade.until(() => Boolean(document.fullscreenElement));
  await arcade.page.evaluate(() => document.exitFullscreen());
  await arcade.frames(3);
  // If the row still read On, this would turn it off.
  await arcade.keys("Enter");
  await arcade.until(() => Boolean(document.fullscreenElement));
  assert.doesNotMatch(await settings(arcade), /fullscreen = true/);
});

test("a refusal of full screen is reported", async (t) => {
  const before = () => (Element.prototype.requestFullscreen = () => Promise.reject(new TypeError("not now")));
  const arcade = await open(t, "", { before });
  await arcade.reach("Menu");
  await arcade.keys(...TO_DISPLAY, "Enter");
  await arcade.says("not now");
});

test("an iPhone has no full screen row, and starts with a stored `fullscreen = true`", async (t) => {
  const before = () => {
    for (const name of ["fullscreenEnabled", "fullscreenElement", "exitFullscreen"]) delete Document.prototype[name];
    for (const name of ["requestFullscreen", "webkitRequestFullscreen"]) delete Element.prototype[name];
  };
  const arcade = await open(t, "", { before });
  await arcade.reach("Menu");
  const files = { "settings.toml": btoa("[display]\nfullscreen = true\n") };
  const backup = scratchFile("fullscreen.json", JSON.stringify({ format: "pentacade-backup", version: 1, files }));
  await arcade.reloadsAfter(() => arcade.drop(backup));
  await arcade.reach("Menu");
  await arcade.keys(...TO_DISPLAY, "Enter");
  assert.match(await settings(arcade), /reduced.motion = true/);
});

test("Open asks for its dialog inside the click", async (t) => {
  const arcade = await open(t, "", { before: strictGestures });
  await arcade.reach("Menu");
  await arcade.keys("v");
  await arcade.page.mouse.click(...BUTTONS.open);
  assert.deepEqual(await arcade.until(() => dialogs.length > 0 && dialogs), ["opened"]);
});

test("Open asks for its dialog inside the tap", chromiumOnly("touch"), async (t) => {
  const arcade = await open(t, "", { ...PHONE, before: strictGestures });
  await arcade.reach("Menu");
  await arcade.keys("v");
  await arcade.tap(358, 34);
  assert.deepEqual(await arcade.until(() => dialogs.length > 0 && dialogs), ["opened"]);
});

test("Copy writes inside the key press, and claims only what has worked", async (t) => {
  const arcade = await open(t, "?game=blocks&mode=practice", { before: strictGestures });
  await arcade.reach("Playing");
  await arcade.page.evaluate(() => (window.isClipboardDenied = true));
  await arcade.keys("b");
  await arcade.says("The clipboard could not be used");
  assert.doesNotMatch(String(await arcade.notices()), /is on the clipboard/);

  await arcade.page.evaluate(() => (window.isClipboardDenied = false));
  await arcade.reach("Playing");
  await arcade.keys("b");
  await arcade.says("is on the clipboard");
  assert.match(await arcade.page.evaluate(() => window.copied), /^v115@/);
});

test("Copy works with the browser's own clipboard", async (t) => {
  const arcade = await open(t, "?game=blocks&mode=practice");
  await arcade.reach("Playing");
  await arcade.keys("b");
  await arcade.says("is on the clipboard");
});

test("a gamepad that is connected in a pause is read every frame", async (t) => {
  // A busy machine misses taps whatever the arcade does, so this looks at how long it asks to sleep.
  const watchSleeps = () => {
    const { setTimeout } = window;
    delete window.scheduler;
    window.sleeps = [];
    window.setTimeout = (wake, delay = 0) => (sleeps.push(delay), setTimeout(wake, delay));
  };
  const arcade = await open(t, SPRINT, { before: [gamepad, watchSleeps] });
  await arcade.reach("Playing");
  await pause(arcade);
  // WebKit's driver sets timers of its own in the page, as long as its patience.
  await arcade.until((patience) => sleeps.findLast((delay) => delay !== patience) > 1000, PATIENCE_MS);
  await arcade.page.evaluate(() => {
    connectPad();
    sleeps.length = 0;
  });
  const sleeps = await arcade.until((patience) => {
    const own = sleeps.filter((delay) => delay !== patience);
    return own.length >= 20 && own.slice(-10);
  }, PATIENCE_MS);
  assert.ok(Math.max(...sleeps) <= 16, String(sleeps));

  await arcade.page.evaluate(() => holdPadButton(0, true));
  await arcade.frames(3);
  await arcade.page.evaluate(() => holdPadButton(0, false));
  await arcade.until(() => document.body.dataset.screen !== "Paused");
});
