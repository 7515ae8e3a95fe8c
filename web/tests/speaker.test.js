// Sound: in the arcade, and speaker.js alone on a clock that the test turns.

import assert from "node:assert/strict";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { browserName } from "./support/browsers.js";
import { chromiumOnly, open } from "./support/harness.js";
import { Host } from "./support/host.js";

const SECONDS = 5;
const OFFLINE = chromiumOnly("pause an offline context");

test("music starts on the first gesture, and goes on", async (t) => {
  const before = () => {
    const { start } = AudioBufferSourceNode.prototype;
    window.musicSeconds = 0;
    AudioBufferSourceNode.prototype.start = function (when) {
      // Effects start at once.
      if (when && this.buffer.getChannelData(0).some(Boolean)) window.musicSeconds += this.buffer.duration;
      start.call(this, when);
    };
    window.AudioContext = new Proxy(AudioContext, { construct: (Real) => (window.context = new Real()) });
  };
  const arcade = await open(t, "", { before });
  await arcade.reach("Menu");
  assert.ok(await arcade.page.evaluate(() => !window.context));
  await arcade.keys("ArrowRight");
  await arcade.until(() => Boolean(window.context));
  if (browserName === "firefox") return t.skip("Firefox runs no AudioContext without a sound device");
  await arcade.until(() => window.musicSeconds > 3);
});

// This runs in the page. Each sample of its music says where in the music it is, counted from 1.
// The page hears of nothing but in its frames, as when each of them is slow.
async function listen({ seconds, rate, frameSeconds, gain = 1, recallAt }) {
  const [speaker, scale] = [await import("./speaker.js"), 2 ** 20];
  const context = new OfflineAudioContext(1, seconds * rate, rate);
  const resume = context.resume.bind(context);
  const [state, onstatechange] = [{ value: "running" }, { writable: true }];
  Object.defineProperties(context, { state, onstatechange, resume: { value() {} } });
  window.AudioContext = function () {
    return context;
  };
  const playing = new Map();
  const { start } = AudioBufferSourceNode.prototype;
  Object.defineProperty(AudioBufferSourceNode.prototype, "onended", { writable: true });
  AudioBufferSourceNode.prototype.start = function (when) {
    playing.set(this, when + this.buffer.duration);
    start.call(this, when);
  };

  let [made, sign] = [0, 1];
  speaker.setMusicGain(gain);
  speaker.setMusicSource((rate) => Float32Array.from({ length: rate / 10 }, () => (sign * ++made) / scale));
  const madeBeforeGesture = made;
  Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: true } });
  dispatchEvent(new Event("keydown"));
  for (let time = frameSeconds; time < seconds; time += frameSeconds) {
    context.suspend(time).then(() => {
      for (const [source, end] of playing) if (end <= time && playing.delete(source)) source.onended?.();
      if (time === recallAt) {
        made -= (speaker.recallMusic() * rate) / 10;
        sign = -1;
        speaker.feedMusic();
      }
      resume();
    });
  }
  const heard = (await context.startRendering()).getChannelData(0).map((sample) => Math.round(sample * scale));
  const first = heard.findIndex(Boolean);
  const breaks = heard.filter((place, index) => index > first && Math.abs(place) !== Math.abs(heard[index - 1]) + 1);
  const changedAt = heard.findIndex((place) => place < 0) / rate;
  return { madeBeforeGesture, made, startedAt: first / rate, breaks: breaks.length, changedAt };
}

async function hear(t, options) {
  const hosting = { start: () => Host.start(fileURLToPath(new URL("..", import.meta.url))) };
  const tab = await open(t, "no-arcade", { hosting });
  return tab.page.evaluate(listen, { seconds: SECONDS, rate: 48_000, frameSeconds: 0.5, ...options });
}

for (const rate of [44_100, 48_000]) {
  test(`at one frame a second and ${rate} Hz, no sample of the music is lost or repeated`, OFFLINE, async (t) => {
    const { madeBeforeGesture, made, startedAt, breaks } = await hear(t, { rate, frameSeconds: 1 });
    assert.deepEqual({ madeBeforeGesture, breaks }, { madeBeforeGesture: 0, breaks: 0 });
    assert.ok(startedAt >= 0 && startedAt < 0.1 && made < (SECONDS + 1) * rate, `${startedAt} s, ${made}`);
  });
}

test("music that is made again is heard within a fifth of a second, with no break", OFFLINE, async (t) => {
  const { breaks, changedAt } = await hear(t, { recallAt: 2.5 });
  assert.equal(breaks, 0);
  assert.ok(changedAt > 2.5 && changedAt < 2.7, String(changedAt));
});

test("after a frame longer than the music made ahead, it goes on from where it stopped", OFFLINE, async (t) => {
  const { made, breaks } = await hear(t, { frameSeconds: 2 });
  assert.ok(breaks > 0 && made > 3 * 48_000 && made < 4 * 48_000, `${breaks}, ${made}`);
});

test("no music is made at no volume", OFFLINE, async (t) => {
  assert.equal((await hear(t, { gain: 0 })).made, 0);
});
