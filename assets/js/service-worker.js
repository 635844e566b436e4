// Keeps one version of the site. The build puts `release` before this script, so each build is an update.

const scope = /** @type {ServiceWorkerGlobalScope & typeof globalThis} */ (self);
// Sites in other folders of the same host share its caches.
const cachePrefix = `topoi ${scope.registration.scope} `;
const cacheName = cachePrefix + release.id;

scope.addEventListener("install", (event) => {
  const worker = release.workers[new URL(location.href).searchParams.get("worker") ?? ""];
  const requests = [new Request("./", { cache: "reload" }), ...release.files, worker];
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)));
});

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

scope.addEventListener("activate", (event) => event.waitUntil(takeOver()));

scope.addEventListener("message", () => scope.skipWaiting());

scope.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method === "GET" && url.href.startsWith(scope.registration.scope)) {
    const path = url.pathname.replace(/\/index\.html$/, "/");
    event.respondWith(caches.match(path, { cacheName, ignoreVary: true }).then((kept) => kept ?? fetch(event.request)));
  }
});
