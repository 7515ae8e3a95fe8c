// Sliders, pointer and keys for the lesson's jar.

import { byId, everyTick, load, setText, textAt, translate } from "../by-hand/common.js";
import { WIDTH, addArt, drawFruit, drawJar, xOf } from "./jar.js";

/** Where the fruit that the page opens with were dropped. */
const OPENING = [230, 280, 20, 190, 20, 260, 170, 280, 40, 170, 170, 140, 110, 260, 30, 140];
const KEY_STEP = 15;

translate({
  en: {
    jar: "The jar. The left and right arrows aim, and Space drops a fruit.",
    score: "Score", full: "Full!", classic: "Reset sliders", empty: "Empty the jar",
    spring: "Spring", damping: "Damping", gravity: "Gravity", bounce: "Bounce",
  },
  ja: {
    jar: "ビン。左右の矢印キーでねらい、スペースでフルーツを落とします。",
    score: "スコア", full: "いっぱい！", classic: "値を戻す", empty: "ビンを空に",
    spring: "ばね", damping: "減衰", gravity: "重力", bounce: "反発",
  },
  "zh-CN": {
    jar: "罐子。用左右方向键瞄准，按空格键放下水果。",
    score: "得分", full: "满了！", classic: "重置滑块", empty: "清空罐子",
    spring: "弹簧", damping: "阻尼", gravity: "重力", bounce: "反弹",
  },
});

const jar = byId("jar");
const sliders = ["gravity", "damping", "bounce", "spring"].map(byId);
let [x, wantsDrop] = [WIDTH / 2, false];

const lesson = await load({
  add_art: (at, length) => addArt(textAt(at, length)),
  show_fruit: drawFruit,
  show_jar(score, count, isFull) {
    drawJar();
    setText(byId("score"), score);
    jar.dataset.fruit = count;
    byId("full").hidden = !isFull;
  },
  show_rules(...values) {
    sliders.forEach((slider, i) => {
      slider.value = slider.previousElementSibling.value = values[i].toFixed(2);
      slider.style.setProperty("--filled", `${(100 * (values[i] - slider.min)) / (slider.max - slider.min)}%`);
    });
  },
});

function empty() {
  wantsDrop = false;
  lesson.empty();
}

function drop() {
  if (byId("full").hidden) wantsDrop = true;
  else empty();
}

for (const slider of sliders) slider.oninput = () => lesson.set_rules(...sliders.map((it) => it.valueAsNumber));
byId("classic").onclick = () => lesson.set_classic_rules();
byId("empty").onclick = empty;
jar.onpointerdown = jar.onpointermove = (event) => (x = xOf(event));
jar.onpointerup = drop;
jar.onkeydown = (event) => {
  if (event.key === "ArrowLeft") x = Math.max(x - KEY_STEP, 0);
  else if (event.key === "ArrowRight") x = Math.min(x + KEY_STEP, WIDTH);
  else if ([" ", "Enter", "ArrowDown"].includes(event.key)) drop();
  else return;
  event.preventDefault();
};

lesson.send_art();
lesson.set_classic_rules();
for (const at of OPENING) {
  for (let tick = 0; tick < 60; tick++) lesson.tick(at, tick === 0);
}
everyTick(
  () => {
    // A press that comes too soon after the last drop is kept until the jar is ready.
    if (lesson.tick(x, wantsDrop)) wantsDrop = false;
  },
  () => lesson.show(x),
);
