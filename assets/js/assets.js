// Gets the site's assets, from the server or from inside the single file.

/** @type {{assets: Record<string, {url?: string, size: number}>, serviceWorker?: string}} */
const site = JSON.parse(document.getElementById("site")?.textContent ?? "");

/**
 * @param {string} location an asset's name, or a URL on the sample server
 * @param {number} [patience] milliseconds to wait for an answer
 * @returns {Promise<Response>}
 */
async function fetchAsset(location, patience) {
  const asset = site.assets[location];
  if (asset && !asset.url) {
    const packed = await fetch(`data:;base64,${document.getElementById(location)?.textContent}`);
    return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")));
  }
  const response = await fetch(asset?.url ?? location, { signal: patience ? AbortSignal.timeout(patience) : null });
  if (!response.ok) {
    throw new Error(`the server answered ${response.status}`);
  }
  return response;
}

/**
 * @param {string} name
 * @param {(bytes: number) => void} onBytes is told of each piece as it arrives
 * @returns {Promise<WebAssembly.Module>}
 */
async function compileAsset(name, onBytes) {
  const response = await fetchAsset(name);
  const counter = new WritableStream({ write: (/** @type {Uint8Array} */ piece) => onBytes(piece.length) });
  response.clone().body?.pipeTo(counter).catch(() => {}); // the compiler reports a broken download
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
