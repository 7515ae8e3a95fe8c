import { setTimeout } from "node:timers/promises";

/** Only a hang takes this long. */
export const PATIENCE_MS = Number(process.env.PENTACADE_PATIENCE_MS ?? 120_000);
const POLL_MS = 100;

/** Waits until `look` gives something true, and returns it. It may throw meanwhile, as in a reload. */
export async function until(look, what = look) {
  let cause;
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await setTimeout(POLL_MS)) {
    try {
      const seen = await look();
      if (seen) return seen;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`waited in vain for ${what}`, { cause });
}
