// Copies text, and says so only once it is there.

import { tell } from "./events.js";
import { words } from "./language.js";

export async function copyText(text, notice) {
  if (!navigator.clipboard) return tell("notice-no-clipboard", words().needsHttps);
  try {
    await navigator.clipboard.writeText(text);
    tell("said", notice);
  } catch (error) {
    tell("notice-no-clipboard", error.name);
  }
}
