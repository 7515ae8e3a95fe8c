// The native program, which checks what the page has played.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const scratch = mkdtempSync(join(tmpdir(), "pentacade-"));
export const removeScratch = () => rmSync(scratch, { recursive: true });
export const cli = (...words) => execFileSync(process.env.PENTACADE_CLI, words, { encoding: "utf8" });

export function scratchFile(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

/** What the native program says of a replay. It throws if the replay does not verify. */
export const verify = (bytes) => JSON.parse(cli("verify", "--json", scratchFile("checked.replay", bytes)));
