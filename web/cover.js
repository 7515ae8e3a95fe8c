// What is shown in the arcade's place while it loads, or once it has stopped.

import { canvas } from "./canvas.js";

const element = document.querySelector("#cover");
const [bar, line, button] = ["progress", "p", "button"].map((name) => element.querySelector(name));

export const cover = {
  advance(part) {
    bar.value += part;
  },
  lift() {
    // A reason to stop outlasts a first frame that was already on its way.
    element.hidden = !canvas.hidden;
  },
  say(message) {
    element.hidden = false;
    canvas.hidden = bar.hidden = true;
    line.textContent = message;
    element.querySelector("#room").hidden = true;
    delete element.dataset.game;
  },
  offer(label, act) {
    Object.assign(button, { textContent: label, onclick: act, hidden: false }).focus();
  },
};
