// WebKitGTK over WebDriver, with as much of Playwright's interface as the tests use.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { PATIENCE_MS, until } from "./waiting.js";

const KEYS = {
  Alt: "\uE00A",
  ArrowDown: "\uE015",
  ArrowLeft: "\uE012",
  ArrowRight: "\uE014",
  ArrowUp: "\uE013",
  Enter: "\uE006",
  Escape: "\uE00C",
  F2: "\uE032",
  F5: "\uE035",
  Space: "\uE00D",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A driver takes one session at a time, so each context has its own. */
export async function launchWebKit(executable) {
  const drivers = [];
  return {
    async newContext({ viewport }) {
      const { driver, send } = await startDriver(executable);
      drivers.push(driver);
      return newSession(send, viewport);
    },
    close: () => drivers.forEach((driver) => driver.kill()),
  };
}

async function startDriver(executable) {
  const port = await freePort();
  const driver = spawn(executable, [`--port=${port}`], { stdio: "ignore" });
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await until(() => send("GET", "/status"));
  return { driver, send };
}

async function newSession(send, viewport) {
  const timeouts = { script: PATIENCE_MS, pageLoad: PATIENCE_MS };
  const { sessionId } = await send("POST", "/session", { capabilities: { alwaysMatch: { timeouts } } });
  const ask = (method, path, body) => send(method, `/session/${sessionId}${path}`, body);
  // The first window stays empty, since closing the last one would end the session.
  const first = await ask("GET", "/window");
  let current = first;
  const turnTo = async (handle) => current === handle || ask("POST", "/window", { handle: (current = handle) });
  return {
    async newPage() {
      await turnTo(first);
      const { handle } = await ask("POST", "/window/new", { type: "window" });
      const page = new Page(async (...request) => {
        await turnTo(handle);
        return ask(...request);
      });
      await page.setViewportSize(viewport);
      return page;
    },
    close: () => ask("DELETE", ""),
  };
}

class Page {
  #ask;

  constructor(ask) {
    this.#ask = ask;
  }

  keyboard = {
    down: (key) => this.#type(["keyDown"], [key]),
    press: (chord) => this.#type(["keyDown", "keyUp"], chord.split("+")),
  };

  mouse = {
    click: (x, y) => {
      const presses = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      return this.#act("pointer", [{ type: "pointerMove", x, y }, ...presses]);
    },
  };

  #type(types, keys) {
    return this.#act("key", types.flatMap((type) => keys.map((key) => ({ type, value: KEYS[key] ?? key }))));
  }

  #act(type, actions) {
    return this.#ask("POST", "/actions", { actions: [{ type, id: type, actions }] });
  }

  async evaluate(script, argument = null) {
    return (await this.#ask("POST", "/execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] })) ?? undefined;
  }

  async setViewportSize({ width, height }) {
    const frame = await this.#ask("GET", "/window/rect");
    const [innerWidth, innerHeight] = await this.evaluate(() => [innerWidth, innerHeight]);
    const size = { width: width + frame.width - innerWidth, height: height + frame.height - innerHeight };
    await this.#ask("POST", "/window/rect", size);
  }

  async screenshot({ path }) {
    writeFileSync(path, await this.#ask("GET", "/screenshot"), "base64");
  }

  bringToFront = () => this.#ask("GET", "/window");
  close = () => this.#ask("DELETE", "/window");
  goto = (url) => this.#ask("POST", "/url", { url });
  reload = () => this.#ask("POST", "/refresh", {});
}
