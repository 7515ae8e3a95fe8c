// The player's files: read from memory, written through to IndexedDB, and shared with other tabs.

import * as database from "./database.js";
import { download } from "./download.js";
import { tell } from "./events.js";
import * as journal from "./journal.js";

const files = new Map();
// These last only until the page closes.
const lent = new Set();
// Changes that the database has not confirmed, and those that no other tab has been sent.
const [unsaved, unsent] = [new Map(), new Map()];
const otherTabs = new BroadcastChannel("pentacade-files");
// What other tabs have changed while the database is being read.
let heardMeanwhile;
// Files that could not be read must not be written over.
let isLoaded = false;
let hasFailed = false;
let noteWorthKeeping;

/** Resolves once there is a run, a picture or a setting to lose. */
export const worthKeeping = new Promise((resolve) => (noteWorthKeeping = resolve));
export const areKept = () => !hasFailed;

// A full store fails again every few seconds, and once is enough to hear of it.
function report(error) {
  if (!hasFailed) tell("notice-no-storage", error?.name ?? "UnknownError");
  hasFailed = true;
}

function apply(changes) {
  for (const [path, bytes] of changes) {
    lent.delete(path);
    bytes ? files.set(path, bytes) : files.delete(path);
    if (/^(replays\/|pictures\/|settings)/.test(path)) noteWorthKeeping();
  }
}

// Everything unsaved is one transaction, so a move that fails leaves the file where it was.
async function save() {
  const changes = new Map(unsaved);
  if (!isLoaded || changes.size === 0) return;
  try {
    await database.commit(changes);
  } catch (error) {
    return report(error);
  }
  for (const [path, bytes] of changes) {
    if (unsaved.get(path) !== bytes) continue;
    unsaved.delete(path);
    journal.forget(path);
  }
}

function flush() {
  if (unsent.size === 0) return;
  save();
  otherTabs.postMessage(unsent);
  unsent.clear();
}

function change(path, bytes) {
  apply([[path, bytes]]);
  // What a closed tab noted of this file must not be played over the change.
  if (isLoaded) journal.forget(path);
  if (unsent.size === 0) queueMicrotask(flush);
  unsaved.set(path, bytes);
  unsent.set(path, bytes);
}

otherTabs.onmessage = ({ data: changes }) => {
  apply(changes);
  for (const [path, bytes] of changes) {
    unsaved.delete(path);
    heardMeanwhile?.set(path, bytes);
  }
};

export async function load() {
  const heard = (heardMeanwhile = new Map());
  try {
    const stored = await database.readAll();
    for (const [path, bytes] of journal.read()) if (!heard.has(path)) unsaved.set(path, bytes);
    for (const path of own().keys()) files.delete(path);
    [stored, heard, unsaved].forEach(apply);
    isLoaded = true;
    save();
  } catch (error) {
    report(error);
  }
  heardMeanwhile = undefined;
}

// A page that Back brings out of the browser's cache has heard nothing from other tabs.
addEventListener("pageshow", ({ persisted }) => persisted && load());

/** Makes every change so far outlast the page, before it returns. */
export function secure() {
  flush();
  if (isLoaded) journal.note(unsaved);
}

/** Stores all of these files, or else rejects and changes nothing. */
export async function add(added) {
  if (!isLoaded) throw new Error("the stored files are unknown");
  await database.commit(added);
  apply(added);
  otherTabs.postMessage(added);
}

export const own = () => new Map([...files].filter(([path]) => !lent.has(path)));
export const has = (path) => files.has(path);
export const read = (path) => files.get(path);
export const list = (folder) => [...files.keys()].filter((path) => path.startsWith(`${folder}/`));
export const remove = (path) => change(path, null);

export function lend(path, bytes) {
  files.set(path, bytes);
  lent.add(path);
}

export function write(path, view) {
  // The view is into the program's memory, which moves on.
  const bytes = view.slice();
  if (!path.startsWith("Downloads/")) return change(path, bytes);
  lend(path, bytes);
  if (bytes.length > 0) download(path.split("/").pop(), bytes);
}
