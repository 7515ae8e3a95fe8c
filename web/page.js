// What the arcade asks of the page.

import { canvas } from "./canvas.js";

export { backUp } from "./backup.js";
export { copyText } from "./clipboard.js";
export { takeEvent } from "./events.js";
export { breathe } from "./frames.js";
export { isFullscreen, setFullscreen } from "./fullscreen.js";
export { showLesson } from "./lesson.js";
export { chooseFile, choosePictures } from "./opening.js";
export { query, takeLostCard } from "./reloading.js";
export { announce, showLobby, showReview, showScreen, showXray } from "./screen.js";

export const address = () => new URL(".", location.href).href;
export const isTouchFirst = () => matchMedia("(pointer: coarse)").matches;
export const languages = () => [...navigator.languages];
export const openPage = (link) => void open(link, "_blank", "noopener");
export const utcOffsetSeconds = (unixTime) => -60 * new Date(1000 * unixTime).getTimezoneOffset();

export function askForText(question, text) {
  const typed = prompt(question, text);
  canvas.focus();
  return typed ?? undefined;
}
