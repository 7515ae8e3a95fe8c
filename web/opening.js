// Files that the player chooses, or drops on the page.

import { isBackup, restore } from "./backup.js";
import { canvas } from "./canvas.js";
import { tell } from "./events.js";
import * as files from "./files.js";
import { lacksGesture } from "./gestures.js";
import { words } from "./language.js";
import { Refusal, isPicture, squareOf } from "./pictures.js";

// One byte past the limits of replays and of text, which is enough for the arcade to refuse a file.
const MOST_READ = { replay: 16 * 2 ** 20 + 1, text: 2 ** 20 + 1 };
// More than a game has room for, and few enough that a whole album is no long wait.
const MOST_PICTURES = 24;
// They are in the page, since Safari may collect a loose one while its dialog is open.
const [chooser, pictureChooser] = ["#chooser", "#picture-chooser"].map((id) => document.querySelector(id));
let picturesLent = 0;

// A folder, or a file that has gone since it was chosen.
const tellUnreadable = (file) => tell("said", words().unreadable.replace("{name}", () => file.name));

async function handOver(file) {
  const isText = /\.(toml|txt)$/i.test(file.name);
  const bytes = new Uint8Array(await file.slice(0, MOST_READ[isText ? "text" : "replay"]).arrayBuffer());
  const path = `opened/${file.name}`;
  // A piece set or a level is kept, so that it is still the chosen one after a reload.
  (isText ? files.write : files.lend)(path, bytes);
  tell("opened", path);
}

async function handOverPictures(pictures) {
  const paths = [];
  for (const file of pictures.slice(0, MOST_PICTURES)) {
    // A phone may give every photo the same name.
    const path = `opened/${(picturesLent += 1)}/${file.name}`;
    try {
      files.lend(path, await squareOf(file));
      paths.push(path);
    } catch (error) {
      error instanceof Refusal ? tell(error.message, file.name) : tellUnreadable(file);
    }
  }
  if (pictures.length > MOST_PICTURES) tell("pictures-too-many-files");
  // In one frame, so that one notice tells of them all.
  for (const path of paths) tell("opened", path);
}

async function open(chosen) {
  const [backups, pictures] = [[], []];
  for (const file of chosen) {
    try {
      if (await isBackup(file)) backups.push(file);
      else if (await isPicture(file)) pictures.push(file);
      else await handOver(file);
    } catch {
      tellUnreadable(file);
    }
  }
  canvas.focus();
  await handOverPictures(pictures);
  await restore(backups);
}

function choose(input) {
  if (lacksGesture()) return tell("said", words().needsGesture);
  // Or choosing the same file again would be no change.
  input.value = "";
  input.click();
}

export const chooseFile = () => choose(chooser);
export const choosePictures = () => choose(pictureChooser);

export function takeFiles() {
  for (const input of [chooser, pictureChooser]) input.addEventListener("change", () => open([...input.files]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open([...event.dataTransfer.files]);
  });
}
