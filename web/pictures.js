// Has the browser turn a photo into the small, square, upright PNG that the arcade takes.

import { outline } from "./outline.js";

// These three are those of `Pictures` and `Picture` in crates/front.
const MOST_BYTES = 50 * 2 ** 20;
const MOST_PIXELS = 70_000_000;
const SIDE = 256;

const NAME = /\.(png|jpe?g|jfif|webp|gif|hei[cf]|avif|bmp|tiff?|dng|jxl|svg)$/i;
const READ_EVERYWHERE = /^(\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF....WEBP)/s;
const HEIC = /^....ftyp(hei[cxms]|hev[cx]|m[is]f1)/s;

/** Its message is the name of one of the arcade's. */
export class Refusal extends Error {}

const startOf = async (file) => String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));

export async function isPicture(file) {
  const start = await startOf(file);
  return NAME.test(file.name) || READ_EVERYWHERE.test(start) || HEIC.test(start);
}

/** Its upright size. A browser reads only the header of an image that is never shown. */
async function measure(file) {
  const image = new Image();
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: URL.createObjectURL(file) }));
    return [image.naturalWidth, image.naturalHeight];
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

async function shrink(file, width, height) {
  const side = Math.min(width, height);
  // To twice the size first, so that a phone is never left holding the whole photo.
  const scale = Math.min(1, (2 * SIDE) / side);
  const [resizeWidth, resizeHeight] = [width, height].map((length) => Math.round(scale * length));
  const bitmap = await createImageBitmap(file, { resizeWidth, resizeHeight, resizeQuality: "high" });
  const [across, down] = [(bitmap.width * side) / width, (bitmap.height * side) / height];
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const pen = Object.assign(canvas.getContext("2d", { willReadFrequently: true }), { imageSmoothingQuality: "high" });
  pen.drawImage(bitmap, (bitmap.width - across) / 2, (bitmap.height - down) / 2, across, down, 0, 0, SIDE, SIDE);
  bitmap.close();
  const png = await new Promise((done) => canvas.toBlob(done, "image/png"));
  return new Uint8Array(await png.arrayBuffer());
}

function checkPixels(count) {
  if (count > MOST_PIXELS) throw new Refusal("pictures-too-many-pixels");
}

/** The PNG's bytes, or else a `Refusal`. */
export async function squareOf(file) {
  if (file.size > MOST_BYTES) throw new Refusal("pictures-too-many-bytes");
  const start = await startOf(file);
  const refuse = () => {
    if (HEIC.test(start)) throw new Refusal("pictures-heic");
    throw new Refusal(READ_EVERYWHERE.test(start) ? "pictures-damaged" : "pictures-unknown-format");
  };
  const { pixels, isCutShort } = outline(await file.arrayBuffer());
  checkPixels(pixels);
  if (isCutShort) refuse();
  const [width, height] = await measure(file).catch(refuse);
  checkPixels(width * height);
  return shrink(file, width, height).catch(refuse);
}
