// What this page shares with those of the other two lessons that need no Bevy.
// The Japanese and Chinese in all three are model-translated.

export const INK = "#2e1f3e";
const TICK_MS = 1000 / 60;

const LOAD_FAILED = {
  en: "The lesson could not be loaded: ",
  ja: "レッスンを読み込めませんでした：",
  "zh-CN": "无法加载本课：",
};

const asked = new URLSearchParams(location.search).get("lang");
const language = Object.hasOwn(LOAD_FAILED, asked) ? asked : "en";
let memory;

export const byId = (id) => document.getElementById(id);
export const cssColor = (color) => `#${color.toString(16).padStart(6, "0")}`;
export const textAt = (at, length) => new TextDecoder().decode(new Uint8Array(memory.buffer, at, length));
export const floatsAt = (at, count) => [...new Float32Array(memory.buffer, at, count)];

/** Puts the reader's words into the page, and returns them. */
export function translate(languages) {
  const words = languages[language];
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-word]")) element.textContent = words[element.dataset.word];
  for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = words[element.dataset.label];
  return words;
}

/** Starts `lesson.wasm` with the functions that it may call, and returns its own. */
export async function load(page) {
  try {
    const response = await fetch("lesson.wasm");
    if (!response.ok) throw new Error(`lesson.wasm, ${response.status}`);
    const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), { page });
    memory = instance.exports.memory;
    return instance.exports;
  } catch (error) {
    document.body.textContent = LOAD_FAILED[language] + error.message;
    throw error;
  }
}

/** Calls `tick` 60 times a second whatever the display's rate, and `draw` once a frame. */
export function everyTick(tick, draw = () => {}) {
  let due = performance.now();
  requestAnimationFrame(function frame(now) {
    // Time spent hidden is not made up for.
    for (due = Math.max(due, now - 100); due <= now; due += TICK_MS) tick();
    draw();
    requestAnimationFrame(frame);
  });
}

/** Clears `canvas`, and returns its pen, set so that a picture of this size fits in the middle. */
export function blank(canvas, width, height) {
  const across = Math.round(canvas.clientWidth * devicePixelRatio);
  const down = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  const pen = canvas.getContext("2d");
  const scale = Math.min(across / width, down / height);
  pen.resetTransform();
  pen.clearRect(0, 0, across, down);
  pen.setTransform(scale, 0, 0, scale, (across - width * scale) / 2, (down - height * scale) / 2);
  pen.lineJoin = pen.lineCap = "round";
  return pen;
}

/** Leaves an element alone unless its text is new, so that a screen reader hears it once. */
export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = text;
}
