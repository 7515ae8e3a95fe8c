// The page's half of `Canvas`: it draws the circles that it is given, and says which keys are held.

import { INK, blank, byId, cssColor, everyTick, load, setText, textAt, translate } from "./common.js";

const [WIDTH, HEIGHT] = [800, 600];
/** Room around the field, so that a circle at its edge is whole. */
const MARGIN = 20;
const LETTERS = { KeyW: "W", KeyA: "A", KeyS: "S", KeyD: "D", ArrowUp: "W", ArrowLeft: "A", ArrowDown: "S", ArrowRight: "D" };

translate({
  en: { field: "A hero, its dog and a tree. W, A, S and D move the hero.", up: "Up", left: "Left", down: "Down", right: "Right" },
  ja: { field: "主人公と犬と木。W、A、S、Dで主人公が動きます。", up: "上", left: "左", down: "下", right: "右" },
  "zh-CN": { field: "主角、它的狗和一棵树。用 W、A、S、D 移动主角。", up: "上", left: "左", down: "下", right: "右" },
});

const buttons = [...byId("keys").children];
const hold = (button, isHeld) => button.classList.toggle("held", isHeld);
for (const [type, isHeld] of [["keydown", true], ["keyup", false]]) {
  addEventListener(type, (event) => {
    if (!LETTERS[event.code] || (isHeld && (event.ctrlKey || event.metaKey || event.altKey))) return;
    event.preventDefault();
    hold(byId(LETTERS[event.code]), isHeld);
  });
}
for (const button of buttons) {
  button.onpointerdown = () => hold(button, true);
  button.onpointerup = button.onpointerleave = () => hold(button, false);
  button.oncontextmenu = (event) => event.preventDefault();
}
addEventListener("blur", () => buttons.forEach((button) => hold(button, false)));

let pen;

function clear() {
  pen = blank(byId("field"), WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN);
  pen.translate(MARGIN, MARGIN);
  for (let x = 0; x < WIDTH; x += 100) {
    for (let y = 0; y < HEIGHT; y += 100) {
      pen.fillStyle = (x + y) % 200 ? "#4c3a6b" : "#54417a";
      pen.fillRect(x, y, 100, 100);
    }
  }
}

function disc(x, y, radius, color) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = color;
  pen.fill();
}

function circle(x, y, trueRadius, color) {
  // The canvas is about half the window's size, so the small circles are helped a little.
  const radius = trueRadius + 7;
  disc(x, y + 5, radius + 4, INK);
  disc(x, y, radius + 4, INK);
  disc(x, y, radius, cssColor(color));
  disc(x - radius * 0.35, y - radius * 0.35, radius * 0.25, "#fff8eab0");
}

function row(entity, color, at, length) {
  const line = byId(`entity-${entity}`) ?? Object.assign(byId("world").insertRow(), { id: `entity-${entity}` });
  line.style.setProperty("--color", cssColor(color));
  [entity, ...textAt(at, length).split("\t")].forEach((text, i) => setText(line.cells[i] ?? line.insertCell(), text));
}

const lesson = await load({
  is_visible: () => !document.hidden,
  is_held: (letter) => byId(String.fromCharCode(letter)).classList.contains("held"),
  clear,
  circle,
  row,
});
everyTick(lesson.frame);
