// The player's own pictures, which the browser decodes.

import assert from "node:assert/strict";
import test from "node:test";
import { open } from "./support/harness.js";
import { scratchFile } from "./support/native.js";
import { UPRIGHT, claiming, corners, photo } from "./support/photos.js";
import { until } from "./support/waiting.js";

const slot = (number) => `pictures/fruit/${String(number).padStart(2, "0")}.png`;
const stored = (arcade, number) => until(async () => (await arcade.files()).get(slot(number)), slot(number));

/** Gives files to the picker, as its dialog would. */
const pick = (arcade, files) =>
  arcade.page.evaluate((files) => {
    const [input, chosen] = [document.querySelector("#picture-chooser"), new DataTransfer()];
    for (const bytes of files) chosen.items.add(new File([new Uint8Array(bytes)], "image.jpg"));
    input.files = chosen.files;
    input.dispatchEvent(new Event("change"));
  }, files.map((bytes) => [...bytes]));

test("a photo that is stored on its side becomes an upright fruit, which outlasts a reload", async (t) => {
  const arcade = await open(t);
  await arcade.reach("Menu");
  await arcade.drop(scratchFile("IMG_0001.JPG", await photo(arcade.page, 6)));
  await arcade.says("Your picture is now number 1 in Fruit");
  const png = await stored(arcade, 1);
  assert.deepEqual(await corners(arcade.page, png), UPRIGHT);
  assert.doesNotMatch(png.toString("latin1"), /exif/i);

  await arcade.page.goto(`${arcade.host.address}?game=fruit`);
  await arcade.reach("Playing");
  await arcade.picture("own-fruit");
  await arcade.drop(scratchFile("IMG_0002.JPG", await photo(arcade.page, 1)));
  await arcade.says("Your picture is now number 2 in Fruit");
  assert.deepEqual(await stored(arcade, 1), png);
});

test("photos of one name and every orientation can be picked at once", async (t) => {
  const arcade = await open(t);
  await arcade.reach("Menu");
  const orientations = [1, 2, 3, 4, 5, 6, 7, 8];
  const photos = [];
  for (const orientation of orientations) photos.push(await photo(arcade.page, orientation));
  await pick(arcade, photos);
  await arcade.says("8 of your pictures are now in Fruit");
  for (const number of orientations) {
    assert.deepEqual(await corners(arcade.page, await stored(arcade, number)), UPRIGHT, `orientation ${number}`);
  }
});

test("a picture that is too large or broken is refused with its cause", async (t) => {
  const arcade = await open(t);
  await arcade.reach("Menu");
  const good = await photo(arcade.page, 1);
  const refuses = async (cause, name, bytes, padding) => {
    await arcade.drop(scratchFile(name, bytes), padding);
    await arcade.says(`${name} is ${cause}`);
  };
  await refuses("larger than the limit of 50 MB", "heavy.jpg", good, 50 * 2 ** 20);
  await refuses("larger than the limit of 70 megapixels", "wide.jpg", claiming(good, 10_000, 7_001));
  await refuses("larger than the limit of 70 megapixels", "vast.jpg", claiming(good, 60_000, 60_000));
  await refuses("damaged or cut short", "cut.jpg", good.subarray(0, -500));
  await refuses("a HEIC photo", "IMG_0003.HEIC", "\0\0\0\x18ftypheic\0\0\0\0mif1heic");
  await refuses("not a PNG, JPEG, WebP or GIF", "page.png", "<html></html>");
  assert.deepEqual([...(await arcade.files()).keys()].filter((path) => path.startsWith("pictures/")), []);
});
