// Hands the typed text to the lesson, and paints the faces that come back.

import { INK, blank, byId, cssColor, floatsAt, load, textAt, translate } from "../by-hand/common.js";
import { WORDS } from "./words.js";

const SIZE = 400;
/** Where a step along each axis goes on the screen. */
const AXES = { x: [0.81, 0.25], y: [0, -0.91], z: [-0.59, 0.34] };

const words = translate(WORDS);
const [text, piece, verdict] = ["text", "piece", "verdict"].map(byId);
const buttons = [...byId("turns").children];
let [characters, faces] = [[], []];

function say(message, isFault) {
  verdict.textContent = message;
  text.ariaInvalid = isFault;
  document.body.classList.toggle("faulty", isFault);
  for (const button of buttons) button.disabled = isFault;
}

function drawAxes(pen) {
  // In the canvas's bottom left corner, whatever its shape.
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, piece.height);
  pen.translate(42, -32);
  Object.assign(pen, { font: "800 16px Baloo, sans-serif", textAlign: "center", textBaseline: "middle", lineWidth: 3 });
  for (const [name, [x, y]] of Object.entries(AXES)) {
    pen.strokeStyle = pen.fillStyle = getComputedStyle(byId(name)).getPropertyValue("--axis");
    pen.stroke(new Path2D(`M0 0L${28 * x} ${28 * y}`));
    pen.fillText(name, 44 * x, 44 * y);
  }
}

function draw() {
  const pen = blank(piece, SIZE, SIZE);
  pen.strokeStyle = INK;
  for (const { corners, color } of faces) {
    const path = new Path2D(`M${corners}Z`);
    // Thinner for the small cubes of a long piece.
    pen.lineWidth = Math.min(4, Math.abs(corners[2] - corners[0]) / 12);
    pen.fillStyle = color;
    pen.fill(path);
    pen.stroke(path);
  }
  drawAxes(pen);
  piece.dataset.faces = faces.map(({ corners }) => corners.slice(0, 2).map(Math.round)).join(" ");
}

const lesson = await load({
  typed: (index) => characters[index]?.codePointAt(0) ?? -1,
  show_text: (at, length) => (text.value = textAt(at, length)),
  show_piece(cubes, orientations) {
    faces = [];
    Object.assign(piece.dataset, { cubes, orientations });
    say(words.counts(cubes, orientations), false);
  },
  show_face: (at, color) => faces.push({ corners: floatsAt(at, 8), color: cssColor(color) }),
  show_unknown: (line, column, code) => say(words.at(line, column) + words.unknown(JSON.stringify(String.fromCodePoint(code))), true),
  show_two_pivots: (line, column) => say(words.at(line, column) + words.twoPivots, true),
  show_no_pivot: () => say(words.noPivot, true),
});

function read() {
  // A Japanese or Chinese keyboard types wide forms of the same characters.
  characters = [...text.value.toWellFormed().normalize("NFKC").replaceAll("。", ".").replaceAll("ー", "-")];
  lesson.read_typed();
  draw();
}

buttons.forEach((button, axis) => {
  button.onclick = () => {
    lesson.turn_about(axis);
    draw();
  };
});
addEventListener("keydown", (event) => {
  const isPlain = event.target !== text && !event.ctrlKey && !event.metaKey;
  if (isPlain) buttons.find((button) => button.id === event.key.toLowerCase())?.click();
});
text.oninput = read;
lesson.send_screw();
read();
new ResizeObserver(draw).observe(piece);
document.fonts.ready.then(draw);
