// Hands the player a file.

// Safari reads the file only once the player has agreed to the download.
const OFFERED_MS = 10 * 60_000;

export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), OFFERED_MS);
}
