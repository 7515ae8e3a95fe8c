// Leads from ?source=NAME or ?chapter=NAME, where NAME is a system's type name, or from ?page=PATH.

const query = new URLSearchParams(location.search);
const language = Object.keys(WORDS.language).find((code) => code === query.get("lang")) ?? "en";
const own = (table, key) => (Object.hasOwn(table, key) ? table[key] : undefined);

/** `<a::B<C> as D>::e::{{closure}}` has the parts a, B and e. */
function partsOf(name) {
  let plain = name.replaceAll("->", "");
  for (let last; plain !== last; ) [last, plain] = [plain, plain.replace(/(?<=\w)<[^<>]*>/g, "")];
  plain = plain.replace(/^<(\S+) as [^>]*>/, "$1").replace(/<impl (?:[^>]*[ :])?(\w+)>/, "$1");
  return plain.split("::").filter((part) => part && !part.startsWith("{"));
}

/** The module that a name is in, with the line of its item. */
function locate(name) {
  const parts = partsOf(name);
  for (let length = parts.length; length > 0; length -= 1) {
    const module = own(PLACES.modules, parts.slice(0, length).join("::"));
    if (!module) continue;
    const rest = parts.slice(length);
    const line = [rest.slice(-2).join("::"), rest.at(-1)].map((key) => own(module.lines, key)).find(Boolean);
    // A function may have the name of a module beside it.
    if (line) return { ...module, line };
  }
  return own(PLACES.modules, parts.join("::"));
}

const translated = (page) => [`${language}/${page}`, page].find((it) => PLACES.pages.includes(it));

function sourceOf(name) {
  const place = locate(name);
  return place && place.page + (place.line ? `#L${place.line}` : "");
}

/** The mentions have the course first. */
function chapterOf(name) {
  const place = locate(name);
  if (!place) return undefined;
  let mention = PLACES.mentions.find(({ path, line }) => path === place.file && line === place.line);
  for (let path = place.file; path && !mention; path = path.replace(/\/?[^/]*$/, "")) {
    mention = PLACES.mentions.find((mention) => mention.path === path);
  }
  return mention && `${translated(mention.page)}#${mention.anchor}`;
}

const FINDERS = { source: sourceOf, chapter: chapterOf, page: (page) => translated(`${page}.html`) };
const kind = Object.keys(FINDERS).find((kind) => query.has(kind));
const address = kind ? FINDERS[kind](query.get(kind)) : translated("index.html");
if (address) {
  location.replace(address);
} else {
  document.documentElement.lang = language;
  document.querySelector("h1").textContent = word("unknown");
  document.querySelector("#asked").textContent = query.get(kind);
  document.querySelector("#why").textContent = kind === "page" ? "" : word("unknown-why");
  Object.assign(document.querySelector("a"), { href: translated("index.html"), textContent: word("title") });
  document.querySelector("main").hidden = false;
}
