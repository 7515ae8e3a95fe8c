// Safari opens a file or writes the clipboard only inside a gesture's own handler, and the arcade
// would ask a frame later. So its frames are run inside the handler.

import { runFrames } from "./frames.js";
import { cardInPlay, isRunMoving } from "./screen.js";

// One frame finds what was pressed, and the next may be the one that acts on it.
const FRAMES_TO_ANSWER = 2;

// Of the runs, only practice has a key that copies. The others are spared the extra frames.
const mayAsk = () => !isRunMoving() || cardInPlay().endsWith("practice");

export function answerInsideGestures() {
  // Each of these reaches the window after the arcade has heard of the press.
  for (const gesture of ["keydown", "mousedown", "mouseup", "touchend"]) {
    addEventListener(gesture, (event) => {
      const isOnlyMoving = event.repeat || event.code?.startsWith("Arrow");
      if (!isOnlyMoving && mayAsk()) runFrames(FRAMES_TO_ANSWER);
    });
  }
}

/** Most browsers do not count a gamepad's press as a gesture. */
export const lacksGesture = () => navigator.userActivation?.isActive === false;
