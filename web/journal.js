// Changes that IndexedDB had not confirmed when the page was left. A browser may abort a closing
// page's transactions, but localStorage is written at once.

import { fromBase64, toBase64 } from "./base64.js";

const PREFIX = "pentacade/unsaved/";
const REMOVED = "-";

// If localStorage is blocked or full, IndexedDB is all that there is.
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function note(changes) {
  // Removals come last, so a move that does not fit leaves the file where it was.
  attempt(() => {
    for (const [path, bytes] of changes) if (bytes) localStorage.setItem(PREFIX + path, toBase64(bytes));
    for (const [path, bytes] of changes) if (!bytes) localStorage.setItem(PREFIX + path, REMOVED);
  });
}

export const forget = (path) => attempt(() => localStorage.removeItem(PREFIX + path));

export function read() {
  const change = ([key, text]) => [key.slice(PREFIX.length), text === REMOVED ? null : fromBase64(text)];
  return new Map(attempt(() => Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX)).map(change)));
}
