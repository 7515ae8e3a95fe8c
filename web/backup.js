// One file that holds all of the player's files.

import { fromBase64, toBase64 } from "./base64.js";
import { download } from "./download.js";
import { tell } from "./events.js";
import * as files from "./files.js";
import { words } from "./language.js";
import { pauseAndSave } from "./leaving.js";
import { additions } from "./merging.js";
import { prepareReload } from "./reloading.js";

const FORMAT = "pentacade-backup";
const VERSION = 1;
const MOST_MIB = 256;
const START_BYTES = 256;

export function backUp() {
  const encoded = [...files.own()].map(([path, bytes]) => [path, toBase64(bytes)]);
  const backup = { format: FORMAT, version: VERSION, files: Object.fromEntries(encoded) };
  download(`${FORMAT}-${new Date().toISOString().slice(0, 10)}.json`, JSON.stringify(backup, null, 1));
}

export async function isBackup(file) {
  return new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${FORMAT}"`).test(await file.slice(0, START_BYTES).text());
}

function decode([path, encoded]) {
  const isPlain = path.split("/").every((part) => !["", ".", ".."].includes(part));
  if (!isPlain || typeof encoded !== "string") throw new TypeError(path);
  return [path, fromBase64(encoded)];
}

async function read(file) {
  if (file.size > MOST_MIB * 2 ** 20) throw new Error(words().tooLarge.replace("{most}", MOST_MIB));
  let backup;
  try {
    backup = JSON.parse(await file.text());
    if (backup.version === VERSION) return new Map(Object.entries(backup.files).map(decode));
  } catch {
    // The parser's own words would mean nothing to a player.
  }
  throw new Error(backup?.version > VERSION ? words().newer : words().damaged);
}

/** Adds what each backup holds, all of it or none. */
export async function restore(backups) {
  let count = 0;
  for (const file of backups) {
    try {
      const added = additions(files.own(), await read(file));
      if (added.size === 0) tell("said", words().nothingNew);
      else await files.add(added).catch(() => Promise.reject(new Error(words().noRoom)));
      count += added.size;
    } catch (error) {
      tell("notice-wrong-backup", error.message);
    }
  }
  if (count === 0) return;
  // The arcade lists its files only as it starts.
  pauseAndSave();
  prepareReload(words().restored);
  location.reload();
}
