// The canvas: its size, its focus and the keys that are its own.

export const canvas = document.querySelector("#arcade");

// These scroll, go back or search in one browser or another.
const GAME_KEYS = /^(Arrow|Page|Space$|Home$|End$|Tab$|Backspace$|Slash$|Quote$)/;

export function fitCanvas(maxTextureSize) {
  // Chromium's phone emulation gets this wrong. Without it winit multiplies by the density itself.
  delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  const fit = () => {
    const most = `${Math.floor(maxTextureSize / devicePixelRatio)}px`;
    Object.assign(canvas.parentElement.style, { maxWidth: most, maxHeight: most });
  };
  fit();
  addEventListener("resize", fit);
}

export function takeInput() {
  addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    // Reloading the page must not retry the run as well.
    if (isShortcut && /^(Key|Digit)/.test(event.code)) event.stopPropagation();
    if (!isShortcut && GAME_KEYS.test(event.code) && !canvas.hidden) event.preventDefault();
  }, true);
  addEventListener("pointerdown", () => canvas.focus(), true);
  addEventListener("contextmenu", (event) => event.preventDefault());
}

/** Only for once the arcade has drawn: any sooner, it would make the context. */
export const isContextLost = () => canvas.getContext("webgl2").isContextLost();
