// Downloads the arcade behind a progress bar, and starts it.

import { fitCanvas, takeInput } from "./canvas.js";
import { cover } from "./cover.js";
import { tell } from "./events.js";
import * as files from "./files.js";
import { takeOverFrames, wake } from "./frames.js";
import { answerInsideGestures } from "./gestures.js";
import { fetchMessageFonts } from "./ideographs.js";
import { words } from "./language.js";
import { saveOnLeaving } from "./leaving.js";
import { takeFiles } from "./opening.js";
import start from "./pentacade.js";
import { askToPersist } from "./persistence.js";
import { fetchProgram } from "./program.js";
import { recoverLostGraphics } from "./recovery.js";
import { handedNotice } from "./reloading.js";

function takeOverPage(maxTextureSize) {
  fitCanvas(maxTextureSize);
  takeInput();
  takeFiles();
  takeOverFrames();
  answerInsideGestures();
  saveOnLeaving();
  recoverLostGraphics();
  askToPersist();
  // The arcade finds these out only by looking, which it seldom does at rest.
  for (const name of ["gamepadconnected", "fullscreenchange"]) addEventListener(name, wake);
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) cover.say(words().stopped);
  });
  if (handedNotice) tell("said", handedNotice);
}

// Without the worker, as in some private windows, the page still works online.
async function keepForOffline() {
  try {
    const workers = navigator.serviceWorker;
    // Registering again would bring back a worker that has just retired.
    await (workers?.controller ? (await workers.getRegistration())?.update() : workers?.register("worker.js"));
  } catch (error) {
    console.info("Pentacade's offline copy was not updated:", error);
  }
}

// The saved settings name the language, and its fonts must be there for the first frame.
async function loadFilesAndFonts() {
  await files.load();
  if (words().tag !== "en") await fetchMessageFonts();
}

async function main() {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return cover.say(words().noWebGl);
  try {
    const [module] = await Promise.all([fetchProgram((share) => cover.advance(share)), loadFilesAndFonts()]);
    takeOverPage(gl.getParameter(gl.MAX_TEXTURE_SIZE));
    await start({ module_or_path: module });
  } catch (error) {
    const isTooOld = error instanceof WebAssembly.CompileError;
    cover.say(isTooOld ? words().tooOld : words().notLoaded.replace("{cause}", () => error.message));
  }
  // Only now, so that the worker finds the program in the browser's cache.
  keepForOffline();
}

main();
