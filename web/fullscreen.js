// Full screen, which an iPhone lacks and an embedding page may forbid.

import { tell } from "./events.js";

export const isFullscreen = () => (document.fullscreenEnabled ? Boolean(document.fullscreenElement) : undefined);

export async function setFullscreen(isOn) {
  if (isOn === isFullscreen()) return;
  try {
    await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch (error) {
    tell("notice-no-fullscreen", error.message || error.name);
  }
}
