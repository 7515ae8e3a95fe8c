// The font for names in everyday kanji and hanzi. It is large and seldom needed, so it is not in the download.

export async function fetchIdeographs() {
  const response = await fetch("ideographs.otf").catch(() => undefined);
  return response?.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
}
