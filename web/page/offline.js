// The service worker of an exported game, which then plays with no network. Its address lists the game's files
// and its language, and has a hash of the page, so that a browser installs it again for each new upload.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const query = new URLSearchParams(location.search);
const language = query.get("language")?.split("-")[0];
/** @param {string} name */
const isInAnotherLanguage = (name) => name.endsWith(".ftl") && name.includes("/") && name.split("/")[1].split(/[-.]/)[0] !== language;
const files = [...query].filter(([name, value]) => !value && !isInAnotherLanguage(name)).map(([name]) => scope + name);
/** Games on one host share their caches. */
const prefix = `gullet ${scope} `;
const cacheName = prefix + location.href;

async function keepFiles() {
  const cache = await caches.open(cacheName);
  await cache.addAll([new Request(scope, { cache: "no-cache" }), ...files]);
  await worker.skipWaiting();
}

async function dropOlderUploads() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {string} address */
const kept = (address) => caches.match(address, { cacheName });

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderUploads()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  // The page comes from the network if it can, so that a new upload is seen. The other files never change.
  if ([scope, `${scope}index.html`].includes(address)) {
    event.respondWith(fetch(event.request, { cache: "no-cache" }).catch(async () => (await kept(scope)) ?? Response.error()));
  } else if (files.includes(address)) {
    event.respondWith(kept(address).then((response) => response ?? fetch(event.request)));
  }
});
