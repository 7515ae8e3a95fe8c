// Finds the sections that hold every word asked for. It looks for them anywhere in the text, so
// that it needs no spaces between words.

const MOST_RESULTS = 20;
const TEASER = { before: 40, length: 160 };
const field = document.querySelector("#search input");
const results = document.querySelector("#search ol");

let loading;
const loadSections = () =>
  (loading ??= new Promise((onload, onerror) => {
    document.head.append(element("script", { src: `${path_to_root}sections.js`, onload, onerror }));
  }));

const patternOf = (words) => new RegExp(`(${words.map((it) => it.replace(/[^\p{L}\p{N}]/gu, "\\$&")).join("|")})`, "gi");

/** 0 if a word is missing. A title counts for most, and a chapter's own most of all. */
function score({ chapter, heading, text }, patterns) {
  const scores = patterns.map((pattern) => {
    const count = (text) => text.match(pattern)?.length ?? 0;
    return (count(heading) && 10) + (count(chapter) && 5) + Math.min(count(text), 4);
  });
  return scores.includes(0) ? 0 : scores.reduce((a, b) => a + b);
}

function result({ page, anchor, chapter, heading, text }, pattern) {
  const marked = (text) => text.split(pattern).map((piece, index) => (index % 2 ? element("mark", {}, piece) : piece));
  const start = Math.max(0, text.search(pattern) - TEASER.before);
  const end = start + TEASER.length;
  const teaser = (start > 0 ? "…" : "") + text.slice(start, end) + (end < text.length ? "…" : "");
  const title = element("b", {}, ...marked(heading === chapter ? chapter : `${chapter} › ${heading}`));
  const href = `${document.documentElement.dataset.root}${page}#${anchor}`;
  return element("li", {}, element("a", { href }, title, ...marked(teaser)));
}

async function search() {
  await loadSections();
  const words = field.value.split(/\s+/).filter(Boolean);
  results.hidden = words.length === 0;
  if (results.hidden) return;
  const patterns = words.map((it) => patternOf([it]));
  const scored = SECTIONS.map((section) => [score(section, patterns), section]).filter(([score]) => score > 0);
  const best = scored.sort(([a], [b]) => b - a).slice(0, MOST_RESULTS);
  results.replaceChildren(...best.map(([, section]) => result(section, patternOf(words))));
  if (best.length === 0) results.append(element("li", { className: "nothing" }, word("nothing-found")));
}

field.oninput = field.onfocus = search;
addEventListener("click", ({ target }) => (results.hidden ||= target !== field));
addEventListener("keydown", (event) => {
  const stops = [field, ...results.querySelectorAll("a")];
  const at = stops.indexOf(event.target);
  // An input method has its own use for these keys.
  if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "/" && at !== 0) field.focus();
  else if (at < 0) return;
  else if (event.key === "ArrowDown") stops[at + 1]?.focus();
  else if (event.key === "ArrowUp") stops[at - 1]?.focus();
  else if (event.key === "Enter" && at === 0 && !results.hidden) stops[1]?.click();
  else if (event.key === "Escape") results.hidden = true;
  else return;
  event.preventDefault();
});
