/**
 * Installs the service worker, which keeps the site for offline use.
 * @param {string} worker the asset that this browser runs
 * @param {(reload: () => void) => void} onUpdate is called when a new version has been fetched
 */
async function keepOffline(worker, onUpdate) {
  let registration;
  try {
    registration = await navigator.serviceWorker.register(`${site.serviceWorker}?worker=${worker}`);
  } catch {
    return; // not allowed here; the page works without it
  }
  /** @param {ServiceWorker | null} next */
  const offer = (next) => {
    if (next?.state === "installed" && navigator.serviceWorker.controller) {
      onUpdate(() => {
        next.addEventListener("statechange", () => next.state === "activated" && location.reload());
        next.state === "installed" ? next.postMessage("take over") : location.reload();
      });
    }
  };
  /** @param {ServiceWorker | null} next */
  const watch = (next) => next?.addEventListener("statechange", () => offer(next));
  offer(registration.waiting);
  watch(registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}
