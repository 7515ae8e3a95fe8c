// What the page has to tell the arcade, which asks in each frame.

import { wake } from "./frames.js";

const events = [];

/** `kind` is "opened", "said", or the name of one of the arcade's messages. */
export function tell(kind, detail = "") {
  events.push([kind, detail]);
  wake();
}

export const takeEvent = () => events.shift() ?? [];
