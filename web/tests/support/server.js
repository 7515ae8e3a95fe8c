// The real server, for one test, with the page and a database of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { scratch } from "./native.js";

/** Starts a program beside the command line's, and gathers the lines that it prints. */
export function start(name, ...words) {
  const env = { ...process.env, PENTACADE_HOME: mkdtempSync(join(scratch, "home-")) };
  const child = spawn(join(dirname(process.env.PENTACADE_CLI), name), words, { env, stdio: ["ignore", "pipe", "ignore"] });
  const [output, lines] = [createInterface(child.stdout), []];
  output.on("line", (line) => lines.push(line));
  return { lines, firstLine: once(output, "line").then(([line]) => line), close: () => child.kill("SIGKILL") };
}

/** Has a bot make a room for Snake's party and wait in it. */
export async function botsRoom(address) {
  const { firstLine, close } = start("pentacade-cli", "host", address, "snake", "--mode", "party", "--bot", "--json");
  return { link: JSON.parse(await firstLine).link, close };
}

export class Server {
  /** `script` runs in the page before anything of its own. */
  static async start(site, script) {
    const copy = mkdtempSync(join(scratch, "site-"));
    cpSync(site, copy, { recursive: true });
    const page = join(copy, "index.html");
    writeFileSync(page, readFileSync(page, "utf8").replace("<title>", (title) => `<script>${script}</script>${title}`));
    const { firstLine, close } = start("pentacade-server", "--listen", "127.0.0.1:0", "--site", copy);
    return { address: new URL(await firstLine).href, close };
  }
}
