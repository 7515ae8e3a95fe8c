// Draws the jar and its fruit, in the jar's own units.

import { INK, blank, byId } from "../by-hand/common.js";

export const WIDTH = 300;
const HEIGHT = 540;
/** The room around the jar's inside, for its glass and for the held fruit. */
const [SIDE, ABOVE, BELOW] = [22, 66, 22];
/** How many radii wide a fruit's picture is. */
const ART_RADII = 2.56;

const canvas = byId("jar");
const art = [];
let pen;

export function addArt(svg) {
  art.push(Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` }));
}

/** Where a pointer is across the jar. */
export function xOf(event) {
  const dot = new DOMPoint(event.offsetX * devicePixelRatio, 0);
  return pen ? dot.matrixTransform(pen.getTransform().inverse()).x : WIDTH / 2;
}

function box([x, y, width, height, corners], fill, outline) {
  pen.beginPath();
  pen.roundRect(x, y, width, height, corners);
  pen.fillStyle = fill;
  pen.fill();
  pen.lineWidth = 4;
  pen.strokeStyle = INK;
  if (outline) pen.stroke();
}

function dashes(from, to, pattern, color) {
  pen.beginPath();
  pen.moveTo(...from);
  pen.lineTo(...to);
  pen.setLineDash(pattern);
  pen.strokeStyle = color;
  pen.stroke();
  pen.setLineDash([]);
}

export function drawJar() {
  pen = blank(canvas, WIDTH + 2 * SIDE, HEIGHT + ABOVE + BELOW);
  pen.translate(SIDE, ABOVE);
  box([-13, 0, WIDTH + 26, HEIGHT + 19, [0, 0, 20, 20]], INK, true);
  box([-13, 0, WIDTH + 26, HEIGHT + 13, [0, 0, 18, 18]], "#d5f0ec", true);
  box([0, 0, WIDTH, HEIGHT, [0, 0, 6, 6]], "#fff8ea");
  box([16, 50, 14, 180, 7], "#fff");
  box([16, 242, 14, 36, 7], "#fff");
  box([-20, -10, WIDTH + 40, 20, 10], "#f0fbf8", true);
}

export function drawFruit(tier, x, y, radius, isHeld) {
  if (isHeld) dashes([x, radius], [x, HEIGHT], [0, 14], "#695577");
  const size = radius * ART_RADII;
  if (art[tier].complete) pen.drawImage(art[tier], x - size / 2, HEIGHT - y - size / 2, size, size);
}
