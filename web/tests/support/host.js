// A static host for one test, which serves a site from a sub-path.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const SUB_PATH = "/some/where/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

export class Host {
  /** Whether it drops every connection, as when the network is gone. */
  isDown = false;
  /** Paths that match this are not found, as in the middle of an upload. */
  withheld = /^$/;
  #server = createServer((request, response) => this.#answer(request, response));

  /** `script` runs in the page before anything of its own. */
  static async start(site, script) {
    const host = Object.assign(new Host(), { site, script });
    await new Promise((listening) => host.#server.listen(0, "127.0.0.1", listening));
    host.address = `http://127.0.0.1:${host.#server.address().port}${SUB_PATH}`;
    return host;
  }

  #answer(request, response) {
    if (this.isDown) return request.socket.destroy();
    const { pathname } = new URL(request.url, this.address);
    const path = pathname.slice(SUB_PATH.length) || "index.html";
    const file = join(this.site, path);
    if (!pathname.startsWith(SUB_PATH) || this.withheld.test(path) || !existsSync(file)) {
      return response.writeHead(404, { "Content-Type": "text/html" }).end("<p>Not here</p>");
    }
    const content = readFileSync(file);
    response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" });
    const addScript = (title) => `<script>${this.script}</script>${title}`;
    response.end(path === "index.html" ? String(content).replace("<title>", addScript) : content);
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
