// The book: its search, its languages, X-ray's ways into it, and the lessons that play in it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { DESK, PHONE, chromiumOnly, open, site } from "./support/harness.js";
import { until } from "./support/waiting.js";

const TRAVEL = "pentacade_sword::sim::movement::travel";

const openBook = (t, path, options = DESK) => open(t, `book/${path}`, options);
const textOf = (tab, selector) => tab.until((selector) => document.querySelector(selector)?.textContent, selector);
const click = (tab, selector) => tab.page.evaluate((selector) => void document.querySelector(selector).click(), selector);
const arrives = (tab, ending) => tab.until((ending) => location.href.endsWith(ending), ending);

function type(tab, text) {
  return tab.page.evaluate((text) => {
    const field = Object.assign(document.querySelector("#search input"), { value: text });
    field.focus();
    field.dispatchEvent(new Event("input"));
  }, text);
}

test("search finds a chapter, and takes what is typed as text", async (t) => {
  const tab = await openBook(t, "index.html");
  await type(tab, "<img src=x> (");
  assert.equal(await textOf(tab, "#search li"), "Nothing was found.");
  await type(tab, "guess the END");
  assert.equal(await textOf(tab, "#search li b"), "Rollback › 4. Never guess the end");
  await tab.picture("book-search");
  await tab.page.keyboard.press("Enter");
  await arrives(tab, "book/learn/rollback.html#4-never-guess-the-end");
});

for (const [language, word] of [["ja", "リプレイ"], ["zh-CN", "回放"]]) {
  test(`search finds a word in the middle of a sentence in ${language}`, async (t) => {
    const tab = await openBook(t, `${language}/learn/ecs.html`);
    await type(tab, word);
    assert.equal(await textOf(tab, "#search mark"), word);
  });

  test(`the switch leads to the same section in ${language}, and back`, async (t) => {
    const tab = await openBook(t, "learn/ecs.html#readers-and-writers");
    await click(tab, `.languages [lang="${language}"]`);
    await arrives(tab, `book/${language}/learn/ecs.html#readers-and-writers`);
    assert.match(await textOf(tab, "h2:target"), /[\p{Script=Han}\p{Script=Katakana}]/u);
    assert.match(await textOf(tab, ".notice.translated"), /言語モデル|语言模型/);
    await click(tab, '.languages [lang="en"]');
    await arrives(tab, "book/learn/ecs.html#readers-and-writers");
  });
}

test("on a phone no page is too wide, and the contents open", chromiumOnly("be a phone"), async (t) => {
  const tab = await openBook(t, "index.html", PHONE);
  await tab.page.tap("#show-contents");
  const pages = await tab.page.$$eval("#mdbook-sidebar a", (links) => links.map(({ href }) => href));
  await tab.page.tap('#mdbook-sidebar a[href$="learn/ecs.html"]');
  await arrives(tab, "learn/ecs.html");
  await tab.picture("book-phone");
  assert.ok(pages.length > 40);
  for (const page of pages) {
    await tab.page.goto(page);
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width, page);
  }
});

test("a system's name leads to its line, with or without generics and closures", async (t) => {
  for (const name of [TRAVEL, `${TRAVEL}<a::B<fn() -> c::D>>::{{closure}}`]) {
    const tab = await openBook(t, `find.html?source=${encodeURIComponent(name)}`);
    assert.match(await textOf(tab, ".numbered :target"), /fn travel\(/);
    assert.equal(await textOf(tab, ".trail a:last-child"), "movement.rs");
    assert.equal(await textOf(tab, ":target .hljs-title"), "travel");
  }
});

test("a system's name leads to the section about its file, or its folder", async (t) => {
  for (const [query, ending] of [
    ["chapter=pentacade_sword::sim::behaviours::rage&lang=ja", "book/games/sword-rules.html#adding-a-behaviour"],
    ["chapter=pentacade::games::snake&lang=ja", "book/ja/add-a-game.html#5-a-view"],
    ["page=learn/ecs&lang=zh-CN", "book/zh-CN/learn/ecs.html"],
    ["page=cli&lang=fr", "book/cli.html"],
  ]) {
    await arrives(await openBook(t, `find.html?${query}`), ending);
  }
});

test("a name that the book lacks gets a page that says so, as text", async (t) => {
  for (const [kind, name] of [["source", "<img src=x>::constructor"], ["chapter", `${TRAVEL}s`], ["page", "../index"]]) {
    const tab = await openBook(t, `find.html?${kind}=${encodeURIComponent(name)}`);
    assert.deepEqual([await textOf(tab, "h1"), await textOf(tab, "#asked")], ["The book has no page for this", name]);
  }
});

test("finding and searching work in a book that is opened as a file", chromiumOnly("open a file"), async (t) => {
  const tab = await openBook(t, "index.html");
  const book = pathToFileURL(join(site, "book"));
  await tab.page.goto(`${book}/find.html?source=${TRAVEL}`);
  assert.match(await textOf(tab, ".numbered :target"), /fn travel\(/);
  await tab.page.goto(`${book}/learn/ecs-by-hand.html`);
  assert.match(await textOf(tab, ".player .notice"), /when the book is served/);
  await type(tab, "B0001");
  assert.equal(await textOf(tab, "#search mark"), "B0001");
});

test("the page keeps none of the book for offline play", () => {
  assert.doesNotMatch(readFileSync(join(site, "worker.js"), "utf8"), /book\//);
});

const inFrames = chromiumOnly("work inside a frame");

async function openLesson(t, chapter) {
  const tab = await openBook(t, `learn/${chapter}.html`);
  return { tab, lesson: tab.page.frameLocator(".player iframe") };
}

/** Waits until `look` gives something else than it did before `act`. */
async function changes(look, act) {
  const before = await until(look);
  await act();
  await until(async () => (await look()) !== before, `a change from ${before}`);
}

test("the hand-built ECS moves its hero by a key", inFrames, async (t) => {
  const { tab, lesson } = await openLesson(t, "ecs-by-hand");
  const position = () => lesson.locator("#entity-1 td:last-child").textContent();
  await lesson.locator("#field").click();
  await changes(position, () => tab.page.keyboard.down("d"));
  await tab.picture("book-by-hand");
});

test("Fruit's jar takes a fruit, and its sliders set the rules", inFrames, async (t) => {
  const { tab, lesson } = await openLesson(t, "fruit-physics");
  const count = () => lesson.locator("#jar").getAttribute("data-fruit");
  await changes(count, () => lesson.locator("#empty").click());
  await changes(count, () => lesson.locator("#jar").click());
  assert.equal(await count(), "1");
  await lesson.locator("#gravity").fill("2.5");
  assert.equal(await lesson.locator('[for="gravity"]').textContent(), "2.50");
  await tab.picture("book-fruit");
});

test("Cubes' piece is drawn as it is typed, and turns", inFrames, async (t) => {
  const { tab, lesson } = await openLesson(t, "cubes-pieces");
  const faces = () => lesson.locator("#piece").getAttribute("data-faces");
  await changes(faces, () => lesson.locator("#text").fill("#o###"));
  assert.equal(await lesson.locator("#piece").getAttribute("data-cubes"), "5");
  await changes(faces, () => lesson.locator("#y").click());
  await tab.picture("book-cubes");
});

// This runs in the page. It gives the first and last columns of a picture that have a colour.
async function spanOf([png, colour]) {
  const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  const { data } = pen.getImageData(0, 0, picture.width, picture.height);
  const columns = new Set();
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = data.subarray(at, at + 3);
    const isVivid = Math.max(red, green, blue) - Math.min(red, green, blue) > 80;
    if (isVivid && (colour !== "green" || green > Math.max(red, blue))) columns.add((at / 4) % picture.width);
  }
  return columns.size > 0 && { left: Math.min(...columns), right: Math.max(...columns) };
}

// Left alone, the snake keeps to its column, and no piece comes this far to the left of another.
const FAR = 50;
for (const [chapter, colour, key, hasAnswered] of [
  ["ecs-snake", "green", "ArrowRight", (first, now) => now.right > first.right + FAR],
  ["ecs-blocks", "any", "ArrowLeft", (first, now) => now.left < first.left - FAR],
]) {
  test(`${chapter} loads when Play is pressed, moves, and answers a key`, inFrames, async (t) => {
    const { tab, lesson } = await openLesson(t, chapter);
    assert.equal(await tab.page.locator(".player iframe").count(), 0);
    await tab.page.click(".player button");
    const canvas = lesson.locator("canvas").first();
    const picture = async () => (await canvas.screenshot()).toString("base64");
    const span = async () => tab.page.evaluate(spanOf, [await picture(), colour]);
    await lesson.locator("#cover").waitFor({ state: "hidden" });
    await until(span);
    await changes(picture, () => {});
    const first = await until(span);
    await until(async () => {
      await tab.page.keyboard.press(key);
      return hasAnswered(first, await span());
    }, `an answer to ${key}`);
    await tab.picture(`book-${chapter}`);
  });
}
