// Gets the site's assets, from the server or from inside the single file.

/** @type {{assets: Record<string, {url?: string, size: number}>, serviceWorker?: string}} */
const site = JSON.parse(document.getElementById("site")?.textContent ?? "");

/** The milliseconds of silence after which a sample server counts as down. */
const serverPatience = 5000;

/**
 * @param {string} location an asset's name, or a URL on the sample server
 * @returns {Promise<Response>}
 */
async function fetchAsset(location) {
  const asset = site.assets[location];
  if (asset && !asset.url) {
    const packed = await fetch(`data:;base64,${document.getElementById(location)?.textContent}`);
    return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")));
  }
  const silence = new AbortController();
  const timer = asset ? undefined : setTimeout(() => silence.abort(), serverPatience);
  const response = await fetch(asset?.url ?? location, { signal: silence.signal }).finally(() => clearTimeout(timer));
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
