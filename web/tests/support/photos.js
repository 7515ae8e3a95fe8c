// Makes photos as a phone saves them, and looks at what became of them.

/** The colours of an upright photo's quarters, row by row. */
export const UPRIGHT = ["#f00", "#0f0", "#00f", "#ff0"];

// For each EXIF orientation, which upright quarter is stored in each place.
const STORED = ["0123", "1032", "3210", "2301", "0213", "1302", "3120", "2031"];

/** A JPEG whose centre square has four colours, between black sides that the crop must lose. */
export async function photo(page, orientation, [width, height] = [1200, 600]) {
  const colours = [...STORED[orientation - 1]].map((quarter) => UPRIGHT[quarter]);
  const address = await page.evaluate(([colours, width, height]) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const [pen, half] = [canvas.getContext("2d"), height / 2];
    colours.forEach((colour, place) => {
      pen.fillStyle = colour;
      pen.fillRect(width / 2 - half + (place % 2) * half, (place >> 1) * half, half, half);
    });
    return canvas.toDataURL("image/jpeg");
  }, [colours, width, height]);
  const jpeg = Buffer.from(address.split(",")[1], "base64");
  const exif = `ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`;
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif.replaceAll(" ", ""), "hex"), jpeg.subarray(2)]);
}

/** The same JPEG, with another size in its header. */
export function claiming(jpeg, width, height) {
  const copy = Buffer.from(jpeg);
  const frame = copy.indexOf("ffc00011", "hex");
  copy.writeUInt16BE(height, frame + 5);
  copy.writeUInt16BE(width, frame + 7);
  return copy;
}

/** The colours near a square picture's corners, in the form of `UPRIGHT`. */
export function corners(page, png) {
  return page.evaluate(async (bytes) => {
    const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)], { type: "image/png" }));
    const { width, height } = bitmap;
    const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    pen.drawImage(bitmap, 0, 0);
    const colour = ([x, y]) => [...pen.getImageData(x * width, y * height, 1, 1).data.slice(0, 3)];
    const places = [[0.05, 0.05], [0.95, 0.05], [0.05, 0.95], [0.95, 0.95]];
    return places.map((place) => `#${colour(place).map((level) => (level > 127 ? "f" : "0")).join("")}`);
  }, [...png]);
}
