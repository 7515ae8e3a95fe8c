// The arcade acts only in its frames. This runs them at moments when the browser would not.

const BREATH_MS = 6;
const due = new Map();
let isInFrame = false;
let isStopped = false;
let lastBreath = 0;
let beforeFrame = () => {};

function run(id, time) {
  const frame = due.get(id);
  if (!due.delete(id) || isStopped) return;
  isInFrame = true;
  try {
    frame(time);
  } finally {
    isInFrame = false;
  }
}

export function takeOverFrames() {
  const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
  window.requestAnimationFrame = (frame) => {
    const id = request((time) => {
      beforeFrame();
      run(id, time);
    });
    due.set(id, frame);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    due.delete(id);
    cancel(id);
  };
}

/** Calls `act` before each frame that the browser runs. */
export function beforeEachFrame(act) {
  beforeFrame = act;
}

/** Runs the arcade's next frames before it returns. */
export function runFrames(count) {
  // A dialog can let events through in mid-frame.
  if (isInFrame) return;
  while (count--) for (const id of [...due.keys()]) run(id, performance.now());
}

export function stopFrames() {
  isStopped = true;
}

/** A resting arcade draws for any window event. This one tells it only what it knows already. */
export function wake() {
  queueMicrotask(() => document.hidden || document.dispatchEvent(new Event("visibilitychange")));
}

export async function breathe() {
  if (performance.now() - lastBreath < BREATH_MS) return;
  await new Promise((resolve) => setTimeout(resolve));
  lastBreath = performance.now();
}
