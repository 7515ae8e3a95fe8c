// What the page hands on when it reloads itself. The history holds it, since storage may be blocked.

import { cardInPlay } from "./screen.js";

const handed = history.state?.reload;

export const hasReloadedItself = handed !== undefined;
export const handedNotice = handed?.notice;

/** `notice` is shown afterwards. */
export function prepareReload(notice) {
  history.replaceState({ reload: { card: cardInPlay(), notice } }, "");
}

export function takeLostCard() {
  history.replaceState(null, "");
  return handed?.card || undefined;
}

/** The link's keys and values, in turn. Of a link that has been followed, only its room is left. */
export const query = () =>
  [...new URLSearchParams(location.search)].filter(([key]) => !hasReloadedItself || key === "room").flat();
