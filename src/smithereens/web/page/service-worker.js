// Keeps a whole version of the site, so that it plays offline. A browser allows this only over HTTPS.

/** Assembly writes the site's own version and files here. */
const SITE = { version: "", files: [""] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `smithereens ${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;

worker.addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(SITE.files)));
});

// This comes only once no page of an older version is open.
worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherVersions());
});

worker.addEventListener("fetch", (event) => {
  event.respondWith(event.request.mode === "navigate" ? latestPage(event.request) : part(event.request));
});

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function latestPage(request) {
  try {
    return await fetch(request);
  } catch {
    return (await caches.match("index.html", { cacheName: CACHE })) ?? Response.error();
  }
}

/**
 * A part is named by its hash, so one from any version's cache is the right one.
 * @param {Request} request
 */
async function part(request) {
  return (await caches.match(request)) ?? fetch(request);
}
