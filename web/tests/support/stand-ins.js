// What other browsers and devices do, as their standards and docs say. Each runs in the page.

export function blockedStorage() {
  IDBFactory.prototype.open = () => {
    throw new DOMException("", "SecurityError");
  };
}

/** It is full for as long as `isFull` is not false. */
export function fullStorage() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...given) {
    if (window.isFull !== false) throw new DOMException("", "QuotaExceededError");
    return put.apply(this, given);
  };
}

/** A driven page is never hidden. After `hide(true)` it says that it is, and gives no frames. */
export function hiding() {
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (frame) => request((time) => document.hidden || frame(time));
  window.hide = (isHidden) => {
    Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

/** Safari's rule: the clipboard and the file dialog work only inside a gesture's own handler. */
export function strictGestures() {
  let gesture;
  for (const name of ["keydown", "pointerdown", "mousedown", "pointerup", "mouseup", "touchend"]) {
    addEventListener(name, (event) => (gesture = event), true);
  }
  const isInsideGesture = () => gesture?.isTrusted && gesture.eventPhase !== Event.NONE;
  navigator.clipboard.writeText = async (text) => {
    if (!isInsideGesture() || window.isClipboardDenied) throw new DOMException("", "NotAllowedError");
    window.copied = text;
  };
  window.dialogs = [];
  HTMLInputElement.prototype.click = () => dialogs.push(isInsideGesture() ? "opened" : "refused");
}

/** A pad that shows only its present state, and is hidden until `connectPad`. */
export function gamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
  const pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
  let pads = [];
  navigator.getGamepads = () => pads;
  window.connectPad = () => {
    pads = [pad];
    dispatchEvent(new Event("gamepadconnected"));
  };
  window.holdPadButton = (index, pressed) => Object.assign(buttons[index], { pressed, value: Number(pressed) });
}
