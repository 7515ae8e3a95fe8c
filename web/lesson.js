// A lesson of the book, in the arcade's place. It was written for a window and a keyboard.

import { canvas } from "./canvas.js";
import { showScreen } from "./screen.js";

const SWIPE = 24;
// Long enough for a frame to see the key held.
const HELD_MS = 80;

export function showLesson(width, height) {
  const fit = () => {
    const scale = Math.min(innerWidth / width, innerHeight / height);
    const size = { width: `${width}px`, height: `${height}px` };
    const centred = { position: "absolute", left: "50%", top: "50%", translate: "-50% -50%" };
    Object.assign(canvas.style, { ...size, ...centred, scale });
  };
  fit();
  addEventListener("resize", fit);
  document.body.style.background = "black";
  takeSwipes();
  showScreen("Lesson", "");
  canvas.focus();
}

/** Each stretch of a swipe is an arrow key. */
function takeSwipes() {
  let from;
  addEventListener("pointerdown", (event) => (from = event), true);
  addEventListener("pointerup", () => (from = undefined), true);
  addEventListener("pointermove", (event) => {
    if (!from) return;
    const [x, y] = [event.clientX - from.clientX, event.clientY - from.clientY];
    if (Math.hypot(x, y) < SWIPE) return;
    from = event;
    press(Math.abs(x) > Math.abs(y) ? (x > 0 ? "ArrowRight" : "ArrowLeft") : y > 0 ? "ArrowDown" : "ArrowUp");
  }, true);
}

function press(code) {
  const send = (type) => canvas.dispatchEvent(new KeyboardEvent(type, { code, key: code }));
  send("keydown");
  setTimeout(() => send("keyup"), HELD_MS);
}
