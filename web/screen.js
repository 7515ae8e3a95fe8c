// Which screen the arcade shows.

import { cover } from "./cover.js";

const shown = { name: "", card: "" };
const waiting = [];

export const isRunMoving = () => ["Countdown", "Playing"].includes(shown.name);
export const cardInPlay = () => (isRunMoving() || shown.name === "Paused" ? shown.card : "");
const isBetweenRuns = () => shown.name !== "" && shown.name !== "Ending" && !cardInPlay();

export function showScreen(name, card) {
  if (shown.name === "") cover.lift();
  Object.assign(shown, { name, card });
  document.body.dataset.screen = name;
  if (isBetweenRuns()) for (const resolve of waiting.splice(0)) resolve();
}

/** Resolves once no run is under way, even a paused one. */
export async function betweenRuns() {
  if (!isBetweenRuns()) await new Promise((resolve) => waiting.push(resolve));
}

export function announce(notice) {
  document.querySelector("#notices").textContent = notice;
}
