// Loads the page's wasm and the worker's, and gives the page `window.topoi`.

/** What go-app expects of its own index.html. */
function prepareForGoApp() {
  Object.assign(window, { goappGetenv: () => "" });
  for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      window[name].length;
    } catch {
      const nothing = () => null;
      Object.defineProperty(window, name, { value: { length: 0, key: nothing, getItem: nothing, setItem: nothing, removeItem: nothing } });
    }
  }
}

/** @param {string} message */
function showCrash(message) {
  const banner = /** @type {HTMLElement} */ (document.getElementById("crash"));
  banner.textContent = message;
  banner.hidden = false;
}

function workerName() {
  const usesSIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11];
  const scalar = new URLSearchParams(location.search).get("kernel") === "scalar" || !WebAssembly.validate(new Uint8Array(usesSIMD));
  return scalar ? "worker-scalar.wasm" : "worker-simd.wasm";
}

async function boot() {
  const worker = workerName();
  const bar = /** @type {HTMLProgressElement} */ (document.getElementById("loading"));
  bar.max = site.assets["app.wasm"].size + site.assets[worker].size;
  /** @param {number} bytes */
  const advance = (bytes) => void (bar.value += bytes);
  const page = compileAsset("app.wasm", advance);
  const script = fetchAsset("worker.js").then((response) => response.text());
  /** @type {Program} */
  const program = { module: await compileAsset(worker, advance), script: new Blob([await script], { type: "text/javascript" }) };

  prepareForGoApp();
  const topoi = {
    onFiles,
    /** @type {(onReady: (worker: Worker) => void, onEnded: (cause: string) => void) => void} */
    startWorker: (onReady, onEnded) => spawn(program, false, onReady, onEnded),
    /** @type {(location: string) => Promise<Blob>} */
    fetchBlob: (location) => fetchAsset(location).then((response) => response.blob()),
    /** @type {(location: string) => Promise<string>} */
    fetchText: (location) => fetchAsset(location).then((response) => response.text()),
    /** @type {(onUpdate: (reload: () => void) => void) => void} */
    keepOffline: (onUpdate) => void (site.serviceWorker && keepOffline(worker, onUpdate)),
  };
  Object.assign(window, { topoi });
  const go = new Go();
  go.exit = () => showCrash("Topoi has stopped because of a fault. Reload the page: your project comes back as it was last saved.");
  await go.run(await WebAssembly.instantiate(await page, go.importObject));
}

boot().catch((error) => showCrash(`Topoi could not start (${error}). Check the connection and reload, or try a current Chrome, Edge or Firefox.`));
