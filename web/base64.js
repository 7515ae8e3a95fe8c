// Bytes as text, for JSON and for localStorage.

// A call takes only so many arguments.
const CHUNK = 8192;

export function toBase64(bytes) {
  let text = "";
  for (let start = 0; start < bytes.length; start += CHUNK) {
    text += String.fromCharCode(...bytes.subarray(start, start + CHUNK));
  }
  return btoa(text);
}

export function fromBase64(encoded) {
  const text = atob(encoded);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}
