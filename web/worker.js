// Keeps one whole version of the site, to be played offline.
//
// A version's files are in a folder named after their contents, which the page names. So a page
// cannot load a file of another version, and a new worker can take over without touching a run.

// scripts/assemble-site fills these in. FILES has each path's hash.
const VERSION = "{version}";
const FILES = {};

const HOME = registration.scope;
// Copies under other paths of this host have caches of their own.
const CACHE_PREFIX = `pentacade ${HOME} `;
const CACHE = CACHE_PREFIX + VERSION;

// A host that is half-way through an upload fails this, and the version in use stays.
async function install() {
  const page = await fetch("index.html", { cache: "no-cache" });
  const html = await page.text();
  if (!page.ok || !html.includes(VERSION)) throw new Error("the page is of another version");
  const fetchWhole = async ([path, integrity]) => {
    const response = await fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
    return [path, response];
  };
  const responses = await Promise.all(Object.entries(FILES).map(fetchWhole));
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map(([path, response]) => cache.put(path, response)));
  // A new response, since a browser will not show one that was redirected.
  await cache.put(HOME, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await skipWaiting();
}

// The version before this one stays, for a page that is still loading it.
async function removeOldVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

// Or whatever is served at this address next would never be seen.
async function retireIfGone() {
  const response = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  if ([404, 410].includes(response?.status)) await registration.unregister();
}

async function answer(request, key) {
  const kept = await caches.match(key, { cacheName: CACHE });
  return kept ?? (key === HOME ? undefined : await caches.match(key)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(removeOldVersions()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !address.startsWith(HOME)) return;
  const path = address.slice(HOME.length);
  if (["", "index.html"].includes(path)) {
    event.respondWith(answer(request, HOME));
    event.waitUntil(retireIfGone());
  } else if (path in FILES || /^app-[0-9a-f]+\//.test(path)) {
    event.respondWith(answer(request, address));
  }
});
