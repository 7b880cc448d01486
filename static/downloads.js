// Fetching the site's large files by name, with progress, and giving up on one that hangs.

export const assets = JSON.parse(document.getElementById("assets").textContent);
export const urlOf = (name) => new URL(assets.files[name].path, location.href).href;

const SILENCE = 30_000; // Milliseconds.
const browserFetch = window.fetch;

// The response, once all of it has come. At start-up, which counts the bytes, it never gives up.
export async function download(name, { signal, onBytes } = {}) {
  const { path, size } = assets.files[name];
  const stop = new AbortController();
  let timer;
  const hear = () => {
    clearTimeout(timer);
    if (!onBytes) timer = setTimeout(() => stop.abort(), SILENCE);
  };
  signal?.addEventListener("abort", () => stop.abort());
  try {
    hear();
    const response = await browserFetch(path, { signal: stop.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const type = response.headers.get("Content-Type");
    if (name === "wasm" && type !== "application/wasm") throw new Error(`Content-Type ${type} ≠ application/wasm`);
    if (onBytes && navigator.serviceWorker?.controller) { // From the offline copy, all at once.
      onBytes(size);
      return response;
    }
    const reader = response.clone().body.getReader();
    for (let part; !(part = await reader.read()).done; hear()) onBytes?.(part.value.length);
    return response;
  } catch (error) {
    throw new Error(`${path.split("/").pop()}: ${error.message}`);
  } finally {
    clearTimeout(timer);
  }
}

// A file's content as a blob. That of a pack is a zip.
export async function contentOf(name, options) {
  const response = await download(name, options);
  const isPack = assets.files[name].path.endsWith(".pack");
  return (isPack ? new Response(response.body.pipeThrough(new DecompressionStream("gzip"))) : response).blob();
}

// Packs of the page's own code, which web/browser/loading/packs.py takes from here.
export const packs = {};

export async function fetchPack(name, options) {
  packs[name] ??= new Uint8Array(await (await contentOf(name, options)).arrayBuffer());
}
