// Saves the run when the page is hidden or closed. Nothing here waits: a closing page gets no
// further frame, timer or message.

import { canvas, isContextLost } from "./canvas.js";
import * as files from "./files.js";
import { runFrames } from "./frames.js";
import { isRunMoving } from "./screen.js";

// One frame pauses and saves, but the screen says so only a few later.
const MOST_FRAMES_TO_PAUSE = 10;

export function pauseAndSave() {
  try {
    if (!isRunMoving()) return;
    // A press since the last frame is played first, unless the next frame may be the engine's last.
    if (!isContextLost()) runFrames(1);
    canvas.blur();
    for (let count = 0; count < MOST_FRAMES_TO_PAUSE && isRunMoving(); count += 1) {
      // A closing page is not sent the real event, and with no focus the arcade draws only for events.
      canvas.dispatchEvent(new FocusEvent("blur"));
      runFrames(1);
    }
  } finally {
    files.secure();
  }
}

export function saveOnLeaving() {
  addEventListener("pagehide", pauseAndSave);
  document.addEventListener("visibilitychange", () => (document.hidden ? pauseAndSave() : canvas.focus()));
}
