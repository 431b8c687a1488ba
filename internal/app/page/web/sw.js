// The app's service worker. It serves every file from one cache, so that a page never mixes two versions.

/** The builder puts this version's name and files here. @type {{cache: string, files: string[]}} */
const BUILD = { cache: "", files: [] };

/** @type {any} */
const worker = self;
/** Several apps may share a host, and with it the names of caches. */
const PREFIX = `${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.cache;

async function fillCache() {
  const cache = await caches.open(CACHE);
  const add = async (/** @type {string} */ file) => (await cache.match(file)) ?? cache.add(new Request(file, { cache: "no-cache" }));
  await Promise.all(BUILD.files.map(add));
}

async function dropOldCaches() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  return (await caches.match(url, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(fillCache());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOldCaches());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event.request));
worker.onmessage = () => worker.skipWaiting();
