// The fonts for kana, kanji and hanzi, which are fetched only for those who need them.

import { wake } from "./frames.js";

async function fetchFont(address) {
  const response = await fetch(address).catch(() => undefined);
  return response?.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
}

/** The large font, for names in everyday characters. */
export const fetchIdeographs = () => fetchFont("ideographs.otf");

const arrived = [];
let coming;

/** Sends for the two small fonts, for the messages, if that has not been done. */
export function fetchMessageFonts() {
  const fetchBeside = (name) => fetchFont(new URL(name, import.meta.url));
  return (coming ??= Promise.all(["ja.otf", "zh-CN.otf"].map(fetchBeside)).then((fonts) => {
    if (fonts.every(Boolean)) arrived.push(...fonts);
    wake();
  }));
}

export function takeMessageFonts() {
  fetchMessageFonts();
  return arrived.splice(0);
}
