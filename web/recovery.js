// A lost WebGL context takes every texture with it, and the engine cannot make them again. So the
// page saves, reloads, and comes back to the paused run.

import { canvas, isContextLost } from "./canvas.js";
import { cover } from "./cover.js";
import * as files from "./files.js";
import { beforeEachFrame, stopFrames } from "./frames.js";
import { words } from "./language.js";
import { pauseAndSave } from "./leaving.js";
import { hasReloadedItself, prepareReload } from "./reloading.js";
import { isRunMoving } from "./screen.js";

// One reload never leads to another unless the player has done something in between.
let mayReload = !hasReloadedItself;
let isRecovering = false;

function recover() {
  if (isRecovering) return;
  isRecovering = true;
  try {
    pauseAndSave();
  } catch (error) {
    // The engine may give up as it draws, which is after it has saved.
    console.warn(error);
  }
  stopFrames();
  prepareReload();
  cover.say(words().lostGraphics);
  cover.offer(words().goOn, () => location.reload());
  if (!mayReload || !files.areKept()) return;
  // A hidden page would only lose its context again.
  const reloadIfSeen = () => document.hidden || location.reload();
  document.addEventListener("visibilitychange", reloadIfSeen);
  reloadIfSeen();
}

export function recoverLostGraphics() {
  const allowReload = () => (mayReload = true);
  for (const gesture of ["keydown", "pointerdown"]) addEventListener(gesture, allowReload, true);
  document.addEventListener("visibilitychange", () => document.hidden && allowReload());
  canvas.addEventListener("webglcontextlost", recover);
  // A frame can come before that event, and the engine would give up in it with the run unsaved.
  beforeEachFrame(() => isRunMoving() && isContextLost() && recover());
}
