// Keeps one whole version of the site, and serves it without the network.
// `cargo xtask site` puts VERSION and FILES before this text, so any change installs it anew.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
/** Other folders of this host may hold other copies. */
const PREFIX = `inarow ${HOME} `;
const CACHE = PREFIX + VERSION;

/** One bad download fails the whole version, and the next visit tries again. */
async function install() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string[]} */ [file, integrity]) => {
    /** @param {RequestCache} mode */
    const add = (mode) => cache.add(new Request(file, { integrity, cache: mode }));
    // The browser's own cache may hold the last version's file, or a filter's notice.
    if (!(await cache.match(file))) await add("default").catch(() => add("reload"));
  };
  await Promise.all(Object.entries(FILES).map(keep));
  await worker.skipWaiting();
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function serve(request) {
  const address = request.url.replace(`${HOME}index.html`, HOME);
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(address, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(serve(event.request)));
