// From the first request to the first screen.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { parse } from "acorn";
import { DESK, open, site } from "./support/harness.js";
import { blockedStorage } from "./support/stand-ins.js";

const isOfPage = (path) => !path.startsWith("book") && statSync(join(site, path)).isFile();
const paths = readdirSync(site, { recursive: true }).filter(isOfPage);
const source = (path) => readFileSync(join(site, path), "utf8");

test("the download is at most 6 MB", (t) => {
  const loaded = paths.filter((path) => !path.startsWith("LICENSE") && path !== "ideographs.otf");
  const bytes = loaded.reduce((sum, path) => sum + gzipSync(readFileSync(join(site, path))).length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 6_000_000);
});

test("any browser can read the scripts that turn it away, and Safari 16.4 the rest", () => {
  for (const path of paths.filter((path) => path.endsWith(".js"))) {
    const syntax = /(gate|words)\.js$/.test(path) ? { ecmaVersion: 5 } : { ecmaVersion: 2022, sourceType: "module" };
    assert.doesNotThrow(() => parse(source(path), syntax), path);
  }
});

function wordsIn(tag) {
  const window = {};
  runInNewContext(source(paths.find((path) => path.endsWith("words.js"))), { window, navigator: {} });
  return window.pentacadeWords(tag);
}

test("the arcade's fonts have the characters that the page has it draw", () => {
  for (const tag of ["ja", "zh-CN"]) {
    const folder = new URL(`../../assets/locales/${tag}/`, import.meta.url);
    const messages = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8")).join("");
    const words = Object.entries(wordsIn(tag));
    const drawn = String(words.slice(words.findIndex(([key]) => key === "needsHttps")));
    assert.deepEqual(drawn.match(/\p{Script=Han}/gu).filter((character) => !messages.includes(character)), []);
  }
});

test("each language has all of the page's words, with the same blanks", () => {
  const blanks = (tag) => Object.entries(wordsIn(tag)).map(([key, text]) => [key, text.match(/{\w+}/g)]);
  for (const tag of ["ja", "zh-CN"]) {
    assert.equal(wordsIn(tag).tag, tag);
    assert.deepEqual(blanks(tag), blanks("en"));
  }
});

test("without WebGL2 it says so, in the browser's language or else in English", async (t) => {
  const before = () => (HTMLCanvasElement.prototype.getContext = () => null);
  for (const [locale, text] of [["fr-FR", "needs WebGL2"], ["ja-JP", "WebGL2が必要"], ["zh-TW", "需要WebGL2"]]) {
    await t.test(locale, async (t) => (await open(t, "", { before, locale })).shows(text));
  }
});

test("a browser from before Safari 16.4 is told that it is too old", async (t) => {
  const before = () => delete window.DecompressionStream;
  for (const [locale, text] of [["en-GB", "too old"], ["ja-JP", "古すぎる"], ["zh-CN", "版本过旧"]]) {
    await t.test(locale, async (t) => (await open(t, "", { before, locale })).shows(text));
  }
});

test("so is one that cannot compile the program", async (t) => {
  const before = () => (WebAssembly.compileStreaming = () => Promise.reject(new WebAssembly.CompileError()));
  await (await open(t, "", { before })).shows("too old");
});

test("a file that does not arrive is reported", async (t) => {
  const before = () => delete Navigator.prototype.serviceWorker;
  const arcade = await open(t, "", { before });
  await arcade.reach("Menu");
  for (const [withheld, text] of [[/pentacade\.bin/, "answered 404"], [/start\.js/, "did not arrive"]]) {
    arcade.host.withheld = withheld;
    await arcade.page.reload();
    await arcade.shows(text);
  }
});

test("the arcade speaks the browser's language", async (t) => {
  const arcade = await open(t, "", { ...DESK, before: blockedStorage, locale: "ja-JP" });
  await arcade.reach("Menu");
  await arcade.says("ブラウザ");
  await arcade.picture("menu-ja");
});

test("the Japanese and Chinese fonts are fetched only once they are needed", async (t) => {
  const hasFonts = (count) =>
    performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".otf")).length === count;
  const arcade = await open(t, "", DESK);
  await arcade.reach("Menu");
  assert.ok(await arcade.page.evaluate(hasFonts, 0));
  await arcade.page.goto(`${arcade.host.address}?game=スネーク`);
  await arcade.until(hasFonts, 2);
  await arcade.frames(5);
  await arcade.picture("late-fonts");
});

test("a link's text is never markup", async (t) => {
  const markup = "<img src=x id=injected>";
  const arcade = await open(t, `?game=${encodeURIComponent(markup)}`);
  await arcade.says(markup);
  await arcade.reach("Menu");
  assert.ok(await arcade.page.evaluate(() => !document.querySelector("#injected")));
});

test("a wrong link gives the menu, and a notice of what is wrong", async (t) => {
  const arcade = await open(t, "?mode=sprint");
  await arcade.says("names no game");
  for (const [query, text] of [
    ["?game=blocks&mod=sprint", "not one of game, mode, seed"],
    ["?game=blocks&seed=99999999999999999999", "from 0 to 18446744073709551615"],
    ["?game=x.replay", "not one of blocks"],
  ]) {
    await arcade.page.goto(arcade.host.address + query);
    await arcade.says(text);
    assert.equal(await arcade.screen(), "Menu");
  }
});
