// Asks the browser not to clear the player's files, as Safari does after seven days without a visit.

import { tell } from "./events.js";
import * as files from "./files.js";
import { betweenRuns } from "./screen.js";

const HAS_WARNED = "pentacade/warned-not-persistent";

function isFirstWarning() {
  try {
    if (localStorage.getItem(HAS_WARNED)) return false;
    localStorage.setItem(HAS_WARNED, "yes");
  } catch {
    // With nowhere to note it, it is said once a visit.
  }
  return true;
}

export async function askToPersist() {
  await files.worthKeeping;
  // Firefox puts the question to the player, which would take the focus from a run.
  await betweenRuns();
  if (await navigator.storage?.persist?.().catch(() => false)) return;
  await betweenRuns();
  if (files.areKept() && isFirstWarning()) tell("notice-not-persistent");
}
