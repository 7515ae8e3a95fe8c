// What a PNG or a JPEG shows of itself without being decoded. A browser gives up on a vast one
// without saying why, and some take one that is cut short, with the rest left blank.

const FRAMES = [0xffc0, 0xffc1, 0xffc2];
const [START_OF_IMAGE, START_OF_SCAN, END_OF_IMAGE] = [0xffd8, 0xffda, 0xffd9];
const [PNG, IEND] = [0x89504e47, 0x49454e44];

function ofPng(file) {
  let at = 8;
  while (at + 8 <= file.byteLength && file.getUint32(at + 4) !== IEND) at += 12 + file.getUint32(at);
  return { pixels: file.getUint32(16) * file.getUint32(20), isCutShort: at + 8 > file.byteLength };
}

// The end is sought past the headers, whose thumbnail has its own. A phone may put a video after it.
function ofJpeg(file) {
  let [at, pixels] = [2, 0];
  while (at + 9 <= file.byteLength && file.getUint16(at) !== START_OF_SCAN) {
    if (file.getUint16(at) < FRAMES[0] || file.getUint16(at) === 0xffff) break;
    if (FRAMES.includes(file.getUint16(at))) pixels = file.getUint16(at + 5) * file.getUint16(at + 7);
    at += 2 + file.getUint16(at + 2);
  }
  let end = file.byteLength - 2;
  while (end >= at && file.getUint16(end) !== END_OF_IMAGE) end -= 1;
  return { pixels, isCutShort: end < at };
}

export function outline(buffer) {
  const file = new DataView(buffer);
  if (file.byteLength >= 24 && file.getUint32(0) === PNG) return ofPng(file);
  if (file.byteLength >= 2 && file.getUint16(0) === START_OF_IMAGE) return ofJpeg(file);
  return { pixels: 0, isCutShort: false };
}
