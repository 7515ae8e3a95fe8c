// One tab of the arcade, worked as a player would.

import { mkdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { browserName } from "./browsers.js";
import { verify } from "./native.js";
import { until } from "./waiting.js";

export class Arcade {
  #devtools;
  #lastErrors;

  /** `openTab` opens another tab of the same profile. */
  constructor(page, { host, openTab }) {
    Object.assign(this, { page, host, openTab });
  }

  /** Waits until a function that runs in the page gives something true. */
  until(look, argument) {
    return until(() => this.page.evaluate(look, argument), `${look} of ${argument}`);
  }

  screen() {
    return this.page.evaluate(() => document.body.dataset.screen);
  }

  /** Waits for a screen. On a busy machine a frame can take so long that a run pauses itself. */
  async reach(screen) {
    for (;;) {
      await this.until((screen) => [screen, "Paused"].includes(document.body.dataset.screen), screen);
      await this.frames(2);
      const shown = await this.screen();
      if (shown === screen) return;
      if (shown === "Paused") await this.keys("Enter");
    }
  }

  notices() {
    return this.page.evaluate(() => notices);
  }

  /** Waits for a notice that holds this text. */
  says(text) {
    return this.until((text) => notices.some((notice) => notice.includes(text)), text);
  }

  /** Waits for this text in the arcade's place. */
  shows(text) {
    return this.until((text) => document.querySelector("#cover:not([hidden])")?.innerText.includes(text), text);
  }

  frames(count) {
    return this.page.evaluate(async (count) => {
      while (count--) await new Promise((drawn) => requestAnimationFrame(drawn));
    }, count);
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(3);
    }
  }

  async devtools(method, parameters) {
    this.#devtools ??= await this.page.context().newCDPSession(this.page);
    return this.#devtools.send(method, parameters);
  }

  /** Puts every finger down where its path starts, moves them along it together, and lifts them. */
  async touch(paths, { end = "touchEnd" } = {}) {
    for (let step = 0; step < Math.max(...paths.map((path) => path.length)); step += 1) {
      const point = (path, id) => {
        const [x, y] = path[step] ?? path.at(-1);
        return { x, y, id };
      };
      const type = step === 0 ? "touchStart" : "touchMove";
      await this.devtools("Input.dispatchTouchEvent", { type, touchPoints: paths.map(point) });
      await this.frames(2);
    }
    await this.devtools("Input.dispatchTouchEvent", { type: end, touchPoints: [] });
    await this.frames(3);
  }

  tap(x, y) {
    return this.touch([[[x, y]]]);
  }

  /** Drops a file on the page, with this many more bytes of nothing after it. */
  drop(path, padding = 0) {
    return this.page.evaluate(([name, bytes, padding]) => {
      const mebibyte = new Blob([new Uint8Array(2 ** 20)]);
      const file = new File([new Uint8Array(bytes), ...Array(padding / 2 ** 20).fill(mebibyte)], name);
      dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { files: [file] } }));
    }, [basename(path), [...readFileSync(path)], padding]);
  }

  /** The bytes that a click downloads. Outside Chromium they are taken from the link that is clicked. */
  async download(x, y) {
    if (browserName === "chromium") {
      const [download] = await Promise.all([this.page.waitForEvent("download"), this.page.mouse.click(x, y)]);
      return readFileSync(await download.path());
    }
    await this.page.evaluate(() => {
      window.downloaded = undefined;
      HTMLAnchorElement.prototype.click = async function () {
        window.downloaded = [...new Uint8Array(await (await fetch(this.href)).arrayBuffer())];
      };
    });
    await this.page.mouse.click(x, y);
    return Buffer.from(await this.until(() => window.downloaded));
  }

  /** Does something that makes the page reload itself, and waits for the new one. */
  async reloadsAfter(act) {
    await this.page.evaluate(() => (window.isOldPage = true));
    await act();
    await this.until(() => !window.isOldPage && document.body.dataset.screen);
  }

  /** What the browser has stored, by path. */
  async files() {
    const files = await this.page.evaluate(async () => {
      const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const store = (await answer(indexedDB.open("pentacade"))).transaction("files").objectStore("files");
      const [paths, contents] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
      return paths.map((path, index) => [path, [...contents[index]]]);
    });
    return new Map(files.map(([path, bytes]) => [path, Buffer.from(bytes)]));
  }

  /** The bytes of each stored run, oldest first. */
  async replays() {
    return [...(await this.files())].filter(([path]) => /^replays.*\.replay$/.test(path)).map(([, bytes]) => bytes);
  }

  /** The native program's report of each. */
  async runs() {
    return (await this.replays()).map(verify);
  }

  async errors() {
    const logged = () => this.page.evaluate(() => sessionStorage.errors?.trim().split("\n") ?? []);
    return this.#lastErrors ?? logged();
  }

  async close() {
    this.#lastErrors = await this.errors();
    await this.page.close();
  }

  /** Saves a picture beside the site, to be looked at. */
  picture(name) {
    const folder = join(process.env.PENTACADE_SITE, "..", "site-screenshots", browserName);
    mkdirSync(folder, { recursive: true });
    return this.page.screenshot({ path: join(folder, `${name}.png`) });
  }
}
