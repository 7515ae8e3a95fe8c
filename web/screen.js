// Which screen the arcade shows.

import { cover } from "./cover.js";

const shown = { name: "", card: "", room: "" };
const waiting = [];

export const isRunMoving = () => ["Countdown", "Playing"].includes(shown.name);
export const cardInPlay = () => (isRunMoving() || shown.name === "Paused" ? shown.card : "");
const isBetweenRuns = () => shown.name !== "" && shown.name !== "Ending" && !cardInPlay() && !shown.room && !isRunMoving();

export function showScreen(name, card) {
  if (shown.name === "") cover.lift();
  Object.assign(shown, { name, card });
  document.body.dataset.screen = name;
  releaseWaiting();
}

/** The address names the room, so that a reload comes back to it. */
export function showLobby(name, room) {
  document.body.dataset.lobby = name;
  if (room !== shown.room) history.replaceState(history.state, "", room ? `?room=${room}` : location.pathname);
  shown.room = room;
  releaseWaiting();
}

export function showReview(progress) {
  document.body.dataset.review = progress ?? "";
}

export function showXray(moment) {
  document.body.dataset.xray = moment;
}

function releaseWaiting() {
  if (isBetweenRuns()) for (const resolve of waiting.splice(0)) resolve();
}

/** Resolves once no run is under way, even a paused one, and the player is in no room. */
export async function betweenRuns() {
  if (!isBetweenRuns()) await new Promise((resolve) => waiting.push(resolve));
}

export function announce(notice) {
  document.querySelector("#notices").textContent = notice;
}
