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
  const response = await (asset?.url ? fetch(asset.url) : fetchUnlessSilent(location));
  if (!response.ok) {
    throw new Error(`the server answered ${response.status}`);
  }
  return response;
}

/**
 * Gives up on a server that stalls, before its headers or after them. A slow download may take as long as it needs.
 * @param {string} url
 * @returns {Promise<Response>}
 */
async function fetchUnlessSilent(url) {
  const silence = new AbortController();
  let timer = 0;
  const listen = () => {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), serverPatience);
  };
  listen();
  const response = await fetch(url, { signal: silence.signal });
  const heard = new TransformStream({
    start: listen,
    transform(piece, reader) {
      listen();
      reader.enqueue(piece);
    },
    flush: () => clearTimeout(timer),
  });
  return new Response(response.body?.pipeThrough(heard), response);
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
