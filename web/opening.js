// Files that the player chooses, or drops on the page.

import { isBackup, restore } from "./backup.js";
import { canvas } from "./canvas.js";
import { tell } from "./events.js";
import * as files from "./files.js";
import { lacksGesture } from "./gestures.js";
import { words } from "./language.js";

// One byte past the limits of replays and of text, which is enough for the arcade to refuse a file.
const MOST_READ = { replay: 16 * 2 ** 20 + 1, text: 2 ** 20 + 1 };
// It is in the page, since Safari may collect a loose one while its dialog is open.
const chooser = document.querySelector("#chooser");

async function handOver(file) {
  const isText = /\.(toml|txt)$/i.test(file.name);
  const bytes = new Uint8Array(await file.slice(0, MOST_READ[isText ? "text" : "replay"]).arrayBuffer());
  const path = `opened/${file.name}`;
  // A piece set or a level is kept, so that it is still the chosen one after a reload.
  (isText ? files.write : files.lend)(path, bytes);
  tell("opened", path);
}

async function open(chosen) {
  const backups = [];
  for (const file of chosen) {
    try {
      if (await isBackup(file)) backups.push(file);
      else await handOver(file);
    } catch {
      // A folder, or a file that has gone since it was chosen.
      tell("said", words().unreadable.replace("{name}", () => file.name));
    }
  }
  canvas.focus();
  await restore(backups);
}

export function chooseFile() {
  if (lacksGesture()) return tell("said", words().needsGesture);
  // Or choosing the same file again would be no change.
  chooser.value = "";
  chooser.click();
}

export function takeFiles() {
  chooser.addEventListener("change", () => open([...chooser.files]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open([...event.dataTransfer.files]);
  });
}
